//! Every change to an existing booking goes through here, so that the history records it, those
//! it concerns are told, and the reply names it. Changes come in batches, which cost little more
//! than their rows.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::views::{BookingView, trip_title};
use crate::club::booking::{Action, Booking, BookingStatus};
use crate::club::member::Member;
use crate::club::seating::Place;
use crate::club::trip::{LARGEST_PARTY, Trip};
use crate::club::{BookingId, MemberId, TripId};
use crate::error::Result;
use crate::store::Tx;
use crate::words::counted;

/// For one member about one trip, from one request. The rest are counted in one more.
const MOST_NOTICES: usize = LARGEST_PARTY;

/// Something that a request did to a booking.
#[derive(Serialize, Deserialize, ToSchema)]
pub struct Change {
    pub action: Action,
    pub text: String,
    /// As it stands after the whole request.
    pub booking: BookingView,
}

pub(super) struct Desk<'a> {
    pub tx: &'a Tx<'a>,
    pub actor: &'a Member,
    is_preview: bool,
    changes: Vec<Change>,
    most_changes: usize,
    notices_due: BTreeMap<(TripId, MemberId), usize>,
}

/// One booking's part in a batch.
struct Entry {
    /// As it is afterwards.
    booking: Booking,
    /// For the history.
    detail: String,
    /// For the reply and the notices.
    text: String,
    /// Whether the reply names it.
    is_news: bool,
}

fn ids<'b>(bookings: impl IntoIterator<Item = &'b Booking>) -> Vec<BookingId> {
    bookings.into_iter().map(|booking| booking.id).collect()
}

/// Each party's members come one after the other.
fn split_parties(seated: &[(Booking, Place)]) -> BTreeSet<BookingId> {
    let apart = |pair: &[(Booking, Place)]| match pair {
        [(one, here), (other, there)] if one.party == other.party => {
            (here.vehicle != there.vehicle).then_some(one.party)
        }
        _ => None,
    };
    seated.windows(2).filter_map(apart).collect()
}

impl<'a> Desk<'a> {
    pub fn new(tx: &'a Tx<'a>, actor: &'a Member) -> Self {
        Self {
            tx,
            actor,
            is_preview: false,
            changes: Vec::new(),
            most_changes: usize::MAX,
            notices_due: BTreeMap::new(),
        }
    }

    /// It words the changes and writes nothing, so it works on a connection that only reads.
    pub fn for_preview(tx: &'a Tx<'a>, actor: &'a Member) -> Self {
        Self { is_preview: true, ..Self::new(tx, actor) }
    }

    /// The reply leaves out the changes after these.
    pub fn naming_at_most(self, most_changes: Option<usize>) -> Self {
        Self { most_changes: most_changes.unwrap_or(usize::MAX), ..self }
    }

    /// `why` ends the sentence "… is cancelled, because …".
    pub fn cancel(&mut self, trip: &Trip, booking: &Booking, why: Option<&str>) -> Result<()> {
        self.cancel_all(trip, vec![booking.clone()], why)
    }

    pub fn cancel_all(&mut self, trip: &Trip, all: Vec<Booking>, why: Option<&str>) -> Result<()> {
        self.write(|tx| tx.cancel_bookings(&ids(&all)))?;
        let because = why.map(|why| format!(", because {why}")).unwrap_or_default();
        let entry = |booking: Booking| {
            let held = booking.whereabouts();
            Entry {
                text: format!(
                    "The booking of {} for {held} is cancelled{because}.",
                    booking.passenger
                ),
                detail: format!("{held}{because}"),
                booking: Booking {
                    status: BookingStatus::Cancelled,
                    place_in_line: None,
                    ..booking
                },
                is_news: true,
            }
        };
        self.enter(trip, Action::Cancelled, all.into_iter().map(entry))
    }

    /// One may move to the place that another leaves.
    pub fn reseat(&mut self, trip: &Trip, moves: Vec<(Booking, Place)>) -> Result<()> {
        if moves.len() > 1 {
            // The index that gives a seat one passenger is checked row by row, so all get up first.
            self.write(|tx| tx.cancel_bookings(&ids(moves.iter().map(|(booking, _)| booking))))?;
        }
        self.write(|tx| tx.seat_bookings(&moves))?;
        let entry = |(booking, place): (Booking, Place)| {
            // The same seat in the vehicle that replaces theirs is no news to whoever swapped them.
            let is_news = booking
                .place
                .is_none_or(|held| held.seat != place.seat || trip.vehicle(held.vehicle).is_some());
            let (held, booking) = (booking.whereabouts(), booking.seated(trip, place));
            let detail = format!("from {held} to {}", booking.whereabouts());
            Entry {
                text: format!("{} moves {detail}.", booking.passenger),
                detail,
                booking,
                is_news,
            }
        };
        self.enter(trip, Action::Moved, moves.into_iter().map(entry))
    }

