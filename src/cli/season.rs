use clap::Subcommand;

use crate::error::Result;
use crate::service::seasons::{AddSeason, ListSeasons, RemoveSeason};
use crate::terminal::Terminal;
use crate::text::seasons;

#[derive(Subcommand)]
#[command(after_help = examples!("circolo season list"))]
pub enum Command {
    #[command(after_help = examples!("circolo season add Spring --since 2027-03-01 --until 2027-05-31"))]
    Add {
        name: String,
        #[arg(long, value_name = "DATE")]
        since: String,
        #[arg(long, value_name = "DATE")]
        until: String,
    },
    #[command(after_help = examples!("circolo season list"))]
    List,
    #[command(after_help = examples!("circolo season remove Spring"))]
    Remove { name: String },
}

impl Command {
    pub fn run(self, terminal: &Terminal) -> Result<()> {
        let out = &terminal.out;
        match self {
            Self::Add { name, since, until } => {
                let season = terminal.client()?.call(AddSeason { name, since, until })?;
                out.one(&season, |_| seasons::added(&season))
            }
            Self::List => {
                let all = ListSeasons::default();
                out.list(&seasons::columns(), |sink| terminal.visitor()?.list(&all, sink))
            }
            Self::Remove { name } => {
                let season = terminal.client()?.call(RemoveSeason { name })?;
                out.one(&season, |_| seasons::removed(&season))
            }
        }
    }
}
