//! Making a reservation, and showing what came of it.

use super::asking::asking_first;
use crate::error::Result;
use crate::service::Caller;
use crate::service::rides::{BookingView, Reservation, Reserved, Ticket};
use crate::terminal::{Terminal, report};
use crate::text::Format;
use crate::text::{ride_tables, rides};

pub fn print_reserved(terminal: &Terminal, reserved: &Reserved) -> Result<()> {
    reserved
        .bookings
        .iter()
        .filter_map(|booking| booking.warning.as_ref())
        .for_each(|warning| report::warning(&warning.for_terminal()));
    // A row of CSV has no place for the booking that it replaced.
    if terminal.out.format == Format::Csv {
        reserved.changes.iter().for_each(|change| report::notice(&change.text().for_terminal()));
    }
    terminal.out.whole(&ride_tables::bookings(), &reserved.bookings, |_| rides::reserved(reserved))
}

pub fn agreed_reservation(
    terminal: &Terminal,
    caller: &Caller,
    request: &Reservation,
) -> Result<Reserved> {
    asking_first(terminal, |agreed| caller.reserve(&Reservation { agreed, ..request.clone() }))
}

/// Whoever holds the seat asked for, if the caller may take it from them.
pub fn replaceable_passenger(caller: &Caller, request: &Reservation) -> Option<BookingView> {
    let ticket = Ticket::Seat { ride: request.ride.clone(), seat: request.seat.clone() };
    caller.booking(&ticket).ok().filter(|holder| holder.can_manage)
}
