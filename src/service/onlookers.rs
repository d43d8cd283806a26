//! Who may look at a game.

use crate::club::MemberId;
use crate::error::Result;
use crate::store::Tx;
use crate::store::games::GameRow;

/// Its players may; and anyone once it is over, unless it is a daily deal that they can still play.
pub fn may_see(tx: &Tx, caller: MemberId, row: &GameRow) -> Result<bool> {
    Ok(match row.day {
        _ if row.seat_of(caller).is_some() => true,
        _ if row.is_open() => false,
        Some(day) if day >= tx.today()? => match tx.daily_game(caller, row.kind, day)? {
            Some(own) => !tx.game_row(own)?.is_open(),
            None => false,
        },
        _ => true,
    })
}
