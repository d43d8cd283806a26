//! A game's position after some of its events.

use super::events::{Event, out_of_place};
use super::seats::{Outcome, Presence, Seat, Seats, Stage, Watcher};
use super::shown::{Listed, Step, View};
use super::standings::Entry;
use super::{Game, Status};
use crate::error::{Error, Result};

/// All that is fixed before the first event.
pub(super) struct Start<G: Game> {
    pub setup: G::Setup,
    /// The names of a match's members, by seat. A solo game has none.
    pub members: Vec<String>,
}

pub(super) struct Progress<G: Game> {
    pub position: G,
    pub seats: Seats,
    pub turn: u32,
    pub chances: u64,
}

impl<G: Listed> Progress<G> {
    pub fn start(Start { setup, members }: &Start<G>) -> Result<Self> {
        let mut position = G::start(setup)?;
        match members.len() {
            0 => {}
            count if (2..=G::MOST_SEATS).contains(&count) => position.seat_members(members),
            count => return Err(Error::invalid(msg!(game_has_other_seats, count))),
        }
        Ok(Self { position, seats: Seats::new(members.len()), turn: 0, chances: 0 })
    }

    /// Replays events up to `last_turn`, and calls `after_move` once each move's chance has acted.
    pub fn replay(
        start: &Start<G>,
        events: &[&Event<G>],
        last_turn: u32,
        mut after_move: impl FnMut(&Self, &G::Move),
    ) -> Result<Self> {
        let mut progress = Self::start(start)?;
        let mut last_move = None;
        for event in events {
            if let Event::Move(chosen) = event {
                if progress.turn == last_turn {
                    break;
                }
                last_move = Some(chosen);
            }
            progress.apply(event)?;
            if let Some(chosen) = last_move.take_if(|_| !progress.awaits_chance()) {
                after_move(&progress, chosen);
            }
        }
        if progress.awaits_chance() {
            return Err(Error::invalid(msg!(events_end_before_chance)));
        }
        Ok(progress)
    }

    pub fn apply(&mut self, event: &Event<G>) -> Result<()> {
        let (awaits_chance, is_a_match) = (self.awaits_chance(), self.seats.is_a_match());
        let awaits_a_player = !awaits_chance && self.stage().is_open();
        match *event {
            Event::Move(ref chosen) if awaits_a_player && self.stage() == Stage::Playing => {
                self.position.play(chosen)?;
                self.turn += 1;
            }
            Event::Chance(ref chance) if awaits_chance => {
                self.position.apply_chance(chance)?;
                self.chances += 1;
            }
            Event::Resign
                if awaits_a_player && !is_a_match && self.seats.change(0, Presence::Resigned) => {}
            Event::Seat(seat, to)
                if awaits_a_player && is_a_match && self.seats.change(seat, to) =>
            {
                if to != Presence::Accepted && self.seats.stage() != Stage::CalledOff {
                    self.position.vacate(seat);
                }
            }
            _ => return Err(out_of_place(event)),
        }
        Ok(())
    }

    pub fn awaits_chance(&self) -> bool {
        self.seats.stage() == Stage::Playing && self.position.awaits_chance()
    }

    pub fn stage(&self) -> Stage {
        match self.seats.stage() {
            Stage::Playing if self.position.status(0) != Status::Open => Stage::Over,
            stage => stage,
        }
    }

    pub fn to_move(&self) -> Option<Seat> {
        // In a solo game its owner moves for everyone.
        let seat = if self.seats.is_a_match() { self.position.to_move() } else { 0 };
        (self.stage() == Stage::Playing && self.seats.is_taken(seat)).then_some(seat)
    }

    pub fn automatic_move(&self) -> Option<G::Move> {
        (self.stage() == Stage::Playing).then(|| self.position.automatic_move())?
    }

    pub fn outcome(&self, seat: Seat) -> Outcome {
        use Presence::*;
        let (position, stage, presence) = (&self.position, self.stage(), self.seats.presence(seat));
        let (status, score) = match (stage, presence) {
            (Stage::CalledOff, _) | (_, Declined | Unanswered) => (Status::Resigned, None),
            (_, Invited | Accepted) => (position.status(seat), Some(position.score(seat))),
            (_, Resigned | Removed) => (Status::Resigned, position.resigning_score(seat)),
            (_, TimedOut) => (Status::Lost, position.resigning_score(seat)),
        };
        let place = || self.seats.place(seat, |seat| position.score(seat));
        Outcome { presence, status, score, place: (stage == Stage::Over).then(place).flatten() }
    }

    /// Of a solo game.
    pub fn entry(&self) -> Entry {
        let Outcome { status, score, .. } = self.outcome(0);
        let score = if status == Status::Open { self.position.resigning_score(0) } else { score };
        Entry { status, score, moves: self.turn.into() }
    }

    /// Whoever may look at a solo game sees what its player saw.
    fn eyes(&self, watcher: Watcher) -> Watcher {
        if self.seats.is_a_match() { watcher } else { Some(0) }
    }

    pub fn view(&self, watcher: Watcher) -> View {
        G::any_view(self.position.view(self.eyes(watcher), !self.stage().is_open()))
    }

    pub fn step(&self, watcher: Watcher, chosen: &G::Move) -> Step {
        Step {
            turn: self.turn,
            chosen: chosen.to_string(),
            details: G::any_step(self.position.last_step(self.eyes(watcher))),
            told: self.position.tell_last_step(self.eyes(watcher)),
        }
    }
}
