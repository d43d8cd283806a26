//! Letting go of the seats that were held for the queue.

use super::desk::Desk;
use crate::error::Result;
use crate::service::Club;

impl Club {
    /// Gives the rest of each waiting list the seats that were held until booking closed. Nobody
    /// asks for that, so `catch_up` does it.
    pub(in crate::service) fn end_holds(&self) -> Result<()> {
        if self.read(|tx| tx.holds_to_end())?.is_empty() {
            return Ok(());
        }
        self.write(|tx| {
            for id in tx.holds_to_end()? {
                tx.end_hold(id)?;
                // Even if it has left since: these seats were theirs from the close.
                let (trip, line) = (tx.trip(id)?, tx.waiting_list(id)?);
                let Some(first) = line.first() else { continue };
                let viewer = tx.member(first.booked_by)?;
                let mut desk = Desk::unattended(tx, &viewer);
                desk.seat(&trip, tx.seat_plan(&trip)?.seat_line(&line, &trip, tx.now))?;
                desk.finish()?;
            }
            Ok(())
        })
    }
}
