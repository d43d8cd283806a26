use clap::{Args, Subcommand};
use serde_json::json;

use crate::club::names::{Field, free_text};
use crate::club::password::PasswordHash;
use crate::error::{Code, Error, Result};
use crate::flows::account::ask_for_time_zone;
use crate::service::accounts::{Admission, Login};
use crate::terminal::{Password, Terminal};
use crate::text::members::{self, NOTICES};

#[derive(Args)]
pub struct Passwords {
    /// Read passwords from stdin, one a line
    #[arg(long)]
    password_stdin: bool,
}

impl Passwords {
    fn existing(&self, terminal: &Terminal, which: Password) -> Result<String> {
        terminal.ask.password(which, self.password_stdin)
    }

    pub fn chosen(&self, terminal: &Terminal, which: Password) -> Result<PasswordHash> {
        terminal.ask.new_password(which, self.password_stdin)?.ok_or_else(|| {
            Error::new(Code::Declined, "No password was given, so nothing was changed.")
                .hint("Run the command again.")
        })
    }
}

#[derive(Subcommand)]
pub enum Command {
    /// Join the club, and log in
    #[command(after_help = examples!("circolo signup ada --name \"Ada Lovelace\""))]
    Signup {
        /// Up to 32 letters, digits, dots, underscores or hyphens
        id: String,
        /// Your name, as others will see it
        #[arg(long)]
        name: String,
        #[command(flatten)]
        passwords: Passwords,
    },
    /// Log in for 30 days
    #[command(after_help = examples!("circolo login ada", "circolo login bo --code"))]
    Login {
        /// Your ID
        id: String,
        /// Set a password with a one-use code from an admin, which is asked for first if not given
        #[arg(long, value_name = "CODE")]
        code: Option<Option<String>>,
        #[command(flatten)]
        passwords: Passwords,
    },
    /// End this login
    #[command(after_help = examples!("circolo logout"))]
    Logout,
    /// Show who is logged in
    #[command(after_help = examples!("circolo whoami"))]
    Whoami,
    /// Change your password: the old one, then the new. Your other logins end
    #[command(after_help = examples!("circolo passwd"))]
    Passwd {
        #[command(flatten)]
        passwords: Passwords,
    },
    /// List what others have done to your seats
    #[command(after_help = examples!("circolo notices"))]
    Notices,
}

impl Command {
    pub fn run(self, terminal: &Terminal) -> Result<()> {
        let out = &terminal.out;
        let finish = |login: Login, text: String| {
            terminal.keep_login(&login)?;
            out.one(&login.member, |_| text)
        };
        match self {
            Self::Signup { id, name, passwords } => {
                let club = terminal.club()?;
                club.check_id_is_free(&id)?;
                free_text(Field::Name, &name)?;
                let login = club.sign_up(
                    &id,
                    &name,
                    &passwords.chosen(terminal, Password::Plain)?,
                    &Admission::Owner,
                )?;
                let text = members::signed_up(&login.member);
                let sets_up = login.member.admin && !passwords.password_stdin;
                finish(login, text)?;
                if sets_up { ask_for_time_zone(terminal) } else { Ok(()) }
            }
            Self::Login { id, code, passwords } => {
                let login = log_in(terminal, &id, code, &passwords)?;
                let text = members::logged_in(&login.member);
                finish(login, text)
            }
            Self::Logout => {
                let was_logged_in = terminal.log_out()?;
                let text = if was_logged_in { "Logged out." } else { "Nobody was logged in." };
                out.one(&json!({ "logged_out": was_logged_in }), |_| text.to_owned())
            }
            Self::Whoami => {
                let member = terminal.caller()?.whoami()?;
                out.one(&member, |_| members::member(&member))
            }
            Self::Passwd { passwords } => {
                let club = terminal.club()?;
                let challenge = club.challenge(&terminal.caller()?.whoami()?.id)?;
                let old = challenge.check(&passwords.existing(terminal, Password::Old)?)?;
                club.check_password(&old)?;
                let login =
                    club.change_password(&old, &passwords.chosen(terminal, Password::New)?)?;
                finish(
                    login,
                    "Your password is changed, and your other logins have ended.".to_owned(),
                )
            }
            Self::Notices => out.list(&NOTICES, |sink| terminal.quiet_caller()?.notices(sink)),
        }
    }
}

fn log_in(
    terminal: &Terminal,
    id: &str,
    code: Option<Option<String>>,
    passwords: &Passwords,
) -> Result<Login> {
    let club = terminal.club()?;
    let Some(code) = code else {
        club.check_id_can_log_in(id)?;
        return club
            .log_in(&club.challenge(id)?.check(&passwords.existing(terminal, Password::Plain)?)?);
    };
    club.check_id_exists(id)?;
    let code = match code {
        Some(code) => code,
        None if terminal.ask.is_terminal => terminal.ask.line("Code")?,
        None => passwords.existing(terminal, Password::Code)?,
    };
    club.log_in_with_code(id, &code, &passwords.chosen(terminal, Password::New)?)
}
