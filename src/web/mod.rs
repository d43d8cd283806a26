//! The club in a browser: the API, the embedded pages, and the boundary around both.

mod api;
mod app;
mod backup_trouble;
mod boundary;
mod cases;
mod compression;
mod connections;
mod conversation;
mod credentials;
mod daily_backup;
mod draining;
mod extract;
mod failure;
mod idempotency;
mod language;
mod listening;
mod lists;
mod live;
mod lock;
mod log;
mod mailer;
mod pages;
mod peer;
mod pool;
mod reading;
mod reply;
mod room;
mod secret_links;
mod session;
mod shares;
mod stop_signal;
mod stream;
mod task;
mod throttle;
mod tls;
mod turns;
mod unreadable;
mod visitor;
mod writer;

use std::convert::Infallible;
use std::future::pending;
use std::net::{Ipv4Addr, SocketAddr};
use std::path::PathBuf;
use std::sync::Arc;

use axum::http::StatusCode;
use axum::response::IntoResponse;
use axum::{Router, middleware};
use tokio::net::TcpListener;
use tokio::runtime::{self, Runtime};
use tower_http::catch_panic::CatchPanicLayer;

pub use self::listening::every_address;
pub use self::tls::{Authority, Domain, Tls};

use self::app::App;
use self::connections::Entrance;
use self::conversation::Host;
use self::failure::Failure;
use self::listening::{Port, listen};
use self::mailer::Mailer;
use self::stop_signal::StopSignal;
use self::tls::{Certificate, redirect_to};
use crate::catalogue::Message;
use crate::error::{Attempt, Code, Error, Result, crashed};
use crate::mail::MailServer;
use crate::monitor::Monitor;
use crate::service::settings::PublicFacts;
use crate::service::upkeep::Backups;
use crate::service::{Clock, Club};

pub struct Options {
    pub database: PathBuf,
    pub clock: Clock,
    pub listen: SocketAddr,
    pub behind_proxy: bool,
    pub tls: Option<Tls>,
    pub backups: Backups,
    pub backs_up_daily: bool,
    pub mail_server: Option<MailServer>,
}

/// Listening, but not answering yet.
pub struct Server {
    listener: TcpListener,
    redirector: Option<TcpListener>,
    stop: StopSignal,
    app: Arc<App>,
    public_facts: PublicFacts,
    runtime: Runtime,
}

impl Server {
    pub fn bind(options: Options, upgrade: Monitor) -> Result<Self> {
        let runtime = runtime::Builder::new_multi_thread()
            .worker_threads(pool::half_the_cores())
            .enable_all()
            .build()
            .or_say(|| msg!(cannot_start_the_server))?;
        let _within = runtime.enter();
        let port = if options.tls.is_some() { Port::Tls } else { Port::Plain };
        let listener = listen(options.listen, port)?;
        let redirect_from = options.tls.as_ref().and_then(|tls| tls.redirect_from);
        let redirector = redirect_from.map(|it| listen(it, Port::Redirect)).transpose()?;
        let listen = listener.local_addr().or_say(|| msg!(cannot_start_the_server))?;
        let public_facts =
            Club::open_watched(&options.database, options.clock, &upgrade)?.public_facts()?;
        let app = Arc::new(App::start(Options { listen, ..options }, !public_facts.has_admin)?);
        Ok(Self { listener, redirector, stop: StopSignal::catch()?, app, public_facts, runtime })
    }

    pub fn url(&self) -> String {
        let mut address = self.app.options.listen;
        if let Some(tls) = &self.app.options.tls {
            return tls.domain.url(address.port());
        } else if address.ip().is_unspecified() {
            address.set_ip(Ipv4Addr::LOCALHOST.into());
        }
        format!("http://{address}")
    }

    /// The token is in the fragment, which a browser sends to no proxy and no log.
    pub fn setup_url(&self) -> Option<String> {
        self.app.setup_token.as_ref().map(|token| format!("{}/#/setup/{}", self.url(), token.0))
    }

    pub fn warnings(&self) -> Vec<Message> {
        let Options { listen, behind_proxy, tls, mail_server, .. } = &self.app.options;
        let (club, url) = (&self.public_facts, self.url());
        let (is_exposed, has_tls) = (!listen.ip().is_loopback(), *behind_proxy || tls.is_some());
        let links_stray = club.public_url.as_ref().map_or(club.sends_mail, |set| *set != url);
        let warnings = [
            (is_exposed && !has_tls).then_some(msg!(passwords_unencrypted)),
            ((is_exposed || has_tls) && !club.has_join_code).then_some(msg!(nobody_can_sign_up)),
            (club.sends_mail && mail_server.is_none()).then_some(msg!(mail_waits_for_a_server)),
            (tls.is_some() && links_stray).then_some(msg!(links_lead_elsewhere, url)),
        ];
        warnings.into_iter().flatten().collect()
    }

    /// Answers until Ctrl-C or SIGTERM, then finishes the requests in flight. `announce` is called
    /// once members can be served, which with a domain takes a certificate.
    pub fn run(self, announce: impl FnOnce() -> Result<()>) -> Result<()> {
        let _log = log::start()?;
        if self.app.options.backs_up_daily {
            self.runtime.spawn(daily_backup::keep_up(Arc::clone(&self.app)));
        }
        let Options { database, clock, mail_server, tls, .. } = &self.app.options;
        let start_mailing = |server| Mailer::start(Club::open(database, *clock)?, server);
        let mailer = mail_server.clone().map(start_mailing).transpose()?;
        let certificate = tls.as_ref().map(|tls| Certificate::of(tls, database));
        let tls = certificate.as_ref().map(Certificate::acceptor).transpose()?;
        let redirect = Host { router: redirect_to(self.url()), tls: None };
        let main =
            Entrance { listener: self.listener, host: Host { router: router(&self.app), tls } };
        let side = self.redirector.map(|listener| Entrance { listener, host: redirect });
        let serving = connections::serve(main, side, self.stop, || self.app.live.audience.close());
        let outcome = self.runtime.block_on(async {
            tokio::select! {
                biased;
                Err(error) = stay_ready(certificate, announce) => Err(error),
                () = serving => Ok(()),
            }
        });
        drop(mailer);
        drop(self.runtime);
        drop(self.app);
        outcome.inspect(|()| tracing::info!("stopped"))
    }
}

async fn stay_ready(
    certificate: Option<Certificate>,
    announce: impl FnOnce() -> Result<()>,
) -> Result<Infallible> {
    let Some(certificate) = certificate else {
        announce()?;
        return pending().await;
    };
    certificate.obtain().await?;
    announce()?;
    Ok(certificate.keep_fresh().await)
}

fn router(app: &Arc<App>) -> Router {
    let no_such_route = Error::not_found(msg!(no_such_route));
    let wrong_method = Error::new(Code::Usage, msg!(wrong_method));
    let refuse = |status, error: Error| {
        let error = error.hint(msg!(see_the_routes));
        move || async move { Failure { status, error } }
    };
    api::router()
        .merge(pages::router())
        .merge(secret_links::router())
        .fallback(refuse(StatusCode::NOT_FOUND, no_such_route))
        .method_not_allowed_fallback(refuse(StatusCode::METHOD_NOT_ALLOWED, wrong_method))
        .layer(CatchPanicLayer::custom(|_| Failure::from(crashed()).into_response()))
        .layer(middleware::from_fn_with_state(Arc::clone(app), boundary::guard))
        .with_state(Arc::clone(app))
}
