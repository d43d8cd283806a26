//! The club in a browser: the API, the embedded pages, and the boundary around both.

mod api;
mod app;
mod backup_trouble;
mod boundary;
mod cases;
mod compression;
mod connections;
mod credentials;
mod daily_backup;
mod extract;
mod failure;
mod idempotency;
mod lists;
mod live;
mod lock;
mod log;
mod mailer;
mod pages;
mod pool;
mod reading;
mod reply;
mod room;
mod secret_links;
mod session;
mod shares;
mod stream;
mod task;
mod throttle;
mod turns;
mod unreadable;
mod visitor;
mod writer;

use std::net::{Ipv4Addr, SocketAddr};
use std::path::PathBuf;
use std::sync::Arc;

use axum::http::StatusCode;
use axum::response::IntoResponse;
use axum::{Router, middleware};
use tokio::net::TcpListener;
use tokio::runtime::{self, Runtime};
use tower_http::catch_panic::CatchPanicLayer;

use self::app::App;
use self::connections::StopSignal;
use self::failure::Failure;
use self::mailer::Mailer;
use crate::catalogue::Message;
use crate::error::{Attempt, Code, Error, Result, crashed};
use crate::mail::MailServer;
use crate::service::settings::PublicFacts;
use crate::service::upkeep::Backups;
use crate::service::{Clock, Club};

pub struct Options {
    pub database: PathBuf,
    pub clock: Clock,
    pub listen: SocketAddr,
    pub behind_proxy: bool,
    pub backups: Backups,
    pub backs_up_daily: bool,
    pub mail_server: Option<MailServer>,
}

/// Listening, but not answering yet.
pub struct Server {
    listener: TcpListener,
    stop: StopSignal,
    app: Arc<App>,
    public_facts: PublicFacts,
    runtime: Runtime,
}

impl Server {
    pub fn bind(options: Options) -> Result<Self> {
        let runtime = runtime::Builder::new_multi_thread()
            .worker_threads(pool::half_the_cores())
            .enable_all()
            .build()
            .or_say(|| msg!(cannot_start_the_server))?;
        let _within = runtime.enter();
        let listener = connections::listen(options.listen)?;
        let listen = listener.local_addr().or_say(|| msg!(cannot_start_the_server))?;
        let public_facts = Club::open(&options.database, options.clock)?.public_facts()?;
        let app = Arc::new(App::start(Options { listen, ..options }, !public_facts.has_admin)?);
        Ok(Self { listener, stop: StopSignal::catch()?, app, public_facts, runtime })
    }

    pub fn url(&self) -> String {
        let mut address = self.app.options.listen;
        if address.ip().is_unspecified() {
            address.set_ip(Ipv4Addr::LOCALHOST.into());
        }
        format!("http://{address}")
    }

    /// The token is in the fragment, which a browser sends to no proxy and no log.
    pub fn setup_url(&self) -> Option<String> {
        self.app.setup_token.as_ref().map(|token| format!("{}/#/setup/{}", self.url(), token.0))
    }

    pub fn warnings(&self) -> impl Iterator<Item = Message> {
        let Options { listen, behind_proxy, .. } = self.app.options;
        let is_exposed = !listen.ip().is_loopback();
        let is_closed = (is_exposed || behind_proxy) && !self.public_facts.has_join_code;
        let cannot_mail = self.public_facts.sends_mail && self.app.options.mail_server.is_none();
        [
            (is_exposed && !behind_proxy).then_some(msg!(passwords_unencrypted)),
            is_closed.then_some(msg!(nobody_can_sign_up)),
            cannot_mail.then_some(msg!(mail_waits_for_a_server)),
        ]
        .into_iter()
        .flatten()
    }

    /// Answers until Ctrl-C or SIGTERM, then finishes the requests in flight.
    pub fn run(self) -> Result<()> {
        let _log = log::start()?;
        if self.app.options.backs_up_daily {
            self.runtime.spawn(daily_backup::keep_up(Arc::clone(&self.app)));
        }
        let Options { database, clock, mail_server, .. } = &self.app.options;
        let start_mailing = |server| Mailer::start(Club::open(database, *clock)?, server);
        let mailer = mail_server.clone().map(start_mailing).transpose()?;
        let (router, end_streams) = (router(&self.app), || self.app.live.audience.close());
        self.runtime.block_on(connections::serve(self.listener, router, self.stop, end_streams));
        drop(mailer);
        drop(self.runtime);
        drop(self.app);
        tracing::info!("stopped");
        Ok(())
    }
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
