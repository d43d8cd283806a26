//! A trip keeps the clock time that its passengers were given, when the zone or its rules change.

use crate::catalogue::Message;
use crate::club::time::{LocalTime, Timestamp, local, same_clock_time};
use crate::club::{MemberId, TripId};
use crate::error::{Code, Error, Result};
use crate::journal::{Event, Journey};
use crate::service::Club;
use crate::service::narrator::retimed;
use crate::store::Tx;
use crate::zones::{Zone, newest_edition};

/// Of the trips that simply keep their time.
const MOST_NAMED: usize = 20;

/// A trip that was ahead, as the old clocks and the new ones show it.
struct Retimed {
    id: TripId,
    given: Journey,
    leaves: LocalTime,
}

impl Retimed {
    fn is_skipped(&self) -> bool {
        !self.given.shows_the_time_of(self.leaves)
    }

    fn has_left(&self, now: Timestamp) -> bool {
        self.leaves.timestamp() <= now
    }
}

impl Club {
    /// Takes up rules that are newer than the club's, and says what that did to the trips ahead.
    /// Older ones are never taken up, so two programs cannot undo each other's work.
    pub fn follow_zone_rules(&self) -> Result<Vec<Message>> {
        if self.read(newer_rules)?.is_none() {
            return Ok(Vec::new());
        }
        self.write(|tx| {
            // Another program may have done it while this one waited for the lock.
            let Some(zone) = newer_rules(tx)? else { return Ok(Vec::new()) };
            tx.record(None, rules_followed(&zone))?;
            Ok(notes(&retime(tx, &zone, Timestamp::MIN, None)?, &zone, tx.now))
        })
    }
}

fn rules_followed(zone: &Zone) -> Event {
    Event::ZoneRulesFollowed { zone: zone.name().to_owned(), edition: zone.edition().to_owned() }
}

fn newer_rules(tx: &Tx) -> Result<Option<Zone>> {
    let kept = tx.zone_edition()?.unwrap_or_default();
    if kept >= newest_edition() {
        return Ok(None);
    }
    Ok(Zone::newest(tx.zone()?.name()).filter(|zone| zone.edition() > kept.as_str()))
}

/// Says what it did to the trips ahead.
pub(super) fn change(tx: &Tx, zone: &Zone, by: MemberId, ask_first: bool) -> Result<Vec<Message>> {
    let chosen =
        Event::SettingChanged { name: "time-zone".to_owned(), value: Some(zone.name().to_owned()) };
    let (after, event) = match tx.zone() {
        Ok(old) if old.name() != zone.name() => (tx.now, chosen),
        Ok(old) if old.edition() < zone.edition() => (Timestamp::MIN, rules_followed(zone)),
        Ok(_) => return Ok(Vec::new()),
        // Choosing a zone is how a damaged one is mended.
        Err(error) if error.code == Code::DatabaseCorrupt => {
            tx.record(by, chosen)?;
            return tx.set_zone(zone).map(|()| Vec::new());
        }
        Err(error) => return Err(error),
    };
    tx.record(by, event)?;
    let trips = retime(tx, zone, after, Some(by))?;
    let mut gone = trips.iter().filter(|trip| trip.has_left(tx.now));
    if let Some(first) = gone.next().filter(|_| ask_first) {
        let (now, zone, trip) = (local(tx.now, zone), zone.name(), first.given.title(first.id));
        let question = msg!(retimed_would_have_left, now, zone, trip, others = gone.count());
        return Err(
            Error::new(Code::NeedsConfirmation, question).hint(msg!(retimed_give_a_later_time))
        );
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
        let same_on_the_clock = |at| same_clock_time(at, old.offset(at), zone, tx.now);
        let particulars = trip.particulars.moved(leaves.timestamp(), same_on_the_clock);
        // Booking that had closed may be open again, but the seats that were held are gone.
        tx.set_particulars(id, &particulars, trip.holding)?;
        if !trip.has_left(tx.now) && !trip.cancelled {
            let given = Journey::new(&trip, Some(given));
            let (journey, zone) = (given.clone(), zone.name().to_owned());
            let event = tx.record(by, Event::TripRetimed { trip: id, journey, leaves, zone })?;
            // Even one that keeps its time is at the wrong one in a calendar that holds it.
            tx.tell_passengers(id, event, by)?;
            ahead.push(Retimed { id, given, leaves });
        }
    }
    tx.set_zone(zone)?;
    Ok(ahead)
}

fn notes(trips: &[Retimed], zone: &Zone, now: Timestamp) -> Vec<Message> {
    let (odd, kept): (Vec<_>, Vec<_>) =
        trips.iter().partition(|trip| trip.is_skipped() || trip.has_left(now));
    let unnamed = kept.len().saturating_sub(MOST_NAMED);
    let named = odd.into_iter().chain(kept.into_iter().take(MOST_NAMED));
    let rest = (unnamed > 0).then(|| msg!(retimed_more, count = unnamed));
    named
        .map(|trip| retimed(trip.id, &trip.given, trip.leaves, zone.name(), now))
        .chain(rest)
        .collect()
}
