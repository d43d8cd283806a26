//! Planning a season by question and answer: coaches, a trip's particulars, copies and cars.

use super::pick;
use super::ride_questions::{ask_trip, final_answer, unless_cleared, vehicle_question};
use crate::catalogue::Message;
use crate::club::models::read_layout;
use crate::club::vehicle::{VehicleKind, number_key};
use crate::error::{Code, Error, Result, quoted};
use crate::flows::outings::{copy_trip, edit_trip, offer_car, reopen_trip};
use crate::service::rides::{
    AddVehicle, CopyTrip, EditTrip, OfferCar, ReopenTrip, SeatLimit, SeenJourney, ShowModels,
    ShowTrip, TripView, TypedFares, TypedStop,
};
use crate::terminal::{Terminal, read_yes_or_no, report};
use crate::text::{floors, rides, trip_card};

pub(super) fn add_model(terminal: &Terminal) -> Result<()> {
    let (ask, client) = (&terminal.ask, terminal.client()?);
    let models = client.call(ShowModels {})?;
    report::line(&floors::models().draw(&models, report::screen()));
    let choose = |typed: &str| {
        report::line(&floors::draw(&read_layout(typed)?));
        let model = models.iter().find(|model| model.name.eq_ignore_ascii_case(typed));
        Ok((typed.to_owned(), model.map(|model| model.kind)))
    };
    let Some((layout, kind)) = ask.until(&say!(ask_model), None, choose)? else { return Ok(()) };
    let read_kind = |typed: &str| typed.parse::<VehicleKind>();
    let kind = match kind {
        Some(kind) => Some(kind),
        None => ask.until(&say!(ask_kind_by_name), Some(VehicleKind::Bus.name()), read_kind)?,
    };
    let Some(kind) = kind else { return Ok(()) };
    let add = |number: &str| {
        let (number, layout) = (number.to_owned(), Some(layout.clone()));
        client.call(AddVehicle { kind, number, rows: None, columns: None, layout })
    };
    let Some(vehicle) = ask.until(&say!(ask_number_of_this_one), None, add)? else { return Ok(()) };
    terminal.out.say(&rides::vehicle_added(&vehicle))
}

pub(super) fn show(terminal: &Terminal) -> Result<()> {
    let Some(trip) = ask_trip(terminal, &terminal.client()?)? else { return Ok(()) };
    terminal.out.say(&trip_card::draw(&trip, terminal.out.screen))
}

/// Puts an answer in its place in the request.
type Fill = fn(&mut EditTrip, &str) -> Result<()>;

fn text(field: &mut Option<String>, answer: &str) -> Result<()> {
    *field = Some(answer.to_owned());
    Ok(())
}

/// A label, a question, and where its answer goes.
const EDITS: &[(Message, Message, Fill)] = &[
    (msg!(edit_departure), msg!(ask_trip_time), |it, typed| text(&mut it.at, typed)),
    (msg!(edit_from), msg!(ask_new_text), |it, typed| text(&mut it.from, typed)),
    (msg!(edit_to), msg!(ask_new_text), |it, typed| text(&mut it.to, typed)),
    (msg!(edit_title), msg!(ask_new_text), |it, typed| text(&mut it.title, typed)),
    (msg!(edit_about), msg!(ask_about), |it, typed| {
        text(&mut it.about, &typed.replace(r"\n", "\n"))
    }),
    (msg!(edit_stops), msg!(ask_stops), |it, typed| {
        it.stops = Some(typed.split(';').map(|stop| TypedStop::Text(stop.to_owned())).collect());
        Ok(())
    }),
    (msg!(edit_back), msg!(ask_back), |it, typed| text(&mut it.back, typed)),
    (msg!(edit_opens), msg!(ask_new_time), |it, typed| text(&mut it.opens, typed)),
    (msg!(edit_closes), msg!(ask_new_time), |it, typed| text(&mut it.closes, typed)),
    (msg!(edit_most_seats), msg!(ask_most_seats), |it, typed| {
        it.most_seats = Some(SeatLimit::Text(typed.to_owned()));
        Ok(())
    }),
    (msg!(edit_guests_from), msg!(ask_new_time), |it, typed| text(&mut it.guests_from, typed)),
    (msg!(edit_hold), msg!(ask_hold), |it, typed| {
        read_yes_or_no(typed).map(|holds| it.hold_for_queue = Some(holds))
    }),
    (msg!(edit_fares), msg!(ask_fares), |it, typed| {
        TypedFares::read(typed.trim_end_matches([';', ' ']).split(';'))
            .map(|fares| it.fares = Some(fares))
    }),
    (msg!(edit_free_until), msg!(ask_new_time), |it, typed| text(&mut it.free_until, typed)),
];

