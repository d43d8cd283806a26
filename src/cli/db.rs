use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use clap::Subcommand;
use serde_json::json;

use super::account::Passwords;
use crate::club::guessable::Guessable;
use crate::error::{Code, Error, Result};
use crate::flows;
use crate::service::upkeep::Restoration;
use crate::terminal::{Password, Terminal, clock, monitored, report};
use crate::text::export::{self, write_folder};
use crate::text::upkeep;

#[derive(Subcommand)]
#[command(after_help = examples!("circolo db path"))]
pub enum Command {
    #[command(after_help = examples!("circolo db path"))]
    Path,
    #[command(after_help = examples!("circolo db check", "circolo --db friday.db db check"))]
    Check,
    #[command(after_help = examples!("circolo db backup friday.db", "circolo db backup backups/ --keep 7"))]
    Backup {
        file: PathBuf,
        #[arg(long, value_name = "N")]
        keep: Option<NonZeroUsize>,
    },
    #[command(after_help = examples!("circolo db restore friday.db"))]
    Restore {
        file: PathBuf,
        #[arg(long)]
        despite_problems: bool,
    },
    #[command(after_help = examples!("circolo db export records"))]
    Export { folder: PathBuf },
    #[command(after_help = examples!("circolo db reset-password ada"))]
    ResetPassword {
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
                let password = passwords.chosen(terminal, Password::New, &[&id])?;
                let member = club.reset_password(&id, &password)?;
                if let Some(fault) = Guessable::find(&password, &[&member.id, &member.name]) {
                    report::warning(&fault.warning().for_terminal());
                }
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
    let (database, mut is_sound, mut is_damaged) = (club.path().to_owned(), true, false);
    terminal.out.list(&upkeep::problems(), |sink| {
        monitored(|monitor| {
            club.check_in_any_format(monitor, &mut |problem| {
                is_sound = false;
                is_damaged |= problem.is_damage();
                sink(problem)
            })
        })
    })?;
    if is_sound {
        return Ok(());
    }
    let hint = if is_damaged { msg!(restore_a_backup) } else { msg!(let_the_erasure_finish) };
    Err(Error::new(Code::DatabaseCorrupt, msg!(database_fails_check, file = database)).hint(hint))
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
    let language = terminal.language.for_programs();
    let exported = terminal.ask.with_consent(|consent| {
        monitored(|monitor| {
            readable
                .club
                .export(|records| write_folder(folder, records, consent, language, monitor))
        })
    })?;
    terminal.out.whole(&export::columns(), &exported, |screen| {
        [export::columns().draw(&exported, screen), say!(records_exported, folder)].join("\n")
    })
}
