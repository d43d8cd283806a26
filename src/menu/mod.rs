//! The menu.

mod account;
mod booking;
mod booking_changes;
mod cash;
mod door;
mod games;
mod handing_over;
mod leaving;
mod mail;
mod members;
mod news;
mod outings;
mod ride_questions;
mod rides;
mod season;
mod standings;
mod table_seasons;
mod tournaments;
mod upkeep;

use unicode_width::UnicodeWidthStr;

use crate::catalogue::Message;
use crate::error::{Code, Error, Result, quoted};
use crate::flows::resume::games_awaiting;
use crate::flows::until_input_ends;
use crate::service::Club;
use crate::service::cash::ShowAccount;
use crate::service::mail::ShowMailChoice;
use crate::service::notices::ShowUnread;
use crate::service::play::GameSummary;
use crate::terminal::{Terminal, report};
use crate::text;
use crate::words::nearest;

type Action = fn(&Terminal) -> Result<()>;

struct Choice {
    key: &'static str,
    label: Message,
    /// `None` leaves the menu.
    action: Option<Action>,
}

const fn choice(key: &'static str, label: Message, action: Action) -> Choice {
    Choice { key, label, action: Some(action) }
}

/// These leave any menu, whatever its last choice is called.
const WAYS_OUT: [&str; 4] = ["q", "quit", "exit", "back"];

const MAIN: &[&[Choice]] = &[
    &[
        choice("1", msg!(menu_sign_up), account::sign_up),
        choice("2", msg!(menu_log_in), account::log_in),
        choice("3", msg!(menu_rides), rides::run),
        choice("4", msg!(menu_log_out), account::log_out),
        Choice { key: "5", label: msg!(menu_quit), action: None },
    ],
    &[
        choice("p", msg!(menu_play), games::choose_and_play),
        choice("r", msg!(menu_resume), games::choose_and_resume),
        choice("l", msg!(menu_leaderboards), standings::leaderboards),
        choice("s", msg!(menu_results), standings::results),
        choice("h", msg!(menu_history), games::history),
        choice("t", msg!(menu_tournaments), tournaments::run),
        choice("m", msg!(menu_members), members::run),
        choice("u", msg!(menu_upkeep), upkeep::run),
    ],
];

const YOUR_TURN: &[Choice] = &[choice("y", msg!(menu_your_turn), games::take_turn)];

/// What depends on who is logged in, and on what the club uses.
struct Particulars {
    title: String,
    choices: Vec<Choice>,
    awaiting: Vec<GameSummary>,
}

fn particulars(terminal: &Terminal) -> Result<Particulars> {
    let member = match terminal.client().and_then(|client| client.me()) {
        Ok(member) => member,
        Err(error) if error.code == Code::LoginRequired => {
            // A server tells a visitor nothing of its settings.
            let may_mail = terminal.file()?.is_some_and(|club| club.must_send_mail().is_ok());
            let forgot = may_mail.then_some(choice("f", msg!(menu_forgot_password), mail::forgot));
            let (title, choices) = (say!(menu_title_without_login), Vec::from_iter(forgot));
            return Ok(Particulars { title, choices, awaiting: Vec::new() });
        }
        Err(error) => return Err(error),
    };
    let (client, id) = (terminal.quiet_client()?, || member.id.clone());
    let news = match client.call(ShowUnread {})?.count {
        0 => msg!(menu_news),
        count => msg!(menu_news_unread, count),
    };
    let has_cash = client.call(ShowAccount { id: id() })?.currency.is_some();
    let has_mail = client.call(ShowMailChoice { id: id() })?.on;
    let choices = [
        Some(choice("n", news, news::run)),
        has_cash.then_some(choice("c", msg!(menu_cash), cash::run)),
        has_mail.then_some(choice("e", msg!(menu_mail), mail::run)),
        Some(choice("o", msg!(menu_logins), account::logins)),
    ];
    let title = say!(menu_title, member = text::members::member(&member));
    let choices = choices.into_iter().flatten().collect();
    Ok(Particulars { title, choices, awaiting: games_awaiting(&client)? })
}

