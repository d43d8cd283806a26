//! Booking, cancelling and changing seats by question and answer.

use super::rides::{ask_vehicle, show_seat_map};
use crate::club::names::free_text;
use crate::club::seat::Seat;
use crate::error::{Code, Error, Result};
use crate::service::rides::{
    BookingView, Manifest, Replace, Reservation, ReservationFilter, Reserved, Ride, Ticket,
};
use crate::service::{Caller, collect};
use crate::terminal::{Terminal, read_yes_or_no, report};
use crate::text::rides::{self, BOOKINGS};
use crate::text::table::draw_items;

pub fn print_reserved(terminal: &Terminal, reserved: &Reserved) -> Result<()> {
    reserved
        .bookings
        .iter()
        .filter_map(|booking| booking.warning.as_deref())
        .for_each(report::warning);
    terminal.out.whole(BOOKINGS.columns, &reserved.bookings, |_| rides::reserved(reserved))
}

/// Whoever holds the seat asked for, if the caller may take it from them.
pub fn replaceable_passenger(caller: &Caller, request: &Reservation) -> Option<BookingView> {
    let ticket = Ticket::Seat { ride: request.ride.clone(), seat: request.seat.clone() };
    caller.booking(&ticket).ok().filter(|holder| holder.can_manage)
}

/// Names the trip too, so that it cannot change between the questions.
fn ride_of(manifest: &Manifest) -> Ride {
    Ride {
        vehicle: manifest.vehicles.first().map(|cabin| cabin.vehicle.number.clone()),
        trip: Some(manifest.trip.id),
    }
}

pub(super) fn reserve(terminal: &Terminal) -> Result<()> {
    let (ask, caller) = (&terminal.ask, terminal.caller()?);
    let Some(manifest) = ask_vehicle(terminal, &caller, |ride| caller.manifest_to_book(ride))?
    else {
        return Ok(());
    };
    let me = caller.whoami()?;
    let mut request = Reservation { ride: ride_of(&manifest), ..Reservation::default() };
    ask.until("Passenger", Some(&me.name), |name| {
        if name == me.name { Ok(()) } else { add_passenger(terminal, &mut request, name) }
    })?;

    let reserved = if manifest.seats().count() == 1 {
        book(terminal, &caller, request)?
    } else {
        show_seat_map(&manifest);
        let book_seat = |seat: &str| {
            let seat = Some(seat.to_owned()).filter(|seat| !seat.is_empty());
            book(terminal, &caller, Reservation { seat, ..request.clone() })
        };
        ask.until("Seat, such as 2B [first free]", Some(""), book_seat)?.flatten()
    };
    match reserved {
        Some(reserved) => print_reserved(terminal, &reserved),
        None => terminal.out.say("Nothing was booked."),
    }
}

pub(super) fn reserve_party(terminal: &Terminal) -> Result<()> {
    let (ask, caller) = (&terminal.ask, terminal.caller()?);
    let Some(manifest) = ask_vehicle(terminal, &caller, |ride| caller.manifest_to_book(ride))?
    else {
        return Ok(());
    };
    let mut request = Reservation { ride: ride_of(&manifest), ..Reservation::default() };
    report::line(&format!(
        "Name each passenger: a guest, or a member as @ID (you are @{}). Enter alone ends the list.",
        caller.whoami()?.id
    ));
    let mut size = 0;
    while ask
        .until(&format!("Passenger {}", size + 1), None, |name| {
            add_passenger(terminal, &mut request, name)
        })?
        .is_some()
    {
        size += 1;
    }
    if size == 0 {
        return Ok(());
    }
    book(terminal, &caller, request)?.map_or(Ok(()), |reserved| print_reserved(terminal, &reserved))
}

fn add_passenger(terminal: &Terminal, request: &mut Reservation, name: &str) -> Result<()> {
    match name.strip_prefix('@') {
        Some(id) => {
            terminal.club()?.check_id_exists(id)?;
            request.members.push(id.to_owned());
        }
        None => request.guests.push(free_text("A passenger's name", name)?),
    }
    Ok(())
}

