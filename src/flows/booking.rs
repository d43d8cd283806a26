//! Making or cancelling a reservation, and showing what came of it.

use super::asking::{always_asking_first, asking_first};
use crate::error::Result;
use crate::service::rides::{BookingChange, BookingView, CancelBooking, FindBooking, Reserve};
use crate::terminal::{Client, Terminal, report};
use crate::text::{ride_tables, rides};

pub fn print_reserved(terminal: &Terminal, bookings: &[BookingView]) -> Result<()> {
    report::warnings(bookings.iter().filter_map(|booking| booking.warning.as_ref()));
    // A row of CSV has no place for the booking that it replaced.
    if terminal.out.format.is_a_sheet() {
        for replaced in bookings.iter().filter_map(|booking| booking.replaced.as_ref()) {
            report::notice(&replaced.text.for_terminal());
        }
    }
    terminal.out.whole(&ride_tables::bookings(), bookings, |_| rides::reserved(bookings))
}

pub fn agreed_reservation(
    terminal: &Terminal,
    client: &Client,
    request: &Reserve,
) -> Result<Vec<BookingView>> {
    asking_first(terminal, |agreed| client.call(Reserve { agreed, ..request.clone() }))
}

pub fn agreed_cancellation(
    terminal: &Terminal,
    client: &Client,
    request: &CancelBooking,
) -> Result<BookingChange> {
    always_asking_first(terminal, |agreed| client.call(CancelBooking { agreed, ..request.clone() }))
}

/// Whoever holds the seat asked for, if the caller may take it from them.
pub fn replaceable_passenger(client: &Client, request: &Reserve) -> Option<BookingView> {
    let Reserve { vehicle, seat, trip, .. } = request.clone();
    client
        .call(FindBooking { id: None, vehicle, seat, trip })
        .ok()
        .filter(|holder| holder.can_manage)
}
