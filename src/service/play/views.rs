//! A game as a reply gives it.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::catalogue::Message;
use crate::club::GameId;
use crate::club::member::Member;
use crate::club::time::LocalTime;
use crate::error::Result;
use crate::games::{Kind, SavedGame, Status, Step, View};
use crate::service::results::can_void;
use crate::store::Tx;
use crate::store::games::GameRow;

#[derive(Serialize, Deserialize, ToSchema)]
pub struct GameSummary {
    pub id: GameId,
    pub game: Kind,
    pub status: Status,
    pub ranked: bool,
    #[schema(required)]
    pub score: Option<i64>,
    /// The moves saved so far.
    pub turn: u32,
    pub owner: String,
    #[schema(value_type = String, format = DateTime)]
    pub started_at: LocalTime,
    #[schema(value_type = String, format = DateTime)]
    pub changed_at: LocalTime,
    /// Why an admin voided its result.
    #[schema(required)]
    pub void_reason: Option<String>,
    /// Its status in the tables, if it began ranked: `resigned` once it has taken help.
    #[schema(required)]
    pub counts_as: Option<Status>,
    /// Its score in the tables: until it is over, or once it has taken help, what resigning gave.
    #[schema(required)]
    pub counted_score: Option<i64>,
}

#[derive(Serialize, Deserialize, ToSchema)]
#[schema(as = Game)]
pub struct GameView {
    #[serde(flatten)]
    pub summary: GameSummary,
    /// Rises with every move, undo and resignation, so unlike `turn` it never comes round again.
    pub revision: u32,
    pub state: View,
    /// What the moves of this request did.
    pub steps: Vec<Step>,
    /// The moves of this request that came after the game's end or a reshuffle.
    pub unplayed: Vec<String>,
    /// The lines of a board file that the command line skipped.
    #[schema(value_type = Vec<String>)]
    pub warnings: Vec<Message>,
    /// Whether it is the caller's, who may then start another that is like it.
    pub is_yours: bool,
    /// This and what follows are about the game as it stands, whatever turn `state` shows.
    pub can_move: bool,
    pub can_hint: bool,
    pub can_undo: bool,
    pub can_resign: bool,
    /// Whether a hint or an undo needs `confirm`, since it gives a ranked game up.
    pub help_needs_confirming: bool,
    /// Null where they are too many to list.
    #[schema(required)]
    pub legal_moves: Option<Vec<String>>,
    /// Whether the caller may void its result.
    pub can_void: bool,
}

/// The game as the player last saw it. What is left out is not checked.
#[derive(Clone, Copy, Default)]
pub struct Seen {
    pub turn: Option<u32>,
    pub revision: Option<u32>,
}

impl GameView {
    pub fn seen(&self) -> Seen {
        Seen { turn: Some(self.summary.turn), revision: Some(self.revision) }
    }

    pub(super) fn of(tx: &Tx, caller: &Member, row: GameRow, game: &dyn SavedGame) -> Result<Self> {
        // Nobody else is shown an open game.
        let is_open = game.status() == Status::Open;
        Ok(Self {
            is_yours: row.owner == caller.id,
            can_void: can_void(caller, row.entry.is_some() && row.void_reason.is_none()),
            summary: summary(tx, row)?,
            revision: game.revision(),
            state: game.view(),
            steps: Vec::new(),
            unplayed: Vec::new(),
            warnings: Vec::new(),
            can_move: is_open,
            can_hint: is_open,
            can_undo: is_open && game.turn() > 0,
            can_resign: is_open,
            help_needs_confirming: help_needs_consent(game),
            legal_moves: game.legal_moves(),
        })
    }
}

pub(super) fn help_needs_consent(game: &dyn SavedGame) -> bool {
    game.is_ranked() && game.status() == Status::Open
}

pub(super) fn summary(tx: &Tx, row: GameRow) -> Result<GameSummary> {
    Ok(GameSummary {
        id: row.id,
        game: row.kind,
        status: row.status,
        ranked: row.ranked,
        score: row.score,
        turn: row.turn,
        owner: row.owner_handle,
        started_at: tx.local(row.started_at)?,
        changed_at: tx.local(row.changed_at)?,
        void_reason: row.void_reason,
        counts_as: row.entry.map(|entry| entry.status),
        counted_score: row.entry.and_then(|entry| entry.score),
    })
}
