//! Editing a trip, one thing at a time.

use super::questions::pick;
use super::ride_questions::{final_answer, unless_cleared};
use crate::catalogue::Message;
use crate::club::time::LocalTime;
use crate::error::Result;
use crate::flows::outings::edit_trip;
use crate::service::rides::{
    EditTrip, SeatLimit, SeenJourney, ShowTrip, TripView, TypedFares, TypedStop,
};
use crate::terminal::{Terminal, read_yes_or_no, report};
use crate::text::{Cell, shortened, trip_card};

struct Edit {
    label: Message,
    question: Message,
    /// As it would be typed.
    present: fn(&TripView) -> Option<String>,
    /// Puts an answer in its place in the request.
    fill: fn(&mut EditTrip, &str) -> Result<()>,
}

fn text(field: &mut Option<String>, answer: &str) -> Result<()> {
    *field = Some(answer.to_owned());
    Ok(())
}

fn typed_time(at: LocalTime) -> String {
    at.format("%Y-%m-%d %H:%M").to_string()
}

fn typed_stops(trip: &TripView) -> Option<String> {
    let day = trip.at?.date_naive();
    let time = |at: LocalTime| {
        if at.date_naive() == day { at.format("%H:%M").to_string() } else { typed_time(at) }
    };
    let stops = Vec::from_iter(
        trip.particulars.stops.iter().map(|it| format!("{} {}", time(it.at), it.name)),
    );
    (!stops.is_empty()).then(|| stops.join("; "))
}

fn typed_fares(trip: &TripView) -> Option<String> {
    let fares = trip.particulars.fares.as_ref()?;
    let named = [("member", &fares.member), ("guest", &fares.guest), ("child", &fares.child)];
    let set = named
        .into_iter()
        .filter_map(|(name, fare)| Some(format!("{name}={}", fare.as_ref()?.text())));
    Some(Vec::from_iter(set).join("; "))
}

const EDITS: &[Edit] = &[
    Edit {
        label: msg!(edit_departure),
        question: msg!(ask_trip_time),
        present: |trip| trip.at.map(typed_time),
        fill: |it, typed| text(&mut it.at, typed),
    },
    Edit {
        label: msg!(edit_from),
        question: msg!(ask_new_text),
        present: |trip| trip.from.clone(),
        fill: |it, typed| text(&mut it.from, typed),
    },
    Edit {
        label: msg!(edit_to),
        question: msg!(ask_new_text),
        present: |trip| trip.to.clone(),
        fill: |it, typed| text(&mut it.to, typed),
    },
    Edit {
        label: msg!(edit_title),
        question: msg!(ask_new_text),
        present: |trip| trip.particulars.title.clone(),
        fill: |it, typed| text(&mut it.title, typed),
    },
    Edit {
        label: msg!(edit_about),
        question: msg!(ask_about),
        present: |trip| Some(trip.particulars.about.as_ref()?.replace('\n', r"\n")),
        fill: |it, typed| text(&mut it.about, &typed.replace(r"\n", "\n")),
    },
    Edit {
        label: msg!(edit_stops),
        question: msg!(ask_stops),
        present: typed_stops,
        fill: |it, typed| {
            it.stops =
                Some(typed.split(';').map(|stop| TypedStop::Text(stop.to_owned())).collect());
            Ok(())
        },
    },
    Edit {
        label: msg!(edit_back),
        question: msg!(ask_back),
        present: |trip| trip.particulars.back.map(typed_time),
        fill: |it, typed| text(&mut it.back, typed),
    },
    Edit {
        label: msg!(edit_opens),
        question: msg!(ask_new_time),
        present: |trip| trip.particulars.opens.map(typed_time),
        fill: |it, typed| text(&mut it.opens, typed),
    },
    Edit {
        label: msg!(edit_closes),
        question: msg!(ask_new_time),
        present: |trip| trip.particulars.closes.map(typed_time),
        fill: |it, typed| text(&mut it.closes, typed),
    },
    Edit {
        label: msg!(edit_most_seats),
        question: msg!(ask_most_seats),
        present: |trip| trip.particulars.most_seats.map(|most| most.to_string()),
        fill: |it, typed| {
            it.most_seats = Some(SeatLimit::Text(typed.to_owned()));
            Ok(())
        },
    },
    Edit {
        label: msg!(edit_guests_from),
        question: msg!(ask_new_time),
        present: |trip| trip.particulars.guests_from.map(typed_time),
        fill: |it, typed| text(&mut it.guests_from, typed),
    },
    Edit {
        label: msg!(edit_hold),
        question: msg!(ask_hold),
        present: |trip| trip.particulars.hold_for_queue.then(|| "y".to_owned()),
        fill: |it, typed| read_yes_or_no(typed).map(|holds| it.hold_for_queue = Some(holds)),
    },
    Edit {
        label: msg!(edit_fares),
        question: msg!(ask_fares),
        present: typed_fares,
        fill: |it, typed| {
            TypedFares::read(typed.trim_end_matches([';', ' ']).split(';'))
                .map(|fares| it.fares = Some(fares))
        },
    },
    Edit {
        label: msg!(edit_free_until),
        question: msg!(ask_new_time),
        present: |trip| trip.particulars.free_until.map(typed_time),
        fill: |it, typed| text(&mut it.free_until, typed),
    },
];

/// Each is saved at once, until the choice is left empty. The full screen lists what each is now,
/// and puts that in the field.
pub(super) fn edit(terminal: &Terminal, &TripView { id, .. }: &TripView) -> Result<()> {
    const WIDEST_VALUE: usize = 48;
    let (client, screen) = (terminal.client()?, terminal.screen());
    loop {
        let trip = client.call(ShowTrip { trip: id })?;
        if !trip.can_change {
            // An edit of nothing is refused in the right words.
            client.call(EditTrip { trip: id, ..EditTrip::default() })?;
        }
        match screen {
            Some(screen) => screen.turn_the_page(),
            None => report::line(&trip_card::draw(&trip, report::screen())),
        }
        let present = |edit: &Edit| screen.and_then(|_| (edit.present)(&trip));
        let labels = Vec::from_iter(EDITS.iter().map(|edit| match present(edit) {
            Some(value) => {
                msg!(label_and_value, label = &edit.label, value = shortened(&value, WIDEST_VALUE))
            }
            None => edit.label.clone(),
        }));
        let choices = labels.into_iter().zip(EDITS);
        let Some(edit) = pick(
            terminal,
            &terminal.worded(msg!(ask_what_to_change), msg!(ask_listed_change)),
            choices,
        )?
        else {
            return Ok(());
        };
        let save = |answer: &str| {
            let seen = Some(SeenJourney::of(&trip));
            let mut request = EditTrip { trip: id, seen, ..EditTrip::default() };
            (edit.fill)(&mut request, unless_cleared(answer))?;
            final_answer(edit_trip(terminal, &client, request))
        };
        let present = present(edit);
        let save_if_new = |answer: &str| {
            if Some(answer) == present.as_deref() { Ok(Ok(())) } else { save(answer) }
        };
        let ask = || {
            terminal
                .ask
                .until(&edit.question.for_terminal(), present.as_deref(), save_if_new)?
                .transpose()
        };
        match screen {
            // Escape then leaves only this field.
            Some(screen) => screen.converse(&edit.label.for_terminal(), "", ask)?.flatten(),
            None => ask()?,
        };
    }
}
