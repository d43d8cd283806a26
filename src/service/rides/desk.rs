//! Every change to a booking goes through here, so that the journal records it, those it concerns
//! are told, the cash book follows, and the reply names it. Changes come in batches, which cost
//! little more than their rows.

use std::collections::{BTreeMap, BTreeSet};

use super::change::Change;
use super::pricing::stays_due;
use super::titles::journey;
use super::views::BookingView;
use crate::catalogue::Message;
use crate::club::booking::{Booking, BookingStatus};
use crate::club::door::{Leg, Presence};
use crate::club::fares::Fare;
use crate::club::member::Member;
use crate::club::seat::Place;
use crate::club::trip::{LARGEST_PARTY, Trip};
use crate::club::{BookingId, EventId, MemberId, TripId, VehicleId};
use crate::error::Result;
use crate::journal::{BookingEvent, Cause, Deed, Event};
use crate::service::cash::settle;
use crate::service::narrator::Narrator;
use crate::store::Tx;

/// The events that one member's notice holds about one trip. The rest are counted in one more.
const MOST_NOTICES: usize = LARGEST_PARTY;

pub(super) struct Desk<'a> {
    pub tx: &'a Tx<'a>,
    pub actor: &'a Member,
    /// Whom the journal names. `None` is the program itself.
    by: Option<MemberId>,
    narrator: Narrator<'a>,
    is_preview: bool,
    changes: Vec<Change>,
    most_changes: usize,
    notices_due: BTreeMap<(TripId, MemberId), usize>,
    forfeits: Vec<Message>,
}