pub fn run(terminal: &Terminal) -> Result<()> {
    terminal.file()?;
    until_input_ends(terminal, || {
        loop {
            let Particulars { title, choices: own, awaiting } = particulars(terminal)?;
            let calls = awaiting.iter().filter_map(text::matches::call);
            let title = Vec::from_iter([title].into_iter().chain(calls)).join("\n");
            let mut rows = Vec::from_iter((!awaiting.is_empty()).then_some(YOUR_TURN));
            rows.extend(MAIN);
            rows.extend((!own.is_empty()).then_some(&own[..]));
            match ask(terminal, &title, &rows)? {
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
    // The menu may have stood open since before booking closed. A failure shows in the action.
    let _ = terminal.file()?.map(Club::catch_up);
    match action(terminal) {
        Err(error) if matches!(error.code, Code::EndOfInput | Code::ClosedPipe) => {
            return Err(error);
        }
        Err(error) if error.code == Code::LoginRequired => {
            report::error(&error.hint(msg!(menu_sign_up_or_log_in)))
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
        show_choices(row.iter().map(|choice| (choice.key.to_owned(), choice.label.for_terminal())));
    }
    let choices =
        Vec::from_iter(rows.iter().copied().flatten().map(|it| (it.label.for_terminal(), it)));
    terminal.ask.until(&say!(menu_choose), None, |answer| {
        let wants_out = WAYS_OUT.iter().any(|word| is_named(word, answer));
        let found = choices.iter().find(|(label, choice)| {
            is_named(choice.key, answer)
                || is_named(label, answer)
                || (wants_out && choice.action.is_none())
        });
        found
            .map(|(_, choice)| *choice)
            .ok_or_else(|| not_a_choice(answer, choices.iter().map(|(label, _)| label.as_str())))
    })
}

fn is_named(name: &str, answer: &str) -> bool {
    name.to_lowercase() == answer.to_lowercase()
}

/// Asks again while nobody is found. Any other refusal would be the same for another answer.
fn ask_member(
    terminal: &Terminal,
    question: &str,
    default: Option<&str>,
    act: impl Fn(&str) -> Result<()>,
) -> Result<()> {
    let outcome = terminal.ask.until(question, default, |typed| match act(typed) {
        Err(error) if matches!(error.code, Code::NotFound | Code::Ambiguous) => Err(error),
        outcome => Ok(outcome),
    });
    outcome?.unwrap_or(Ok(()))
}

/// Asks for one of `options`, by its number or its name.
fn pick<T: Copy>(terminal: &Terminal, question: &str, options: &[(&str, T)]) -> Result<Option<T>> {
    show_choices(options.iter().zip(1..).map(|((name, _), number)| (number.to_string(), *name)));
    terminal.ask.until(question, None, |answer| {
        let by_number =
            answer.parse::<usize>().ok().and_then(|number| options.get(number.checked_sub(1)?));
        let found = by_number.or_else(|| options.iter().find(|(name, _)| is_named(name, answer)));
        found
            .map(|(_, value)| *value)
            .ok_or_else(|| not_a_choice(answer, options.iter().map(|(name, _)| *name)))
    })
}

fn pick_among<T: Copy>(
    terminal: &Terminal,
    question: &str,
    options: impl Iterator<Item = (String, T)>,
) -> Result<Option<T>> {
    let titled = Vec::from_iter(options);
    let options = Vec::from_iter(titled.iter().map(|(title, value)| (title.as_str(), *value)));
    pick(terminal, question, &options)
}

/// Side by side, on as many lines as the terminal needs.
fn show_choices(choices: impl Iterator<Item = (String, impl AsRef<str>)>) {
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

fn not_a_choice<'a>(answer: &str, names: impl Iterator<Item = &'a str>) -> Error {
    let hint = match nearest(answer, names) {
        Some(name) => msg!(did_you_mean, name),
        None => msg!(menu_type_the_key),
    };
    Error::invalid(msg!(menu_no_such_choice, typed = quoted(answer))).hint(hint)
}
