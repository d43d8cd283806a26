//! The server's writer only notes what it saved. The reply, which can hold a large board and
//! thousands of steps, is made from that note by a read, and comes out the same for a repeat.

use serde::{Deserialize, Serialize};

use super::loaded::find;
use super::views::GameView;
use crate::club::time::Timestamp;
use crate::club::{GameId, MemberId};
use crate::error::{Code, Error, Result};
use crate::games::{Hint, SavedGame};
use crate::service::Caller;
use crate::store::Tx;
use crate::store::games::GameRow;

#[derive(Serialize, Deserialize)]
pub struct Receipt {
    id: GameId,
    /// Events are only ever added, so the length of their text names a moment of the game.
    events_length: usize,
    changed_at: Timestamp,
    void_reason: Option<String>,
    /// The moves that the request played.
    pub(super) moves: u32,
    pub(super) unplayed: Vec<String>,
}

/// A game that has paid for its hint. Working the hint out can be slow, and needs no database.
pub struct HintRequest(Box<dyn SavedGame>);

impl HintRequest {
    pub fn work_out(self) -> Result<Hint> {
        self.0.hint()
    }
}

impl Receipt {
    pub(super) fn of(tx: &Tx, id: GameId, events: &str) -> Result<Self> {
        let GameRow { changed_at, void_reason, .. } = tx.game_row(id)?;
        let (events_length, unplayed) = (events.len(), Vec::new());
        Ok(Self { id, events_length, changed_at, void_reason, moves: 0, unplayed })
    }
}

impl Caller<'_> {
    /// The game as the receipt's change left it, whatever has happened since.
    pub fn game_of(&self, receipt: Receipt) -> Result<GameView> {
        self.read(|tx, caller| {
            let (row, game) = as_it_was(tx, caller.id, &receipt)?;
            let Receipt { changed_at, void_reason, moves, unplayed, .. } = receipt;
            let row = GameRow {
                status: game.status(),
                ranked: game.is_ranked(),
                score: game.score(),
                turn: game.turn(),
                entry: game.entry(),
                changed_at,
                void_reason,
                ..row
            };
            let steps = game.steps_after(game.turn().saturating_sub(moves))?;
            Ok(GameView { steps, unplayed, ..GameView::of(tx, caller.id, row, game.as_ref())? })
        })
    }

    pub fn hint_of(&self, receipt: &Receipt) -> Result<HintRequest> {
        self.read(|tx, caller| Ok(HintRequest(as_it_was(tx, caller.id, receipt)?.1)))
    }
}

fn as_it_was(tx: &Tx, owner: MemberId, receipt: &Receipt) -> Result<(GameRow, Box<dyn SavedGame>)> {
    let (row, mut record) = find(tx, owner, receipt.id)?;
    // Only restoring a backup takes events away.
    if !record.events.is_char_boundary(receipt.events_length) {
        let gone_back = Error::new(Code::StaleTurn, msg!(game_gone_back_to_backup, id = row.id));
        return Err(gone_back.hint(msg!(look_at_game_again)));
    }
    record.events.truncate(receipt.events_length);
    let game = row.load(&record)?;
    Ok((row, game))
}
