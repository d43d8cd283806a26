//! Making bookings.

use super::desk::{Change, Desk};
use super::find::Ride;
use super::views::{BookingView, trip_title};
use crate::club::BookingId;
use crate::club::booking::{Action, Booking, Passenger};
use crate::club::member::Member;
use crate::club::names::free_text;
use crate::club::seat::Seat;
use crate::club::seating::Place;
use crate::club::trip::{LARGEST_PARTY, MOST_WAITING, Trip};
use crate::club::vehicle::Vehicle;
use crate::error::{Code, Error, Result};
use crate::service::Caller;
use crate::service::members::find_member;
use crate::store::Tx;
use crate::store::bookings::NewBooking;
use crate::words::{capitalised, counted, grouped, joined};

/// With no passenger named, the caller rides.
#[derive(Clone, Default)]
pub struct Reservation {
    pub ride: Ride,
    /// For the first passenger; the rest of a party sits beside it.
    pub seat: Option<String>,
    /// Members' IDs.
    pub members: Vec<String>,
    pub guests: Vec<String>,
    pub replace: Replace,
    /// Joins the waiting list if there is no room.
    pub wait: bool,
}

/// Whom the seat may be taken from.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Replace {
    #[default]
    Nobody,
    Anyone,
    /// The one that a question named, and not whoever has taken the seat since.
    Booking(BookingId),
}

impl Replace {
    /// For a front end's plain switch.
    pub fn anyone_if(is_asked: bool) -> Self {
        if is_asked { Self::Anyone } else { Self::Nobody }
    }

    pub(super) fn allows(self, holder: &Booking) -> bool {
        [Self::Anyone, Self::Booking(holder.id)].contains(&self)
    }
}

pub struct Reserved {
    pub bookings: Vec<BookingView>,
    /// The booking that was replaced, if any.
    pub changes: Vec<Change>,
}

impl Caller<'_> {
    pub fn reserve(&self, request: &Reservation) -> Result<Reserved> {
        self.write(|tx, actor| {
            let (trip, vehicle) = request.ride.find(tx)?;
            trip.must_be_changeable_by(actor, tx.now)?;
            let passengers = passengers(tx, actor, request)?;
            let mut desk = Desk::new(tx, actor);
            let places =
                match choose_places(&mut desk, &trip, vehicle.as_ref(), request, passengers.len())?
                {
                    Some(places) => places.into_iter().map(Some).collect(),
                    None => vec![None; passengers.len()],
                };
            let mut bookings: Vec<BookingView> = Vec::new();
            for (passenger, place) in passengers.iter().zip(places) {
                let party = bookings.first().map(|first| first.id);
                let new = NewBooking { trip: &trip, place, passenger, booked_by: actor.id, party };
                bookings.push(book(&desk, &new, vehicle.as_ref())?);
            }
            Ok(Reserved { bookings, changes: desk.finish()? })
        })
    }
}

fn passengers(tx: &Tx, actor: &Member, request: &Reservation) -> Result<Vec<Passenger>> {
    match request.members.len() + request.guests.len() {
        0 => Ok(vec![Passenger::Member(actor.clone())]),
        1..=LARGEST_PARTY => {
            let members =
                request.members.iter().map(|id| find_member(tx, id).map(Passenger::Member));
            let guests = request
                .guests
                .iter()
                .map(|name| free_text("A passenger's name", name).map(Passenger::Guest));
            members.chain(guests).collect()
        }
        _ => Err(Error::over_limit(format!("A party is at most {LARGEST_PARTY} passengers."))
            .hint("Book it in parts.")),
    }
}

/// A place for each passenger, or `None` for the waiting list.
fn choose_places(
    desk: &mut Desk,
    trip: &Trip,
    vehicle: Option<&Vehicle>,
    request: &Reservation,
    size: usize,
) -> Result<Option<Vec<Place>>> {
    let tx = desk.tx;
    let only_seat = || match (vehicle, trip.vehicles.as_slice()) {
        (Some(only), _) | (None, [only]) if only.layout.capacity() == 1 => Some("1A"),
        _ => None,
    };
    let may_replace = request.replace != Replace::Nobody;
    let typed_seat = request.seat.as_deref().or_else(|| only_seat().filter(|_| may_replace));
    let anchor = typed_seat.map(|typed| named_place(tx, trip, vehicle, typed)).transpose()?;
    let places = match anchor {
        None if may_replace => {
            return Err(Error::new(Code::Usage, "Replacing a passenger needs a seat.")
                .hint("Name the seat to take."));
        }
        None => tx.seat_plan(trip)?.seat_party(size, vehicle.map(|vehicle| vehicle.id)),
        Some(anchor) => {
            match tx.booking_at(trip.id, anchor)? {
                Some(holder) if request.replace.allows(&holder) => replace(desk, trip, &holder)?,
                Some(_) if request.wait && free_seats(tx, trip)? < size => {
                    return join_the_line(tx, trip, size);
                }
                Some(holder) => return Err(seat_taken(tx, desk.actor, trip, &holder)?),
                None => {}
            }
            if size == 1 {
                Some(vec![anchor])
            } else {
                tx.seat_plan(trip)?.seat_party_at(size, anchor)
            }
        }
    };
    match places {
        Some(places) => Ok(Some(places)),
        None if request.wait && !may_replace => join_the_line(tx, trip, size),
        None => Err(no_room(tx, desk.actor, trip, size)?),
    }
}

