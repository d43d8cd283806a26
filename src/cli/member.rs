use std::path::PathBuf;

use clap::Subcommand;

use super::one_of;
use crate::club::member::MemberOrder;
use crate::error::Result;
use crate::flows::roster::import_roster;
use crate::service::leaderboards::ShowRecord;
use crate::service::members::{IssueResetCode, ListMembers, SetAdmin};
use crate::service::removal::{CheckRemoval, RemoveMember};
use crate::service::roster::ImportRoster;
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
    Show { id: Option<String> },
    #[command(after_help = examples!(
        "circolo member import roster.csv --preview",
        "circolo member import roster.csv --yes --format csv > codes.csv",
    ))]
    Import {
        file: PathBuf,
        #[arg(long, alias = "dry-run")]
        preview: bool,
        #[arg(long)]
        new_codes: bool,
    },
    #[command(after_help = examples!("circolo member promote bo"))]
    Promote { id: String },
    #[command(after_help = examples!("circolo member demote bo"))]
    Demote { id: String },
    #[command(after_help = examples!("circolo member remove bo"))]
    Remove { id: String },
    #[command(after_help = examples!("circolo member reset bo"))]
    Reset { id: String },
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
            Self::Import { file, preview, new_codes } => import_roster(
                terminal,
                &file,
                ImportRoster { preview, new_codes, file: String::new() },
            ),
            Self::Promote { id } => {
                let member = client.call(SetAdmin { id, admin: true })?;
                out.one(&member, |_| say!(now_an_admin, name = &member.name))
            }
            Self::Demote { id } => {
                let member = client.call(SetAdmin { id, admin: false })?;
                out.one(&member, |_| say!(now_ordinary, name = &member.name))
            }
            Self::Remove { id } => {
                let name = client.call(CheckRemoval { id: id.clone() })?.name;
                terminal.ask.confirm(&say!(ask_to_remove_member, name))?;
                let removal = client.call(RemoveMember { id })?;
                out.one(&removal, |_| members::removal(&removal))
            }
            Self::Reset { id } => {
                let code = client.call(IssueResetCode { id })?;
                out.one(&code, |_| members::issued_code(&code))
            }
        }
    }
}
