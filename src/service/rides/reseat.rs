//! Changing seats: to a free one, to someone else's, or in exchange for it.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::bookings::{BookingChange, find_to_change};
use super::desk::Desk;
use super::fields::{Holder, Replacing};
use super::find::vehicle_on;
use super::placing::{replace, seat_taken};
use super::rules::{is_held_from, must_be_able_to_give, seats_are_held};
use super::seen::{Seen, stale};
use super::titles::trip_title;
use super::views::BookingView;
use crate::club::booking::{Booking, BookingTask};
use crate::club::member::Member;
use crate::club::seat::Place;
use crate::club::trip::Trip;
use crate::club::{BookingId, TripId};
use crate::error::{Code, Error, Result};
use crate::service::{Consent, UseCase, Who, Work};
use crate::store::Tx;

#[derive(Clone, Default, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = NewSeat)]
pub struct Reseat {
    #[serde(skip)]
    pub id: BookingId,
    pub seat: String,
    /// Another vehicle of the same trip.
    pub vehicle: Option<String>,
    /// Cancel the booking in that seat.
    #[serde(default)]
    #[schema(value_type = Option<Replacing>)]
    pub replace: Holder,
    /// Move the passenger in that seat to the one that is left.
    #[serde(default)]
    #[schema(value_type = Option<Replacing>)]
    pub exchange: Holder,
    /// The booking's place as last seen, like `2B on B1`; 409 if it has moved.
    pub seen: Option<String>,
    /// The booking's trip as last seen.
    pub trip: Option<TripId>,
    /// That trip's revision as last seen.
    pub revision: Option<i64>,
    /// `""` asks before a seat is given up whose fare would stay due; that question's `answers[0]`
    /// agrees to it.
    #[serde(default, skip_serializing_if = "Consent::is_assumed")]
    #[schema(value_type = Option<String>)]
    pub agreed: Consent,
}

impl Reseat {
    /// Refused if the booking or its trip has changed since.
    pub fn as_shown(booking: &BookingView, seat: String) -> Self {
        Self {
            id: booking.id,
            seat,
            seen: Some(booking.place_token()),
            trip: Some(booking.trip),
            revision: Some(booking.trip_revision),
            ..Self::default()
        }
    }
}

impl UseCase for Reseat {
    type Reply = BookingChange;
    const WHO: Who = Who::Member;

    fn work(&self) -> Work<Self> {
        Work::Write(reseat)
    }
}

fn reseat(request: &Reseat, tx: &Tx, actor: &Member) -> Result<BookingChange> {
    if request.replace != Holder::Nobody && request.exchange != Holder::Nobody {
        return Err(Error::new(Code::Usage, msg!(reseat_replace_and_exchange))
            .hint(msg!(reseat_choose_one)));
    }
    let Reseat { id, trip, revision, .. } = *request;
    let seen = Seen { trip, revision, place: request.seen.as_deref() };
    let (trip, booking) = find_to_change(tx, actor, id, &seen, BookingTask::Move)?;
    let (Some(held), Some(number)) = (booking.place, booking.vehicle_number.as_deref()) else {
        let (passenger, trip) = (&booking.passenger, trip_title(tx, &trip)?);
        return Err(Error::conflict(msg!(reseat_is_waiting, passenger, trip))
            .hint(msg!(reseat_wait_for_a_seat)));
    };
    let number = request.vehicle.as_deref().unwrap_or(number);
    let place = vehicle_on(tx, &trip, number)?.place(&request.seat)?;
    if place == held {
        let (place, trip) = (booking.place_title(), trip_title(tx, &trip)?);
        let same = msg!(reseat_same_seat, passenger = booking.passenger, place, trip);
        return Err(Error::invalid(same).hint(msg!(reseat_name_another)));
    }
    let mut desk = Desk::new(tx, actor);
    let was_free = tx.booking_at(trip.id, place)?.is_none();
    let partner = make_way(&mut desk, &trip, place, request)?;
    let mut moves = vec![(booking, place)];
    moves.extend(partner.map(|partner| (partner, held)));
    moves.iter().try_for_each(|(booking, to)| must_be_able_to_move(actor, &trip, booking, *to))?;
    // From a kept seat, it would take a free one and give none back.
    if trip.keeps(held) && !trip.keeps(place) && was_free && is_held_from(tx, actor, &trip)? {
        return Err(seats_are_held(tx, &trip)?.hint(msg!(trip_ask_an_organiser)));
    }
    desk.reseat(&trip, moves, None)?;
    let warnings = request.agreed.covers(desk.forfeits())?;
    Ok(BookingChange { warnings, ..BookingChange::of(desk, &trip, id)? })
}

/// A car's owner moves its passengers only within it.
fn must_be_able_to_move(actor: &Member, trip: &Trip, booking: &Booking, to: Place) -> Result<()> {
    Booking { place: Some(to), ..booking.clone() }.must_be_managed_by(
        actor,
        trip,
        BookingTask::Move,
    )?;
    must_be_able_to_give(actor, trip, to)
}

/// Gives whoever leaves `place` for the mover's old seat, if anyone does.
fn make_way(
    desk: &mut Desk,
    trip: &Trip,
    place: Place,
    request: &Reseat,
) -> Result<Option<Booking>> {
    let (tx, actor) = (desk.tx, desk.actor);
    match tx.booking_at(trip.id, place)? {
        Some(holder) if request.exchange.is(&holder) => {
            holder.must_be_managed_by(actor, trip, BookingTask::Move)?;
            Ok(Some(holder))
        }
        _ if matches!(request.exchange, Holder::Booking(_)) => {
            Err(stale(msg!(reseat_partner_gone, seat = place.seat, trip = trip_title(tx, trip)?)))
        }
        Some(holder) if request.replace.is(&holder) => replace(desk, trip, &holder).map(|()| None),
        Some(holder) => {
            let refusal = seat_taken(tx, actor, trip, &holder)?;
            Err(match holder.is_managed_by(actor, trip) {
                true => refusal.hint(msg!(reseat_exchange_or_replace)),
                false => refusal.hint(msg!(reseat_ask_to_exchange)),
            })
        }
        None => Ok(None),
    }
}
