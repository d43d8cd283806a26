//! Every change to an existing booking goes through here, so that the history records it, those
//! it concerns are told, and the reply names it.

use serde::Serialize;
use utoipa::ToSchema;

use super::views::{BookingView, trip_title};
use crate::club::BookingId;
use crate::club::booking::{Action, Booking};
use crate::club::member::Member;
use crate::club::seating::Place;
use crate::club::trip::Trip;
use crate::error::Result;
use crate::store::Tx;

/// Something that a request did to a booking.
#[derive(Serialize, ToSchema)]
pub struct Change {
    pub action: Action,
    pub text: String,
    /// As it stands after the whole request.
    pub booking: BookingView,
}

pub(super) struct Desk<'a> {
    pub tx: &'a Tx<'a>,
    pub actor: &'a Member,
    changes: Vec<(BookingId, Action, String)>,
}

impl<'a> Desk<'a> {
    pub fn new(tx: &'a Tx<'a>, actor: &'a Member) -> Self {
        Self { tx, actor, changes: Vec::new() }
    }

    /// `why` ends the sentence "… is cancelled, because …".
    pub fn cancel(&mut self, trip: &Trip, booking: &Booking, why: Option<&str>) -> Result<()> {
        self.tx.cancel_booking(booking.id)?;
        let (held, because) =
            (booking.whereabouts(), why.map(|why| format!(", because {why}")).unwrap_or_default());
        let text =
            format!("The booking of {} for {held} is cancelled{because}.", booking.passenger);
        self.report(trip, booking, Action::Cancelled, &format!("{held}{because}"), text)
    }

    pub fn reseat(&mut self, trip: &Trip, booking: &Booking, place: Place) -> Result<()> {
        let detail = format!("from {} to {}", booking.whereabouts(), self.seat(booking, place)?);
        self.report(
            trip,
            booking,
            Action::Moved,
            &detail,
            format!("{} moves {detail}.", booking.passenger),
        )
    }

    /// Moves to the same seat of another vehicle, which is no news to whoever asked for it.
    pub fn change_vehicle(&mut self, trip: &Trip, booking: &Booking, place: Place) -> Result<()> {
        self.reseat(trip, booking, place)?;
        self.changes.pop();
        Ok(())
    }

    /// Puts these at the front of the waiting list, in their order.
    pub fn unseat(&mut self, trip: &Trip, bookings: &[&Booking]) -> Result<()> {
        for booking in bookings.iter().rev() {
            self.tx.put_first_in_line(booking)?;
        }
        for booking in bookings {
            let (held, now) = (booking.whereabouts(), self.tx.booking(booking.id)?.whereabouts());
            let text = format!("{} loses {held} and takes {now}.", booking.passenger);
            self.report(trip, booking, Action::Unseated, &format!("from {held}"), text)?;
        }
        Ok(())
    }

    pub fn transfer(&mut self, booking: &Booking, to: &Trip) -> Result<()> {
        self.tx.transfer_booking(booking.id, to)?;
        let detail = format!("from undated trip {} to trip {}", booking.trip, to.id);
        self.record(
            to,
            booking,
            Action::Transferred,
            &detail,
            &format!("The booking of {} passes {detail}.", booking.passenger),
        )
    }

    /// Gives free seats to the waiting list. A party that does not fit keeps its place.
    pub fn seat_those_waiting(&mut self, trip: &Trip) -> Result<()> {
        let waiting = self.tx.waiting_list(trip.id)?;
        if waiting.is_empty() || trip.has_left(self.tx.now) {
            return Ok(());
        }
        let mut plan = self.tx.seat_plan(trip)?;
        let mut free = plan.free_places(None).count();
        for party in parties(&waiting) {
            let Some(places) =
                (party.len() <= free).then(|| plan.seat_party(party.len(), None)).flatten()
            else {
                continue;
            };
            free -= places.len();
            for (booking, place) in party.into_iter().zip(places) {
                let seat = self.seat(booking, place)?;
                let text =
                    format!("{} leaves the waiting list and gets {seat}.", booking.passenger);
                self.report(trip, booking, Action::Seated, &seat, text)?;
            }
        }
        Ok(())
    }

    /// Leaves word for the passenger and for whoever booked, unless they did it themselves.
    pub fn tell(&self, trip: &Trip, bookings: &[&Booking], text: &str) -> Result<()> {
        let mut members: Vec<_> = bookings
            .iter()
            .flat_map(|booking| [booking.member, Some(booking.booked_by)])
            .flatten()
            .collect();
        members.sort();
        members.dedup();
        for member in members.into_iter().filter(|member| *member != self.actor.id) {
            let notice = format!(
                "{text} This is {}, changed by {}.",
                trip_title(self.tx, trip)?,
                self.actor.name
            );
            self.tx.add_notice(member, &notice)?;
        }
        Ok(())
    }

    pub fn finish(self) -> Result<Vec<Change>> {
        let change = |(id, action, text)| {
            let booking = self.tx.booking(id)?;
            let trip = self.tx.trip(booking.trip)?;
            Ok(Change {
                action,
                text,
                booking: BookingView::of(self.tx, self.actor, &trip, booking)?,
            })
        };
        self.changes.iter().cloned().map(change).collect()
    }

    /// Gives the new place in words.
    fn seat(&self, booking: &Booking, place: Place) -> Result<String> {
        self.tx.seat_booking(booking.id, place)?;
        Ok(self.tx.booking(booking.id)?.whereabouts())
    }

    fn record(
        &self,
        trip: &Trip,
        booking: &Booking,
        action: Action,
        detail: &str,
        text: &str,
    ) -> Result<()> {
        self.tx.add_booking_event(booking.id, self.actor.id, action, detail)?;
        self.tell(trip, &[booking], text)
    }

    fn report(
        &mut self,
        trip: &Trip,
        booking: &Booking,
        action: Action,
        detail: &str,
        text: String,
    ) -> Result<()> {
        self.record(trip, booking, action, detail, &text)?;
        self.changes.push((booking.id, action, text));
        Ok(())
    }
}

/// Each party stands where its first member does.
fn parties(waiting: &[Booking]) -> Vec<Vec<&Booking>> {
    let mut parties: Vec<Vec<&Booking>> = Vec::new();
    for booking in waiting {
        match parties.iter_mut().rev().find(|party| party[0].party == booking.party) {
            Some(party) => party.push(booking),
            None => parties.push(vec![booking]),
        }
    }
    parties
}
