//! Finding and cancelling bookings.

use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::change::Change;
use super::desk::Desk;
use super::find::Ride;
use super::seen::Seen;
use super::titles::trip_title;
use super::views::BookingView;
use crate::catalogue::Message;
use crate::club::booking::{Booking, BookingStatus, BookingTask};
use crate::club::member::Member;
use crate::club::trip::Trip;
use crate::club::{BookingId, TripId};
use crate::error::{Code, Error, Result};
use crate::journal::Cause;
use crate::service::{Consent, UseCase, Who, Work, collect};
use crate::store::Tx;

/// A booking that is not cancelled, named by its ID or by its seat.
#[derive(Clone, Default, Serialize, Deserialize, IntoParams)]
#[serde(default)]
pub struct FindBooking {
    #[param(value_type = Option<i64>)]
    pub id: Option<BookingId>,
    /// With no `trip`, it stands for its next.
    pub vehicle: Option<String>,
    /// `2B` or `2,2`; a vehicle with one seat needs none.
    pub seat: Option<String>,
    /// The trip that the booking must be on.
    #[param(value_type = Option<i64>)]
    pub trip: Option<TripId>,
}

/// Frees a seat, or leaves the waiting list.
#[derive(Clone, Default, Serialize, Deserialize, IntoParams)]
#[serde(default)]
pub struct CancelBooking {
    #[serde(skip)]
    pub id: BookingId,
    /// The booking's place as last seen: `waiting`, or like `2B on B1`; 409 if it has moved.
    pub seen: Option<String>,
    /// The booking's trip as last seen.
    #[param(value_type = Option<i64>)]
    pub trip: Option<TripId>,
    /// That trip's revision as last seen.
    pub revision: Option<i64>,
    /// All who were booked with it too.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub party: bool,
    /// `""` asks before a seat is given up whose fare would stay due; that question's `answers[0]`
    /// agrees to it.
    #[serde(default, skip_serializing_if = "Consent::is_assumed")]
    #[param(value_type = Option<String>)]
    pub agreed: Consent,
}

/// A booking after a request, and all that the request did, this booking included.
#[derive(Serialize, Deserialize, ToSchema)]
pub struct BookingChange {
    #[serde(flatten)]
    pub booking: BookingView,
    pub changes: Vec<Change>,
    /// What would have been asked first, of someone who could answer.
    #[serde(default)]
    pub warnings: Vec<Message>,
}

impl UseCase for FindBooking {
    type Reply = BookingView;
    const WHO: Who = Who::Member;

    fn work(&self) -> Work<Self> {
        Work::Read(|request, tx, caller| {
            let (trip, booking) = match request.id {
                Some(id) => find_by_id(tx, id, request.trip)?,
                None => find_by_seat(tx, request)?,
            };
            BookingView::of(tx, caller, &trip, booking)
        })
    }
}

pub(super) fn find_by_id(tx: &Tx, id: BookingId, trip: Option<TripId>) -> Result<(Trip, Booking)> {
    let refusal = match tx.requested_booking(id)? {
        booking if booking.status == BookingStatus::Cancelled => {
            Error::conflict(msg!(booking_already_cancelled, id, trip = booking.trip))
        }
        booking if trip.is_some_and(|trip| trip != booking.trip) => {
            Error::not_found(msg!(booking_on_another_trip, id, trip = booking.trip))
        }
        booking => return Ok((tx.trip(booking.trip)?, booking)),
    };
    Err(refusal.hint(msg!(bookings_are_listed)))
}

fn find_by_seat(tx: &Tx, request: &FindBooking) -> Result<(Trip, Booking)> {
    let (trip, vehicle) =
        Ride { vehicle: request.vehicle.as_deref(), trip: request.trip }.find(tx)?;
    let only_seat = || Some(vehicle.as_ref()?.layout.only_seat()?.to_string());
    let (Some(vehicle), Some(seat)) = (&vehicle, request.seat.clone().or_else(only_seat)) else {
        return Err(
            Error::new(Code::Usage, msg!(booking_seat_not_named)).hint(msg!(booking_name_a_seat))
        );
    };
    let place = vehicle.place(&seat)?;
    let Some(booking) = tx.booking_at(trip.id, place)? else {
        let (seat, trip) = (place.seat, trip_title(tx, &trip)?);
        return Err(Error::not_found(msg!(booking_seat_is_free, seat, vehicle, trip))
            .hint(msg!(booking_check_the_map)));
    };
    Ok((trip, booking))
}

