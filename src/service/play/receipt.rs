//! A write only notes what it saved. The reply, which can hold a large board and
//! thousands of steps, is made from that note by a read, and comes out the same for a repeat.

use serde::{Deserialize, Serialize};

use super::loaded::find;
use super::views::GameView;
use crate::club::time::Timestamp;
use crate::club::{GameId, MemberId};
use crate::error::{Code, Error, Result};
use crate::games::SavedGame;
use crate::service::Finish;
use crate::store::Tx;
use crate::store::games::GameRow;

#[derive(Serialize, Deserialize)]
pub(super) struct Receipt {
    pub id: GameId,
    /// Events are only ever added, so the length of their text names a moment of the game.
    events_length: usize,
    changed_at: Timestamp,
    void_reason: Option<String>,
    due: Option<Timestamp>,
    rematch: Option<GameId>,
    /// The moves that the request played.
    pub moves: u32,
    pub unplayed: Vec<String>,
}

impl Receipt {
    pub fn of(tx: &Tx, id: GameId, events: &str) -> Result<Self> {
        let GameRow { changed_at, void_reason, matched, .. } = tx.game_row(id)?;
        let (due, rematch) = matched.map(|it| (it.due, it.rematch)).unwrap_or_default();
        let (events_length, unplayed) = (events.len(), Vec::new());
        Ok(Self { id, events_length, changed_at, void_reason, due, rematch, moves: 0, unplayed })
    }

    /// The game as this change left it, whatever has happened since.
    pub fn read_back(self) -> Finish<GameView> {
        Finish::reading(move |tx, owner| {
            let (row, game) = self.game_as_it_was(tx, owner.id)?;
            let Self { changed_at, void_reason, due, rematch, moves, unplayed, .. } = self;
            let mut row = GameRow { changed_at, void_reason, ..row.following(game.as_ref()) };
            row.matched.iter_mut().for_each(|it| (it.due, it.rematch) = (due, rematch));
            let steps = game.steps_after(row.seat_of(owner.id), row.turn.saturating_sub(moves))?;
            Ok(GameView { steps, unplayed, ..GameView::of(tx, owner, row, game.as_ref())? })
        })
    }

    pub fn game_as_it_was(
        &self,
        tx: &Tx,
        owner: MemberId,
    ) -> Result<(GameRow, Box<dyn SavedGame>)> {
        let (row, mut record) = find(tx, owner, self.id)?;
        // Only restoring a backup takes events away.
        if !record.events.is_char_boundary(self.events_length) {
            let gone_back =
                Error::new(Code::StaleTurn, msg!(game_gone_back_to_backup, id = row.id));
            return Err(gone_back.hint(msg!(look_at_game_again)));
        }
        record.events.truncate(self.events_length);
        let game = row.load(&record)?;
        Ok((row, game))
    }
}
