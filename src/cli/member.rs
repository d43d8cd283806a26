use std::path::PathBuf;

use clap::Subcommand;

use super::{details, leaving, one_of, roster};
use crate::club::member::MemberOrder;
use crate::error::Result;
use crate::flows::members::issue_code;
use crate::flows::namesakes::{named_or_me, which_member, which_past_or_present_member};
use crate::flows::slips::{must_be_savable, save_slips};
use crate::service::leaderboards::ShowRecord;
use crate::service::members::{ListMembers, SetAdmin};
use crate::terminal::{Terminal, report};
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
        #[arg(long)]
        removed: bool,
    },
    #[command(after_help = examples!("circolo member show ada"))]
    Show {
        id: Option<String>,
    },
    #[command(flatten)]
    Details(details::Command),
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
    #[command(after_help = examples!("circolo member reset bo", "circolo member reset bo --slip bo.html"))]
    Reset {
        id: String,
        #[arg(long, value_name = "FILE")]
        slip: Option<PathBuf>,
    },
}

impl Command {
    pub fn run(self, terminal: &Terminal) -> Result<()> {
        let (out, client) = (&terminal.out, terminal.client()?);
        let set_admin = |typed: &str, admin| {
            let change = client.call(SetAdmin { id: which_member(terminal, typed)?, admin })?;
            let name = &change.member.name;
            let done = if admin { say!(now_an_admin, name) } else { say!(now_ordinary, name) };
            out.one(&change, |_| done).map(|()| report::warnings(&change.warnings))
        };
        match self {
            Self::List { search, order, removed } => {
                let request = ListMembers { search: search.unwrap_or_default(), order, removed };
                out.list(&members::columns_for(&request), |sink| client.list(&request, sink))
            }
            Self::Show { id } => {
                let id = which_past_or_present_member(terminal, &named_or_me(terminal, id)?)?;
                let record = client.call(ShowRecord { id })?;
                out.one(&record, |screen| standings::record(&record, screen))
            }
            Self::Details(command) => command.run(terminal),
            Self::Import(import) => import.run(terminal),
            Self::Promote { id } => set_admin(&id, true),
            Self::Demote { id } => set_admin(&id, false),
            Self::Leaving(command) => command.run(terminal),
            Self::Reset { id, slip } => {
                slip.iter().try_for_each(|file| must_be_savable(terminal, file))?;
                let codes = [issue_code(terminal, &id)?];
                slip.iter().try_for_each(|file| save_slips(terminal, &codes, file))
            }
        }
    }
}
