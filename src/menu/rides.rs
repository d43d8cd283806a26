//! The Rides menu, and the questions that its choices share.

use super::{Choice, booking, choice, outings, submenu};
use crate::club::TripId;
use crate::club::vehicle::VehicleKind;
use crate::error::{Code, Error, Result};
use crate::service::rides::{Consent, Manifest, NewVehicle, Period, ReservationFilter, Ride};
use crate::service::{Caller, collect};
use crate::terminal::{Terminal, report};
use crate::text::rides::{self, BOOKINGS, TRIPS, VEHICLES};
use crate::text::seat_map;
use crate::words::joined;

const RIDES: &[&[Choice]] = &[
    &[
        choice("1", "Add a vehicle", add_vehicle),
        choice("2", "Reserve", booking::reserve),
        choice("3", "List vehicles", list_vehicles),
        choice("4", "Seats", seats),
        Choice { key: "5", label: "Back", action: None },
    ],
    &[
        choice("6", "Reservations", reservations),
        choice("7", "Cancel", booking::cancel),
        choice("8", "Change seat", booking::change_seat),
        choice("9", "Book a party", booking::reserve_party),
        choice("10", "Trips", list_trips),
    ],
    &[
        choice("11", "Add a trip", outings::add_trip),
        choice("12", "Extend a trip", outings::extend),
        choice("13", "Swap a vehicle", outings::swap),
        choice("14", "Cancel a trip", outings::cancel),
        choice("15", "Drivers' lists", outings::drivers_lists),
        choice("16", "Calendar", outings::calendar),
    ],
    &[choice("17", "Exchange seats", booking::exchange_seats)],
];

pub fn run(terminal: &Terminal) -> Result<()> {
    terminal.caller()?.whoami()?;
    submenu(terminal, "Rides", RIDES)
}

fn add_vehicle(terminal: &Terminal) -> Result<()> {
    let (ask, caller) = (&terminal.ask, terminal.caller()?);
    let read_kind = |answer: &str| match answer {
        "1" => Ok(VehicleKind::Taxi),
        "2" => Ok(VehicleKind::Bus),
        name => name.parse(),
    };
    let Some(kind) = ask.until("Kind (1 taxi, 2 bus)", None, read_kind)? else { return Ok(()) };
    let add = |number: &str| {
        caller.add_vehicle(&NewVehicle {
            kind,
            number: number.to_owned(),
            rows: None,
            columns: None,
        })
    };
    let Some(vehicle) = ask.until("Number", None, add)? else { return Ok(()) };
    terminal.out.say(&rides::vehicle_added(&vehicle))
}

fn list_vehicles(terminal: &Terminal) -> Result<()> {
    terminal.out.list(&VEHICLES, |sink| terminal.caller()?.vehicles(sink))
}

pub(super) fn list_trips(terminal: &Terminal) -> Result<()> {
    terminal.out.list(&TRIPS, |sink| terminal.caller()?.trips(Period::UnderWay, sink))
}

fn reservations(terminal: &Terminal) -> Result<()> {
    let filter = ReservationFilter { period: Period::UnderWay, ..ReservationFilter::default() };
    terminal.out.list(&BOOKINGS, |sink| terminal.caller()?.reservations(&filter, sink))
}

fn seats(terminal: &Terminal) -> Result<()> {
    let caller = terminal.caller()?;
    let Some(manifest) = ask_vehicle(terminal, &caller, |ride| caller.manifest(ride))? else {
        return Ok(());
    };
    terminal.out.say(&seat_map::draw(&manifest, terminal.out.screen))
}

/// `Vehicle (B1, T1)`: a small club's vehicles are named in the question.
pub(super) fn vehicle_question(caller: &Caller, question: &str) -> Result<String> {
    const MOST_NAMED: usize = 6;
    let numbers: Vec<String> = collect(MOST_NAMED + 1, |sink| caller.vehicles(sink))?
        .into_iter()
        .map(|vehicle| vehicle.number)
        .collect();
    Ok(match numbers.len() {
        0 => format!("{question} (there is none yet: press Enter, then add one)"),
        1..=MOST_NAMED => format!("{question} ({})", numbers.join(", ")),
        _ => question.to_owned(),
    })
}

pub(super) fn ask_vehicle(
    terminal: &Terminal,
    caller: &Caller,
    find: impl Fn(&Ride) -> Result<Manifest>,
) -> Result<Option<Manifest>> {
    let ride = |number: &str| Ride { vehicle: Some(number.to_owned()), trip: None };
    terminal.ask.until(&vehicle_question(caller, "Vehicle")?, None, |number| {
        find(&which_trip(terminal, ride(number))?)
    })
}

/// Scripts, and answers piped to the menu, expect no question that depends on the club's state.
pub(super) fn has_someone_to_ask(terminal: &Terminal) -> bool {
    terminal.ask.is_terminal && terminal.ask.would_ask()
}

/// Runs a use case, and asks first about whatever it says might surprise.
pub(super) fn asking_first<T>(
    terminal: &Terminal,
    attempt: impl Fn(Consent) -> Result<T>,
) -> Result<T> {
    let mut consent =
        if has_someone_to_ask(terminal) { Consent::to_nothing() } else { Consent::Assumed };
    loop {
        match attempt(consent) {
            Err(question) if question.code == Code::NeedsConfirmation => {
                report::line(&report::printable(&question.message.for_terminal()));
                terminal.ask.confirm("Go on?")?;
                consent = Consent::To(question.message.for_terminal());
            }
            outcome => return outcome,
        }
    }
}

/// A no, or a trip that has changed, ends the asking: another answer would not mend it.
pub(super) fn final_answer<T>(outcome: Result<T>) -> Result<Result<T>> {
    match outcome {
        Err(error) if !matches!(error.code, Code::Declined | Code::Stale) => Err(error),
        outcome => Ok(outcome),
    }
}

/// Settles whether a vehicle's number means its trip under way or its next.
pub fn which_trip(terminal: &Terminal, ride: Ride) -> Result<Ride> {
    let Some(doubt) = terminal.quiet_caller()?.doubt_about(&ride)? else { return Ok(ride) };
    if !has_someone_to_ask(terminal) {
        report::warning(&doubt.warning());
        return Ok(Ride { trip: Some(doubt.next), ..ride });
    }
    let trips = Vec::from_iter(doubt.under_way.into_iter().chain([doubt.next]));
    let choices = joined(trips.iter().map(TripId::to_string), "or");
    report::line(&report::printable(&doubt.text));
    let chosen = terminal.ask.until(&format!("Which trip ({choices})"), None, |id| {
        id.parse().ok().filter(|id| trips.contains(id)).ok_or_else(|| {
            Error::invalid("That is not one of these trips.").hint(format!("Type {choices}."))
        })
    })?;
    match chosen {
        Some(trip) => Ok(Ride { trip: Some(trip), ..ride }),
        None => Err(Error::new(Code::Declined, "No trip was chosen, so nothing was changed.")
            .hint(format!("Choose trip {choices}."))),
    }
}

/// Part of a question, so it goes with the prompts.
pub(super) fn show_seat_map(manifest: &Manifest) {
    report::line(&seat_map::draw(manifest, report::screen()));
}
