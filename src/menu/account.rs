//! Signing up and logging in by question and answer. A server does not tell whether an ID exists,
//! so there a bad ID is found only after the password.

use super::questions::is_labelled;
use crate::catalogue::{Arg, Language};
use crate::club::login::ResetCode;
use crate::club::names::{Field, free_text};
use crate::error::{Code, Result};
use crate::flows::account::{ask_for_time_zone, check_new_id, end_logins, show_logins};
use crate::flows::mail::edit_member;
use crate::service::accounts::{LogIn, Login, SignUp};
use crate::service::members::{EditMember, MemberView};
use crate::terminal::{Offer, Password, Terminal, again_until, report};
use crate::text::{Cell, members};

pub fn sign_up(terminal: &Terminal) -> Result<()> {
    let ask = &terminal.ask;
    let Some(id) = ask_new_id(terminal)? else { return Ok(()) };
    let read_name = |name: &str| free_text(Field::Name, name);
    let Some(name) = ask.until(&say!(ask_name), None, read_name)? else { return Ok(()) };
    let Some(password) = ask.new_password(Password::Plain, false, &[&id, &name])? else {
        return Ok(());
    };
    let mut request = SignUp { id, name, password, ..SignUp::default() };
    let login = loop {
        let answer = match terminal.visitor()?.call(request.clone()) {
            Err(error) if error.code == Code::Forbidden => {
                report::error(&error);
                let code = ask.until(&say!(ask_join_code), None, |code| Ok(code.to_owned()))?;
                code.map(|code| request.join_code = Some(code))
            }
            Err(error) if error.code == Code::AlreadyExists => {
                report::error(&error);
                ask_new_id(terminal)?.map(|id| request.id = id)
            }
            login => break login?,
        };
        if answer.is_none() {
            return Ok(());
        }
    };
    terminal.out.say(&terminal.greeting(&login, members::signed_up))?;
    terminal.keep_login(&login)?;
    if login.member.admin { ask_for_time_zone(terminal) } else { Ok(()) }
}

fn ask_new_id(terminal: &Terminal) -> Result<Option<String>> {
    terminal.ask.until(&say!(ask_id), None, |id| check_new_id(terminal, id).map(|()| id.to_owned()))
}

pub fn log_in(terminal: &Terminal) -> Result<()> {
    let file = terminal.file()?;
    let known_id =
        |id: &str| file.map_or(Ok(()), |club| club.check_id_exists(id)).map(|()| id.to_owned());
    let Some(id) = terminal.ask.until(&say!(ask_id), None, known_id)? else { return Ok(()) };
    let login = match file.map_or(Ok(()), |club| club.check_id_can_log_in(&id)) {
        Ok(()) => with_password(terminal, &id)?,
        Err(error) if error.code == Code::Conflict => {
            report::line(&error.message.for_terminal());
            with_code(terminal, &id)?
        }
        Err(error) => return Err(error),
    };
    let Some(login) = login else { return Ok(()) };
    terminal.out.say(&terminal.greeting(&login, members::logged_in))?;
    terminal.keep_login(&login)
}

fn with_password(terminal: &Terminal, id: &str) -> Result<Option<Login>> {
    again_until(|| {
        let typed = terminal.ask.password(Password::Plain, false)?;
        if typed.is_empty() {
            return Ok(None);
        }
        let request = LogIn { id: id.to_owned(), password: typed.clone(), ..LogIn::default() };
        match terminal.visitor()?.call(request) {
            Err(error) if error.is_about_input() && ResetCode::looks_like_one(&typed) => {
                redeem(terminal, id, &typed)
            }
            Err(error) if error.is_about_input() => Err(error.hint(msg!(try_again_or_code))),
            login => login.map(Some),
        }
    })
}

fn redeem(terminal: &Terminal, id: &str, code: &str) -> Result<Option<Login>> {
    let Some(password) = terminal.ask.new_password(Password::New, false, &[id])? else {
        return Ok(None);
    };
    let (code, refuse_guessable) = (Some(code.to_owned()), terminal.ask.refuses_guessable(false));
    let request = LogIn { id: id.to_owned(), password, code, refuse_guessable };
    terminal.visitor()?.call(request).map(Some)
}

fn with_code(terminal: &Terminal, id: &str) -> Result<Option<Login>> {
    let question = say!(ask_code_from_admin);
    Ok(terminal.ask.until(&question, None, |code| redeem(terminal, id, code))?.flatten())
}

pub fn log_out(terminal: &Terminal) -> Result<()> {
    terminal.out.say(&members::logged_out(terminal.log_out()?))
}

pub fn logins(terminal: &Terminal) -> Result<()> {
    let logins = show_logins(terminal)?;
    if logins.len() == 1 {
        return Ok(());
    }
    let end = |typed: &str| {
        let is_all = is_labelled(&msg!(logins_all_others), typed);
        end_logins(terminal, (!is_all).then(|| typed.to_owned()))
    };
    let others = logins.iter().filter(|login| !login.current);
    let others = others.map(|login| Offer::answer(&login.id, login.held.device.text()));
    let all = Offer::answer(say!(logins_all_others), say!(logins_all_but_this));
    let offers = || Ok(Vec::from_iter(others.chain([all])));
    terminal.ask.until_named(&say!(ask_login_to_end), None, offers, end).map(drop)
}

pub fn choose_language(terminal: &Terminal) -> Result<()> {
    /// Typed in place of a language, it leaves the choice to the system and the club.
    const NONE: &str = "-";
    let MemberView { id, language, .. } = terminal.client()?.me()?;
    let offers = Language::all().map(|language| Offer::answer(language.code(), language.name()));
    let offers = offers.chain([Offer::answer(NONE, say!(language_automatic))]);
    let codes = Arg::any(Language::all().map(Language::code));
    let question = terminal.worded(msg!(ask_language_code, codes), msg!(members_language));
    let choose = |typed: &str| {
        let language = Some(if typed == NONE { String::new() } else { typed.to_owned() });
        edit_member(terminal, EditMember { id: id.clone(), language, ..Default::default() }, false)
    };
    terminal
        .ask
        .until_picked(&question, Some(language.map_or(NONE, Language::code)), offers, choose)
        .map(drop)
}