pub(super) fn find_to_change(
    tx: &Tx,
    actor: &Member,
    id: BookingId,
    seen: &Seen,
    task: BookingTask,
) -> Result<(Trip, Booking)> {
    let (trip, booking) = find_by_id(tx, id, None)?;
    seen.must_match(tx, &trip, &booking)?;
    booking.must_be_managed_by(actor, &trip, task)?;
    trip.must_be_changeable_by(actor, tx.now)?;
    Ok((trip, booking))
}

/// The booking alone, or its whole party if that `is_wanted`. The actor must manage them all.
pub(super) fn with_its_party(
    desk: &Desk,
    trip: &Trip,
    booking: Booking,
    is_wanted: bool,
    task: BookingTask,
) -> Result<Vec<Booking>> {
    let party = if is_wanted { desk.tx.party_of(&booking)? } else { vec![booking] };
    party.iter().try_for_each(|booking| booking.must_be_managed_by(desk.actor, trip, task))?;
    Ok(party)
}

impl CancelBooking {
    /// Refused if the booking or its trip has changed since.
    pub fn as_shown(booking: &BookingView) -> Self {
        Self {
            id: booking.id,
            seen: Some(booking.place_token()),
            trip: Some(booking.trip),
            revision: Some(booking.trip_revision),
            ..Self::default()
        }
    }
}

impl UseCase for CancelBooking {
    type Reply = BookingChange;
    const WHO: Who = Who::Member;

    fn work(&self) -> Work<Self> {
        Work::Write(cancel)
    }
}

fn cancel(request: &CancelBooking, tx: &Tx, actor: &Member) -> Result<BookingChange> {
    let CancelBooking { id, trip, revision, .. } = *request;
    let seen = Seen { trip, revision, place: request.seen.as_deref() };
    let (trip, booking) = find_to_change(tx, actor, id, &seen, BookingTask::Cancel)?;
    let mut desk = Desk::new(tx, actor);
    let party = with_its_party(&desk, &trip, booking, request.party, BookingTask::Cancel)?;
    desk.cancel_all(&trip, party, None)?;
    let warnings = request.agreed.covers(desk.forfeits())?;
    Ok(BookingChange { warnings, ..BookingChange::of(desk, &trip, id)? })
}

impl BookingChange {
    pub(super) fn of(mut desk: Desk, trip: &Trip, id: BookingId) -> Result<Self> {
        desk.seat_those_waiting(trip)?;
        Ok(Self {
            warnings: desk.forfeits(),
            booking: BookingView::of(desk.tx, desk.actor, trip, desk.tx.booking(id)?)?,
            changes: desk.finish()?,
        })
    }
}

/// Cancels what lies ahead for a member who is being removed, and for their guests.
pub(in crate::service) fn free_seats_of(
    tx: &Tx,
    actor: &Member,
    member: &Member,
) -> Result<Vec<Change>> {
    let mut bookings =
        collect(usize::MAX, |sink| tx.each_booking_of(member.id, tx.now, false, sink))?;
    bookings.retain(|booking| booking.member.is_none_or(|passenger| passenger == member.id));
    let mut desk = Desk::new(tx, actor);
    for on_one_trip in bookings.chunk_by(|one, other| one.trip == other.trip) {
        let trip = tx.trip(on_one_trip[0].trip)?;
        desk.cancel_all(&trip, on_one_trip.to_vec(), Some(Cause::MemberLeft(member.id)))?;
        desk.seat_those_waiting(&trip)?;
    }
    desk.finish()
}
