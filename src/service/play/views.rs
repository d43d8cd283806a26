//! A game as a reply gives it.

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::matches::MatchView;
use crate::catalogue::{Arg, Message};
use crate::club::member::Member;
use crate::club::time::LocalTime;
use crate::club::{GameId, MemberId};
use crate::error::Result;
use crate::games::{Kind, SavedGame, Stage, Status, Step, View};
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
    /// The ID of the member whose turn it is.
    #[schema(required)]
    pub to_move: Option<String>,
    /// Whether it is a match that waits for the caller's move or answer.
    pub your_turn: bool,
    /// The day of a daily deal.
    #[schema(required)]
    pub daily: Option<NaiveDate>,
    #[serde(rename = "match")]
    #[schema(required)]
    pub matched: Option<MatchView>,
}

#[derive(Serialize, Deserialize, ToSchema)]
#[schema(as = Game)]
pub struct GameView {
    #[serde(flatten)]
    pub summary: GameSummary,
    /// Rises with every move, undo, answer and resignation, so unlike `turn` it never comes round again.
    pub revision: u32,
    pub state: View,
    /// What the moves of this request did.
    pub steps: Vec<Step>,
    /// The moves of this request that came after the game's end or a reshuffle.
    pub unplayed: Vec<String>,
    /// The lines of a board file that the command line skipped.
    #[schema(value_type = Vec<String>)]
    pub warnings: Vec<Message>,
    /// Whether the caller has a seat in it, and so may then start another that is like it.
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
    pub can_accept: bool,
    pub can_decline: bool,
    /// Of the caller's own daily deal, once it is over: its result, and nothing of the deal.
    #[schema(required, value_type = Option<String>)]
    pub share: Option<Message>,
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
        let (seat, stage) = (row.seat_of(caller.id), game.stage());
        let own = seat.map(|seat| game.outcome(seat)).filter(|own| own.status == Status::Open);
        let can_take_help = own.is_some() && !game.is_a_match();
        Ok(Self {
            is_yours: seat.is_some(),
            can_void: can_void(caller, row.counts()),
            share: if seat.is_some() { shared_result(tx, caller, &row)? } else { None },
            summary: summary(tx, row, caller.id)?,
            revision: game.revision(),
            state: game.view(seat),
            steps: Vec::new(),
            unplayed: Vec::new(),
            warnings: Vec::new(),
            can_move: seat.is_some() && seat == game.to_move(),
            can_hint: can_take_help,
            can_undo: can_take_help && game.turn() > 0,
            can_resign: own.is_some() && stage == Stage::Playing,
            can_accept: own.is_some_and(|own| own.is_invited()),
            can_decline: own.is_some() && stage == Stage::Inviting,
            help_needs_confirming: help_needs_consent(game),
            legal_moves: game.legal_moves(seat),
        })
    }
}

/// Not even a guess's marks are in it: a friend may know the usual first guess.
fn shared_result(tx: &Tx, owner: &Member, row: &GameRow) -> Result<Option<Message>> {
    let (Some(day), Some(entry), false) = (row.day, row.entry, row.is_open()) else {
        return Ok(None);
    };
    let (status, score) = (Arg::variant(entry.status), entry.score.unwrap_or(0));
    Ok(Some(Message::lines(
        [
            msg!(share_daily_title, game = &row.kind.about().title, day),
            msg!(share_daily_result, name = &owner.name, status, moves = entry.moves, score),
        ]
        .into_iter()
        .chain(match tx.streak(owner.id, row.kind, day)? {
            0 | 1 => None,
            days => Some(msg!(share_daily_streak, days)),
        }),
    )))
}

pub(super) fn help_needs_consent(game: &dyn SavedGame) -> bool {
    game.is_ranked() && game.stage().is_open() && !game.is_a_match()
}

/// As it stands for `member`, or for its owner if they have no seat in it.
pub(super) fn summary(tx: &Tx, row: GameRow, member: MemberId) -> Result<GameSummary> {
    let seat = row.seat_of(member).unwrap_or(0);
    let solo = GameSummary {
        id: row.id,
        game: row.kind,
        status: row.status,
        ranked: row.ranked,
        score: row.score,
        turn: row.turn,
        to_move: row.is_open().then(|| row.owner_handle.clone()),
        owner: row.owner_handle,
        started_at: tx.local(row.started_at)?,
        changed_at: tx.local(row.changed_at)?,
        void_reason: row.void_reason,
        counts_as: row.entry.map(|entry| entry.status),
        counted_score: row.entry.and_then(|entry| entry.score),
        your_turn: false,
        daily: row.day,
        matched: None,
    };
    let Some(matched) = row.matched else { return Ok(solo) };
    let own = matched.seats.get(seat).map(|seat| seat.outcome);
    let counted =
        own.filter(|own| row.ranked && matched.stage.has_begun() && own.presence.took_part());
    Ok(GameSummary {
        status: own.map_or(row.status, |own| own.status),
        score: own.and_then(|own| own.score),
        counts_as: counted.map(|own| own.status),
        counted_score: counted.and_then(|own| own.score),
        to_move: matched.mover().map(|mover| mover.handle.clone()),
        your_turn: matched.awaits(member),
        matched: Some(MatchView::of(tx, matched, seat)?),
        ..solo
    })
}
