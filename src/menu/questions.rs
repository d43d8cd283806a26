//! What the menus ask again and again: one of a few things, or a member.

use unicode_width::UnicodeWidthStr;

use crate::catalogue::{Language, Message};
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
    labels: &[String],
    accept: impl FnMut(&str) -> Result<T>,
) -> Result<Option<T>> {
    let numbered =
        || labels.iter().zip(1_usize..).map(|(label, number)| (number.to_string(), label.as_str()));
    if terminal.screen().is_none() {
        show_choices(numbered());
        return terminal.ask.until(question, default, accept);
    }
    let default = numbered().find(|(_, label)| Some(*label) == default).map(|(number, _)| number);
    let offers = numbered().map(|(number, label)| Offer::answer(number, label));
    terminal.ask.until_picked(question, default.as_deref(), offers, accept)
}

/// Asks for one of `options`, by its number or its label.
pub fn pick<T: Copy>(
    terminal: &Terminal,
    question: &str,
    options: impl IntoIterator<Item = (Message, T)>,
) -> Result<Option<T>> {
    let options = Vec::from_iter(options);
    let labels = Vec::from_iter(options.iter().map(|(label, _)| label.for_terminal()));
    until_numbered(terminal, question, None, &labels, |answer| {
        let unknown = || not_a_choice(answer, labels.iter().map(String::as_str));
        chosen(&options, answer).ok_or_else(unknown)
    })
}

pub fn chosen<T: Copy>(options: &[(Message, T)], answer: &str) -> Option<T> {
    let numbered = answer.parse::<usize>().ok().and_then(|it| options.get(it.checked_sub(1)?));
    let labelled = || options.iter().find(|(label, _)| is_labelled(label, answer));
    numbered.or_else(labelled).map(|(_, value)| *value)
}

/// The English label always works, so that a script need not know the locale.
pub fn is_labelled(label: &Message, answer: &str) -> bool {
    let fits = |language: Language| is_named(&language.speak(|| label.for_terminal()), answer);
    fits(Language::current()) || fits(Language::ENGLISH)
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
