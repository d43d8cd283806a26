//! The Mail menu, which only a club that sends mail has.

use super::{Choice, choice, leave, pick, submenu};
use crate::club::details::email_address;
use crate::club::mail::MailChoice;
use crate::error::Result;
use crate::flows::mail::{forgot_password, list, send, show_settings, test};
use crate::service::accounts::ConfirmAddress;
use crate::service::mail::{ChooseMail, ListMail, RetryMail, ShowMailChoice, TestMail};
use crate::terminal::Terminal;
use crate::words::in_words;

const MAIL: &[&[Choice]] = &[
    &[
        choice("1", msg!(menu_choose_mail), choose),
        choice("2", msg!(menu_confirm_address), confirm),
        choice("3", msg!(menu_list_mail), |terminal| outbox(terminal, false)),
        choice("4", msg!(menu_unreached), |terminal| outbox(terminal, true)).for_admins(),
        leave("5", msg!(menu_back)),
    ],
    &[
        choice("6", msg!(menu_send_mail), send_now).for_admins(),
        choice("7", msg!(menu_test_mail), send_a_test).for_admins(),
    ],
];

pub(super) fn run(terminal: &Terminal) -> Result<()> {
    submenu(terminal, &say!(menu_mail), MAIL)
}

pub(super) fn forgot(terminal: &Terminal) -> Result<()> {
    let id = terminal.ask.until(&say!(ask_id_or_address), None, |id| Ok(id.to_owned()))?;
    id.map_or(Ok(()), |id| forgot_password(terminal, id))
}

fn choose(terminal: &Terminal) -> Result<()> {
    let client = terminal.client()?;
    let id = client.me()?.id;
    show_settings(terminal, &client.call(ShowMailChoice { id: id.clone() })?)?;
    let choices = MailChoice::ALL.iter().map(|choice| (in_words(choice.name()), *choice));
    let Some(choice) = pick(terminal, &say!(ask_mail_choice), choices)? else { return Ok(()) };
    show_settings(terminal, &client.call(ChooseMail { id, choice })?)
}

fn confirm(terminal: &Terminal) -> Result<()> {
    let client = terminal.client()?;
    let confirm = |code: &str| client.call(ConfirmAddress { code: code.to_owned() });
    let settings = terminal.ask.until(&say!(ask_code), None, confirm)?;
    settings.map_or(Ok(()), |settings| show_settings(terminal, &settings))
}

/// A member sees their own.
fn outbox(terminal: &Terminal, unreached: bool) -> Result<()> {
    let me = terminal.client()?.me()?;
    let member = (!me.admin && !unreached).then_some(me.id);
    list(terminal, &ListMail { member, unreached, ..ListMail::default() })
}

/// A server does its own sending.
fn send_now(terminal: &Terminal) -> Result<()> {
    match terminal.file()? {
        Some(club) => send(terminal, club, true),
        None => terminal
            .out
            .say(&say!(mail_retried, count = terminal.client()?.call(RetryMail {})?.waiting)),
    }
}

fn send_a_test(terminal: &Terminal) -> Result<()> {
    let Some(club) = terminal.file()? else {
        terminal.client()?.call(TestMail {})?;
        return terminal.out.say(&say!(mail_test_queued));
    };
    let address = terminal.ask.until(&say!(ask_email), None, email_address)?;
    address.map_or(Ok(()), |address| test(terminal, club, &address))
}
