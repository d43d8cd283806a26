//! What the menus ask again and again: one of a few things, or a member.

use unicode_width::UnicodeWidthStr;

use crate::error::{Code, Error, Result, quoted};
use crate::service::members::{ListMembers, MemberView};
use crate::terminal::{Offer, Terminal, report};
use crate::text::SCREEN_ROWS;
use crate::words::nearest;

pub fn is_named(name: &str, answer: &str) -> bool {
    name.to_lowercase() == answer.to_lowercase()
}

/// The full screen suggests the members, by ID.
pub fn until_a_member<T>(
    terminal: &Terminal,
    question: &str,
    default: Option<&str>,
    accept: impl FnMut(&str) -> Result<T>,
) -> Result<Option<T>> {
    terminal.ask.until_named(question, default, || everyone(terminal).map(offers), accept)
}

pub fn until_another_member<T>(
    terminal: &Terminal,
    question: &str,
    accept: impl FnMut(&str) -> Result<T>,
) -> Result<Option<T>> {
    let others = || {
        let me = terminal.quiet_client()?.me()?;
        Ok(offers(everyone(terminal)?.into_iter().filter(|member| member.id != me.id)))
    };
    terminal.ask.until_named(question, None, others, accept)
}

/// As many as a screen lists.
pub fn everyone(terminal: &Terminal) -> Result<Vec<MemberView>> {
    terminal.quiet_client()?.first(SCREEN_ROWS, &ListMembers::default())
}

fn offers(members: impl IntoIterator<Item = MemberView>) -> Vec<Offer> {
    Vec::from_iter(members.into_iter().map(|member| Offer::answer(member.id, member.name)))
}

pub fn ask_member(
    terminal: &Terminal,
    question: &str,
    default: Option<&str>,
    act: impl Fn(&str) -> Result<()>,
) -> Result<()> {
    ask_member_among(terminal, || everyone(terminal), question, default, act)
}

/// Asks again while nobody is found. Any other refusal would be the same for another answer.
pub fn ask_member_among(
    terminal: &Terminal,
    suggested: impl FnOnce() -> Result<Vec<MemberView>>,
    question: &str,
    default: Option<&str>,
    act: impl Fn(&str) -> Result<()>,
) -> Result<()> {
    let outcome = terminal.ask.until_named(
        question,
        default,
        || suggested().map(offers),
        |typed| match act(typed) {
            Err(error) if matches!(error.code, Code::NotFound | Code::Ambiguous) => Err(error),
            outcome => Ok(outcome),
        },
    );
    outcome?.unwrap_or(Ok(()))
}

/// Lists `labels`, numbered from 1. The default is one of them.
pub fn until_numbered<T>(
    terminal: &Terminal,
    question: &str,
    default: Option<&str>,
    labels: &[&str],
    accept: impl FnMut(&str) -> Result<T>,
) -> Result<Option<T>> {
    let numbered =
        || labels.iter().zip(1_usize..).map(|(label, number)| (number.to_string(), *label));
    if terminal.screen().is_none() {
        show_choices(numbered());
        return terminal.ask.until(question, default, accept);
    }
    let default = numbered().find(|(_, label)| Some(*label) == default).map(|(number, _)| number);
    let offers = numbered().map(|(number, label)| Offer::answer(number, label));
    terminal.ask.until_picked(question, default.as_deref(), offers, accept)
}

/// Asks for one of `options`, by its number or its name.
pub fn pick<T: Copy>(
    terminal: &Terminal,
    question: &str,
    options: &[(&str, T)],
) -> Result<Option<T>> {
    let names = Vec::from_iter(options.iter().map(|(name, _)| *name));
    until_numbered(terminal, question, None, &names, |answer| {
        let found = numbered(options, answer)
            .or_else(|| options.iter().find(|(name, _)| is_named(name, answer)));
        found.map(|(_, value)| *value).ok_or_else(|| not_a_choice(answer, names.iter().copied()))
    })
}

pub fn numbered<'a, T>(options: &'a [T], answer: &str) -> Option<&'a T> {
    options.get(answer.parse::<usize>().ok()?.checked_sub(1)?)
}

pub fn pick_among<T: Copy>(
    terminal: &Terminal,
    question: &str,
    options: impl Iterator<Item = (String, T)>,
) -> Result<Option<T>> {
    let titled = Vec::from_iter(options);
    let options = Vec::from_iter(titled.iter().map(|(title, value)| (title.as_str(), *value)));
    pick(terminal, question, &options)
}

/// Side by side, on as many lines as the terminal needs.
pub fn show_choices(choices: impl Iterator<Item = (String, impl AsRef<str>)>) {
    let screen = report::screen();
    let (mut text, mut used) = (String::new(), 0);
    for (key, label) in choices {
        let label = label.as_ref();
        let width = key.width() + label.width() + 4;
        if used > 0 && used + width > screen.width().unwrap_or(80) {
            text.push('\n');
            used = 0;
        }
        text.push_str(&format!(
            "{}{} {label}",
            if used == 0 { "  " } else { "   " },
            screen.bold(&key)
        ));
        used += width;
    }
    report::line(&text);
}

pub fn not_a_choice<'a>(answer: &str, names: impl Iterator<Item = &'a str>) -> Error {
    let hint = match nearest(answer, names) {
        Some(name) => msg!(did_you_mean, name),
        None => msg!(menu_type_the_key),
    };
    Error::invalid(msg!(menu_no_such_choice, typed = quoted(answer))).hint(hint)
}

/// These leave any menu, whatever its last choice is called.
pub fn is_a_way_out(answer: &str) -> bool {
    ["q", "quit", "exit", "back"].iter().any(|word| is_named(word, answer))
}
