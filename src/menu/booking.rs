//! Booking seats by question and answer.

use super::passengers::{add_passenger, ask_about_children, ask_party, ask_who_rides};
use super::ride_questions::{ask_stop, ask_vehicle, final_answer, until_seated};
use super::seat_picker::Wanted;
use crate::club::names::{Field, optional_text};
use crate::club::seat::Seat;
use crate::error::{Code, Error, Result};
use crate::flows::asking::has_someone_to_ask;
use crate::flows::booking::{agreed_reservation, print_reserved, replaceable_passenger};
use crate::service::rides::{
    BookingView, Holder, Manifest, Reserve, SeatView, ShowManifest, ShowTrip, TripView,
};
use crate::terminal::{Client, Terminal, read_yes_or_no, report};
use crate::text::trip_card;

/// Names the trip as it was shown, so that it cannot change unseen between the questions.
fn reservation_on(terminal: &Terminal, manifest: &Manifest) -> Result<Reserve> {
    let only = manifest.vehicles.first().filter(|_| manifest.vehicles.len() == 1);
    let vehicle = only.map(|cabin| cabin.vehicle.number.clone());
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
    ask_about_children(terminal, &manifest.trip, &mut request)?;
    let reserved = if manifest.seats().count() == 1 {
        book(terminal, client, request)?
    } else {
        let book_seat = |seat: &str, vehicle| {
            let seat = Some(seat.to_owned()).filter(|seat| !seat.is_empty());
            final_answer(book(terminal, client, Reserve { seat, vehicle, ..request.clone() }))
        };
        let (question, usual) = (say!(ask_seat), request.vehicle.as_deref());
        until_seated(terminal, (&question, Some(""), Wanted::Free), manifest, usual, book_seat)?
            .transpose()?
            .flatten()
    };
    print_outcome(terminal, reserved)
}

/// The seat comes first, and then who takes it. With none, they join the waiting list.
pub(super) fn reserve_on_the_map(
    terminal: &Terminal,
    manifest: &Manifest,
    seat: Option<&SeatView>,
) -> Result<()> {
    let client = terminal.client()?;
    let Some(mut party) = ask_who_rides(terminal, &client, manifest)? else { return Ok(()) };
    ask_about_children(terminal, &manifest.trip, &mut party)?;
    let request = Reserve {
        vehicle: seat.map(|seat| seat.vehicle.to_string()),
        seat: seat.map(|seat| seat.seat.clone()),
        wait: seat.is_none(),
        members: party.members,
        passengers: party.passengers,
        children: party.children,
        family: party.family,
        ..reservation_on(terminal, manifest)?
    };
    print_outcome(terminal, book(terminal, &client, request)?)
}

fn print_outcome(terminal: &Terminal, reserved: Option<Vec<BookingView>>) -> Result<()> {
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
pub(super) fn reserve_on_a_trip(terminal: &Terminal, trip: &TripView) -> Result<()> {
    let client = terminal.client()?;
    if !trip.can_book {
        return terminal.out.say(&trip_card::draw(trip, terminal.out.screen));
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

pub(super) fn reserve_family(terminal: &Terminal) -> Result<()> {
    let client = terminal.client()?;
    let Some(manifest) = ask_vehicle(terminal, &client, true)? else { return Ok(()) };
    let request = Reserve { family: true, ..reservation_on(terminal, &manifest)? };
    book(terminal, &client, request)?.map_or(Ok(()), |reserved| print_reserved(terminal, &reserved))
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
            let hint = msg!(choose_a_free_seat, is_typed = terminal.screen().is_none());
            return Err(Error::new(error.code, msg!(nothing_was_booked)).hint(hint));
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
    let replacing = || Reserve { replace: Holder::Booking(holder.id), ..request.clone() };
    if terminal.screen().is_some() {
        return Ok(terminal.ask.yes_or_no(&say!(ask_take_that_seat))?.then(replacing));
    }
    let question = say!(
        ask_take_seat_of,
        passenger = &holder.passenger,
        seat_is_named = request.seat.is_some()
    );
    let changed = terminal.ask.until(&question, None, |answer| {
        if request.seat.is_some() && answer.parse::<Seat>().is_ok() {
            return Ok(Some(Reserve { seat: Some(answer.to_owned()), ..request.clone() }));
        }
        Ok(read_yes_or_no(answer)?.then(replacing))
    });
    Ok(changed?.flatten())
}
