//! Finding a game that the caller may see or change, and replaying it.

use crate::club::{GameId, MemberId};
use crate::error::{Error, Result};
use crate::games::{Record, SavedGame, Watcher};
use crate::service::onlookers::may_see;
use crate::store::Tx;
use crate::store::games::GameRow;

pub(super) struct Loaded {
    pub row: GameRow,
    pub game: Box<dyn SavedGame>,
    /// As they are stored.
    pub events: String,
    /// The caller's.
    pub seat: Watcher,
}

fn no_such_game(id: GameId) -> Error {
    Error::not_found(msg!(no_game_of_yours, id)).hint(msg!(see_your_games))
}

/// Only its players see an open game; to others it is not there.
pub(super) fn find(tx: &Tx, caller: MemberId, id: GameId) -> Result<(GameRow, Record)> {
    let (row, record) = tx.game_by_id(id)?.ok_or_else(|| no_such_game(id))?;
    if may_see(tx, caller, &row)? {
        return Ok((row, record));
    }
    let hint = msg!(finish_your_daily_deal, game = row.kind.name());
    Err(match row.is_open() {
        true => no_such_game(id),
        false => Error::forbidden(msg!(daily_deal_is_hidden, id)).hint(hint),
    })
}

impl Loaded {
    fn of((row, record): (GameRow, Record), caller: Option<MemberId>) -> Result<Self> {
        let seat = caller.and_then(|caller| row.seat_of(caller));
        Ok(Self { game: row.load(&record)?, row, events: record.events, seat })
    }

    pub fn to_see(tx: &Tx, caller: MemberId, id: GameId) -> Result<Self> {
        Self::of(find(tx, caller, id)?, Some(caller))
    }

    pub fn to_change(tx: &Tx, caller: MemberId, id: GameId) -> Result<Self> {
        let loaded = Self::to_see(tx, caller, id)?;
        if loaded.seat.is_none() {
            let anothers = msg!(game_belongs_to, id, owner = loaded.row.owner_handle);
            return Err(Error::forbidden(anothers).hint(msg!(see_your_games)));
        }
        Ok(loaded)
    }

    /// For what the program does by itself.
    pub fn unwatched(tx: &Tx, id: GameId) -> Result<Self> {
        Self::of(tx.game_by_id(id)?.ok_or_else(|| no_such_game(id))?, None)
    }
}
