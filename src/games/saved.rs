//! What the service can do with a game, whatever its kind.

use super::draws::Seed;
use super::standings::Entry;
use super::{Hint, Outcome, Presence, Record, Seat, Stage, Step, Supplies, View, Watcher};
use crate::error::Result;

/// A game of any kind. After an error it may be half changed, and must not be saved.
pub trait SavedGame: Send + Sync {
    fn stage(&self) -> Stage;
    fn seats(&self) -> usize;
    fn is_a_match(&self) -> bool {
        self.seats() > 1
    }
    fn outcome(&self, seat: Seat) -> Outcome;
    fn to_move(&self) -> Option<Seat>;
    fn must_be_open(&self, seat: Seat) -> Result<()>;
    /// The number of moves in force.
    fn turn(&self) -> u32;
    /// The moves, undos, answers and resignations so far. Unlike the turn, it never comes round again.
    fn revision(&self) -> u32;
    fn is_ranked(&self) -> bool;
    /// What the game's leaderboard counts, if it is a solo game that was ever ranked.
    fn entry(&self) -> Option<Entry>;
    /// `None` where they are too many to list.
    fn legal_moves(&self, watcher: Watcher) -> Option<Vec<String>>;
    fn view(&self, watcher: Watcher) -> View;
    /// The game as it stood after `turn` moves.
    fn view_at(&self, watcher: Watcher, turn: u32) -> Result<View>;
    fn steps_after(&self, watcher: Watcher, turn: u32) -> Result<Vec<Step>>;
    fn record(&self) -> Record;
    fn events(&self) -> String;

    /// A new game with the same players, board and rules: practice, if this one began so.
    /// `members` make it a match.
    fn deal_another(
        &self,
        seed: Seed,
        is_seed_chosen: bool,
        members: Vec<String>,
        supplies: &dyn Supplies,
    ) -> Result<Box<dyn SavedGame>>;
    /// Gives the moves that were typed after the game's end or a reshuffle, and so not played.
    fn play(&mut self, seat: Seat, typed: &[String], house: House) -> Result<Vec<String>>;
    /// Makes a ranked game practice, as a hint or an undo must.
    fn accept_help(&mut self) -> Result<()>;
    fn hint(&self) -> Result<Hint>;
    fn undo(&mut self, house: House) -> Result<()>;
    /// `Accepted` or `Declined`. The same answer again changes nothing.
    fn answer(&mut self, seat: Seat, answer: Presence) -> Result<()>;
    /// `Resigned`, `Removed` or `TimedOut`. Before a match has begun, leaving it loses nothing.
    fn leave(&mut self, seat: Seat, why: Presence) -> Result<()>;
}

/// Who makes the house's moves in a solo game. In a match it always makes its own.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum House {
    MovedByThePlayer,
    MovesByItself,
}
