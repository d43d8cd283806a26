//! Checking in, and what phones send from the door.

use serde_json::{Value, json};

use super::{outing, owing, says};
use crate::harness::{PASSWORD, User, column};
use crate::server::{Client, Server};

fn boarded(ada: &User) -> Vec<String> {
    column(&ada.json("reservations --history"), "boarded")
}

/// Each is about booking 1 on trip 2, unless it says otherwise.
fn send(phone: &Client, mut acts: Value) -> Value {
    for act in acts.as_array_mut().unwrap().iter_mut().filter_map(Value::as_object_mut) {
        act.entry("booking").or_insert(json!(1));
        act.entry("trip").or_insert(json!(2));
    }
    phone.post("/api/door", json!({ "acts": acts })).ok()
}

#[test]
fn a_tick_is_a_fact_beside_the_booking_which_keeps_its_seat_and_its_fare() {
    let (ada, bo, cy) = outing("");
    bo.ok("reserve B1 1A");
    for (flags, expected) in
        [("", json!(true)), ("", json!(true)), ("--undo", json!(null)), ("--absent", json!(false))]
    {
        let booking = ada.json(&format!("checkin --booking 1 {flags}"));
        assert_eq!([&booking["boarded"], &booking["status"]], [&expected, &json!("booked")]);
    }
    cy.refused("reserve B1 1A", "seat_taken");
    assert_eq!(ada.json("checkin --booking 1 --home")["boarded"], false);
    says(&ada.ok("door 2"), "0 on board, 1 absent, 0 missing");
    says(&ada.ok("trip manifest 2"), "[-]");
    assert_eq!((owing(&ada, ""), bo.json("notices")), ("bo 25.00".to_owned(), json!([])));
    bo.ok("cancel B1 1A");
    ada.refused("checkin --booking 1", "conflict");
    ada.ok("checkin --booking 1 --undo");
    ada.ok("db check");
}

#[test]
fn a_car_s_owner_keeps_only_that_car_s_door_and_sees_no_money_or_phone() {
    let (ada, bo, cy) = outing("");
    bo.ok("member edit --phone 5550199");
    cy.ok("vehicle add car K1");
    cy.ok("trip offer 2 K1");
    ada.ok("trip extend 2 K1");
    bo.ok("reserve B1");
    bo.ok("reserve K1 --passenger Gil");
    for (user, line) in
        [(&bo, "checkin --booking 1"), (&bo, "door 2"), (&cy, "checkin --booking 1")]
    {
        user.refused(line, "forbidden");
    }
    cy.ok("checkin --booking 2");
    let (theirs, whole) = (cy.json("door 2"), ada.json("door 2"));
    assert_eq!(
        ["passenger", "phone", "payer"].map(|it| column(&theirs, it)),
        [["Gil"], ["-"], ["-"]]
    );
    assert_eq!(["phone", "phone_of"].map(|it| column(&whole, it)), [["5550199"; 2], ["-", "Bo"]]);
    let outcomes =
        send(&Server::start(&ada).client(&cy), json!([{ "key": "a", "booking": 2, "cash": "30" }]));
    assert_eq!(json!([outcomes[0]["saved"], outcomes[0]["owes"]]), json!([false, null]));
}

#[test]
fn what_a_phone_sends_again_weeks_later_under_a_new_login_counts_once() {
    let (ada, bo, _) = outing("");
    bo.ok("reserve B1");
    let acts = json!([
        { "key": "a", "present": true },
        { "key": "b", "cash": "20" },
        { "key": "c", "undoes": "b" },
        { "key": "d", "cash": "25" },
        { "key": "d", "cash": "25" },
    ]);
    let first = send(&Server::start(&ada).client(&ada), acts.clone());
    assert_eq!(column(&first, "owes"), ["-", "5.00", "25.00", "0.00", "0.00"]);
    ada.ok("checkin --booking 1 --undo");
    let later = ada.at("2027-07-01T12:00:00+02:00");
    later.feed("login ada --password-stdin", PASSWORD).ok();
    assert_eq!(column(&send(&Server::start(&later).client(&later), acts), "saved"), ["true"; 5]);
    assert_eq!(
        column(&later.json("statement bo"), "kind"),
        ["charge", "payment", "reversal", "payment"]
    );
    assert_eq!(boarded(&later), ["-"]);
}

#[test]
fn two_doors_agree_whichever_phone_reconnects_first() {
    let front = json!([
        { "key": "f1", "booking": 1, "present": true },
        { "key": "f2", "booking": 2, "present": false },
        { "key": "f3", "booking": 3, "present": false },
    ]);
    let rear = json!([
        { "key": "r1", "booking": 1, "present": false },
        { "key": "r2", "booking": 1, "present": null, "seen": false },
        { "key": "r3", "booking": 2, "present": true },
        { "key": "r4", "booking": 4, "present": true, "leg": "home" },
    ]);
    for phones in [[&front, &rear], [&rear, &front]] {
        let (ada, bo, _) = outing("");
        bo.ok("reserve B1 --passenger A --passenger B --passenger C --passenger D");
        let server = Server::start(&ada);
        let [_, second] = phones.map(|acts| send(&server.client(&ada), acts.clone()));
        says(&second.to_string(), "was ticked at another door");
        assert_eq!(boarded(&ada), ["true", "true", "false", "-"]);
        ada.ok("db check");
    }
}

#[test]
fn a_tick_for_a_cancelled_booking_is_kept_and_a_refused_act_stops_no_other() {
    let (ada, bo, _) = outing("");
    bo.ok("reserve B1");
    bo.ok("cancel B1 1A");
    let server = Server::start(&ada);
    let acts = json!([
        { "key": "a", "booking": 9, "present": true },
        { "key": "b", "trip": 1, "present": true },
        { "key": "c", "cash": "1,250" },
        { "key": "", "present": true },
        { "key": "d", "present": true },
        { "key": "e", "cash": "25" },
    ]);
    let outcomes = send(&server.client(&ada), acts);
    assert_eq!(column(&outcomes, "saved"), ["false", "false", "false", "false", "true", "true"]);
    says(&outcomes[4]["problem"].to_string(), "The tick is kept");
    assert_eq!(
        ["status", "boarded"].map(|it| column(&ada.json("door 2"), it)),
        [["cancelled"], ["true"]]
    );
    assert_eq!(owing(&ada, "--trip 2"), "bo -25.00");
    let too_many = vec![json!({ "key": "k", "trip": 2, "booking": 1 }); 201];
    server
        .client(&ada)
        .post("/api/door", json!({ "acts": too_many }))
        .refused(400, "limit_exceeded");
}
