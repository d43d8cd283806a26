//! Whether a message that has waited is still true, and still of use.

use crate::club::announcement::AnnouncementKind;
use crate::club::booking::{Booking, BookingStatus, Whereabouts};
use crate::club::mail::Mail;
use crate::club::trip::Trip;
use crate::error::Result;
use crate::journal::{BookingEvent, Deed, Entry, Event};
use crate::service::narrator::Narrator;
use crate::store::Tx;

/// Its events, without those that were overtaken. Whatever overtook one has a message of its own.
pub(super) fn fresh_entries(tx: &Tx, mail: &Mail) -> Result<Vec<Entry>> {
    let mut fresh = Vec::new();
    for entry in tx.journal_entries(&mail.events)? {
        let is_fresh = match entry.trip.map(|id| tx.trip(id)).transpose()? {
            Some(trip) => is_still_news(tx, &entry, &trip)?,
            None => is_still_awaited(tx, &entry.event)?,
        };
        fresh.extend(is_fresh.then_some(entry));
    }
    if fresh.iter().all(|entry| matches!(entry.event, Event::NoticesCapped { .. })) {
        fresh.clear();
    }
    Ok(fresh)
}

fn is_still_awaited(tx: &Tx, event: &Event) -> Result<bool> {
    Ok(match *event {
        Event::MatchOffered { game, member } => tx.match_row(game)?.awaits_answer_of(member),
        Event::TurnCame { game, member } => tx.match_row(game)?.awaits(member),
        _ => true,
    })
}

fn is_still_news(tx: &Tx, entry: &Entry, trip: &Trip) -> Result<bool> {
    // What was said on the road is of use until the trip is over.
    let is_ahead = !trip.has_left(tx.now) || (trip.has_left(entry.at) && !trip.is_over(tx.now));
    Ok(match &entry.event {
        Event::CashEntered { .. } => true,
        Event::Announced { announcement, .. } => match tx.announcement(*announcement)?.kind {
            // "Thank you all" comes after the trip.
            AnnouncementKind::Passengers => is_ahead || trip.is_over(entry.at),
            _ => is_ahead && !trip.cancelled,
        },
        _ if !is_ahead => false,
        Event::Booking(BookingEvent { deed, booking, .. }) => {
            still_holds(deed, &tx.booking(*booking)?, trip)
        }
        _ if trip.cancelled => false,
        Event::TripEdited { before, journey, .. } => {
            let now = Narrator::new(tx).present_journey(trip.id)?;
            (before.at == journey.at || now.at == journey.at)
                && (before.from == journey.from || now.from == journey.from)
                && (before.to == journey.to || now.to == journey.to)
        }
        Event::TripRevised { back, .. } => back.map(|at| at.timestamp()) == trip.particulars.back,
        Event::CarOffered { vehicle, .. } => tx.is_offered(trip.id, *vehicle)?,
        _ => true,
    })
}

fn still_holds(deed: &Deed, booking: &Booking, trip: &Trip) -> bool {
    match (deed, deed.after(), booking.status) {
        (Deed::Cancelled { .. }, _, status) => status == BookingStatus::Cancelled,
        (_, _, BookingStatus::Cancelled) => false,
        (Deed::StopChanged { at, .. }, ..) => {
            at.map(|at| at.timestamp()) == trip.boarding_time(booking.stop.as_deref())
        }
        (_, Some(Whereabouts::Seat(place)), _) => booking.place == Some(place),
        (_, Some(Whereabouts::InLine(_)), status) => status == BookingStatus::Waiting,
        _ => true,
    }
}
