//! What a reply says of a match, besides its game.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::club::GameId;
use crate::club::time::LocalTime;
use crate::error::Result;
use crate::games::{Outcome, Seat, Stage};
use crate::store::Tx;
use crate::store::matches::MatchRow;

#[derive(Serialize, Deserialize, ToSchema)]
#[schema(as = Match)]
pub struct MatchView {
    pub stage: Stage,
    /// When the invitation or the turn runs out.
    #[schema(required, value_type = Option<String>, format = DateTime)]
    pub due: Option<LocalTime>,
    /// The seat, from 1, whose `status` and `score` the game gives.
    pub seat: usize,
    /// The owner's comes first.
    pub seats: Vec<SeatView>,
    /// The latest one that a player has asked for.
    #[schema(required)]
    pub rematch: Option<GameId>,
}

#[derive(Serialize, Deserialize, ToSchema)]
#[schema(as = MatchSeat)]
pub struct SeatView {
    pub member: String,
    pub name: String,
    #[serde(flatten)]
    pub outcome: Outcome,
}

impl MatchView {
    pub(in crate::service::play) fn of(tx: &Tx, row: MatchRow, seat: Seat) -> Result<Self> {
        let seats = row.seats.into_iter();
        Ok(Self {
            stage: row.stage,
            due: row.due.map(|due| tx.local(due)).transpose()?,
            seat: seat + 1,
            seats: Vec::from_iter(seats.map(|it| SeatView {
                member: it.handle,
                name: it.name,
                outcome: it.outcome,
            })),
            rematch: row.rematch,
        })
    }

    /// All but the seat that the game is given for.
    pub fn others(&self) -> impl Iterator<Item = &SeatView> {
        (1..).zip(&self.seats).filter(|(number, _)| *number != self.seat).map(|(_, seat)| seat)
    }
}
