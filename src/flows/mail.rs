//! Sending the outbox by hand, and what mail changes about addresses and passwords.

use serde_json::json;

use crate::club::details::Detail;
use crate::error::{Error, Result};
use crate::mail::{MailServer, deliver, send_a_test};
use crate::service::Club;
use crate::service::accounts::{ChangeAddress, ForgotPassword};
use crate::service::mail::{Letter, ListMail, MailSettings, ShowMailChoice};
use crate::service::members::EditMember;
use crate::terminal::{Password, Terminal, report};
use crate::text::{mail, members};

/// With `retry`, no pause is waited out, and what failed lately is tried again.
pub fn send(terminal: &Terminal, club: &Club, retry: bool) -> Result<()> {
    club.must_send_mail()?;
    let server = MailServer::required()?;
    club.tend_outbox()?;
    if retry {
        club.retry_mail()?;
    }
    let warn = |letter: &Letter, error: &Error| {
        report::warning(&say!(mail_not_taken, address = &letter.to, problem = &error.message));
    };
    let mut round = deliver(club, &server, &|| true, &warn)?;
    terminal.out.one(&round, |_| mail::round(&round))?;
    round.breakdown.take().map_or(Ok(()), Err)
}

pub fn test(terminal: &Terminal, club: &Club, address: &str) -> Result<()> {
    club.must_send_mail()?;
    send_a_test(club, &MailServer::required()?, address)?;
    terminal.out.one(&json!({ "sent_to": address }), |_| say!(mail_test_sent, address))
}

pub fn list(terminal: &Terminal, filter: &ListMail) -> Result<()> {
    let client = terminal.client()?;
    terminal.out.list(&mail::columns(filter.unreached), |sink| client.list(filter, sink))
}

pub fn show_settings(terminal: &Terminal, settings: &MailSettings) -> Result<()> {
    terminal.out.one(settings, |_| mail::settings(settings))
}

pub fn forgot_password(terminal: &Terminal, id: String) -> Result<()> {
    let done = terminal.visitor()?.call(ForgotPassword { id: id.clone() })?;
    terminal.out.one(&done, |_| say!(forgotten_code_mailed, id = report::printable(&id)))
}

/// In a club that sends mail, one's own address changes apart from the rest, with the password.
pub fn edit_member(terminal: &Terminal, mut edit: EditMember, password_stdin: bool) -> Result<()> {
    let (client, mut pending, mut is_cleared) = (terminal.client()?, None, false);
    if let Some(email) = edit.email.clone() {
        let present = client.call(ShowMailChoice { id: edit.id.clone() });
        if let Some(present) = present.ok().filter(|it| it.on)
            && present.member == client.me()?.id
            && present.address.unwrap_or_default() != email.trim()
        {
            let password = terminal.ask.password(Password::Plain, password_stdin)?;
            pending = client.call(ChangeAddress { email, password })?.new_address;
            (edit.email, is_cleared) = (None, pending.is_none());
        }
    }
    let mut edited = client.call(edit)?;
    if edited.changed.contains(&Detail::Language) {
        terminal.follow_the_language();
    }
    edited.changed.extend(is_cleared.then_some(Detail::Email));
    edited.warnings.extend(pending.map(|address| msg!(mail_awaits_confirmation, address)));
    let is_only_the_address = edited.changed.is_empty() && !edited.warnings.is_empty();
    terminal.out.one(&edited, |_| {
        let news = (!is_only_the_address).then(|| members::edited(&edited));
        let lines = news.into_iter().chain(edited.warnings.iter().map(|it| it.for_terminal()));
        Vec::from_iter(lines).join("\n")
    })
}
