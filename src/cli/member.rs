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

/// List and manage the club's members
#[derive(Subcommand)]
#[command(after_help = examples!("circolo member list"))]
pub enum Command {
    /// List the members
    #[command(after_help = examples!("circolo member list --format csv", "circolo member list --search muller"))]
    List {
        /// Only those whose ID and name hold each of these words, whatever the case and accents
        #[arg(long, value_name = "WORDS")]
        search: Option<String>,
        /// What the list is sorted by
        #[arg(long, ignore_case = true, default_value = "id")]
        #[arg(value_parser = one_of::<MemberOrder>(["id", "name"]))]
        order: MemberOrder,
    },
    /// Show one member's record: their standings and recent games
    #[command(after_help = examples!("circolo member show ada"))]
    Show {
        /// The member's ID [default: yours]
        id: Option<String>,
    },
    /// Add the members in a roster, all or none, and give each a one-use code
    #[command(after_help = examples!(
        "circolo member import roster.csv --preview",
        "circolo member import roster.csv --yes --format csv > codes.csv",
    ))]
    Import {
        /// A CSV file with the columns id and name
        file: PathBuf,
        /// Only show what would be done
        #[arg(long, alias = "dry-run")]
        preview: bool,
        /// Also give a new code to each member in the roster who still has no password
        #[arg(long)]
        new_codes: bool,
    },
    /// Make a member an admin
    #[command(after_help = examples!("circolo member promote bo"))]
    Promote {
        /// The member's ID
        id: String,
    },
    /// Make an admin an ordinary member
    #[command(after_help = examples!("circolo member demote bo"))]
    Demote {
        /// The admin's ID
        id: String,
    },
    /// Remove a member: their seats ahead are freed, and their vehicles pass to you
    #[command(after_help = examples!("circolo member remove bo"))]
    Remove {
        /// The member's ID
        id: String,
    },
    /// Give a one-use code with which a member sets a new password
    #[command(after_help = examples!("circolo member reset bo"))]
    Reset {
        /// The member's ID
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
