use std::net::{SocketAddr, ToSocketAddrs};
use std::num::NonZero;
use std::path::PathBuf;

use clap::Args;
use serde_json::json;

use crate::catalogue::Message;
use crate::error::Result;
use crate::mail::MailServer;
use crate::service::upkeep::Backups;
use crate::terminal::{self, Terminal, report};
use crate::web::{Options, Server};

#[derive(Args)]
#[command(after_help = examples!("circolo serve", "circolo serve --listen 127.0.0.1:9000 --behind-proxy"))]
pub struct Command {
    #[arg(long, value_name = "ADDRESS", default_value = "127.0.0.1:8080", value_parser = read_address)]
    listen: SocketAddr,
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
    pub fn run(self, terminal: &Terminal) -> Result<()> {
        let database = terminal.database_path()?;
        let folder = self.backups.unwrap_or_else(|| Backups::usual_folder(&database));
        let server = Server::bind(Options {
            database,
            backups: Backups { folder, keep: Some(self.keep_backups.get()) },
            backs_up_daily: !self.no_daily_backup,
            clock: terminal::clock()?,
            listen: self.listen,
            behind_proxy: self.behind_proxy,
            mail_server: MailServer::from_environment()?,
        })?;
        let (url, setup_url) = (server.url(), server.setup_url());
        terminal.out.one(&json!({ "url": url, "setup_url": setup_url }), |_| {
            let setup = setup_url.iter().map(|link| msg!(become_the_admin, link));
            Message::lines([msg!(serving_at, url = &url)].into_iter().chain(setup)).for_terminal()
        })?;
        server.warnings().for_each(|warning| report::warning(&warning.for_terminal()));
        server.run()
    }
}
