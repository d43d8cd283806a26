use crate::club::login::ResetCode;
use crate::club::names::{Field, free_text};
use crate::error::{Code, Result};
use crate::flows::account::ask_for_time_zone;
use crate::service::accounts::{Admission, Login};
use crate::terminal::{Password, Terminal, again_until, report};
use crate::text::members;

pub fn sign_up(terminal: &Terminal) -> Result<()> {
    let (ask, club) = (&terminal.ask, terminal.club()?);
    let Some(id) = ask.until("ID", None, |id| club.check_id_is_free(id).map(|()| id.to_owned()))?
    else {
        return Ok(());
    };
    let Some(name) = ask.until("Name", None, |name| free_text(Field::Name, name))? else {
        return Ok(());
    };
    let Some(hash) = ask.new_password(Password::Plain, false)? else { return Ok(()) };
    let login = club.sign_up(&id, &name, &hash, &Admission::Owner)?;
    terminal.out.say(&members::signed_up(&login.member))?;
    terminal.keep_login(&login)?;
    if login.member.admin { ask_for_time_zone(terminal) } else { Ok(()) }
}

pub fn log_in(terminal: &Terminal) -> Result<()> {
    let club = terminal.club()?;
    let known_id = |id: &str| club.check_id_exists(id).map(|()| id.to_owned());
    let Some(id) = terminal.ask.until("ID", None, known_id)? else { return Ok(()) };
    let login = match club.check_id_can_log_in(&id) {
        Ok(()) => with_password(terminal, &id)?,
        Err(error) if error.code == Code::Conflict => {
            report::line(&error.message.for_terminal());
            with_code(terminal, &id)?
        }
        Err(error) => return Err(error),
    };
    let Some(login) = login else { return Ok(()) };
    terminal.out.say(&members::logged_in(&login.member))?;
    terminal.keep_login(&login)
}

fn with_password(terminal: &Terminal, id: &str) -> Result<Option<Login>> {
    let club = terminal.club()?;
    again_until(|| {
        let typed = terminal.ask.password(Password::Plain, false)?;
        if typed.is_empty() {
            return Ok(None);
        }
        match club.challenge(id).and_then(|challenge| club.log_in(&challenge.check(&typed)?)) {
            Err(error) if error.is_about_input() && ResetCode::looks_like_one(&typed) => {
                redeem(terminal, id, &typed)
            }
            Err(error) if error.is_about_input() => {
                Err(error.hint("Try again, or type a reset code from an admin here."))
            }
            login => login.map(Some),
        }
    })
}

fn redeem(terminal: &Terminal, id: &str, code: &str) -> Result<Option<Login>> {
    let hash = terminal.ask.new_password(Password::New, false)?;
    hash.map(|hash| terminal.club()?.log_in_with_code(id, code, &hash)).transpose()
}

fn with_code(terminal: &Terminal, id: &str) -> Result<Option<Login>> {
    Ok(terminal.ask.until("Code from an admin", None, |code| redeem(terminal, id, code))?.flatten())
}

pub fn log_out(terminal: &Terminal) -> Result<()> {
    terminal.out.say(if terminal.log_out()? { "Logged out." } else { "Nobody was logged in." })
}
