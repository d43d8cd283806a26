//! What happens to a game when nobody acts: time runs out in a match, and a daily deal's day ends.

use super::change::PreparedChange;
use super::loaded::Loaded;
use super::matches::{LAST_CALL, remind};
use crate::club::GameId;
use crate::error::{Code, Result};
use crate::games::Presence;
use crate::service::Club;
use crate::store::Tx;

impl Club {
    /// Nobody asks for it, so `catch_up` does.
    pub(in crate::service) fn call_time(&self) -> Result<()> {
        let due =
            self.read(|tx| Ok([tx.matches_due(LAST_CALL)?, tx.late_daily_games()?].concat()))?;
        for id in due {
            match self.call_time_on(id) {
                // `db check` names a damaged game, and one that has just changed can wait.
                Err(error) if matches!(error.code, Code::DatabaseCorrupt | Code::StaleTurn) => {}
                outcome => outcome?,
            }
        }
        Ok(())
    }

    fn call_time_on(&self, id: GameId) -> Result<()> {
        let change = self.read(|tx| let_time_pass(tx, id))?;
        self.write(|tx| change.save(tx, None).and_then(|()| remind_if_due(tx, id)))
    }
}

fn let_time_pass(tx: &Tx, id: GameId) -> Result<PreparedChange> {
    let loaded = Loaded::unwatched(tx, id)?;
    let overdue = loaded.row.matched.clone().filter(|it| it.due.is_some_and(|due| due <= tx.now));
    PreparedChange::by(tx, loaded, |game| {
        if let Some(row) = overdue {
            let mut late = row.seats.iter().enumerate().filter(|(_, seat)| row.awaits(seat.member));
            late.try_for_each(|(seat, _)| game.leave(seat, Presence::TimedOut))?;
        }
        Ok(Vec::new())
    })
}

fn remind_if_due(tx: &Tx, id: GameId) -> Result<()> {
    match tx.game_row(id)?.matched {
        Some(row) if !row.is_reminded && row.due.is_some_and(|due| due <= tx.now + LAST_CALL) => {
            remind(tx, row)
        }
        _ => Ok(()),
    }
}
