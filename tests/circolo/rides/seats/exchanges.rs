//! Taking a seat that someone has: in exchange, or in their place.

use serde_json::json;

use super::{assert_says, owner_of};
use crate::harness::{User, column};
use crate::rides::outings::places;
use crate::server::Server;

/// Trip 1 is full: Ada, then Bo, in the taxis, with Zoe waiting.
fn club() -> (User, User) {
    let ada = owner_of(&["taxi T1", "taxi T2"]);
    let bo = ada.sign_up("bo", "Bo");
    ada.ok("trip extend 1 T2");
    ada.ok("reserve T1");
    bo.ok("reserve T2");
    ada.ok("reserve T1 --wait --passenger Zoe");
    (ada, bo)
}

const BEFORE: [&str; 3] = ["Ada T1 1A", "Bo T2 1A", "Zoe #1"];
const EXCHANGED: [&str; 3] = ["Bo T1 1A", "Ada T2 1A", "Zoe #1"];

#[test]
fn two_passengers_exchange_seats_and_neither_seat_is_ever_free() {
    let (ada, bo) = club();
    assert_says(&ada.refused("reseat T1 1A 1A --to T2", "seat_taken"), &["--exchange"]);
    assert_says(
        &ada.ok("reseat T1 1A 1A --to T2 --exchange"),
        &["Ada moves from seat 1A on T1 to seat 1A on T2", "Bo moves from seat 1A on T2"],
    );
    assert_eq!(places(&ada), EXCHANGED);
    assert_says(&bo.run("whoami").stderr, &["Bo moves", "changed by Ada"]);
    let history = bo.json("reservations --mine --history");
    assert_eq!(column(&history[0]["history"], "action"), ["booked", "moved"]);
    ada.ok("db check");
}

#[test]
fn only_someone_who_may_move_both_exchanges_them() {
    let (ada, bo) = club();
    bo.refused("reseat T2 1A 1A --to T1 --exchange", "forbidden");
    assert_says(&bo.refused("reseat T2 1A 1A --to T1", "seat_taken"), &["ask an organiser"]);
    assert_eq!(places(&ada), BEFORE);
}

#[test]
fn seats_are_exchanged_in_the_menu() {
    let (ada, _) = club();
    ada.feed("", "3\n17\n1\n1A on T2\nn\n").ok();
    assert_eq!(places(&ada), BEFORE);
    ada.feed("", "3\n17\n1\n9Z\n1a on t2\ny\n").ok();
    assert_eq!(places(&ada), EXCHANGED);
}

#[test]
fn over_http_an_exchange_happens_once_and_with_the_passenger_who_was_seen() {
    let (ada, _) = club();
    let server = Server::start(&ada);
    let exchange = |with: i64| {
        let body = json!({"seat": "1A", "vehicle": "T2", "exchange": with, "seen": "1A on T1"});
        server.client(&ada).send("PATCH", "/api/bookings/1", body)
    };
    exchange(3).refused(409, "stale");
    assert_eq!(column(&exchange(2).ok()["changes"], "action"), ["moved", "moved"]);
    exchange(2).refused(409, "stale");
    let both = json!({"seat": "1A", "vehicle": "T1", "exchange": true, "replace": true});
    server.client(&ada).send("PATCH", "/api/bookings/1", both).refused(400, "usage");
    assert_eq!(places(&ada), EXCHANGED);
}

#[test]
fn a_reply_to_replace_names_the_booking_that_it_cancelled() {
    let (ada, _) = club();
    let text = "The booking of Bo for seat 1A on T2 is cancelled, \
                because the seat was given to someone else.";
    assert_eq!(
        ada.json("reserve T2 --replace --passenger Mia")[0]["replaced"],
        json!({"id": 2, "passenger": "Bo", "member": "bo", "booked_by": "bo", "text": text})
    );
    assert_says(&ada.ok("reserve T2 --replace --passenger Leo"), &["The booking of Mia"]);
    let csv = ada.run("reserve T2 --replace --passenger Pia --format csv");
    assert_says(&csv.stderr, &["The booking of Leo"]);

    let server = Server::start(&ada);
    let body = json!({"vehicle": "T2", "seat": "1A", "replace": true, "passengers": ["Rui"]});
    let reply = server.client(&ada).post("/api/bookings", body).ok();
    assert_eq!(column(&reply, "passenger"), ["Rui"]);
    assert_eq!(reply[0]["replaced"]["passenger"], "Pia");
}
