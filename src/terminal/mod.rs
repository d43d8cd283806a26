//! What the command line and the menu share: the club, the saved login, prompts and output.

pub mod interrupt;
mod keyboard;
mod long_work;
mod places;
mod prompts;
mod raw_mode;
pub mod report;

use std::cell::OnceCell;
use std::path::PathBuf;

pub use keyboard::{Input, Keyboard};
pub use long_work::monitored;
pub use prompts::{Password, Prompts, again_until, read_yes_or_no};

use crate::club::time::read_time;
use crate::error::{Code, Error, Result};
use crate::service::accounts::Login;
use crate::service::{Caller, Clock, Club};
use crate::text::{Format, Output};
use crate::zones::Zone;
use places::LoginFile;

pub struct Terminal {
    pub out: Output,
    pub ask: Prompts,
    database: Option<PathBuf>,
    login: Option<PathBuf>,
    club: OnceCell<Club>,
}

impl Terminal {
    pub fn new(database: Option<PathBuf>, out: Output, yes: bool) -> Self {
        Self { out, ask: Prompts::new(yes), database, login: None, club: OnceCell::new() }
    }

    /// The same terminal on another club, which keeps its login apart from the user's own.
    pub fn elsewhere(&self, database: PathBuf, login: PathBuf) -> Self {
        Self {
            login: Some(login),
            ..Self::new(Some(database), self.out, self.ask.is_answered_yes())
        }
    }

    fn login_file(&self) -> Result<LoginFile> {
        self.login
            .clone()
            .map_or_else(|| LoginFile::of(self.club()?.path()), |path| Ok(LoginFile(path)))
    }

    pub fn database_path(&self) -> Result<PathBuf> {
        places::database(self.database.as_deref())
    }

    /// Opened, or made, only by a command that needs it.
    pub fn club(&self) -> Result<&Club> {
        if let Some(club) = self.club.get() {
            return Ok(club);
        }
        let club = Club::open(&self.database_path()?, clock()?)?;
        Ok(self.club.get_or_init(|| club))
    }

    /// For upkeep, which must not make an empty club and call it sound.
    pub fn club_as_found(&self) -> Result<Club> {
        Club::open_as_found(&self.database_path()?, clock()?)
    }

    /// Whoever is logged in. People, but not scripts, are first told what was done to their seats.
    pub fn caller(&self) -> Result<Caller<'_>> {
        let caller = self.quiet_caller()?;
        if self.out.format == Format::Table {
            tell_notices(&caller)?;
        }
        Ok(caller)
    }

    pub fn quiet_caller(&self) -> Result<Caller<'_>> {
        let club = self.club()?;
        let token = self.login_file()?.read()?.ok_or_else(|| {
            Error::new(Code::LoginRequired, "You are not logged in.").hint(
                "Log in with `circolo login ID`, or join with `circolo signup ID --name NAME`.",
            )
        })?;
        Ok(club.caller(token))
    }

    pub fn keep_login(&self, login: &Login) -> Result<()> {
        self.login_file()?.write(&login.token).map_err(|error| {
            error.hint("The account is saved, but not this login. Fix that, or set CIRCOLO_TOKEN_FILE, then log in.")
        })?;
        tell_notices(&self.quiet_caller()?)
    }

    /// Whether anyone was logged in.
    pub fn log_out(&self) -> Result<bool> {
        match self.quiet_caller() {
            Ok(caller) => caller.log_out()?,
            Err(error) if error.code == Code::LoginRequired => return Ok(false),
            Err(error) => return Err(error),
        }
        self.login_file()?.delete().map(|()| true)
    }
}

fn tell_notices(caller: &Caller) -> Result<()> {
    // If they cannot be marked as seen now, they keep, and the command goes on.
    if caller.has_unseen_notices()? {
        for notice in caller.take_unseen_notices().unwrap_or_default() {
            report::notice(&notice.text);
        }
    }
    Ok(())
}

/// `CIRCOLO_NOW` stops the clock, for tests and worked examples.
pub fn clock() -> Result<Clock> {
    match std::env::var("CIRCOLO_NOW") {
        Ok(now) if !now.is_empty() => {
            read_time(&now, &Zone::utc()).map(Clock::Fixed).map_err(|error| error.at("CIRCOLO_NOW"))
        }
        _ => Ok(Clock::System),
    }
}