/// One thing at a time, each saved at once, until the choice is left empty.
pub(super) fn edit(terminal: &Terminal) -> Result<()> {
    let client = terminal.client()?;
    let Some(TripView { id, .. }) = ask_trip(terminal, &client)? else { return Ok(()) };
    let labels = Vec::from_iter(EDITS.iter().map(|(label, ..)| label.for_terminal()));
    let choices = Vec::from_iter(labels.iter().map(String::as_str).zip(EDITS));
    loop {
        let trip = client.call(ShowTrip { trip: id })?;
        if !trip.can_change {
            // An edit of nothing is refused in the right words.
            client.call(EditTrip { trip: id, ..EditTrip::default() })?;
        }
        report::line(&trip_card::draw(&trip, report::screen()));
        let Some((_, question, fill)) = pick(terminal, &say!(ask_what_to_change), &choices)? else {
            return Ok(());
        };
        let save = |answer: &str| {
            let seen = Some(SeenJourney::of(&trip));
            let mut edit = EditTrip { trip: id, seen, ..EditTrip::default() };
            fill(&mut edit, unless_cleared(answer))?;
            final_answer(edit_trip(terminal, &client, edit))
        };
        terminal.ask.until(&question.for_terminal(), None, save)?.transpose()?;
    }
}

pub(super) fn copy(terminal: &Terminal) -> Result<()> {
    let (ask, client) = (&terminal.ask, terminal.client()?);
    let Some(trip) = ask_trip(terminal, &client)? else { return Ok(()) };
    let read_weeks = |typed: &str| {
        typed
            .parse::<u32>()
            .map_err(|_| Error::invalid(msg!(not_a_whole_number, typed = quoted(typed))))
    };
    let weeks = ask.until(&say!(ask_weeks), Some("1"), read_weeks)?;
    let copy = |at: &str| {
        let request = CopyTrip { trip: trip.id, at: at.to_owned(), weeks, ..CopyTrip::default() };
        match copy_trip(terminal, &client, &request) {
            Err(error) if error.code == Code::InvalidInput => Err(error),
            outcome => Ok(outcome),
        }
    };
    ask.until(&say!(ask_first_copy), None, copy)?.unwrap_or(Ok(()))
}

/// A car that is on offer already is withdrawn, after a question.
pub(super) fn offer(terminal: &Terminal) -> Result<()> {
    let (ask, client) = (&terminal.ask, terminal.client()?);
    let Some(trip) = ask_trip(terminal, &client)? else { return Ok(()) };
    let offer = |number: &str| {
        let withdraw = trip.offers.iter().any(|it| number_key(&it.vehicle) == number_key(number));
        let asked = if withdraw { ask.confirm(&say!(ask_withdraw_offer)) } else { Ok(()) };
        let request = OfferCar { trip: trip.id, vehicle: number.to_owned(), withdraw };
        final_answer(asked.and_then(|()| offer_car(terminal, &client, request)))
    };
    ask.until(&vehicle_question(&client, msg!(ask_car))?, None, offer)?.unwrap_or(Ok(()))
}

pub(super) fn reopen(terminal: &Terminal) -> Result<()> {
    let client = terminal.client()?;
    let Some(trip) = ask_trip(terminal, &client)? else { return Ok(()) };
    reopen_trip(terminal, &client, ReopenTrip { trip: trip.id, revision: Some(trip.revision) })
}
