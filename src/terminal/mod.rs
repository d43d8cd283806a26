//! What the command line and the menu share: the club, the saved login, prompts and output.

mod answers;
mod board_paths;
mod client;
pub mod full_screen;
pub mod interrupt;
mod language;
mod lines;
mod login_file;
mod long_work;
mod places;
mod prompts;
mod raw_mode;
pub mod report;

use std::cell::OnceCell;
use std::path::PathBuf;

pub use answers::read_yes_or_no;
pub use client::Client;
pub use full_screen::FullScreen;
pub use language::LanguageWishes;
pub use long_work::{monitored, upgrade_progress};
pub use places::ClubLocation;
pub use prompts::{Heard, Offer, Password, Prompts, again_until};

use crate::catalogue::{Language, Message};
use crate::club::login::Token;
use crate::club::time::read_time;
use crate::error::{Code, Result};
use crate::remote::Remote;
use crate::service::accounts::{LogOut, Login};
use crate::service::members::MemberView;
use crate::service::notices::SeeNotices;
use crate::service::{Clock, Club, not_logged_in};
use crate::text::{Format, Output};
use crate::zones::Zone;
use board_paths::BoardPaths;
use login_file::LoginFile;

pub struct Terminal {
    pub out: Output,
    pub ask: Prompts,
    pub language: LanguageWishes,
    location: ClubLocation,
    login: Option<PathBuf>,
    reached: OnceCell<Reached>,
}

enum Reached {
    File(Box<Club>),
    Server(Remote),
}

impl Terminal {
    pub fn new(
        location: ClubLocation,
        out: Output,
        ask: Prompts,
        language: LanguageWishes,
    ) -> Self {
        Self { out, ask, language, location, login: None, reached: OnceCell::new() }
    }

    /// The same terminal on another club, which keeps its login apart from the user's own.
    pub fn elsewhere(&self, database: PathBuf, login: PathBuf) -> Self {
        let location = ClubLocation { database: Some(database), ..ClubLocation::default() };
        Self {
            login: Some(login),
            ..Self::new(location, self.out, self.ask.fresh(), self.language.carried_over())
        }
    }

    /// Holds a conversation on the full screen if that suits, and else line by line.
    pub fn filling_the_screen<T>(&self, converse: impl FnOnce() -> Result<T>) -> Result<T> {
        if self.out.format != Format::Table || !self.ask.open_the_screen(self.out.screen)? {
            return converse();
        }
        let outcome = converse();
        self.screen().into_iter().for_each(FullScreen::close);
        outcome
    }

    /// A question whose answer is typed line by line, and picked on the full screen.
    pub fn worded(&self, typed: Message, picked: Message) -> String {
        if self.screen().is_some() { picked } else { typed }.for_terminal()
    }

    /// `None` unless it is up.
    pub fn screen(&self) -> Option<&FullScreen> {
        self.ask.screen()
    }

    /// Opened, made or called only by a command that needs it.
    fn reached(&self) -> Result<&Reached> {
        if let Some(reached) = self.reached.get() {
            return Ok(reached);
        }
        let reached = match self.location.server()? {
            Some(address) => {
                Reached::Server(Remote::reach(address, self.out.format != Format::Table)?)
            }
            None => Reached::File(Box::new(self.open_the_file()?)),
        };
        let reached = self.reached.get_or_init(|| reached);
        self.follow_the_language();
        Ok(reached)
    }

    /// Takes up the language that the member or the club has chosen. A fault in finding it out
    /// will show in the command itself.
    pub fn follow_the_language(&self) {
        let follow = || -> Result<()> {
            let login = self.login_file()?;
            let chosen = match self.reached()? {
                Reached::File(club) => club.chosen_languages(login.read()?.as_ref())?,
                Reached::Server(remote) => remote.chosen_languages(login.read()?.as_ref())?,
            };
            self.language.take_up(chosen);
            language::remember(&login, chosen);
            Ok(())
        };
        if self.language.depend_on_the_club() {
            let _ = follow();
        }
    }

    /// In their own language, before their login is kept.
    pub fn greeting(&self, login: &Login, greet: fn(&MemberView) -> String) -> String {
        let own = login.member.language.filter(|_| self.language.depend_on_the_club());
        own.unwrap_or_else(Language::current).speak(|| greet(&login.member))
    }

    /// `None` if the club is on a server.
    pub fn file(&self) -> Result<Option<&Club>> {
        Ok(match self.reached()? {
            Reached::File(club) => Some(club),
            Reached::Server(_) => None,
        })
    }

    /// `None` if the club is a file.
    pub fn server_address(&self) -> Result<Option<String>> {
        Ok(match self.reached()? {
            Reached::File(_) => None,
            Reached::Server(remote) => Some(remote.address().to_string()),
        })
    }

