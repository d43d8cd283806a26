//! The saved record of a game: its setup, then everything that happened, one event a line.
//!
//! Events are only ever added, and chance outcomes are among them, so loading a game needs no
//! random generator and a result given up for a hint can always be derived again.

use std::fmt;

use super::{Game, Presence, Seat};
use crate::error::{Error, Result, quoted};

/// A game as it is stored. Holds hidden state.
pub struct Record {
    pub seed: String,
    pub setup: String,
    pub events: String,
    /// The present names of a match's members, by seat. A solo game has none.
    pub members: Vec<String>,
}

pub(super) enum Event<G: Game> {
    Move(G::Move),
    Chance(G::Chance),
    /// The game was never ranked.
    Practice,
    /// A ranked game counts as resigned here, and goes on as practice.
    Assisted,
    /// Takes back the last move still in force, and the chance that followed it.
    Undo,
    /// Of a solo game.
    Resign,
    /// In a match. It is stored with the seat counted from 1.
    Seat(Seat, Presence),
}

impl<G: Game> Event<G> {
    pub fn read(line: &str) -> Result<Self> {
        let unreadable = || Error::invalid(msg!(not_a_game_event, typed = quoted(line)));
        match line.split_once(' ').unwrap_or((line, "")) {
            ("move", text) => text.parse().map(Self::Move),
            ("chance", text) => text.parse().map(Self::Chance),
            ("practice", "") => Ok(Self::Practice),
            ("assisted", "") => Ok(Self::Assisted),
            ("undo", "") => Ok(Self::Undo),
            ("resign", "") => Ok(Self::Resign),
            ("seat", text) => Self::read_seat(text).ok_or_else(unreadable),
            _ => Err(unreadable()),
        }
    }

    fn read_seat(text: &str) -> Option<Self> {
        let (number, name) = text.split_once(' ')?;
        let presence = Presence::ALL.iter().find(|presence| presence.name() == name)?;
        Some(Self::Seat(number.parse::<Seat>().ok()?.checked_sub(1)?, *presence))
    }
}

impl<G: Game> fmt::Display for Event<G> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Move(chosen) => write!(formatter, "move {chosen}"),
            Self::Chance(chance) => write!(formatter, "chance {chance}"),
            Self::Practice => formatter.write_str("practice"),
            Self::Assisted => formatter.write_str("assisted"),
            Self::Undo => formatter.write_str("undo"),
            Self::Resign => formatter.write_str("resign"),
            Self::Seat(seat, presence) => {
                write!(formatter, "seat {} {}", seat + 1, presence.name())
            }
        }
    }
}

/// The events of play that no undo has taken back.
pub(super) fn in_force<G: Game>(events: &[Event<G>]) -> Result<Vec<&Event<G>>> {
    let mut kept: Vec<&Event<G>> = Vec::with_capacity(events.len());
    let mut is_practice = false;
    for event in events {
        match event {
            Event::Practice | Event::Assisted if !is_practice => is_practice = true,
            Event::Move(_) | Event::Chance(_) | Event::Resign | Event::Seat(..) => kept.push(event),
            Event::Undo
                if is_practice && !matches!(kept.last(), Some(Event::Resign | Event::Seat(..))) =>
            {
                let last_move = kept.iter().rposition(|event| matches!(event, Event::Move(_)));
                kept.truncate(last_move.ok_or_else(|| out_of_place(event))?);
            }
            _ => return Err(out_of_place(event)),
        }
    }
    Ok(kept)
}

pub(super) fn out_of_place<G: Game>(event: &Event<G>) -> Error {
    Error::invalid(msg!(game_event_out_of_place, event = quoted(&event.to_string())))
}
