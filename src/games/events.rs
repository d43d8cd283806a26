//! The saved record of a game: its setup, then everything that happened, one event a line.
//!
//! Events are only ever added, and chance outcomes are among them, so loading a game needs no
//! random generator and a result given up for a hint can always be derived again.

use std::fmt;

use super::Game;
use crate::error::{Error, Result, quoted};

/// A game as it is stored. Holds hidden state.
pub struct Record {
    pub seed: String,
    pub setup: String,
    pub events: String,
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
    Resign,
}

impl<G: Game> Event<G> {
    pub fn read(line: &str) -> Result<Self> {
        match line.split_once(' ').unwrap_or((line, "")) {
            ("move", text) => text.parse().map(Self::Move),
            ("chance", text) => text.parse().map(Self::Chance),
            ("practice", "") => Ok(Self::Practice),
            ("assisted", "") => Ok(Self::Assisted),
            ("undo", "") => Ok(Self::Undo),
            ("resign", "") => Ok(Self::Resign),
            _ => Err(Error::invalid(msg!(not_a_game_event, typed = quoted(line)))),
        }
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
        }
    }
}

/// The moves, chances and resignation that no undo has taken back.
pub(super) fn in_force<G: Game>(events: &[Event<G>]) -> Result<Vec<&Event<G>>> {
    let mut kept: Vec<&Event<G>> = Vec::with_capacity(events.len());
    let mut is_practice = false;
    for event in events {
        match event {
            Event::Practice | Event::Assisted if !is_practice => is_practice = true,
            Event::Move(_) | Event::Chance(_) | Event::Resign => kept.push(event),
            Event::Undo if is_practice && !matches!(kept.last(), Some(Event::Resign)) => {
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
