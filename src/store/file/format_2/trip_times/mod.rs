//! Trips' clock times and calendar events.

mod old_rules;
mod repair;

use rusqlite::params;

use crate::club::TripId;
use crate::club::time::{Timestamp, local, same_clock_time};
use crate::club::trip::{self, NEVER};
use crate::error::Result;
use crate::store::Tx;
use crate::store::file::migration::Operation;
use crate::words::capitalised;
use crate::zones::Zone;

/// The repair comes last, since keeping a clock time can put a trip ahead again.
pub(super) const STEPS: &[Operation] = &[
    Operation::Sql(sql!("migrations/002/trip_times/calendar_keys")),
    Operation::Rust(keep_clock_times),
    Operation::Rust(repair::trips_brought_back),
];

/// The club's zone under the bundled rules. A new club has none yet.
fn zone(tx: &Tx) -> Result<Option<Zone>> {
    Ok(tx.setting("time-zone")?.as_deref().and_then(Zone::bundled))
}

fn keep_clock_times(tx: &Tx) -> Result<()> {
    let Some(zone) = zone(tx)? else { return Ok(()) };
    let mut last = 0;
    while let Some((id, departs)) =
        tx.first(sql!("migrations/002/trip_times/next_dated_trip"), [last, NEVER], |row| {
            Ok((row.get::<_, TripId>(0)?, row.get::<_, Timestamp>(1)?))
        })?
    {
        last = id.0;
        let time = same_clock_time(departs, old_rules::offset(&zone, departs), &zone, tx.now);
        if time == departs {
            continue;
        }
        tx.run(sql!("migrations/002/trip_times/retime_trip"), params![id, time, tx.now])?;
        tx.run(sql!("migrations/002/trip_times/retime_vehicles"), params![id, time])?;
        tx.run(sql!("migrations/002/trip_times/retime_bookings"), params![id, time])?;
        if time > tx.now {
            let news = format!(
                "{} follows the new clock rules of {zone}. Check it in your calendar.",
                capitalised(&title(tx, id, &zone)?)
            );
            tx.run(sql!("migrations/002/trip_times/tell_passengers"), params![id, tx.now, news])?;
        }
    }
    tx.set_zone(&zone)
}

fn title(tx: &Tx, id: TripId, zone: &Zone) -> Result<String> {
    tx.one(sql!("migrations/002/trip_times/trip_title"), [id], |row| {
        let at = Some(row.get(0)?).filter(|departs| *departs != NEVER);
        let (from, to): (Option<String>, Option<String>) = (row.get(1)?, row.get(2)?);
        Ok(trip::title(id, at.map(|at| local(at, zone)), from.as_deref(), to.as_deref()))
    })
}
