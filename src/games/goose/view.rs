//! What a player may see of a game: everything but the dice to come.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::PLAYERS;
use super::course::Course;
use super::square::{Heading, Position};
use crate::catalogue::Message;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = GooseEnd)]
pub enum End {
    Finish,
    OutOfDice,
}

#[derive(Serialize, Deserialize, ToSchema)]
#[schema(as = GooseState)]
pub struct View {
    /// The round of the next turn; once the game is over, that of the last.
    pub round: usize,
    #[schema(required)]
    pub end: Option<End>,
    #[schema(required)]
    pub winners: Option<Vec<usize>>,
    #[schema(value_type = Vec<PlayerView>)]
    pub players: [PlayerView; PLAYERS],
    #[schema(required)]
    pub next_player: Option<usize>,
    #[serde(rename = "board", deserialize_with = "Course::deserialize")]
    #[schema(value_type = Course)]
    pub course: Arc<Course>,
    /// Who took the last turn.
    #[schema(required)]
    pub last_player: Option<usize>,
}

#[derive(Serialize, Deserialize, ToSchema)]
#[schema(as = GoosePlayer)]
pub struct PlayerView {
    #[schema(value_type = String)]
    pub name: Message,
    #[serde(flatten)]
    pub position: Position,
    pub score: i64,
    pub heading: Heading,
    /// How many turns are still to be lost.
    pub jail_turns: u8,
    /// Whether the pawn is the house's.
    pub house: bool,
}
