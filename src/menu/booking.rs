//! Booking seats by question and answer.

use super::ride_questions::{
    ask_stop, ask_trip, ask_vehicle, final_answer, seat_and_vehicle, show_seat_map,
};
use crate::club::names::{Field, free_text, optional_text};
use crate::club::seat::Seat;
use crate::error::{Code, Error, Result};
use crate::flows::asking::has_someone_to_ask;
use crate::flows::booking::{agreed_reservation, print_reserved, replaceable_passenger};
use crate::flows::namesakes::which_member;
use crate::service::members::ShowMember;
use crate::service::rides::{
    BookingView, Holder, Manifest, Reserve, ShowManifest, ShowTrip, TripView,
};
use crate::terminal::{Client, Terminal, read_yes_or_no, report};
use crate::text::trip_card;

/// Names the trip as it was shown, so that it cannot change unseen between the questions.
fn reservation_on(terminal: &Terminal, manifest: &Manifest) -> Result<Reserve> {
    let vehicle = manifest.vehicles.first().map(|cabin| cabin.vehicle.number.clone());
    Ok(Reserve {
        vehicle,
        stop: ask_stop(terminal, &manifest.trip, None)?,
        trip: Some(manifest.trip.id),
        revision: Some(manifest.trip.revision),
        ..Reserve::default()
    })
}

pub(super) fn reserve(terminal: &Terminal) -> Result<()> {
    let (ask, client) = (&terminal.ask, terminal.client()?);
    let Some(manifest) = ask_vehicle(terminal, &client, true)? else {
        return Ok(());
    };
    let me = client.me()?;
    let mut request = reservation_on(terminal, &manifest)?;
    ask.until(&say!(ask_passenger), Some(&me.name), |name| {
        if name == me.name { Ok(()) } else { add_passenger(terminal, &mut request, name) }
    })?;

    choose_a_seat(terminal, &client, &manifest, request)
}

fn choose_a_seat(
    terminal: &Terminal,
    client: &Client,
    manifest: &Manifest,
    mut request: Reserve,
) -> Result<()> {
    if let Some(fares) =
        manifest.trip.particulars.fares.as_ref().filter(|it| it.of_children_differ())
    {
        for name in std::mem::take(&mut request.passengers) {
            match terminal.ask.yes_or_no(&say!(
                ask_is_a_child,
                name = &name,
                age = fares.child_age
            ))? {
                true => request.children.push(name),
                false => request.passengers.push(name),
            }
        }
    }
    let reserved = if manifest.seats().count() == 1 {
        book(terminal, client, request)?
    } else {
        show_seat_map(manifest);
        let book_seat = |typed: &str| {
            let (seat, vehicle) = seat_and_vehicle(typed, request.vehicle.clone());
            let seat = Some(seat.to_owned()).filter(|seat| !seat.is_empty());
            final_answer(book(terminal, client, Reserve { seat, vehicle, ..request.clone() }))
        };
        terminal.ask.until(&say!(ask_seat), Some(""), book_seat)?.transpose()?.flatten()
    };
    match reserved {
        Some(reserved) => print_reserved(terminal, &reserved),
        None => terminal.out.say(&say!(nothing_was_booked)),
    }
}

pub(super) fn reserve_party(terminal: &Terminal) -> Result<()> {
    let client = terminal.client()?;
    let Some(manifest) = ask_vehicle(terminal, &client, true)? else {
        return Ok(());
    };
    let mut request = reservation_on(terminal, &manifest)?;
    if !ask_party(terminal, &client, &mut request)? {
        return Ok(());
    }
    book(terminal, &client, request)?.map_or(Ok(()), |reserved| print_reserved(terminal, &reserved))
}

/// On any trip, where the other choices take a vehicle's next.
pub(super) fn reserve_on_a_trip(terminal: &Terminal) -> Result<()> {
    let client = terminal.client()?;
    let Some(trip) = ask_trip(terminal, &client)? else { return Ok(()) };
    if !trip.can_book {
        return terminal.out.say(&trip_card::draw(&trip, terminal.out.screen));
    }
    let manifest = client.call(ShowManifest { trip: trip.id })?;
    let mut request = Reserve { vehicle: None, ..reservation_on(terminal, &manifest)? };
    if !ask_party(terminal, &client, &mut request)? {
        return Ok(());
    }
    let read_note = |typed: &str| optional_text(Field::Note, typed);
    request.note = terminal.ask.until(&say!(ask_note), Some(""), read_note)?.flatten();
    choose_a_seat(terminal, &client, &manifest, request)
}

