//! Asking which of several members with one name is meant. A script gets the error instead.

use super::asking::has_someone_to_ask;
use crate::error::{Code, Error, Result, quoted};
use crate::service::leaderboards::ShowRecord;
use crate::service::members::{MemberView, ShowMember};
use crate::terminal::{Offer, Terminal, report};
use crate::text::{Cell, members};

pub fn named_or_me(terminal: &Terminal, typed: Option<String>) -> Result<String> {
    typed.map_or_else(|| Ok(terminal.quiet_client()?.me()?.id), Ok)
}

/// Gives `typed` back unless it names several present members.
pub fn which_member(terminal: &Terminal, typed: &str) -> Result<String> {
    settle(terminal, typed, |id| terminal.quiet_client()?.call(ShowMember { id }).map(drop))
}

/// Counts those who were removed too.
pub fn which_past_or_present_member(terminal: &Terminal, typed: &str) -> Result<String> {
    settle(terminal, typed, |id| terminal.quiet_client()?.call(ShowRecord { id }).map(drop))
}

pub fn which_members(terminal: &Terminal, typed: &[String]) -> Result<Vec<String>> {
    typed.iter().map(|typed| which_member(terminal, typed)).collect()
}

/// For the `--member` of a list.
pub fn which_member_if_any(terminal: &Terminal, typed: Option<String>) -> Result<Option<String>> {
    typed.map(|typed| which_past_or_present_member(terminal, &typed)).transpose()
}

fn settle(terminal: &Terminal, typed: &str, find: impl Fn(String) -> Result<()>) -> Result<String> {
    let found = has_someone_to_ask(terminal).then(|| find(typed.to_owned()));
    let Some(Err(question @ Error { code: Code::Ambiguous, .. })) = found else {
        return Ok(typed.to_owned());
    };
    let mut options = Vec::new();
    for id in question.answers {
        let record = terminal.quiet_client()?.call(ShowRecord { id: id.clone() })?;
        options.push((described(&record.member, record.removed), id));
    }
    report::line(&report::printable(&question.message.for_terminal()));
    choose(terminal, &say!(ask_which_member), &options)?.ok_or_else(|| {
        Error::new(Code::Declined, msg!(no_member_was_chosen)).hint(msg!(type_a_listed_number))
    })
}

/// With whatever the reader may see that tells them from a namesake.
pub fn described(member: &MemberView, is_removed: bool) -> String {
    let facts = [
        members::member(member),
        member.born.map(|born| say!(member_born_on, date = born.text())).text(),
        member.email.text(),
        member.phone.text(),
        say!(member_joined_on, date = member.joined_at.date_naive().text()),
        is_removed.then(|| say!(member_has_left)).text(),
    ];
    Vec::from_iter(facts.into_iter().filter(|fact| !fact.is_empty())).join(&say!(list_gap))
}

/// Lists each option's words, and gives the ID of the one whose number or ID is typed.
pub fn choose(
    terminal: &Terminal,
    question: &str,
    options: &[(String, String)],
) -> Result<Option<String>> {
    let numbered = || options.iter().zip(1_usize..);
    for ((words, _), number) in numbered().filter(|_| terminal.screen().is_none()) {
        report::line(&format!("  {} {words}", report::screen().bold(&number.to_string())));
    }
    let offers = numbered().map(|((words, _), number)| Offer::answer(number, words));
    terminal.ask.until_named(
        question,
        None,
        || Ok(Vec::from_iter(offers)),
        |answer| {
            let by_number =
                answer.parse::<usize>().ok().and_then(|it| options.get(it.checked_sub(1)?));
            let found = by_number.or_else(|| options.iter().find(|(_, id)| id == answer));
            found.map(|(_, id)| id.clone()).ok_or_else(|| {
                Error::invalid(msg!(menu_no_such_choice, typed = quoted(answer)))
                    .hint(msg!(type_a_listed_number))
            })
        },
    )
}
