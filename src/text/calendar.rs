//! Trips as iCalendar (RFC 5545).
//!
//! Written out here because the `icalendar` crate can fold a line to 76 octets, past the limit.

use chrono::DateTime;

use super::rides::trip_name;
use crate::catalogue::{Arg, Message};
use crate::club::time::Timestamp;
use crate::service::rides::{Calendar, CalendarEvent};

const LONGEST_LINE: usize = 75;

pub fn icalendar(calendar: &Calendar) -> String {
    with_properties(calendar, &[])
}

/// It asks to be fetched each hour, which some calendar programs heed.
pub fn feed(calendar: &Calendar) -> String {
    with_properties(calendar, &["REFRESH-INTERVAL;VALUE=DURATION:PT1H", "X-PUBLISHED-TTL:PT1H"])
}

fn with_properties(calendar: &Calendar, properties: &[&str]) -> String {
    let name = calendar.club.clone().unwrap_or_else(|| say!(calendar_without_a_name));
    let mut lines = vec![
        "BEGIN:VCALENDAR".to_owned(),
        "VERSION:2.0".to_owned(),
        "PRODID:-//circolo//trips//EN".to_owned(),
        "CALSCALE:GREGORIAN".to_owned(),
        format!("X-WR-CALNAME:{}", escaped(&name)),
    ];
    lines.extend(properties.iter().map(|line| (*line).to_owned()));
    for event in &calendar.events {
        let trip = &event.trip;
        let Some(at) = trip.at else { continue };
        // Not every calendar shows an event's status.
        let summary = if trip.cancelled {
            say!(calendar_cancelled_trip, trip = trip_name(trip))
        } else if event.waiting {
            say!(calendar_waiting_trip, trip = trip_name(trip))
        } else {
            trip_name(trip)
        };
        let status = match (trip.cancelled, event.waiting) {
            (true, _) => "CANCELLED",
            (false, true) => "TENTATIVE",
            (false, false) => "CONFIRMED",
        };
        let (at, place) = match &event.stop {
            Some(stop) => (stop.at, Some(&stop.name)),
            None => (at, trip.from.as_ref()),
        };
        lines.extend([
            "BEGIN:VEVENT".to_owned(),
            format!("UID:{}", event.uid),
            format!("DTSTAMP:{}", in_utc(event.changed_at.timestamp())),
            format!("LAST-MODIFIED:{}", in_utc(event.changed_at.timestamp())),
            format!("SEQUENCE:{}", event.sequence),
            format!("DTSTART:{}", in_utc(at.timestamp())),
            format!("SUMMARY:{}", escaped(&summary)),
            format!("DESCRIPTION:{}", escaped(&description(event))),
            format!("STATUS:{status}"),
        ]);
        lines.extend(trip.particulars.back.map(|it| format!("DTEND:{}", in_utc(it.timestamp()))));
        lines.extend(place.map(|place| format!("LOCATION:{}", escaped(place))));
        lines.push("END:VEVENT".to_owned());
    }
    if calendar.events.is_empty() {
        // A calendar must hold at least one component.
        let zone = "BEGIN:VTIMEZONE TZID:UTC BEGIN:STANDARD DTSTART:19700101T000000 TZOFFSETFROM:+0000 \
                    TZOFFSETTO:+0000 END:STANDARD END:VTIMEZONE";
        lines.extend(zone.split(' ').map(str::to_owned));
    }
    lines.push("END:VCALENDAR".to_owned());
    lines.iter().map(|line| folded(line)).collect()
}

fn description(CalendarEvent { trip, places, .. }: &CalendarEvent) -> String {
    let places = (!places.is_empty()).then(|| Message::lines(places.clone()).for_terminal());
    let facts = say!(calendar_description, id = trip.id, vehicles = Arg::all(&trip.vehicles));
    let reason = trip.reason.as_ref().map(|reason| say!(reason_given, reason));
    let parts = [reason, places, Some(facts), trip.particulars.about.clone()];
    Vec::from_iter(parts.into_iter().flatten()).join("\n\n")
}

fn in_utc(time: Timestamp) -> String {
    DateTime::from_timestamp(time, 0).unwrap_or_default().format("%Y%m%dT%H%M%SZ").to_string()
}

fn escaped(text: &str) -> String {
    text.replace('\\', r"\\").replace(';', r"\;").replace(',', r"\,").replace('\n', r"\n")
}

/// Never inside a character.
fn folded(line: &str) -> String {
    let mut text = String::new();
    let mut octets = 0;
    for letter in line.chars() {
        if octets + letter.len_utf8() > LONGEST_LINE {
            text.push_str("\r\n ");
            octets = 1;
        }
        text.push(letter);
        octets += letter.len_utf8();
    }
    text + "\r\n"
}
