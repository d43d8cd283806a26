//! A request applies to what its maker saw.

use serde_json::{Value, json};

use super::{assert_says, owner_of};
use crate::harness::User;
use crate::rides::outings::places;
use crate::server::Server;

/// On trip 3, Leo has the one seat as booking 1, and Ada waits as booking 2. B1 is spare.
fn club() -> User {
    let ada = owner_of(&["taxi T1", "bus B1"]);
    ada.ok("trip add T1 --at '2027-05-01 08:30'");
    ada.ok("reserve T1 --passenger Leo");
    ada.ok("reserve T1 --wait");
    ada
}

#[test]
fn leaving_the_waiting_list_does_not_cancel_a_seat_that_was_given_meanwhile() {
    let ada = club();
    let server = Server::start(&ada);
    let leave = |seen: &str| {
        server.client(&ada).send("DELETE", &format!("/api/bookings/2?{seen}"), Value::Null)
    };
    ada.ok("cancel --booking 1");
    assert_says(&leave("seen=waiting").refused(409, "stale"), &["Ada now has seat 1A on T1"]);
    leave("seen=1A%20on%20T1&trip=1").refused(409, "stale");
    assert_eq!(places(&ada), ["Ada T1 1A"]);
    assert_eq!(leave("seen=1A%20on%20T1&trip=3&revision=0").ok()["status"], "cancelled");
}

#[test]
fn nothing_is_done_to_a_trip_that_has_changed_since_it_was_seen() {
    let ada = club();
    let server = Server::start(&ada);
    let client = server.client(&ada);
    let seen = client.get("/api/trips/3").ok()["revision"].clone();
    let swap = json!({"old": "T1", "new": "B1"});
    let plan = client.post("/api/trips/3/swap", swap).ok()["plan"].clone();
    ada.ok("trip edit 3 --at '2027-05-01 10:00'");
    for (method, path, body) in [
        ("POST", "bookings".to_owned(), json!({"trip": 3, "wait": true, "revision": seen})),
        ("PATCH", "bookings/1".to_owned(), json!({"seat": "1A", "revision": seen})),
        ("DELETE", format!("bookings/1?revision={seen}"), Value::Null),
        ("POST", "trips/3/vehicles".to_owned(), json!({"vehicle": "B1", "revision": seen})),
        ("DELETE", format!("trips/3?revision={seen}"), Value::Null),
    ] {
        let answer = client.send(method, &format!("/api/{path}"), body);
        assert_says(&answer.refused(409, "stale"), &["10:00"]);
    }
    let swap = json!({"old": "T1", "new": "B1", "plan": plan});
    client.post("/api/trips/3/swap", swap).refused(409, "conflict");
    assert_eq!(places(&ada), ["Leo T1 1A", "Ada #1"]);
}

#[test]
fn a_trip_is_not_cancelled_with_more_bookings_than_were_seen() {
    let ada = club();
    let server = Server::start(&ada);
    let cancel = |query: &str| {
        server.client(&ada).send("DELETE", &format!("/api/trips/3?{query}"), Value::Null)
    };
    assert_says(&cancel("bookings=1").refused(409, "stale"), &["now has 2 bookings"]);
    let cancelled = cancel("bookings=2&most_changes=1").ok();
    assert_eq!(cancelled["changes"].as_array().unwrap().len(), 1);
    assert_eq!(cancelled["more_changes"], 1);
    assert!(places(&ada).is_empty());
}

#[test]
fn a_swap_that_is_sent_again_with_its_key_gets_its_first_reply() {
    let ada = club();
    let server = Server::start(&ada);
    let client = server.client(&ada).with("idempotency-key", "swap");
    let preview = client.post("/api/trips/3/swap", json!({"old": "T1", "new": "B1"})).ok();
    let swap = json!({"old": "T1", "new": "B1", "plan": preview["plan"]});
    let first = client.post("/api/trips/3/swap", swap.clone()).ok();
    assert_eq!(client.post("/api/trips/3/swap", swap).ok(), first);
    assert_eq!(places(&ada), ["Leo B1 1A", "Ada B1 1B"]);
}

#[cfg(unix)]
mod between_a_question_and_its_answer {
    use super::*;

    /// Goes through the Rides menu, and runs `meanwhile` before the last answer.
    fn interrupted(
        ada: &User,
        answers: &[(&str, &str)],
        meanwhile: &str,
    ) -> rexpect::session::PtySession {
        let mut terminal = ada.terminal("");
        let answers = [&[("Choose: ", "3")], answers].concat();
        for (index, (prompt, answer)) in answers.iter().enumerate() {
            terminal.exp_string(prompt).unwrap();
            if index + 1 == answers.len() {
                ada.ok(meanwhile);
            }
            terminal.send_line(answer).unwrap();
        }
        terminal
    }

    #[test]
    fn a_seat_that_is_given_is_not_cancelled() {
        let ada = club();
        let answers = [("Choose: ", "7"), ("ID: ", "2"), ("(y/n): ", "y")];
        interrupted(&ada, &answers, "cancel --booking 1").exp_string("changed meanwhile").unwrap();
        assert_eq!(places(&ada), ["Ada T1 1A"]);
    }

    #[test]
    fn a_booking_that_is_moved_is_not_moved_again() {
        let ada = club();
        ada.ok("trip extend 3 B1");
        let answers = [("Choose: ", "8"), ("ID: ", "2"), ("New seat: ", "2A")];
        interrupted(&ada, &answers, "reseat B1 1A 5D").exp_string("changed meanwhile").unwrap();
        assert_eq!(places(&ada), ["Leo T1 1A", "Ada B1 5D"]);
    }

    #[test]
    fn a_trip_that_gains_a_booking_is_not_cancelled() {
        let ada = club();
        let answers = [("Choose: ", "14"), ("Trip: ", "3"), ("(y/n): ", "y")];
        let mut terminal = interrupted(&ada, &answers, "reserve T1 --wait --passenger Late");
        terminal.exp_string("More have booked").unwrap();
        assert_eq!(places(&ada).len(), 3);
    }

    #[test]
    fn a_party_is_asked_about_a_new_time_and_is_not_typed_again() {
        let ada = club();
        let answers =
            [("Choose: ", "9"), ("T1): ", "B1"), ("1: ", "Mia"), ("2: ", "Pia"), ("3: ", "")];
        let mut terminal = interrupted(&ada, &answers, "trip edit 2 --at '2027-06-01 07:00'");
        assert_says(&terminal.exp_string("(y/n): ").unwrap(), &["07:00"]);
        terminal.send_line("y").unwrap();
        terminal.exp_string("Pia has seat 1B").unwrap();
    }
}
