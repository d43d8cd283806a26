//! Changing seats: to a free one, to someone else's, or in exchange for it.

use super::bookings::{BookingChange, Ticket};
use super::desk::Desk;
use super::find::vehicle_on;
use super::reserve::{Holder, replace, seat_taken};
use super::seen::stale;
use super::views::trip_title;
use crate::club::booking::Booking;
use crate::club::seating::Place;
use crate::club::trip::Trip;
use crate::error::{Error, Result};
use crate::service::Caller;

/// What becomes of whoever has the seat that a passenger moves to.
#[derive(Clone, Copy, Default)]
pub enum IfTaken {
    #[default]
    Refuse,
    Replace(Holder),
    Exchange(Holder),
}

impl Caller<'_> {
    /// `vehicle` names another of the same trip.
    pub fn reseat(
        &self,
        ticket: &Ticket,
        vehicle: Option<&str>,
        seat: &str,
        if_taken: IfTaken,
    ) -> Result<BookingChange> {
        self.write(|tx, actor| {
            let (trip, booking) = ticket.find_to_change(tx, actor, "move")?;
            let (Some(held), Some(number)) = (booking.place, booking.vehicle_number.as_deref())
            else {
                return Err(Error::conflict(format!(
                    "{} is on the waiting list of {}, and has no seat to change.",
                    booking.passenger,
                    trip_title(tx, &trip)?
                ))
                .hint("A seat is given as soon as one is free."));
            };
            let place = vehicle_on(tx, &trip, vehicle.unwrap_or(number))?.place(seat)?;
            if place == held {
                return Err(Error::invalid(format!(
                    "{} already has {}, on {}.",
                    booking.passenger,
                    booking.whereabouts(),
                    trip_title(tx, &trip)?
                ))
                .hint("Name a different seat."));
            }
            let (id, mut desk) = (booking.id, Desk::new(tx, actor));
            let partner = make_way(&mut desk, &trip, place, if_taken)?;
            let mut moves = vec![(booking, place)];
            moves.extend(partner.map(|partner| (partner, held)));
            desk.reseat(&trip, moves)?;
            BookingChange::of(desk, &trip, id)
        })
    }
}

/// Gives whoever leaves `place` for the mover's old seat, if anyone does.
fn make_way(
    desk: &mut Desk,
    trip: &Trip,
    place: Place,
    if_taken: IfTaken,
) -> Result<Option<Booking>> {
    let (tx, actor) = (desk.tx, desk.actor);
    match (tx.booking_at(trip.id, place)?, if_taken) {
        (Some(holder), IfTaken::Exchange(meant)) if meant.is(&holder) => {
            holder.must_be_managed_by(actor, trip, "move")?;
            Ok(Some(holder))
        }
        (_, IfTaken::Exchange(Holder::Booking(_))) => Err(stale(format!(
            "The other passenger no longer has seat {}, on {}.",
            place.seat,
            trip_title(tx, trip)?
        ))),
        (Some(holder), IfTaken::Replace(meant)) if meant.is(&holder) => {
            replace(desk, trip, &holder).map(|()| None)
        }
        (Some(holder), _) => {
            let refusal = seat_taken(tx, actor, trip, &holder)?;
            Err(match holder.is_managed_by(actor, trip) {
                true => refusal.hint(
                    "Choose a free seat. To change places with them add --exchange, or to cancel their booking --replace.",
                ),
                false => refusal.hint("Choose a free seat, or ask an organiser to exchange the two."),
            })
        }
        (None, _) => Ok(None),
    }
}