/// One booking's part in a batch.
struct Entry {
    /// As it is afterwards.
    booking: Booking,
    deed: Deed,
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
            by: Some(actor.id),
            narrator: Narrator::new(tx),
            is_preview: false,
            changes: Vec::new(),
            most_changes: usize::MAX,
            notices_due: BTreeMap::new(),
            forfeits: Vec::new(),
        }
    }

    /// It lists the changes and writes nothing, so it works on a connection that only reads.
    pub fn for_preview(tx: &'a Tx<'a>, actor: &'a Member) -> Self {
        Self { is_preview: true, ..Self::new(tx, actor) }
    }

    /// For what nobody asked for. Everyone concerned is told, `viewer` too, and there is no reply.
    pub fn unattended(tx: &'a Tx<'a>, viewer: &'a Member) -> Self {
        Self { by: None, most_changes: 0, ..Self::new(tx, viewer) }
    }

    /// The reply leaves out the changes after these.
    pub fn naming_at_most(self, most_changes: Option<usize>) -> Self {
        Self { most_changes: most_changes.unwrap_or(usize::MAX), ..self }
    }

    /// Records a booking that was just added. The reply has it already, so it is no `Change`.
    pub fn record_new(&self, trip: &Trip, booking: &Booking) -> Result<()> {
        let deed = match booking.place {
            Some(seat) => Deed::Booked { seat },
            None => Deed::Queued { place: booking.place_in_line.unwrap_or_default() },
        };
        settle(self.tx, self.by, booking)?;
        let told = Vec::from_iter(booking.concerns_besides(self.by));
        self.confirm(booking, self.record(trip, booking.id, deed, &told)?)
    }

    pub fn cancel(&mut self, trip: &Trip, booking: &Booking, cause: Option<Cause>) -> Result<()> {
        self.cancel_all(trip, vec![booking.clone()], cause)
    }

    pub fn cancel_all(
        &mut self,
        trip: &Trip,
        mut all: Vec<Booking>,
        cause: Option<Cause>,
    ) -> Result<()> {
        self.write(|tx| match cause {
            Some(Cause::TripCancelled) => tx.call_off_bookings(&ids(&all)),
            _ => tx.cancel_bookings(&ids(&all)),
        })?;
        if matches!(cause, None | Some(Cause::Replaced)) {
            all.iter_mut().try_for_each(|booking| self.forfeit_if_late(trip, booking))?;
        }
        let entry = |booking: Booking| Entry {
            deed: Deed::Cancelled { from: booking.whereabouts(), cause },
            booking: Booking { status: BookingStatus::Cancelled, place_in_line: None, ..booking },
            is_news: true,
        };
        self.enter(trip, all.into_iter().map(entry))
    }

    fn forfeit_if_late(&mut self, trip: &Trip, booking: &mut Booking) -> Result<()> {
        let is_late = booking.is_forfeited_by(self.actor.id, trip, self.tx.now);
        let Some(fare) = booking.fare.filter(|_| is_late) else { return Ok(()) };
        let fare = Fare { forfeited: true, ..fare };
        booking.fare = Some(fare);
        self.forfeits.push(stays_due(self.tx, trip, booking, fare)?);
        self.write(|tx| tx.set_fare(booking.id, fare))
    }

    /// Says which fares stay due for seats that were given up so far, so that it can be asked first.
    pub fn forfeits(&self) -> Vec<Message> {
        self.forfeits.clone()
    }

    /// Its passenger was there or was not, so nobody is told.
    pub fn tick(
        &mut self,
        trip: &Trip,
        mut booking: Booking,
        leg: Leg,
        present: Presence,
    ) -> Result<()> {
        if booking.presence(leg) == present {
            return Ok(());
        }
        match leg {
            Leg::Out => booking.boarded = present,
            Leg::Home => booking.returned = present,
        }
        self.write(|tx| tx.save_ticks(&booking))?;
        let deed = Deed::Checked { leg, present };
        self.record(trip, booking.id, deed.clone(), &[])?;
        self.name(trip, booking, deed)
    }

    /// Brings back all that is still marked as called off, in its seat or its order in line.
    pub fn restore(&mut self, trip: &Trip) -> Result<()> {
        let all = self.tx.called_off_bookings(trip.id)?;
        self.write(|tx| tx.restore_bookings(trip.id))?;
        let entry = |booking: Booking| Entry {
            deed: Deed::Restored { to: booking.whereabouts() },
            booking: match booking.place {
                Some(_) => Booking { status: BookingStatus::Booked, ..booking },
                None => Booking { status: BookingStatus::Waiting, ..booking },
            },
            is_news: true,
        };
        self.enter(trip, all.into_iter().map(entry))
    }

    /// Saves the booking's stop and note, as `deed` says.
    pub fn amend(
        &mut self,
        trip: &Trip,
        booking: Booking,
        deed: Deed,
        is_news: bool,
    ) -> Result<()> {
        self.write(|tx| tx.amend_booking(&booking))?;
        self.enter(trip, std::iter::once(Entry { booking, deed, is_news }))
    }

    /// One may move to the place that another leaves. `successor` replaces the vehicle of them all.
    pub fn reseat(
        &mut self,
        trip: &Trip,
        moves: Vec<(Booking, Place)>,
        successor: Option<VehicleId>,
    ) -> Result<()> {
        if moves.len() > 1 {
            // The index that gives a seat one passenger is checked row by row, so all get up first.
            self.write(|tx| tx.cancel_bookings(&ids(moves.iter().map(|(booking, _)| booking))))?;
        }
        self.write(|tx| tx.seat_bookings(&moves))?;
        let entry = |(booking, place): (Booking, Place)| {
            // The same seat in the vehicle that replaces theirs is no news to whoever swapped them.
            let is_news = successor != Some(place.vehicle)
                || booking.place.is_none_or(|held| held.seat != place.seat);
            let deed = Deed::Moved { from: booking.whereabouts(), seat: place };
            Entry { booking: booking.seated(trip, place), deed, is_news }
        };
        self.enter(trip, moves.into_iter().map(entry))
    }

    /// Puts these at the front of the waiting list, in their order.
    pub fn unseat(&mut self, trip: &Trip, bookings: Vec<Booking>) -> Result<()> {
        self.write(|tx| tx.put_first_in_line(trip.id, &ids(&bookings)))?;
        let entry = |(booking, place): (Booking, u32)| {
            let deed = Deed::Unseated { from: booking.whereabouts(), place };
            Entry { booking: booking.waiting_at(place), deed, is_news: true }
        };
        self.enter(trip, bookings.into_iter().zip(1..).map(entry))
    }

    /// Each keeps its seat, or waits in booking order.
    pub fn transfer(&mut self, bookings: Vec<Booking>, to: &Trip) -> Result<()> {
        self.write(|tx| tx.transfer_bookings(&ids(&bookings), to))?;
        let entry = |booking: Booking| Entry {
            deed: Deed::Transferred { from: booking.trip },
            booking,
            is_news: false,
        };
        self.enter(to, bookings.into_iter().map(entry))
    }

    /// Takes these off the waiting list.
    pub fn seat(&mut self, trip: &Trip, seated: Vec<(Booking, Place)>) -> Result<()> {
        self.write(|tx| tx.seat_bookings(&seated))?;
        let split = split_parties(&seated);
        let entry = |(booking, place): (Booking, Place)| {
            let deed = Deed::Seated { seat: place, split: split.contains(&booking.party) };
            Entry { booking: booking.seated(trip, place), deed, is_news: true }
        };
        self.enter(trip, seated.into_iter().map(entry))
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
        self.seat(trip, self.tx.seat_plan(trip)?.seat_line(&line, trip, self.tx.now))
    }

    pub fn finish(self) -> Result<Vec<Change>> {
        for (&(trip, member), &due) in
            self.notices_due.iter().filter(|(_, due)| **due > MOST_NOTICES)
        {
            let (journey, count) = (journey(self.tx, &self.tx.trip(trip)?)?, due - MOST_NOTICES);
            let event = Event::NoticesCapped { member, trip, journey, count };
            self.tx.add_notice(member, self.tx.record(self.by, event)?)?;
        }
        Ok(self.changes)
    }

    fn write(&self, write: impl FnOnce(&Tx) -> Result<()>) -> Result<()> {
        if self.is_preview { Ok(()) } else { write(self.tx) }
    }

    fn enter(&mut self, trip: &Trip, batch: impl Iterator<Item = Entry>) -> Result<()> {
        for Entry { booking, deed, is_news } in batch {
            if !self.is_preview {
                let told = Vec::from_iter(booking.concerns_besides(self.by).filter(|member| {
                    let due = self.notices_due.entry((trip.id, *member)).or_default();
                    *due += 1;
                    *due <= MOST_NOTICES
                }));
                self.confirm(&booking, self.record(trip, booking.id, deed.clone(), &told)?)?;
                settle(self.tx, self.by, &booking)?;
            }
            if is_news {
                self.name(trip, booking, deed)?;
            }
        }
        Ok(())
    }

    fn name(&mut self, trip: &Trip, booking: Booking, deed: Deed) -> Result<()> {
        if self.changes.len() < self.most_changes {
            let booking = BookingView::of(self.tx, self.actor, trip, booking)?;
            self.changes.push(Change::new(deed.action(), self.narrator.name(deed)?, booking));
        }
        Ok(())
    }

    /// Adds it to the notice of each of `told`.
    fn record(
        &self,
        trip: &Trip,
        booking: BookingId,
        deed: Deed,
        told: &[MemberId],
    ) -> Result<EventId> {
        let journey = (!told.is_empty()).then(|| journey(self.tx, trip)).transpose()?;
        let event = BookingEvent { deed, booking, trip: trip.id, journey, upgrade: false };
        let event = self.tx.record(self.by, Event::Booking(event))?;
        told.iter().try_for_each(|member| self.tx.add_notice(*member, event)).map(|()| event)
    }

    fn confirm(&self, booking: &Booking, event: EventId) -> Result<()> {
        let owner = self.by.filter(|by| booking.belongs_to(*by));
        owner.map_or(Ok(()), |owner| self.tx.confirm(owner, event))
    }
}
