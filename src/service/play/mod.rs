//! The saved games: starting, moving, helping and looking back.
//!
//! Reading a large board or replaying a long game is slow. So a deal or a change is prepared in a
//! read, and the write only stores it.

mod change;
mod deal;
mod receipt;
mod views;

pub(super) use change::resign_all;
pub use change::{Change, Seen};
pub use deal::NewGame;
pub use receipt::Receipt;
pub(super) use views::each_game;
pub use views::{GameFilter, GameSummary, GameView};

use crate::club::{GameId, MemberId};
use crate::error::{Error, Result};
use crate::games::{Record, SavedGame, Status};
use crate::store::Tx;
use crate::store::games::GameRow;

struct Loaded {
    row: GameRow,
    game: Box<dyn SavedGame>,
    /// As they are stored.
    events: String,
}

/// Only its owner sees an open game; to others it is not there.
fn find(tx: &Tx, caller: MemberId, id: GameId) -> Result<(GameRow, Record)> {
    let found =
        tx.game_by_id(id)?.filter(|(row, _)| row.owner == caller || row.status != Status::Open);
    found.ok_or_else(|| {
        Error::not_found(format!("You have no game {id}."))
            .hint("See your games with `circolo games`.")
    })
}

impl Loaded {
    fn to_see(tx: &Tx, caller: MemberId, id: GameId) -> Result<Self> {
        let (row, record) = find(tx, caller, id)?;
        Ok(Self { game: row.load(&record)?, row, events: record.events })
    }

    fn to_change(tx: &Tx, caller: MemberId, id: GameId) -> Result<Self> {
        let loaded = Self::to_see(tx, caller, id)?;
        if loaded.row.owner != caller {
            return Err(Error::forbidden(format!(
                "Game {id} belongs to {}.",
                loaded.row.owner_handle
            ))
            .hint("See your games with `circolo games`."));
        }
        Ok(loaded)
    }
}
