//! Getting the domain's certificate, showing it in handshakes, and renewing it.

use std::convert::Infallible;
use std::path::Path;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use futures_util::StreamExt;
use rustls::ServerConfig;
use rustls::server::{ClientHello, ResolvesServerCert};
use rustls::sign::CertifiedKey;
use rustls_acme::acme::ACME_TLS_ALPN_NAME;
use rustls_acme::{
    AcmeConfig, AcmeState, EventError, EventOk, ResolvesServerCertAcme, is_tls_alpn_challenge,
};
use tokio::time;
use tokio_rustls::TlsAcceptor;

use super::Tls;
use super::authority::{Authority, ring};
use super::shelf::Shelf;
use super::trouble::{Order, is_passing};
use crate::error::{Error, Result, crashed};
use crate::web::lock::locked;

pub const HTTP_1: &[u8] = b"http/1.1";
pub const HTTP_2: &[u8] = b"h2";

const PATIENCE_AT_THE_START: Duration = Duration::from_secs(120);
/// The library waits for ever on a silent authority, and counts no time that the machine sleeps.
const BETWEEN_FRESH_STARTS: Duration = Duration::from_secs(60 * 60);
/// Let's Encrypt allows five failures an hour.
const AFTER_A_FAILURE: Duration = Duration::from_secs(20 * 60);
const MOST_QUICK_TRIES: usize = 20;

pub struct Certificate {
    domain: String,
    authority: Authority,
    shelf: Shelf,
    resolver: Arc<Resolver>,
}

/// The certificate in use outlasts the attempt that brought it.
#[derive(Debug, Default)]
struct Resolver {
    for_members: Mutex<Option<Arc<ResolvesServerCertAcme>>>,
    for_the_authority: Mutex<Option<Arc<ResolvesServerCertAcme>>>,
    /// The library prompts a slow authority again, but withdraws its proof after the first visit.
    last_proof: Mutex<Option<Arc<CertifiedKey>>>,
}

impl ResolvesServerCert for Resolver {
    fn resolve(&self, hello: ClientHello) -> Option<Arc<CertifiedKey>> {
        if !is_tls_alpn_challenge(&hello) {
            return locked(&self.for_members).as_ref()?.resolve(hello);
        }
        let mut last_proof = locked(&self.last_proof);
        *last_proof =
            locked(&self.for_the_authority).as_ref()?.resolve(hello).or(last_proof.take());
        last_proof.clone()
    }
}

impl Certificate {
    pub fn of(tls: &Tls, database: &Path) -> Self {
        let (domain, authority) = (tls.domain.name.clone(), tls.authority.clone());
        let shelf = Shelf::beside(database, &domain, &authority.directory);
        Self { domain, authority, shelf, resolver: Arc::default() }
    }

    pub fn acceptor(&self) -> Result<TlsAcceptor> {
        let config = ServerConfig::builder_with_provider(ring());
        let config = config.with_safe_default_protocol_versions().map_err(|_| crashed())?;
        let mut config = config.with_no_client_auth().with_cert_resolver(self.resolver.clone());
        config.alpn_protocols = [HTTP_2, HTTP_1, ACME_TLS_ALPN_NAME].map(Vec::from).into();
        Ok(Arc::new(config).into())
    }

    /// The kept one, or else a new one. The port must be answering meanwhile.
    pub async fn obtain(&self) -> Result<()> {
        if !self.shelf.certificate.exists() {
            tracing::info!(
                "asking {} for a certificate for {}",
                self.authority.directory,
                self.domain
            );
        }
        let attempt = time::timeout(PATIENCE_AT_THE_START, self.attempt(Goal::Any));
        attempt.await.unwrap_or_else(|_| Err(self.order().unanswered()))
    }

    /// Renews it when a third of its life is left. It stays in use through any failure.
    pub async fn keep_fresh(&self) -> Infallible {
        loop {
            let attempt = time::timeout(BETWEEN_FRESH_STARTS, self.attempt(Goal::Renewed));
            if let Ok(Err(error)) = attempt.await {
                let minutes = AFTER_A_FAILURE.as_secs() / 60;
                let why = in_words(error);
                tracing::error!("the certificate is not renewed; next try in {minutes} min: {why}");
                time::sleep(AFTER_A_FAILURE).await;
            }
        }
    }

    async fn attempt(&self, goal: Goal) -> Result<()> {
        let (mut state, mut quick_tries) = (self.start_afresh(), 1..MOST_QUICK_TRIES);
        while let Some(event) = state.next().await {
            match event {
                Ok(EventOk::DeployedCachedCert) if goal == Goal::Any => {
                    *locked(&self.resolver.for_members) = Some(state.resolver());
                    return Ok(());
                }
                Ok(EventOk::DeployedCachedCert | EventOk::AccountCacheStore) => {}
                Ok(EventOk::DeployedNewCert) => {
                    *locked(&self.resolver.for_members) = Some(state.resolver());
                    tracing::info!("a new certificate for {} is in use", self.domain);
                }
                Ok(EventOk::CertCacheStore) => return Ok(()),
                Err(EventError::CertCacheStore(error)) => {
                    tracing::error!(
                        "the certificate is not kept for a restart: {}",
                        in_words(error)
                    );
                    return Ok(());
                }
                Err(EventError::CachedCertParse(_)) => {
                    tracing::warn!(
                        "{} is damaged, and is replaced",
                        self.shelf.certificate.display()
                    );
                }
                Err(EventError::Order(fault))
                    if is_passing(&fault) && quick_tries.next().is_some() =>
                {
                    state = self.start_afresh();
                }
                Err(EventError::Order(fault)) => return Err(self.order().failure(&fault)),
                Err(EventError::NewCertParse(fault)) => return Err(self.order().misread(&fault)),
                Err(
                    EventError::CertCacheLoad(error)
                    | EventError::AccountCacheLoad(error)
                    | EventError::AccountCacheStore(error),
                ) => return Err(error),
            }
        }
        Err(crashed())
    }

    fn start_afresh(&self) -> AcmeState<Error> {
        let Authority { directory, client } = &self.authority;
        let config = AcmeConfig::new_with_client_config([&self.domain], Arc::clone(client));
        let state = config.directory(directory).cache(self.shelf.clone()).state();
        *locked(&self.resolver.for_the_authority) = Some(state.resolver());
        state
    }

    fn order(&self) -> Order<'_> {
        Order { domain: &self.domain, url: &self.authority.directory, account: &self.shelf.account }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Goal {
    Any,
    Renewed,
}

fn in_words(error: Error) -> String {
    error.with_its_hint().for_terminal()
}
