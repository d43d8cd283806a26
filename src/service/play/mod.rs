//! The saved games: starting, moving, helping and looking back.
//!
//! Reading a large board or replaying a long game is slow. So a deal or a change is prepared in a
//! read, and the write only stores it.

mod change;
mod deal;
mod views;

pub(super) use change::resign_all;
pub use change::{Change, Seen};
pub use deal::NewGame;
pub(super) use views::each_game;
pub use views::{GameFilter, GameSummary, GameView};

use crate::club::{GameId, MemberId};
use crate::error::{Error, Result};
use crate::games::{SavedGame, Status};
use crate::store::Tx;
use crate::store::games::GameRow;

struct Loaded {
    row: GameRow,
    game: Box<dyn SavedGame>,
    /// As they are stored.
    events: String,
}

impl Loaded {
    /// Only its owner sees an open game; to others it is not there.
    fn to_see(tx: &Tx, caller: MemberId, id: GameId) -> Result<Self> {
        let found =
            tx.game_by_id(id)?.filter(|(row, _)| row.owner == caller || row.status != Status::Open);
        let (row, record) = found.ok_or_else(|| {
            Error::not_found(format!("You have no game {id}."))
                .hint("See your games with `circolo games`.")
        })?;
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
