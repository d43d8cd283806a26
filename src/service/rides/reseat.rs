//! Changing seats: to a free one, to someone else's, or in exchange for it.

use super::bookings::{BookingChange, Ticket};
use super::desk::Desk;
use super::find::vehicle_on;
use super::reserve::{Holder, replace, seat_taken};
use super::seen::stale;
use super::titles::trip_title;
use crate::club::booking::{Booking, BookingTask};
use crate::club::seat::Place;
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
            let (trip, booking) = ticket.find_to_change(tx, actor, BookingTask::Move)?;
            let (Some(held), Some(number)) = (booking.place, booking.vehicle_number.as_deref())
            else {
                let (passenger, trip) = (&booking.passenger, trip_title(tx, &trip)?);
                return Err(Error::conflict(msg!(reseat_is_waiting, passenger, trip))
                    .hint(msg!(reseat_wait_for_a_seat)));
            };
            let place = vehicle_on(tx, &trip, vehicle.unwrap_or(number))?.place(seat)?;
            if place == held {
                let (place, trip) = (booking.place_title(), trip_title(tx, &trip)?);
                let same = msg!(reseat_same_seat, passenger = booking.passenger, place, trip);
                return Err(Error::invalid(same).hint(msg!(reseat_name_another)));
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
            holder.must_be_managed_by(actor, trip, BookingTask::Move)?;
            Ok(Some(holder))
        }
        (_, IfTaken::Exchange(Holder::Booking(_))) => {
            Err(stale(msg!(reseat_partner_gone, seat = place.seat, trip = trip_title(tx, trip)?)))
        }
        (Some(holder), IfTaken::Replace(meant)) if meant.is(&holder) => {
            replace(desk, trip, &holder).map(|()| None)
        }
        (Some(holder), _) => {
            let refusal = seat_taken(tx, actor, trip, &holder)?;
            Err(match holder.is_managed_by(actor, trip) {
                true => refusal.hint(msg!(reseat_exchange_or_replace)),
                false => refusal.hint(msg!(reseat_ask_to_exchange)),
            })
        }
        (None, _) => Ok(None),
    }
}