    /// For a look that nobody asked for, and that can be made again later.
    pub fn glance<T>(&self, look: impl FnOnce() -> Result<T>) -> Result<T> {
        match self.reached()? {
            Reached::File(club) => {
                // With no server, nothing else may be there to call time.
                let _ = club.catch_up();
                look()
            }
            Reached::Server(remote) => remote.in_haste(look),
        }
    }

    /// For a choice of the menu that only the file's owner has.
    pub fn own_file(&self) -> Result<&Club> {
        match self.reached()? {
            Reached::File(club) => Ok(club),
            Reached::Server(remote) => Err(places::needs_the_file(&remote.address().to_string())),
        }
    }

    /// For `db` and `serve`, which work on the file whatever `CIRCOLO_CLUB` says.
    pub fn database_path(&self) -> Result<PathBuf> {
        self.location.database()
    }

    pub fn open_the_file(&self) -> Result<Club> {
        Club::open_watched(&self.database_path()?, clock()?, &upgrade_progress(self.out.format))
    }

    /// A scheduled job with the wrong path must fail, and not make an empty club.
    pub fn open_the_existing_file(&self) -> Result<Club> {
        self.club_as_found().and_then(|_| self.open_the_file())
    }

    /// For upkeep, which must not make an empty club and call it sound.
    pub fn club_as_found(&self) -> Result<Club> {
        Club::open_as_found(&self.database_path()?, clock()?)
    }

    /// Whoever is logged in. People, but not scripts, are first told what was done to their seats.
    pub fn client(&self) -> Result<Client<'_>> {
        let client = self.quiet_client()?;
        if self.out.format == Format::Table {
            tell_notices(&client)?;
        }
        Ok(client)
    }

    pub fn quiet_client(&self) -> Result<Client<'_>> {
        self.client_with(Some(self.login_file()?.read()?.ok_or_else(not_logged_in)?))
    }

    /// For what needs no login on the file. A server is given the login, if there is one.
    pub fn visitor(&self) -> Result<Client<'_>> {
        match self.reached()? {
            Reached::File(_) => self.client_with(None),
            Reached::Server(_) => self.client_with(self.login_file()?.read()?),
        }
    }

    fn client_with(&self, token: Option<Token>) -> Result<Client<'_>> {
        Ok(match self.reached()? {
            Reached::File(club) => Client::File(club.caller(token).watched_by(monitored)),
            Reached::Server(remote) => Client::Server(remote, token),
        })
    }

    fn login_file(&self) -> Result<LoginFile> {
        match (self.reached()?, &self.login) {
            (_, Some(path)) => Ok(LoginFile::at(path.clone())),
            (Reached::File(club), None) => LoginFile::of_file(club.path()),
            (Reached::Server(remote), None) => LoginFile::of_server(remote.address()),
        }
    }

    pub fn board_paths(&self) -> Result<BoardPaths<'_>> {
        let login = self.login_file()?;
        Ok(match self.reached()? {
            Reached::File(club) => BoardPaths::InTheClub(club, club.caller(login.read()?)),
            Reached::Server(remote) => BoardPaths::BesideTheLogin {
                list: login.beside("boards"),
                club: remote.address().to_string(),
            },
        })
    }

    pub fn keep_login(&self, login: &Login) -> Result<()> {
        login.warning.iter().for_each(|warning| report::warning(&warning.for_terminal()));
        let kept = self.login_file()?.write(&Token(login.token.clone()));
        kept.map_err(|error| error.hint(msg!(login_not_saved)))?;
        self.follow_the_language();
        // The home screen has a place for them.
        if self.screen().is_some() { Ok(()) } else { tell_notices(&self.quiet_client()?) }
    }

    /// Whether anyone was logged in.
    pub fn log_out(&self) -> Result<bool> {
        let file = self.login_file()?;
        let Some(token) = file.read()? else { return Ok(false) };
        match self.client_with(Some(token))?.call(LogOut {}) {
            // A login that has ended by itself needs only forgetting.
            Err(error) if error.code != Code::LoginRequired => Err(error),
            _ => file.delete().map(|()| true),
        }
    }
}

fn tell_notices(client: &Client) -> Result<()> {
    match client.call(SeeNotices {}) {
        Ok(unseen) => unseen.iter().for_each(|notice| report::notice(&notice.text.for_terminal())),
        Err(error) if error.code == Code::LoginRequired => return Err(error),
        // The command itself was not sent, so it cannot have changed anything.
        Err(error) if error.code == Code::Unreachable => {
            return Err(error.hint(msg!(try_later_or_tell)));
        }
        // If they cannot be marked as seen now, they keep, and the command goes on.
        Err(_) => {}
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
