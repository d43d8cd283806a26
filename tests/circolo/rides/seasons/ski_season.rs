//! Eight Sundays across the clock change of 28 March, as every front end must leave them.

use serde_json::{Value, json};

use crate::harness::{User, admin, column};

/// When Ada plans the season.
pub const PLANNING: &str = "2027-03-01T12:00:00+01:00";
/// When Bo books himself and Mia at the Mill, with a note, on the Sunday of the change: trip 5.
pub const BOOKING: &str = "2027-03-26T12:00:00+01:00";

pub fn club() -> (User, User) {
    let ada = admin();
    (ada.at(PLANNING), ada.sign_up("bo", "Bo").at(BOOKING))
}

/// The clocks of Rome show this time on this day, which is counted from 1 March.
fn rome(day: u32, clock: &str) -> Value {
    let (month, date) = if day > 31 { (4, day - 31) } else { (3, day) };
    let offset = if day < 28 { 1 } else { 2 };
    json!(format!("2027-{month:02}-{date:02}T{clock}:00+0{offset}:00"))
}

#[track_caller]
pub fn must_be_whole(ada: &User, bo: &User) {
    let trips = ada.json("trip list");
    assert_eq!(trips.as_array().unwrap().len(), 8, "{trips}");
    for (trip, sunday) in trips.as_array().unwrap().iter().zip((7..).step_by(7)) {
        let booked = if sunday == 28 { 2 } else { 0 };
        let expected = json!({
            "title": "Ski Sunday", "from": "Square", "to": "Livigno", "vehicles": ["C1"],
            "at": rome(sunday, "06:30"), "back": rome(sunday, "19:30"),
            "stops": [
                { "at": rome(sunday, "06:45"), "name": "Station" },
                { "at": rome(sunday, "07:00"), "name": "Mill" },
            ],
            "opens": rome(sunday - 6, "20:00"), "guests_from": rome(sunday - 3, "20:00"),
            "closes": rome(sunday - 1, "12:00"), "most_seats": 3, "hold_for_queue": true,
            "seats": 53, "free": 52 - booked,
        });
        for (field, value) in expected.as_object().unwrap() {
            assert_eq!(&trip[field], value, "{field} of trip {}", trip["id"]);
        }
    }
    let bookings = bo.json("reservations --mine");
    assert_eq!(column(&bookings, "passenger"), ["Bo", "Mia"]);
    assert_eq!(column(&bookings, "stop_at"), ["2027-03-28T07:00:00+02:00"; 2]);
    assert_eq!(column(&bookings, "note"), ["Two pairs of skis"; 2]);
    ada.ok("db check");
}
