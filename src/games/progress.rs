//! A game's position after some of its events.

use serde::Serialize;
use serde_json::{Map, Value};
use utoipa::ToSchema;

use super::events::{Event, out_of_place};
use super::standings::Entry;
use super::{Game, Status};
use crate::error::{Error, Result};

/// What one move did, with the game's own fields beside these.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct Step {
    pub turn: u32,
    #[serde(rename = "move")]
    pub chosen: String,
    #[serde(flatten)]
    #[schema(value_type = Object)]
    pub details: Map<String, Value>,
    pub told: String,
}

pub(super) fn fields_of(value: &impl Serialize) -> Map<String, Value> {
    match serde_json::to_value(value) {
        Ok(Value::Object(fields)) => fields,
        _ => Map::new(),
    }
}

pub(super) struct Progress<G: Game> {
    pub position: G,
    pub turn: u32,
    pub chances: u64,
    resigned: bool,
}

impl<G: Game> Progress<G> {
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
            return Err(Error::invalid("The events end before chance has acted."));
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

    pub fn view(&self) -> G::View {
        self.position.view(self.status() != Status::Open)
    }

    pub fn step(&self, chosen: &G::Move) -> Step {
        let step = self.position.last_step();
        Step {
            turn: self.turn,
            chosen: chosen.to_string(),
            details: fields_of(&step),
            told: step.to_string(),
        }
    }
}
