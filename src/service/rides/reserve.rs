//! Making bookings.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::desk::Desk;
use super::fields::{Holder, Replacing, null_as_default};
use super::find::{Doubt, Ride};
use super::overlaps;
use super::party::{family_left_behind, passengers, second_places, split};
use super::placing::{Seating, Wish, choose_places};
use super::pricing::{fare_of, price};
use super::rules::{must_allow_more, must_be_open_to, must_take};
use super::seen::must_be_at;
use super::stops::read_stop;
use super::views::{BookingView, Replaced};
use crate::catalogue::Message;
use crate::club::TripId;
use crate::club::member::Member;
use crate::club::money::Amount;
use crate::club::names::{Field, optional_text};
use crate::club::vehicle::Vehicle;
use crate::error::{Code, Error, Result};
use crate::service::consent::Consent;
use crate::service::{UseCase, Who, Work};
use crate::store::Tx;
use crate::store::bookings::NewBooking;

/// Names a vehicle, a trip or both. With no passenger and no member, you ride.
#[derive(Clone, Default, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = NewBooking)]
pub struct Reserve {
    pub vehicle: Option<String>,
    pub trip: Option<TripId>,
    /// `2B` or `2,2`; the first free one unless given. The rest of a party sits beside it.
    pub seat: Option<String>,
    /// Guests' names.
    #[serde(default, deserialize_with = "null_as_default")]
    #[schema(value_type = Option<Vec<String>>)]
    pub passengers: Vec<String>,
    /// The names of guests who pay a child's fare.
    #[serde(default, deserialize_with = "null_as_default")]
    #[schema(value_type = Option<Vec<String>>)]
    pub children: Vec<String>,
    /// Members' IDs or names.
    #[serde(default, deserialize_with = "null_as_default")]
    #[schema(value_type = Option<Vec<String>>)]
    pub members: Vec<String>,
    /// You and your dependants ride too, but for those who have a place on the trip already.
    #[serde(default, deserialize_with = "null_as_default")]
    #[schema(value_type = Option<bool>)]
    pub family: bool,
    /// Join the waiting list if there is no room.
    #[serde(default, deserialize_with = "null_as_default")]
    #[schema(value_type = Option<bool>)]
    pub wait: bool,
    /// Cancel the booking in that seat.
    #[serde(default)]
    #[schema(value_type = Option<Replacing>)]
    pub replace: Holder,
    /// The name of the stop where they get on; the departure unless given.
    pub stop: Option<String>,
    /// For the organisers, such as a wheelchair.
    pub note: Option<String>,
    /// The trip's, as last seen; 409 if it has changed.
    pub revision: Option<i64>,
    /// The sum of the fares, as it was shown. If it is right, `agreed` need not cover it.
    pub price: Option<Amount>,
    /// `""` asks before booking someone twice or on two trips at once, splitting a party, or
    /// charging fares; that question's `answers[0]` agrees to it.
    #[serde(default)]
    #[schema(value_type = Option<String>)]
    pub agreed: Consent,
}

impl UseCase for Reserve {
    type Reply = Vec<BookingView>;
    const WHO: Who = Who::Member;

    fn work(&self) -> Work<Self> {
        Work::Write(reserve)
    }
}

fn reserve(request: &Reserve, tx: &Tx, actor: &Member) -> Result<Vec<BookingView>> {
    let (trip, vehicle) =
        Ride { vehicle: request.vehicle.as_deref(), trip: request.trip }.find(tx)?;
    trip.must_be_changeable_by(actor, tx.now)?;
    must_be_open_to(tx, actor, &trip)?;
    must_be_at(tx, &trip, request.revision)?;
    let stop = read_stop(tx, &trip, request.stop.as_deref().unwrap_or_default())?;
    let note = optional_text(Field::Note, request.note.as_deref().unwrap_or_default())?;
    let family = if request.family { family_left_behind(tx, actor, &trip)? } else { Vec::new() };
    let guests = [&request.passengers[..], &request.children];
    let passengers = passengers(tx, actor, family, &request.members, guests)?;
    must_take(tx, actor, &trip, &passengers)?;
    // Before anyone is replaced, so that giving a seat to its own passenger is noticed.
    let mut surprises = second_places(tx, actor, &trip, &passengers, &request.agreed)?;
    for (all, more) in surprises.iter_mut().zip(overlaps::of_party(tx, &trip, &passengers)?) {
        all.extend(more);
    }
    let mut desk = Desk::new(tx, actor);
    let (size, replace, wait) = (passengers.len(), request.replace, request.wait);
    let wish =
        Wish { size, vehicle: vehicle.as_ref(), seat: request.seat.as_deref(), replace, wait };
    let seating = choose_places(&mut desk, &trip, &wish);
    // Once a booking of their own is replaced, and before any advice to wait that would not help.
    must_allow_more(tx, actor, &trip, size)?;
    let Seating { places, replaced } = seating?;

    let doubt = match (request.trip, &vehicle) {
        (None, Some(vehicle)) => Doubt::about(tx, vehicle)?.map(|doubt| doubt.warning()),
        _ => None,
    };
    let priced = passengers.iter().map(|it| Ok((it, fare_of(tx, actor, &trip, it)?)));
    let priced = priced.collect::<Result<Vec<_>>>()?;
    // A script reads the fares in the reply, and needs no warning of them.
    let price = match request.agreed != Consent::Assumed || request.price.is_some() {
        true => price(tx, actor, &trip, &priced, request.price.as_ref(), places.is_none())?,
        false => None,
    };
    let of_the_party = doubt.into_iter().chain(split(&trip, size, places.as_deref()));
    let of_the_party = of_the_party.chain(desk.forfeits()).chain(price);
    surprises[0].splice(..0, of_the_party);
    if request.agreed.covers(surprises.concat())?.is_empty() {
        surprises.fill(Vec::new());
    }

    let mut bookings: Vec<BookingView> = Vec::new();
    for (index, ((passenger, fare), warnings)) in priced.into_iter().zip(surprises).enumerate() {
        let place = places.as_ref().map(|places| places[index]);
        let party = bookings.first().map(|first| first.id);
        let (stop, note) = (stop.as_deref(), note.as_deref());
        let new = NewBooking {
            trip: &trip,
            place,
            passenger,
            booked_by: actor.id,
            party,
            stop,
            note,
            fare,
        };
        bookings.push(book(&desk, &new, vehicle.as_ref(), warnings)?);
    }
    let changes = desk.finish()?;
    if let (Some(first), Some(holder), [change]) = (bookings.first_mut(), replaced, &changes[..]) {
        first.replaced = Some(Box::new(Replaced::of(holder, change.text())));
    }
    Ok(bookings)
}

fn book(
    desk: &Desk,
    new: &NewBooking,
    wanted: Option<&Vehicle>,
    mut warnings: Vec<Message>,
) -> Result<BookingView> {
    let (tx, trip) = (desk.tx, new.trip);
    let booking = tx.add_booking(new)?.ok_or_else(|| {
        Error::new(Code::SeatTaken, msg!(reserve_seat_taken)).hint(msg!(reserve_choose_another))
    })?;
    if let Some(wanted) = wanted.filter(|wanted| new.place.is_some() && !booking.is_in(wanted.id)) {
        let passenger = &booking.passenger;
        warnings.push(msg!(reserve_in_another_vehicle, vehicle = wanted, passenger));
    }
    desk.record_new(trip, &booking)?;
    let warning = (!warnings.is_empty()).then(|| Message::sentences(warnings));
    Ok(BookingView { warning, ..BookingView::of(tx, desk.actor, trip, booking)? })
}