/// With no vehicle named, the seat is sought through the trip's vehicles in order.
fn named_place(tx: &Tx, trip: &Trip, vehicle: Option<&Vehicle>, typed: &str) -> Result<Place> {
    if let (Some(vehicle), _) | (None, [vehicle]) = (vehicle, trip.vehicles.as_slice()) {
        return vehicle.place(typed);
    }
    let seat: Seat = typed.parse()?;
    let having_it =
        trip.vehicles.iter().find(|vehicle| vehicle.layout.has(seat)).ok_or_else(|| {
            Error::invalid(format!("No vehicle of trip {} has a seat {seat}.", trip.id))
                .hint("Look at the trip's seat map.")
        })?;
    let free = tx.seat_plan(trip)?.free_places(None).find(|place| place.seat == seat);
    Ok(free.unwrap_or(Place { vehicle: having_it.id, seat }))
}

pub(super) fn replace(desk: &mut Desk, trip: &Trip, holder: &Booking) -> Result<()> {
    holder.must_be_managed_by(desk.actor, trip, "replace")?;
    desk.cancel(trip, holder, Some("the seat was given to someone else"))
}

fn free_seats(tx: &Tx, trip: &Trip) -> Result<usize> {
    Ok(trip.capacity().saturating_sub(tx.load_of(trip.id)?.booked))
}

fn join_the_line(tx: &Tx, trip: &Trip, size: usize) -> Result<Option<Vec<Place>>> {
    if trip.has_left(tx.now) {
        Err(Error::new(Code::TripFull, format!("Trip {} is full and has left.", trip.id))
            .hint("Its waiting list is closed."))
    } else if tx.load_of(trip.id)?.waiting + size > MOST_WAITING {
        Err(Error::over_limit(format!(
            "A waiting list holds at most {} passengers.",
            grouped(MOST_WAITING)
        ))
        .hint("Ask an organiser to add a vehicle."))
    } else {
        Ok(None)
    }
}

pub(super) fn seat_taken(tx: &Tx, actor: &Member, trip: &Trip, holder: &Booking) -> Result<Error> {
    let plan = tx.seat_plan(trip)?;
    let vehicle = holder.place.map(|place| place.vehicle);
    let nearby = plan.free_places(vehicle).filter(|place| Some(place.vehicle) == vehicle).take(3);
    let advice = match (
        joined(nearby.map(|place| place.seat.to_string()), "or"),
        plan.free_places(None).count(),
    ) {
        (_, 0) => "The trip is full: join its waiting list with --wait".to_owned(),
        (nearby, _) if nearby.is_empty() => {
            "Choose a seat in another of the trip's vehicles".to_owned()
        }
        (nearby, _) => format!("Choose a free seat, such as {nearby}"),
    };
    let or_replace =
        if holder.is_managed_by(actor, trip) { ", or take this one with --replace" } else { "" };
    Ok(Error::new(
        Code::SeatTaken,
        format!("{} is taken by {}.", capitalised(&holder.whereabouts()), holder.passenger),
    )
    .hint(format!("{advice}{or_replace}.")))
}

fn no_room(tx: &Tx, actor: &Member, trip: &Trip, size: usize) -> Result<Error> {
    if let (1, 1, [holder, ..]) =
        (size, trip.capacity(), tx.bookings_of_trip(trip.id, false)?.as_slice())
        && holder.place.is_some()
    {
        return seat_taken(tx, actor, trip, holder);
    }
    let title = capitalised(&trip_title(tx, trip)?);
    let message = match free_seats(tx, trip)? {
        0 => format!("{title} is full: every seat is taken."),
        free => format!(
            "{title} has only {} for a party of {size}, so nobody was booked.",
            counted(free, "free seat")
        ),
    };
    Ok(Error::new(Code::TripFull, message).hint("Join its waiting list with --wait."))
}

fn book(desk: &Desk, new: &NewBooking, wanted: Option<&Vehicle>) -> Result<BookingView> {
    let (tx, trip) = (desk.tx, new.trip);
    let mut warnings = Vec::new();
    if let Passenger::Member(member) = new.passenger
        && let Some(first) = tx.first_booking_of(member.id, trip)?
    {
        warnings.push(format!(
            "{} already has {} on this trip (booking {}).",
            member.name,
            first.whereabouts(),
            first.id
        ));
    }
    let booking = tx.add_booking(new)?.ok_or_else(|| {
        Error::new(Code::SeatTaken, "That seat is taken.").hint("Choose another.")
    })?;
    let whereabouts = booking.whereabouts();
    if let Some(wanted) = wanted.filter(|wanted| new.place.is_some() && !booking.is_in(wanted.id)) {
        warnings.push(format!(
            "The {wanted} has no room, so {} is in another of the trip's vehicles.",
            booking.passenger
        ));
    }
    let action = if new.place.is_some() { Action::Booked } else { Action::Queued };
    tx.add_booking_event(booking.id, desk.actor.id, action, &whereabouts)?;
    desk.tell(trip, &[&booking], &format!("{} is given {whereabouts}.", booking.passenger))?;
    let warning = (!warnings.is_empty()).then(|| warnings.join(" "));
    Ok(BookingView { warning, ..BookingView::of(tx, desk.actor, trip, booking)? })
}
