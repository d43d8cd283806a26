use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use clap::Subcommand;
use serde_json::json;

use super::account::Passwords;
use crate::error::{Code, Error, Result};
use crate::flows;
use crate::service::upkeep::Restoration;
use crate::terminal::{Password, Terminal, clock, monitored};
use crate::text::export::{self, write_folder};
use crate::text::upkeep;

/// Look after the database file; needs no login
#[derive(Subcommand)]
#[command(after_help = examples!("circolo db path"))]
pub enum Command {
    /// Print where the database is
    #[command(after_help = examples!("circolo db path"))]
    Path,
    /// Check the file, the seats, every game and the standings, and name whatever is wrong
    #[command(after_help = examples!("circolo db check", "circolo --db friday.db db check"))]
    Check,
    /// Make a checked copy of the club, even while it is in use
    #[command(after_help = examples!("circolo db backup friday.db", "circolo db backup backups/ --keep 7"))]
    Backup {
        /// The copy to write; in a folder, it takes a dated name
        file: PathBuf,
        /// Take FILE for a folder, and keep only the newest N dated copies there
        #[arg(long, value_name = "N")]
        keep: Option<NonZeroUsize>,
    },
    /// Go back to a backup; the present database is kept aside
    #[command(after_help = examples!("circolo db restore friday.db"))]
    Restore {
        /// The backup, which is checked first and never changed
        file: PathBuf,
        /// Accept a whole file whose records fail `db check`
        #[arg(long)]
        despite_problems: bool,
    },
    /// Write the club's records as CSV and JSON files, without passwords or logins
    #[command(after_help = examples!("circolo db export records"))]
    Export {
        /// Where the files go; it is made if need be
        folder: PathBuf,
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
                flows::upkeep::back_up(terminal, &file, keep.map(usize::from))
            }
            Self::Check => check(terminal),
            Self::Restore { file, despite_problems } => restore(terminal, &file, despite_problems),
            Self::Export { folder } => export(terminal, &folder),
            Self::ResetPassword { id, passwords } => {
                let club = terminal.open_the_file()?;
                club.check_id_exists(&id)?;
                let member =
                    club.reset_password(&id, &passwords.chosen(terminal, Password::New)?)?;
                out.one(&member, |_| say!(password_set_by_owner, name = &member.name))
            }
        }
    }
}

fn check(terminal: &Terminal) -> Result<()> {
    let club = terminal.club_as_found().map_err(|error| match error.code {
        Code::DatabaseCorrupt => error.hint(msg!(restore_a_backup)),
        _ => error,
    })?;
    let (database, mut is_sound) = (club.path().to_owned(), true);
    terminal.out.list(&upkeep::problems(), |sink| {
        monitored(|monitor| {
            club.check_in_any_format(monitor, &mut |problem| {
                is_sound = false;
                sink(problem)
            })
        })
    })?;
    if is_sound {
        return Ok(());
    }
    Err(Error::new(Code::DatabaseCorrupt, msg!(database_fails_check, file = database))
        .hint(msg!(restore_a_backup)))
}

fn restore(terminal: &Terminal, file: &Path, despite_problems: bool) -> Result<()> {
    let database = terminal.database_path()?;
    let restoration = monitored(|monitor| {
        Restoration::prepare(&database, file, despite_problems, clock()?, monitor)
    })?;
    let question = say!(ask_to_restore, file, database = &database);
    terminal.ask.confirm(&question)?;
    let restored = monitored(|monitor| restoration.carry_out(monitor))?;
    terminal.out.one(&restored, |_| upkeep::restored(&restored))
}

fn export(terminal: &Terminal, folder: &Path) -> Result<()> {
    let club = terminal.club_as_found()?;
    let readable = monitored(|monitor| club.into_up_to_date(monitor))?;
    let exported = terminal.ask.with_consent(|consent| {
        monitored(|monitor| {
            readable.club.export(|records| write_folder(folder, records, consent, monitor))
        })
    })?;
    terminal.out.whole(&export::columns(), &exported, |screen| {
        [export::columns().draw(&exported, screen), say!(records_exported, folder)].join("\n")
    })
}
