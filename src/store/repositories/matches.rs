//! What a match has besides its game: its seats, and its clock.

use rusqlite::params;

use super::results::{Void, void};
use crate::club::time::Timestamp;
use crate::club::{EventId, GameId, MemberId};
use crate::error::Result;
use crate::games::{Outcome, SavedGame, Seat, Stage};
use crate::store::{Row, Tx};

#[derive(Clone, PartialEq)]
pub struct MatchRow {
    pub id: GameId,
    pub stage: Stage,
    pub to_move: Option<Seat>,
    /// When the invitation or the turn runs out.
    pub due: Option<Timestamp>,
    /// Of this turn.
    pub is_reminded: bool,
    pub ended_by: Option<EventId>,
    pub rematch: Option<GameId>,
    pub void: Option<Void>,
    pub seats: Vec<SeatRow>,
}

#[derive(Clone, PartialEq)]
pub struct SeatRow {
    pub member: MemberId,
    pub handle: String,
    pub name: String,
    pub outcome: Outcome,
    pub invitation: Option<EventId>,
    pub turn_notice: Option<EventId>,
}

impl MatchRow {
    /// With all that follows from the game's events as they are in `game`.
    pub fn following(mut self, game: &dyn SavedGame) -> Self {
        for (seat, row) in self.seats.iter_mut().enumerate().take(game.seats()) {
            row.outcome = game.outcome(seat);
        }
        Self { stage: game.stage(), to_move: game.to_move(), ..self }
    }

    pub fn mover(&self) -> Option<&SeatRow> {
        self.seats.get(self.to_move?)
    }

    pub fn seat_of(&self, member: MemberId) -> Option<&SeatRow> {
        self.seats.iter().find(|seat| seat.member == member)
    }

    pub fn awaits_answer_of(&self, member: MemberId) -> bool {
        self.stage == Stage::Inviting && self.awaits(member)
    }

    /// Whether it waits for that member's move or answer.
    pub fn awaits(&self, member: MemberId) -> bool {
        match self.stage {
            Stage::Inviting => self.seat_of(member).is_some_and(|it| it.outcome.is_invited()),
            _ => self.mover().is_some_and(|mover| mover.member == member),
        }
    }
}

pub(super) fn outcome(row: &Row) -> Result<Outcome> {
    Ok(Outcome {
        presence: row.get("presence")?,
        status: row.get("status")?,
        score: row.get("score")?,
        place: row.get("place")?,
    })
}

fn seat_row(row: &Row) -> Result<SeatRow> {
    Ok(SeatRow {
        member: row.get("member")?,
        handle: row.get("handle")?,
        name: row.get("name")?,
        outcome: outcome(row)?,
        invitation: row.get("invitation")?,
        turn_notice: row.get("turn_notice")?,
    })
}

impl Tx<'_> {
    pub fn match_row(&self, id: GameId) -> Result<MatchRow> {
        self.one(sql!("matches/by_game"), [id], |row| {
            Ok(MatchRow {
                id,
                stage: row.get("stage")?,
                to_move: row.get::<_, Option<u8>>("to_move")?.map(Seat::from),
                due: row.get("due")?,
                is_reminded: row.get("reminded")?,
                ended_by: row.get("ended_by")?,
                rematch: row.get("rematch")?,
                void: void(row)?,
                seats: self.all(sql!("matches/seats"), [id], seat_row)?,
            })
        })
    }

    pub fn add_match(
        &self,
        id: GameId,
        game: &dyn SavedGame,
        members: &[MemberId],
        due: Timestamp,
    ) -> Result<MatchRow> {
        self.run(sql!("matches/insert"), params![id, game.stage(), due])?;
        for (seat, member) in (0u8..).zip(members) {
            let Outcome { presence, status, score, place } = game.outcome(seat.into());
            let values = params![id, seat, member, presence, status, score, place];
            self.run(sql!("matches/add_seat"), values)?;
        }
        self.match_row(id)
    }

    pub fn update_match(&self, row: &MatchRow) -> Result<()> {
        let MatchRow { id, stage, due, is_reminded, ended_by, rematch, .. } = row;
        let to_move = row.to_move.map(|seat| seat as u8);
        let values = params![id, stage, to_move, due, is_reminded, ended_by, rematch];
        self.run(sql!("matches/update"), values)?;
        for (seat, SeatRow { outcome, invitation, turn_notice, .. }) in (0u8..).zip(&row.seats) {
            let Outcome { presence, status, score, place } = outcome;
            let values = params![id, seat, presence, status, score, place, invitation, turn_notice];
            self.run(sql!("matches/update_seat"), values)?;
        }
        Ok(())
    }

    pub fn void_match(&self, id: GameId, reason: &str, by: MemberId) -> Result<()> {
        self.run(sql!("matches/void"), params![id, reason, by, self.now]).map(drop)
    }

    /// The last one voided comes first.
    pub fn void_matches(&self) -> Result<Vec<GameId>> {
        self.all(sql!("matches/voided"), [], |row| Ok(row.get(0)?))
    }

    /// The member's own matches that still wait for an answer.
    pub fn count_invitations_by(&self, member: MemberId) -> Result<u32> {
        self.one(sql!("matches/count_inviting"), [member], |row| Ok(row.get(0)?))
    }

    /// Those whose time has run out, or whose turn runs out `within` so long with no reminder yet.
    pub fn matches_due(&self, within: i64) -> Result<Vec<GameId>> {
        self.all(sql!("matches/due"), [self.now, self.now + within], |row| Ok(row.get(0)?))
    }
}