    /// Puts these at the front of the waiting list, in their order.
    pub fn unseat(&mut self, trip: &Trip, bookings: Vec<Booking>) -> Result<()> {
        self.write(|tx| tx.put_first_in_line(trip.id, &ids(&bookings)))?;
        let entry = |(booking, place): (Booking, u32)| {
            let (held, booking) = (booking.whereabouts(), booking.waiting_at(place));
            let text =
                format!("{} loses {held} and takes {}.", booking.passenger, booking.whereabouts());
            Entry { text, detail: format!("from {held}"), booking, is_news: true }
        };
        self.enter(trip, Action::Unseated, bookings.into_iter().zip(1..).map(entry))
    }

    /// Each keeps its seat, or waits in booking order.
    pub fn transfer(&mut self, bookings: Vec<Booking>, to: &Trip) -> Result<()> {
        self.write(|tx| tx.transfer_bookings(&ids(&bookings), to))?;
        let entry = |booking: Booking| {
            let detail = format!("from undated trip {} to trip {}", booking.trip, to.id);
            let text = format!("The booking of {} passes {detail}.", booking.passenger);
            Entry { text, detail, booking, is_news: false }
        };
        self.enter(to, Action::Transferred, bookings.into_iter().map(entry))
    }

    /// Takes these off the waiting list.
    pub fn seat(&mut self, trip: &Trip, seated: Vec<(Booking, Place)>) -> Result<()> {
        self.write(|tx| tx.seat_bookings(&seated))?;
        let split = split_parties(&seated);
        let entry = |(booking, place): (Booking, Place)| {
            let booking = booking.seated(trip, place);
            let detail = booking.whereabouts();
            let mut text =
                format!("{} leaves the waiting list and gets {detail}.", booking.passenger);
            if split.contains(&booking.party) {
                text.push_str(" The party is split between vehicles.");
            }
            Entry { text, detail, booking, is_news: true }
        };
        self.enter(trip, Action::Seated, seated.into_iter().map(entry))
    }

    /// Gives free seats to the waiting list. A party that does not fit keeps its place.
    pub fn seat_those_waiting(&mut self, trip: &Trip) -> Result<()> {
        if trip.has_left(self.tx.now) {
            return Ok(());
        }
        let line = self.tx.waiting_list(trip.id)?;
        if line.is_empty() {
            return Ok(());
        }
        self.seat(trip, self.tx.seat_plan(trip)?.seat_line(&line))
    }

    /// Leaves word for the passenger and for whoever booked, unless they did it themselves.
    pub fn tell(&self, trip: &Trip, bookings: &[&Booking], text: &str) -> Result<()> {
        let members: BTreeSet<_> =
            bookings.iter().flat_map(|booking| booking.concerns_besides(self.actor.id)).collect();
        if members.is_empty() {
            return Ok(());
        }
        let notice = format!("{text} {}", self.signature(trip)?);
        members.into_iter().try_for_each(|member| self.write(|tx| tx.add_notice(member, &notice)))
    }

    pub fn finish(self) -> Result<Vec<Change>> {
        for (&(trip, member), &due) in
            self.notices_due.iter().filter(|(_, due)| **due > MOST_NOTICES)
        {
            let more = counted(due - MOST_NOTICES, "more change");
            let signature = self.signature(&self.tx.trip(trip)?)?;
            self.tx.add_notice(member, &format!("Your bookings had {more}. {signature}"))?;
        }
        Ok(self.changes)
    }

    fn write(&self, write: impl FnOnce(&Tx) -> Result<()>) -> Result<()> {
        if self.is_preview { Ok(()) } else { write(self.tx) }
    }

    fn signature(&self, trip: &Trip) -> Result<String> {
        Ok(format!("This is {}, changed by {}.", trip_title(self.tx, trip)?, self.actor.name))
    }

    fn enter(
        &mut self,
        trip: &Trip,
        action: Action,
        batch: impl Iterator<Item = Entry>,
    ) -> Result<()> {
        let (signature, mut events) = (self.signature(trip)?, Vec::new());
        for Entry { booking, detail, text, is_news } in batch {
            for member in booking.concerns_besides(self.actor.id).filter(|_| !self.is_preview) {
                let due = self.notices_due.entry((trip.id, member)).or_default();
                *due += 1;
                if *due <= MOST_NOTICES {
                    self.tx.add_notice(member, &format!("{text} {signature}"))?;
                }
            }
            events.push((booking.id, detail));
            if is_news && self.changes.len() < self.most_changes {
                let booking = BookingView::of(self.tx, self.actor, trip, booking)?;
                self.changes.push(Change { action, text, booking });
            }
        }
        self.write(|tx| tx.add_booking_events(self.actor.id, action, &events))
    }
}
