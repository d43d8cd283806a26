//! A trip keeps the clock time that its passengers were given, when the zone or its rules change.

use crate::club::MemberId;
use crate::club::time::{LocalTime, Timestamp, in_words, local, same_clock_time};
use crate::club::trip;
use crate::error::{Code, Error, Result};
use crate::service::Club;
use crate::store::Tx;
use crate::words::{capitalised, counted};
use crate::zones::{Zone, newest_edition};

/// Of the trips that simply keep their time.
const MOST_NAMED: usize = 20;

/// A trip that was ahead, as the old clocks and the new ones show it.
struct Retimed {
    title: String,
    given: LocalTime,
    leaves: LocalTime,
}

impl Retimed {
    fn is_skipped(&self) -> bool {
        self.given.naive_local() != self.leaves.naive_local()
    }

    fn has_left(&self, now: Timestamp) -> bool {
        self.leaves.timestamp() <= now
    }

    fn news(&self, zone: &Zone, now: Timestamp) -> String {
        let title = capitalised(&self.title);
        if self.has_left(now) {
            format!("{title} has already left, by the clocks of {zone}.")
        } else if self.is_skipped() {
            let leaves = in_words(self.leaves);
            format!("{title} leaves at {leaves} instead, as the clocks of {zone} skip its time.")
        } else {
            let (clock, offset) = (self.leaves.format("%H:%M"), self.leaves.format("%:z"));
            format!("{title} still leaves at {clock}, by the clocks of {zone} (UTC{offset}).")
        }
    }
}

impl Club {
    /// Takes up rules that are newer than the club's, and says what that did to the trips ahead.
    /// Older ones are never taken up, so two programs cannot undo each other's work.
    pub fn follow_zone_rules(&self) -> Result<Vec<String>> {
        if self.read(newer_rules)?.is_none() {
            return Ok(Vec::new());
        }
        self.write(|tx| {
            // Another program may have done it while this one waited for the lock.
            let Some(zone) = newer_rules(tx)? else { return Ok(Vec::new()) };
            Ok(notes(&retime(tx, &zone, Timestamp::MIN, None)?, &zone, tx.now))
        })
    }
}

fn newer_rules(tx: &Tx) -> Result<Option<Zone>> {
    let kept = tx.zone_edition()?.unwrap_or_default();
    if kept >= newest_edition() {
        return Ok(None);
    }
    Ok(Zone::newest(tx.zone()?.name()).filter(|zone| zone.edition() > kept.as_str()))
}

/// Says what it did to the trips ahead.
pub(super) fn change(tx: &Tx, zone: &Zone, by: MemberId, ask_first: bool) -> Result<Vec<String>> {
    let after = match tx.zone() {
        Ok(old) if old.name() != zone.name() => tx.now,
        Ok(old) if old.edition() < zone.edition() => Timestamp::MIN,
        Ok(_) => return Ok(Vec::new()),
        // Choosing a zone is how a damaged one is mended.
        Err(error) if error.code == Code::DatabaseCorrupt => {
            return tx.set_zone(zone).map(|()| Vec::new());
        }
        Err(error) => return Err(error),
    };
    let trips = retime(tx, zone, after, Some(by))?;
    let mut gone = trips.iter().filter(|trip| trip.has_left(tx.now));
    if let Some(first) = gone.next().filter(|_| ask_first) {
        let others = match gone.count() {
            0 => String::new(),
            count => format!(" and {}", counted(count, "other")),
        };
        let now = in_words(local(tx.now, zone));
        return Err(Error::new(
            Code::NeedsConfirmation,
            format!("It is {now} in {zone}, so {}{others} would have left.", first.title),
        )
        .hint("If it is still to come, give it a later time first."));
    }
    Ok(notes(&trips, zone, tx.now))
}

/// Sets the zone, and moves the trips that depart `after` that time with it.
fn retime(tx: &Tx, zone: &Zone, after: Timestamp, by: Option<MemberId>) -> Result<Vec<Retimed>> {
    let old = tx.zone()?;
    let new_time = |departs| {
        let time = same_clock_time(departs, old.offset(departs), zone, tx.now);
        // Its members and vehicles may be gone, so only an organiser brings back one that has left.
        if departs <= tx.now && time > tx.now { departs } else { time }
    };
    let is_changed = |departs| {
        new_time(departs) != departs
            || (departs > tx.now && old.offset(departs) != zone.offset(departs))
    };
    let mut ahead = Vec::new();
    for id in tx.dated_trips_after(after, is_changed)? {
        let trip = tx.trip(id)?;
        // Such a trip has left, and is ahead again only because the clock was set back.
        if !trip.has_left(tx.now) && !trip.cancelled && tx.carries_the_removed(id)? {
            continue;
        }
        let (given, leaves) = (local(trip.departs, old), local(new_time(trip.departs), zone));
        tx.retime_trip(id, leaves.timestamp())?;
        if !trip.has_left(tx.now) && !trip.cancelled {
            let title = trip::title(id, Some(given), trip.from.as_deref(), trip.to.as_deref());
            let retimed = Retimed { title, given, leaves };
            // Even one that keeps its time is at the wrong one in a calendar that holds it.
            let news = retimed.news(zone, tx.now);
            tx.tell_passengers(id, &format!("{news} Check it in your calendar."), by)?;
            ahead.push(retimed);
        }
    }
    tx.set_zone(zone)?;
    Ok(ahead)
}

fn notes(trips: &[Retimed], zone: &Zone, now: Timestamp) -> Vec<String> {
    let (odd, kept): (Vec<_>, Vec<_>) =
        trips.iter().partition(|trip| trip.is_skipped() || trip.has_left(now));
    let unnamed = kept.len().saturating_sub(MOST_NAMED);
    let named = odd.into_iter().chain(kept.into_iter().take(MOST_NAMED));
    let rest =
        (unnamed > 0).then(|| format!("The same goes for {}.", counted(unnamed, "later trip")));
    named.map(|trip| trip.news(zone, now)).chain(rest).collect()
}
