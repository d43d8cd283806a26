//! Offering a menu's choices, and carrying one out.

use super::choices::{Action, Choice, Reader, each};
use super::list_screen::{Chosen, ListScreen, entries};
use super::questions::{is_a_way_out, is_labelled, is_named, not_a_choice, show_choices};
use super::ride_questions::{ask_booking, ask_trip};
use crate::error::{Code, Result};
use crate::service::Club;
use crate::terminal::full_screen::Listing;
use crate::terminal::{Terminal, report};

/// A menu below the main one, which an empty answer leaves.
pub fn submenu(terminal: &Terminal, title: &str, rows: &[&[Choice]]) -> Result<()> {
    let mut list = terminal.screen().map(|screen| ListScreen::new(terminal, screen));
    let choices = || each(rows);
    let load = || Ok(Listing::of(entries(choices(), &Reader::at(terminal)?, |choice| choice.key)));
    loop {
        let chosen = match list.as_mut().map(|list| list.choose(load)).transpose()? {
            Some(Chosen::Entry(key)) => choices().find(|choice| choice.key == key),
            Some(_) => None,
            None => ask(terminal, title, rows)?,
        };
        let Some(choice) = chosen.filter(|choice| !choice.leaves()) else { return Ok(()) };
        attempt(terminal, choice)?;
    }
}

/// A failed choice is explained, and the menu goes on while there is anyone to talk to.
pub fn attempt(terminal: &Terminal, choice: &Choice) -> Result<()> {
    // The menu may have stood open since before booking closed. A failure shows in the action.
    let _ = terminal.file()?.map(Club::catch_up);
    let act = || carry_out(terminal, choice);
    if let Some(screen) = terminal.screen() {
        return screen.converse(&choice.label.for_terminal(), "", act).map(drop);
    }
    match act() {
        Err(error) if matches!(error.code, Code::EndOfInput | Code::ClosedPipe) => {
            return Err(error);
        }
        Err(error) if error.code == Code::LoginRequired => {
            report::error(&error.hint(msg!(menu_sign_up_or_log_in)))
        }
        Err(error) => report::refusal(&error),
        Ok(()) => {}
    }
    Ok(())
}

fn carry_out(terminal: &Terminal, choice: &Choice) -> Result<()> {
    if let Some(who) = choice.who {
        terminal.client()?.must_be_among(&who())?;
    }
    match choice.action {
        Action::Leave => Ok(()),
        Action::Run(run) => run(terminal),
        Action::OnTrip(act, test) => {
            ask_trip(terminal, test)?.map_or(Ok(()), |it| act(terminal, &it))
        }
        Action::OnBooking(act, test) => {
            ask_booking(terminal, test)?.map_or(Ok(()), |it| act(terminal, &it))
        }
    }
}

pub fn ask<'a>(
    terminal: &Terminal,
    title: &str,
    rows: &[&'a [Choice]],
) -> Result<Option<&'a Choice>> {
    report::line(&format!("\n{}", report::screen().bold(title)));
    for row in rows {
        show_choices(row.iter().map(|choice| (choice.key.to_owned(), choice.label.for_terminal())));
    }
    let choices = Vec::from_iter(each(rows).map(|it| (it.label.for_terminal(), it)));
    terminal.ask.until(&say!(menu_choose), None, |answer| {
        let wants_out = is_a_way_out(answer);
        let found = choices.iter().find(|(_, choice)| {
            is_named(choice.key, answer)
                || is_labelled(&choice.label, answer)
                || (wants_out && choice.leaves())
        });
        found
            .map(|(_, choice)| *choice)
            .ok_or_else(|| not_a_choice(answer, choices.iter().map(|(label, _)| label.as_str())))
    })
}