/// Gives whether anyone was named.
fn ask_party(terminal: &Terminal, client: &Client, request: &mut Reserve) -> Result<bool> {
    report::line(&say!(name_each_passenger, id = client.me()?.id));
    let mut size = 0;
    let mut add = |name: &str| add_passenger(terminal, request, name);
    while terminal.ask.until(&say!(ask_nth_passenger, number = size + 1), None, &mut add)?.is_some()
    {
        size += 1;
    }
    Ok(size > 0)
}

pub(super) fn reserve_family(terminal: &Terminal) -> Result<()> {
    let client = terminal.client()?;
    let Some(manifest) = ask_vehicle(terminal, &client, true)? else { return Ok(()) };
    let request = Reserve { family: true, ..reservation_on(terminal, &manifest)? };
    book(terminal, &client, request)?.map_or(Ok(()), |reserved| print_reserved(terminal, &reserved))
}

fn add_passenger(terminal: &Terminal, request: &mut Reserve, name: &str) -> Result<()> {
    match name.strip_prefix('@') {
        Some(id) => {
            let id = which_member(terminal, id)?;
            request.members.push(terminal.quiet_client()?.call(ShowMember { id })?.id);
        }
        None => request.passengers.push(free_text(Field::PassengerName, name)?),
    }
    Ok(())
}

/// Offers to replace a passenger or to wait, where that can be done. `None` if that is declined.
fn book(
    terminal: &Terminal,
    client: &Client,
    mut request: Reserve,
) -> Result<Option<Vec<BookingView>>> {
    let ask = &terminal.ask;
    loop {
        let error = match agreed_reservation(terminal, client, &request) {
            // Asked here, so that nobody has to type a party again.
            Err(error) if error.code == Code::Stale && has_someone_to_ask(terminal) => {
                let trip = trip_of(client, &request)?;
                ask.confirm(&say!(ask_book_on_changed_trip, trip = trip.title()))?;
                request.revision = Some(trip.revision);
                continue;
            }
            Err(error) if matches!(error.code, Code::SeatTaken | Code::TripFull) => error,
            reserved => return reserved.map(Some),
        };
        let holder =
            replaceable_passenger(client, &request).filter(|_| error.code == Code::SeatTaken);
        report::line(&error.message.for_terminal());
        if let Some(changed) =
            holder.map(|holder| ask_to_replace(terminal, &holder, &request)).transpose()?.flatten()
        {
            request = changed;
            continue;
        }
        if error.code == Code::SeatTaken && trip_of(client, &request)?.free > 0 {
            return Err(
                Error::new(error.code, msg!(nothing_was_booked)).hint(msg!(choose_a_free_seat))
            );
        }
        if !ask.yes_or_no(&say!(ask_join_waiting_list))? {
            return Ok(None);
        }
        let request = Reserve { wait: true, replace: Holder::Nobody, ..request };
        return agreed_reservation(terminal, client, &request).map(Some);
    }
}

fn trip_of(client: &Client, request: &Reserve) -> Result<TripView> {
    client.call(ShowTrip { trip: request.trip.unwrap_or_default() })
}

/// Gives the request to try next: one that replaces the holder, or one for another seat.
fn ask_to_replace(
    terminal: &Terminal,
    holder: &BookingView,
    request: &Reserve,
) -> Result<Option<Reserve>> {
    let question = say!(
        ask_take_seat_of,
        passenger = &holder.passenger,
        seat_is_named = request.seat.is_some()
    );
    let changed = terminal.ask.until(&question, None, |answer| {
        if request.seat.is_some() && answer.parse::<Seat>().is_ok() {
            return Ok(Some(Reserve { seat: Some(answer.to_owned()), ..request.clone() }));
        }
        Ok(read_yes_or_no(answer)?
            .then(|| Reserve { replace: Holder::Booking(holder.id), ..request.clone() }))
    });
    Ok(changed?.flatten())
}
