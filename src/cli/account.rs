use clap::{Args, Subcommand};
use serde_json::json;

use crate::club::names::{Field, free_text};
use crate::error::{Code, Error, Result};
use crate::flows::account::{ask_for_time_zone, check_new_id, end_logins, show_logins};
use crate::flows::mail::forgot_password;
use crate::service::accounts::{ChangePassword, CheckPassword, LogIn, Login, SignUp};
use crate::terminal::{Password, Terminal};
use crate::text::members;

#[derive(Args)]
pub struct Passwords {
    #[arg(long)]
    password_stdin: bool,
}

impl Passwords {
    fn existing(&self, terminal: &Terminal, which: Password) -> Result<String> {
        terminal.ask.password(which, self.password_stdin)
    }

    pub fn chosen(&self, terminal: &Terminal, which: Password, names: &[&str]) -> Result<String> {
        terminal.ask.new_password(which, self.password_stdin, names)?.ok_or_else(|| {
            Error::new(Code::Declined, msg!(no_password_given)).hint(msg!(run_it_again))
        })
    }
}

#[derive(Subcommand)]
pub enum Command {
    #[command(after_help = examples!("circolo signup ada --name \"Ada Lovelace\""))]
    Signup {
        id: String,
        #[arg(long)]
        name: String,
        #[arg(long, value_name = "CODE")]
        join_code: Option<String>,
        #[command(flatten)]
        passwords: Passwords,
    },
    #[command(after_help = examples!("circolo login ada", "circolo login bo --code"))]
    Login {
        id: String,
        #[arg(long, value_name = "CODE")]
        code: Option<Option<String>>,
        #[arg(long, conflicts_with = "code")]
        forgot: bool,
        #[command(flatten)]
        passwords: Passwords,
    },
    #[command(after_help = examples!("circolo logout"))]
    Logout,
    #[command(after_help = examples!("circolo whoami"))]
    Whoami,
    #[command(after_help = examples!("circolo logins", "circolo logins end --others"))]
    Logins {
        #[command(subcommand)]
        action: Option<LoginsAction>,
    },
    #[command(after_help = examples!("circolo passwd"))]
    Passwd {
        #[command(flatten)]
        passwords: Passwords,
    },
}

#[derive(Subcommand)]
pub enum LoginsAction {
    #[command(after_help = examples!("circolo logins end 5f0c91ae", "circolo logins end --others"))]
    End {
        #[arg(required_unless_present = "others")]
        id: Option<String>,
        #[arg(long, conflicts_with = "id")]
        others: bool,
    },
}

impl Command {
    pub fn run(self, terminal: &Terminal) -> Result<()> {
        let out = &terminal.out;
        let finish = |login: Login, text: String| {
            terminal.keep_login(&login)?;
            out.one(&login.member, |_| text)
        };
        match self {
            Self::Signup { id, name, join_code, passwords } => {
                check_new_id(terminal, &id)?;
                free_text(Field::Name, &name)?;
                let password = passwords.chosen(terminal, Password::Plain, &[&id, &name])?;
                let request = SignUp { id, name, password, join_code, ..SignUp::default() };
                let login = terminal.visitor()?.call(request)?;
                let text = terminal.greeting(&login, members::signed_up);
                let sets_up = login.member.admin && !passwords.password_stdin;
                finish(login, text)?;
                if sets_up { ask_for_time_zone(terminal) } else { Ok(()) }
            }
            Self::Login { id, forgot: true, .. } => forgot_password(terminal, id),
            Self::Login { id, code, passwords, .. } => {
                let login = log_in(terminal, id, code, &passwords)?;
                let text = terminal.greeting(&login, members::logged_in);
                finish(login, text)
            }
            Self::Logout => {
                let was_logged_in = terminal.log_out()?;
                let reply = json!({ "logged_out": was_logged_in });
                out.one(&reply, |_| members::logged_out(was_logged_in))
            }
            Self::Whoami => {
                let member = terminal.client()?.me()?;
                out.one(&member, |_| members::member(&member))
            }
            Self::Logins { action: None } => show_logins(terminal).map(drop),
            Self::Logins { action: Some(LoginsAction::End { id, .. }) } => end_logins(terminal, id),
            Self::Passwd { passwords } => {
                let client = terminal.client()?;
                let me = client.me()?;
                let old_password = passwords.existing(terminal, Password::Old)?;
                client.call(CheckPassword { password: old_password.clone() })?;
                let password = passwords.chosen(terminal, Password::New, &[&me.id, &me.name])?;
                finish(
                    client.call(ChangePassword {
                        old_password,
                        password,
                        refuse_guessable: false,
                    })?,
                    say!(password_changed),
                )
            }
        }
    }
}

fn log_in(
    terminal: &Terminal,
    id: String,
    code: Option<Option<String>>,
    passwords: &Passwords,
) -> Result<Login> {
    match (terminal.file()?, &code) {
        (Some(club), None) => club.check_id_can_log_in(&id)?,
        (Some(club), Some(_)) => club.check_id_exists(&id)?,
        (None, _) => {}
    }
    let ask_for_the_code = || match terminal.ask.is_terminal {
        true => terminal.ask.line(&say!(ask_code)),
        false => passwords.existing(terminal, Password::Code),
    };
    let code = code.map(|given| given.map_or_else(ask_for_the_code, Ok)).transpose()?;
    let password = match code {
        Some(_) => passwords.chosen(terminal, Password::New, &[&id])?,
        None => passwords.existing(terminal, Password::Plain)?,
    };
    // Only the club knows their name.
    let refuse_guessable = terminal.ask.refuses_guessable(passwords.password_stdin);
    terminal.visitor()?.call(LogIn { id, password, code, refuse_guessable })
}
