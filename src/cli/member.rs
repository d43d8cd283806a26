use clap::Subcommand;

use super::{leaving, one_of, roster};
use crate::club::member::MemberOrder;
use crate::error::Result;
use crate::service::leaderboards::ShowRecord;
use crate::service::members::{IssueResetCode, ListMembers, SetAdmin};
use crate::terminal::Terminal;
use crate::text::members;
use crate::text::standings;

#[derive(Subcommand)]
#[command(after_help = examples!("circolo member list"))]
pub enum Command {
    #[command(after_help = examples!("circolo member list --format csv", "circolo member list --search muller"))]
    List {
        #[arg(long, value_name = "WORDS")]
        search: Option<String>,
        #[arg(long, ignore_case = true, default_value = "id")]
        #[arg(value_parser = one_of::<MemberOrder>(["id", "name"]))]
        order: MemberOrder,
    },
    #[command(after_help = examples!("circolo member show ada"))]
    Show {
        id: Option<String>,
    },
    Import(roster::Import),
    #[command(after_help = examples!("circolo member promote bo"))]
    Promote {
        id: String,
    },
    #[command(after_help = examples!("circolo member demote bo"))]
    Demote {
        id: String,
    },
    #[command(flatten)]
    Leaving(leaving::Command),
    #[command(after_help = examples!("circolo member reset bo"))]
    Reset {
        id: String,
    },
}

impl Command {
    pub fn run(self, terminal: &Terminal) -> Result<()> {
        let (out, client) = (&terminal.out, terminal.client()?);
        match self {
            Self::List { search, order } => {
                let request = ListMembers { search: search.unwrap_or_default(), order };
                out.list(&members::member_columns(), |sink| client.list(&request, sink))
            }
            Self::Show { id } => {
                let id = id.map_or_else(|| client.me().map(|me| me.id), Ok)?;
                let record = client.call(ShowRecord { id })?;
                out.one(&record, |screen| standings::record(&record, screen))
            }
            Self::Import(import) => import.run(terminal),
            Self::Promote { id } => {
                let member = client.call(SetAdmin { id, admin: true })?;
                out.one(&member, |_| say!(now_an_admin, name = &member.name))
            }
            Self::Demote { id } => {
                let member = client.call(SetAdmin { id, admin: false })?;
                out.one(&member, |_| say!(now_ordinary, name = &member.name))
            }
            Self::Leaving(command) => command.run(terminal),
            Self::Reset { id } => {
                let code = client.call(IssueResetCode { id })?;
                out.one(&code, |_| members::issued_code(&code))
            }
        }
    }
}
