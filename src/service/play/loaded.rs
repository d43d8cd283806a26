//! Finding a game that the caller may see or change, and replaying it.

use crate::club::{GameId, MemberId};
use crate::error::{Error, Result};
use crate::games::{Record, SavedGame, Status};
use crate::store::Tx;
use crate::store::games::GameRow;

pub(super) struct Loaded {
    pub row: GameRow,
    pub game: Box<dyn SavedGame>,
    /// As they are stored.
    pub events: String,
}

/// Only its owner sees an open game; to others it is not there.
pub(super) fn find(tx: &Tx, caller: MemberId, id: GameId) -> Result<(GameRow, Record)> {
    let found =
        tx.game_by_id(id)?.filter(|(row, _)| row.owner == caller || row.status != Status::Open);
    found.ok_or_else(|| Error::not_found(msg!(no_game_of_yours, id)).hint(msg!(see_your_games)))
}

impl Loaded {
    pub fn to_see(tx: &Tx, caller: MemberId, id: GameId) -> Result<Self> {
        let (row, record) = find(tx, caller, id)?;
        Ok(Self { game: row.load(&record)?, row, events: record.events })
    }

    pub fn to_change(tx: &Tx, caller: MemberId, id: GameId) -> Result<Self> {
        let loaded = Self::to_see(tx, caller, id)?;
        if loaded.row.owner != caller {
            return Err(Error::forbidden(msg!(
                game_belongs_to,
                id,
                owner = loaded.row.owner_handle
            ))
            .hint(msg!(see_your_games)));
        }
        Ok(loaded)
    }
}
