use std::path::PathBuf;

use clap::Subcommand;

use super::one_of;
use crate::club::member::MemberOrder;
use crate::error::Result;
use crate::flows::roster::import_roster;
use crate::service::roster::ImportOptions;
use crate::terminal::Terminal;
use crate::text::members::{self, MEMBERS};
use crate::text::{Listing, standings};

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
        let (out, caller) = (&terminal.out, terminal.caller()?);
        match self {
            Self::List { search, order } => {
                let listing = Listing { empty: "Nobody has such a name or ID.", ..MEMBERS };
                out.list(&listing, |sink| caller.members(&search.unwrap_or_default(), order, sink))
            }
            Self::Show { id } => {
                let record = caller.record(id.as_deref())?;
                out.one(&record, |screen| standings::record(&record, screen))
            }
            Self::Import { file, preview, new_codes } => {
                import_roster(terminal, &file, ImportOptions { preview, new_codes })
            }
            Self::Promote { id } => {
                let member = caller.set_admin(&id, true)?;
                out.one(&member, |_| format!("{} is now an admin.", member.name))
            }
            Self::Demote { id } => {
                let member = caller.set_admin(&id, false)?;
                out.one(&member, |_| format!("{} is now an ordinary member.", member.name))
            }
            Self::Remove { id } => {
                let name = caller.check_may_remove(&id)?.name;
                terminal.ask.confirm(&format!("Remove {name} for good, and free their seats?"))?;
                let removal = caller.remove_member(&id)?;
                out.one(&removal, |_| members::removal(&removal))
            }
            Self::Reset { id } => {
                let code = caller.issue_reset_code(&id)?;
                out.one(&code, |_| members::issued_code(&code))
            }
        }
    }
}
