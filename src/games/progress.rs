//! A game's position after some of its events.

use super::events::{Event, out_of_place};
use super::shown::{Listed, Step, View};
use super::standings::Entry;
use super::{Game, Status};
use crate::error::{Error, Result};

pub(super) struct Progress<G: Game> {
    pub position: G,
    pub turn: u32,
    pub chances: u64,
    resigned: bool,
}

impl<G: Listed> Progress<G> {
    pub fn start(setup: &G::Setup) -> Result<Self> {
        Ok(Self { position: G::start(setup)?, turn: 0, chances: 0, resigned: false })
    }

    /// Replays events up to `last_turn`, and calls `after_move` once each move's chance has acted.
    pub fn replay(
        setup: &G::Setup,
        events: &[&Event<G>],
        last_turn: u32,
        mut after_move: impl FnMut(&Self, &G::Move),
    ) -> Result<Self> {
        let mut progress = Self::start(setup)?;
        let mut last_move = None;
        for event in events {
            if let Event::Move(chosen) = event {
                if progress.turn == last_turn {
                    break;
                }
                last_move = Some(chosen);
            }
            progress.apply(event)?;
            if let Some(chosen) = last_move.take_if(|_| !progress.position.awaits_chance()) {
                after_move(&progress, chosen);
            }
        }
        if progress.position.awaits_chance() {
            return Err(Error::invalid(msg!(events_end_before_chance)));
        }
        Ok(progress)
    }

    pub fn apply(&mut self, event: &Event<G>) -> Result<()> {
        let awaits_chance = self.position.awaits_chance();
        let awaits_move = !awaits_chance && self.status() == Status::Open;
        match event {
            Event::Move(chosen) if awaits_move => {
                self.position.play(chosen)?;
                self.turn += 1;
            }
            Event::Chance(chance) if awaits_chance => {
                self.position.apply_chance(chance)?;
                self.chances += 1;
            }
            Event::Resign if awaits_move => self.resigned = true,
            _ => return Err(out_of_place(event)),
        }
        Ok(())
    }

    pub fn status(&self) -> Status {
        if self.resigned { Status::Resigned } else { self.position.status() }
    }

    pub fn score(&self) -> Option<i64> {
        if self.resigned { self.position.resigning_score() } else { Some(self.position.score()) }
    }

    pub fn entry(&self) -> Entry {
        let status = self.status();
        let score =
            if status == Status::Open { self.position.resigning_score() } else { self.score() };
        Entry { status, score, moves: self.turn.into() }
    }

    pub fn view(&self) -> View {
        G::any_view(self.position.view(self.status() != Status::Open))
    }

    pub fn step(&self, chosen: &G::Move) -> Step {
        Step {
            turn: self.turn,
            chosen: chosen.to_string(),
            details: G::any_step(self.position.last_step()),
            told: self.position.tell_last_step(),
        }
    }
}
