//! The menu.

mod account;
mod booking;
mod games;
mod outings;
mod ride_questions;
mod rides;
mod standings;
mod tournaments;
mod upkeep;

use crate::error::{Code, Error, Result, quoted};
use crate::flows::until_input_ends;
use crate::terminal::{Terminal, report};
use crate::text::members;
use crate::words::nearest;

type Action = fn(&Terminal) -> Result<()>;

struct Choice {
    key: &'static str,
    label: &'static str,
    /// `None` leaves the menu.
    action: Option<Action>,
}

const fn choice(key: &'static str, label: &'static str, action: Action) -> Choice {
    Choice { key, label, action: Some(action) }
}

const MAIN: &[&[Choice]] = &[
    &[
        choice("1", "Sign up", account::sign_up),
        choice("2", "Log in", account::log_in),
        choice("3", "Rides", rides::run),
        choice("4", "Log out", account::log_out),
        Choice { key: "5", label: "Quit", action: None },
    ],
    &[
        choice("p", "Play", games::choose_and_play),
        choice("r", "Resume", games::choose_and_resume),
        choice("l", "Leaderboards", standings::leaderboards),
        choice("s", "Results", standings::results),
        choice("h", "History", games::history),
        choice("t", "Tournaments", tournaments::run),
        choice("u", "Upkeep", upkeep::run),
    ],
];

pub fn run(terminal: &Terminal) -> Result<()> {
    terminal.club()?;
    until_input_ends(terminal, || {
        loop {
            let who = match terminal.caller().and_then(|caller| caller.whoami()) {
                Ok(member) => members::member(&member),
                Err(error) if error.code == Code::LoginRequired => "not logged in".to_owned(),
                Err(error) => return Err(error),
            };
            match ask(terminal, &format!("circolo: {who}"), MAIN)? {
                Some(Choice { action: None, .. }) => return Ok(()),
                Some(Choice { action: Some(action), .. }) => attempt(terminal, *action)?,
                None => {}
            }
        }
    })
}

/// A menu below the main one, which an empty answer leaves.
fn submenu(terminal: &Terminal, title: &str, rows: &[&[Choice]]) -> Result<()> {
    while let Some(Choice { action: Some(action), .. }) = ask(terminal, title, rows)? {
        attempt(terminal, *action)?;
    }
    Ok(())
}

/// A failed choice is explained, and the menu goes on while there is anyone to talk to.
fn attempt(terminal: &Terminal, action: Action) -> Result<()> {
    match action(terminal) {
        Err(error) if matches!(error.code, Code::EndOfInput | Code::ClosedPipe) => {
            return Err(error);
        }
        Err(error) if error.code == Code::LoginRequired => {
            report::error(&error.hint("Choose 1 to sign up, or 2 to log in."))
        }
        Err(error) if error.code == Code::Declined => report::line(&error.message.for_terminal()),
        Err(error) => report::error(&error),
        Ok(()) => {}
    }
    Ok(())
}

fn ask<'a>(terminal: &Terminal, title: &str, rows: &[&'a [Choice]]) -> Result<Option<&'a Choice>> {
    report::line(&format!("\n{}", report::screen().bold(title)));
    for row in rows {
        show_choices(row.iter().map(|choice| (choice.key.to_owned(), choice.label)));
    }
    let choices = || rows.iter().copied().flatten();
    terminal.ask.until("Choose", None, |answer| {
        let wants_out = ["q", "quit", "exit", "back"].contains(&answer.to_lowercase().as_str());
        let matches = |choice: &&Choice| {
            [choice.key, choice.label].iter().any(|name| name.eq_ignore_ascii_case(answer))
                || (wants_out && choice.action.is_none())
        };
        choices()
            .find(matches)
            .ok_or_else(|| not_a_choice(answer, choices().map(|choice| choice.label)))
    })
}

/// Asks for one of `options`, by its number or its name.
fn pick<T: Copy>(terminal: &Terminal, question: &str, options: &[(&str, T)]) -> Result<Option<T>> {
    show_choices(options.iter().zip(1..).map(|((name, _), number)| (number.to_string(), *name)));
    terminal.ask.until(question, None, |answer| {
        let by_number =
            answer.parse::<usize>().ok().and_then(|number| options.get(number.checked_sub(1)?));
        let found = by_number
            .or_else(|| options.iter().find(|(name, _)| name.eq_ignore_ascii_case(answer)));
        found
            .map(|(_, value)| *value)
            .ok_or_else(|| not_a_choice(answer, options.iter().map(|(name, _)| *name)))
    })
}

/// Side by side, on as many lines as the terminal needs.
fn show_choices<'a>(choices: impl Iterator<Item = (String, &'a str)>) {
    let screen = report::screen();
    let (mut text, mut used) = (String::new(), 0);
    for (key, label) in choices {
        let width = key.len() + label.len() + 4;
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

fn not_a_choice<'a>(answer: &str, names: impl Iterator<Item = &'a str>) -> Error {
    let hint = match nearest(answer, names) {
        Some(name) => format!("Did you mean {name}?"),
        None => "Type the number or letter in front of your choice.".to_owned(),
    };
    Error::invalid(format!("{} is not one of the choices.", quoted(answer))).hint(hint)
}
