use std::net::{Ipv4Addr, SocketAddr, ToSocketAddrs};
use std::num::NonZero;
use std::path::PathBuf;

use clap::Args;
use serde_json::json;

use crate::catalogue::Message;
use crate::error::Result;
use crate::mail::MailServer;
use crate::service::upkeep::Backups;
use crate::terminal::{self, Terminal, report};
use crate::web::{Authority, Domain, Options, Server, Tls, every_address};

#[derive(Args)]
#[command(after_help = examples!("circolo serve", "circolo serve --domain club.example.org", "circolo serve --listen 127.0.0.1:9000 --behind-proxy"))]
pub struct Command {
    #[arg(long, value_name = "NAME", conflicts_with = "behind_proxy")]
    domain: Option<String>,
    #[arg(long, value_name = "ADDRESS", value_parser = read_address)]
    listen: Option<SocketAddr>,
    #[arg(long, value_name = "ADDRESS", value_parser = read_address, requires = "domain")]
    redirect_from: Option<SocketAddr>,
    #[arg(long, requires = "domain", conflicts_with = "redirect_from")]
    no_redirect: bool,
    #[arg(long, value_name = "URL", requires = "domain")]
    acme_directory: Option<String>,
    #[arg(long, value_name = "FILE", requires = "acme_directory")]
    acme_root: Option<PathBuf>,
    #[arg(long)]
    behind_proxy: bool,
    #[arg(long, value_name = "FOLDER")]
    backups: Option<PathBuf>,
    #[arg(long, value_name = "N", default_value = "7")]
    keep_backups: NonZero<usize>,
    #[arg(long)]
    no_daily_backup: bool,
}

fn read_address(typed: &str) -> Result<SocketAddr, String> {
    let found =
        typed.to_socket_addrs().ok().and_then(|found| found.min_by_key(SocketAddr::is_ipv6));
    found.ok_or_else(|| say!(give_an_address))
}

impl Command {
    fn tls(&self, domain: &str, listen: SocketAddr) -> Result<Tls> {
        let redirect_from = self.redirect_from.unwrap_or((listen.ip(), 80).into());
        Ok(Tls {
            domain: Domain::new(domain)?,
            authority: Authority::new(self.acme_directory.as_deref(), self.acme_root.as_deref())?,
            redirect_from: (!self.no_redirect).then_some(redirect_from),
        })
    }

    pub fn run(self, terminal: &Terminal) -> Result<()> {
        let database = terminal.database_path()?;
        let listen = self.listen.unwrap_or_else(|| match self.domain {
            Some(_) => (every_address(), 443).into(),
            None => (Ipv4Addr::LOCALHOST, 8080).into(),
        });
        let tls = self.domain.as_ref().map(|domain| self.tls(domain, listen)).transpose()?;
        let folder = self.backups.unwrap_or_else(|| Backups::usual_folder(&database));
        let options = Options {
            database,
            backups: Backups { folder, keep: Some(self.keep_backups.get()) },
            backs_up_daily: !self.no_daily_backup,
            clock: terminal::clock()?,
            listen,
            tls,
            behind_proxy: self.behind_proxy,
            mail_server: MailServer::from_environment()?,
        };
        let server = Server::bind(options, terminal::upgrade_progress(terminal.out.format))?;
        let (url, setup_url, warnings) = (server.url(), server.setup_url(), server.warnings());
        server.run(|| {
            terminal.out.one(&json!({ "url": url, "setup_url": setup_url }), |_| {
                let setup = setup_url.iter().map(|link| msg!(become_the_admin, link));
                Message::lines([msg!(serving_at, url = &url)].into_iter().chain(setup))
                    .for_terminal()
            })?;
            warnings.iter().for_each(|warning| report::warning(&warning.for_terminal()));
            Ok(())
        })
    }
}
