//! Looking at games.

use std::ops::ControlFlow;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::loaded::Loaded;
use crate::catalogue::Message;
use crate::club::member::Member;
use crate::club::time::LocalTime;
use crate::club::{GameId, MemberId};
use crate::error::Result;
use crate::games::{Kind, SavedGame, Status, Step, View};
use crate::service::members::find_past_or_present_member;
use crate::service::{Caller, Sink};
use crate::store::Tx;
use crate::store::games::GameRow;

#[derive(Default)]
pub struct GameFilter {
    pub open: bool,
    pub kind: Option<Kind>,
    /// Another member, whose open games are left out.
    pub member: Option<String>,
}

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
}

impl GameView {
    pub(super) fn of(
        tx: &Tx,
        caller: MemberId,
        row: GameRow,
        game: &dyn SavedGame,
    ) -> Result<Self> {
        // Nobody else is shown an open game.
        let is_open = game.status() == Status::Open;
        Ok(Self {
            is_yours: row.owner == caller,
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

fn summary(tx: &Tx, row: GameRow) -> Result<GameSummary> {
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

impl Caller<'_> {
    /// A game that the caller can go on with.
    pub fn open_game(&self, id: GameId) -> Result<GameView> {
        self.read(|tx, caller| {
            let Loaded { row, game, .. } = Loaded::to_change(tx, caller.id, id)?;
            game.must_be_open()?;
            GameView::of(tx, caller.id, row, game.as_ref())
        })
    }

    /// `turn` shows the state as it was after that many moves.
    pub fn show_game(&self, id: GameId, turn: Option<u32>) -> Result<GameView> {
        self.read(|tx, caller| {
            let Loaded { row, game, .. } = Loaded::to_see(tx, caller.id, id)?;
            let earlier = turn.filter(|turn| *turn != row.turn).map(|turn| game.view_at(turn));
            let view = GameView::of(tx, caller.id, row, game.as_ref())?;
            Ok(GameView { state: earlier.unwrap_or(Ok(view.state))?, ..view })
        })
    }

    /// The game, with every move in force as its steps.
    pub fn replay(&self, id: GameId) -> Result<GameView> {
        self.read(|tx, caller| {
            let Loaded { row, game, .. } = Loaded::to_see(tx, caller.id, id)?;
            Ok(GameView {
                steps: game.steps()?,
                ..GameView::of(tx, caller.id, row, game.as_ref())?
            })
        })
    }

    /// Newest first; open games by when they were last played.
    pub fn games(&self, filter: &GameFilter, sink: Sink<GameSummary>) -> Result<()> {
        self.read(|tx, caller| each_game(tx, caller, filter, sink))
    }
}

pub fn each_game(
    tx: &Tx,
    caller: &Member,
    filter: &GameFilter,
    sink: Sink<GameSummary>,
) -> Result<()> {
    let owner = filter.member.as_ref().map(|id| find_past_or_present_member(tx, id)).transpose()?;
    let owner = owner.map_or(caller.id, |member| member.id);
    let mut show = |row: GameRow| {
        let is_visible = owner == caller.id || row.status != Status::Open;
        match is_visible && filter.kind.is_none_or(|kind| kind == row.kind) {
            true => sink(summary(tx, row)?),
            false => Ok(ControlFlow::Continue(())),
        }
    };
    if filter.open {
        tx.each_open_game_of(owner, &mut show)
    } else {
        tx.each_game_of(owner, &mut show)
    }
}
