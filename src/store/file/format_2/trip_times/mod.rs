//! Trips' clock times and calendar events.

mod old_rules;
mod repair;

use rusqlite::params;

use crate::club::TripId;
use crate::club::time::{Timestamp, local, same_clock_time};
use crate::club::trip::NEVER;
use crate::error::Result;
use crate::journal::{Event, Journey};
use crate::store::Tx;
use crate::store::file::migration::Operation;
use crate::zones::Zone;

const RECORD: &str = sql!("migrations/002/trip_times/record");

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
            Ok((row.get::<_, TripId>("id")?, row.get::<_, Timestamp>("departs")?))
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
            let (journey, zone) = (journey(tx, id, &zone)?, zone.name().to_owned());
            let event = tx.record_with(
                RECORD,
                None,
                &Event::UpgradeRetimedTrip { trip: id, journey, zone },
            )?;
            tx.run(sql!("migrations/002/trip_times/tell_passengers"), params![id, event])?;
        }
    }
    tx.set_zone(&zone)
}

fn journey(tx: &Tx, id: TripId, zone: &Zone) -> Result<Journey> {
    tx.one(sql!("migrations/002/trip_times/journey"), [id], |row| {
        let at = Some(row.get("departs")?).filter(|departs| *departs != NEVER);
        Ok(Journey {
            name: None,
            at: at.map(|at| local(at, zone)),
            from: row.get("origin")?,
            to: row.get("destination")?,
        })
    })
}
