//! What a player may see of a game: everything but the dice to come.

use std::sync::Arc;

use serde::Serialize;

use super::course::Course;
use super::square::{Heading, Position};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum End {
    Finish,
    OutOfDice,
}

#[derive(Serialize)]
pub struct View {
    /// The round of the next turn; once the game is over, that of the last.
    pub round: usize,
    pub end: Option<End>,
    pub winners: Option<Vec<usize>>,
    pub players: Vec<PlayerView>,
    pub next_player: Option<usize>,
    #[serde(skip)]
    pub last_player: Option<usize>,
    #[serde(rename = "board")]
    pub course: Arc<Course>,
}

#[derive(Serialize)]
pub struct PlayerView {
    pub name: String,
    #[serde(flatten)]
    pub position: Position,
    pub score: i64,
    pub heading: Heading,
    /// How many turns are still to be lost.
    pub jail_turns: u8,
}