/// Offers to replace a passenger or to wait, where that can be done. `None` if that is declined.
fn book(
    terminal: &Terminal,
    caller: &Caller,
    mut request: Reservation,
) -> Result<Option<Reserved>> {
    let ask = &terminal.ask;
    loop {
        let error = match caller.reserve(&request) {
            Err(error) if matches!(error.code, Code::SeatTaken | Code::TripFull) => error,
            reserved => return reserved.map(Some),
        };
        let holder =
            replaceable_passenger(caller, &request).filter(|_| error.code == Code::SeatTaken);
        report::line(&error.message);
        if let Some(changed) =
            holder.map(|holder| ask_to_replace(terminal, &holder, &request)).transpose()?.flatten()
        {
            request = changed;
            continue;
        }
        if error.code == Code::SeatTaken && caller.manifest(&request.ride)?.trip.free > 0 {
            return Err(Error::new(error.code, "Nothing was booked.")
                .hint("Choose a seat marked -, or press Enter for the first free one."));
        }
        if !ask.yes_or_no("Join the waiting list?")? {
            return Ok(None);
        }
        return caller
            .reserve(&Reservation { wait: true, replace: Replace::Nobody, ..request })
            .map(Some);
    }
}

/// Gives the request to try next: one that replaces the holder, or one for another seat.
fn ask_to_replace(
    terminal: &Terminal,
    holder: &BookingView,
    request: &Reservation,
) -> Result<Option<Reservation>> {
    let or_another = if request.seat.is_some() { ", or another seat" } else { "" };
    let question =
        format!("Cancel the booking of {} and take the seat? (y/n{or_another})", holder.passenger);
    let changed = terminal.ask.until(&question, None, |answer| {
        if request.seat.is_some() && answer.parse::<Seat>().is_ok() {
            return Ok(Some(Reservation { seat: Some(answer.to_owned()), ..request.clone() }));
        }
        Ok(read_yes_or_no(answer)?
            .then(|| Reservation { replace: Replace::Booking(holder.id), ..request.clone() }))
    });
    Ok(changed?.flatten())
}

/// Lists the caller's bookings, and asks for any that they may change.
fn ask_booking(terminal: &Terminal, caller: &Caller) -> Result<Option<(Ticket, BookingView)>> {
    let mine = ReservationFilter { mine: true, ..ReservationFilter::default() };
    let bookings = collect(usize::MAX, |sink| caller.reservations(&mine, sink))?;
    report::line(&draw_items(&BOOKINGS, &bookings, report::screen()));
    terminal.ask.until("Booking ID", None, |id| {
        let ticket = Ticket::Id { id: id.parse()?, trip: None };
        caller.booking(&ticket).map(|booking| (ticket, booking))
    })
}

pub(super) fn cancel(terminal: &Terminal) -> Result<()> {
    let caller = terminal.caller()?;
    let Some((ticket, booking)) = ask_booking(terminal, &caller)? else { return Ok(()) };
    terminal.ask.confirm(&format!(
        "Cancel the booking of {} on {}?",
        booking.passenger,
        booking.trip_title()
    ))?;
    terminal.out.say(&rides::changes(&caller.cancel(&ticket)?.changes))
}

pub(super) fn change_seat(terminal: &Terminal) -> Result<()> {
    let caller = terminal.caller()?;
    let Some((ticket, booking)) = ask_booking(terminal, &caller)? else { return Ok(()) };
    show_seat_map(&caller.manifest(&Ride { vehicle: booking.vehicle, trip: Some(booking.trip) })?);
    let moved = terminal
        .ask
        .until("New seat", None, |seat| caller.reseat(&ticket, None, seat, Replace::Nobody))?;
    moved.map_or(Ok(()), |moved| terminal.out.say(&rides::changes(&moved.changes)))
}
