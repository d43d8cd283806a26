//! What the service can do with a game, whatever its kind.

use super::draws::Seed;
use super::standings::Entry;
use super::{Hint, Record, Status, Step, Supplies, View};
use crate::error::Result;

/// A game of any kind. After an error it may be half changed, and must not be saved.
pub trait SavedGame: Send + Sync {
    fn status(&self) -> Status;
    fn must_be_open(&self) -> Result<()>;
    fn score(&self) -> Option<i64>;
    /// The number of moves in force.
    fn turn(&self) -> u32;
    /// The moves, undos and resignations so far. Unlike the turn, it never comes round again.
    fn revision(&self) -> u32;
    fn is_ranked(&self) -> bool;
    /// What the leaderboard counts, if the game was ever ranked.
    fn entry(&self) -> Option<Entry>;
    /// `None` where they are too many to list.
    fn legal_moves(&self) -> Option<Vec<String>>;
    fn view(&self) -> View;
    /// The game as it stood after `turn` moves.
    fn view_at(&self, turn: u32) -> Result<View>;
    fn steps(&self) -> Result<Vec<Step>> {
        self.steps_after(0)
    }
    fn steps_after(&self, turn: u32) -> Result<Vec<Step>>;
    fn record(&self) -> Record;
    fn events(&self) -> String;

    /// A new game with the same players, board and rules: practice, if this one began so.
    fn deal_another(
        &self,
        seed: Seed,
        is_seed_chosen: bool,
        supplies: &dyn Supplies,
    ) -> Result<Box<dyn SavedGame>>;
    fn play(&mut self, typed: &[String]) -> Result<Played>;
    /// Makes a ranked game practice, as a hint or an undo must.
    fn accept_help(&mut self) -> Result<()>;
    fn hint(&self) -> Result<Hint>;
    fn undo(&mut self) -> Result<()>;
    fn resign(&mut self) -> Result<()>;
}

#[derive(Default)]
pub struct Played {
    pub steps: Vec<Step>,
    /// The moves typed after the game's end or a reshuffle.
    pub unplayed: Vec<String>,
}
