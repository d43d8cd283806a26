use std::num::NonZeroUsize;
use std::path::PathBuf;

use clap::Subcommand;
use serde_json::json;

use super::account::Passwords;
use crate::error::Result;
use crate::menu;
use crate::terminal::Terminal;

/// Look after the database file; needs no login
#[derive(Subcommand)]
#[command(after_help = examples!("circolo db path"))]
pub enum Command {
    /// Print where the database is
    #[command(after_help = examples!("circolo db path"))]
    Path,
    /// Make a checked copy of the club, even while it is in use
    #[command(after_help = examples!("circolo db backup friday.db", "circolo db backup backups/ --keep 7"))]
    Backup {
        /// The copy to write; in a folder, it takes a dated name
        file: PathBuf,
        /// Take FILE for a folder, and keep only the newest N dated copies there
        #[arg(long, value_name = "N")]
        keep: Option<NonZeroUsize>,
    },
    /// Set a member's password, and end their logins
    #[command(after_help = examples!("circolo db reset-password ada"))]
    ResetPassword {
        /// The member's ID
        id: String,
        #[command(flatten)]
        passwords: Passwords,
    },
}

impl Command {
    pub fn run(self, terminal: &Terminal) -> Result<()> {
        let out = &terminal.out;
        match self {
            Self::Path => {
                let path = terminal.database_path()?.display().to_string();
                out.one(&json!({ "path": path }), |_| path.clone())
            }
            Self::Backup { file, keep } => {
                menu::upkeep::back_up(terminal, &file, keep.map(usize::from))
            }
            Self::ResetPassword { id, passwords } => {
                let club = terminal.club()?;
                club.check_id_exists(&id)?;
                let member =
                    club.reset_password(&id, &passwords.chosen(terminal, "New password")?)?;
                out.one(&member, |_| {
                    format!("{} has a new password, and must log in again.", member.name)
                })
            }
        }
    }
}
