//! The menu: a full screen on a terminal, and line by line from a pipe or with `--plain`.

mod account;
mod booking;
mod booking_changes;
mod cash;
mod choices;
mod door;
mod games;
mod handing_over;
mod leaving;
mod list_screen;
mod mail;
mod main_menu;
mod members;
mod news;
mod outings;
mod passengers;
mod questions;
mod ride_questions;
mod rides;
mod running;
mod screens;
mod season;
mod seat_picker;
mod standings;
mod table_seasons;
mod tournament_terms;
mod tournaments;
mod trip_edits;
mod upkeep;

use self::choices::{Choice, Reader, choice, leave, on_booking, on_trip};
use self::main_menu::Particulars;
use self::questions::{ask_member, pick, until_a_member};
use self::running::{ask, attempt, submenu};
use crate::error::Result;
use crate::flows::until_input_ends;
use crate::terminal::Terminal;
use crate::text;

pub fn run(terminal: &Terminal) -> Result<()> {
    terminal.file()?;
    terminal.filling_the_screen(|| match terminal.screen() {
        Some(screen) => screens::home::run(terminal, screen),
        None => until_input_ends(terminal, || line_by_line(terminal)),
    })
}

fn line_by_line(terminal: &Terminal) -> Result<()> {
    loop {
        let reader = Reader::at(terminal)?;
        let title = match &reader.me {
            Some(me) => {
                terminal.client().map(|_| say!(menu_title, member = text::members::member(me)))?
            }
            None => say!(menu_title_without_login),
        };
        let particulars = Particulars::of(terminal, &reader)?;
        let calls = particulars.awaiting.iter().filter_map(text::matches::call);
        let title = Vec::from_iter([title].into_iter().chain(calls)).join("\n");
        match ask(terminal, &title, &particulars.rows())? {
            Some(choice) if choice.leaves() => return Ok(()),
            Some(choice) => attempt(terminal, choice)?,
            None => {}
        }
    }
}
