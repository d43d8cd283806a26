//! Trips at their limits. The benchmarks time them; here they only have to come out right.

use serde_json::{Value, json};

use super::{assert_says, owner_of};
use crate::harness::{User, column};
use crate::server::{Client, Server};

const LARGEST_BUS: &str = "--rows 100 --columns 26";

/// Books this many guests on a vehicle's next trip, in the largest parties.
fn book(client: &Client, vehicle: &str, guests: usize) {
    for party in vec!["Guest"; guests].chunks(100) {
        client
            .post("/api/bookings", json!({"vehicle": vehicle, "passengers": party, "wait": true}))
            .ok();
    }
}

fn room(trip: &Value) -> Value {
    json!([trip["free"], trip["waiting"]])
}

/// Ada owns `count` of the largest buses, from `B0`, and Bo has booked every seat for guests.
fn full_buses(count: usize) -> (User, User, Server) {
    let ada = owner_of(&[]);
    let bo = ada.sign_up("bo", "Bo");
    let server = Server::start(&ada);
    for number in 0..count {
        ada.ok(&format!("vehicle add bus B{number} {LARGEST_BUS}"));
        book(&server.client(&bo), &format!("B{number}"), 2600);
    }
    (ada, bo, server)
}

#[test]
fn twenty_full_buses_join_a_trip_which_is_then_cancelled() {
    let (ada, bo, server) = full_buses(20);
    let client = server.client(&ada);
    let vehicles = Vec::from_iter((0..20).map(|number| format!("B{number}")));
    let trip =
        client.post("/api/trips", json!({"vehicles": vehicles, "at": "2027-05-01 08:30"})).ok();
    assert_eq!(json!([trip["id"], trip["seats"], trip["free"]]), json!([21, 52_000, 0]));
    let notices = column(&bo.json("notices"), "text");
    assert_eq!(notices.len(), 1);
    assert_says(&notices[0], &["51,990 more changes", "trip 21"]);

    let cancelled = client.send("DELETE", "/api/trips/21?most_changes=0", Value::Null).ok();
    assert_eq!(cancelled["more_changes"], 52_000);
    let last = ada.json("reservations B19 --history --limit 1");
    assert_eq!(column(&last[0]["history"], "action"), ["booked", "transferred", "cancelled"]);
    ada.ok("db check");
}

#[test]
fn swaps_make_a_line_of_ten_thousand_that_keeps_its_order() {
    let (ada, bo, _server) = full_buses(4);
    ada.ok("trip add B0 B1 B2 B3 --at '2027-05-01 08:30'");
    for number in 0..4 {
        ada.ok(&format!("vehicle add taxi T{number}"));
        ada.ok(&format!("trip swap 5 B{number} T{number} --split --yes"));
    }
    let line = |user: &User| column(&user.json("reservations --mine"), "place");
    let mut places: Vec<usize> = line(&bo).iter().filter_map(|place| place.parse().ok()).collect();
    places.sort();
    assert!(places.into_iter().eq(1..=10_396));

    ada.ok(&format!("vehicle add bus Spare {LARGEST_BUS}"));
    let extended = ada.json("trip extend 5 Spare");
    assert_eq!(room(&extended), json!([1, 7_797]), "the parties fill all but one seat");
    assert_eq!(
        extended["changes"][0]["booking"]["id"],
        3 * 2600 + 2,
        "the last displaced is first"
    );
    let removal = ada.json("member remove bo --yes");
    assert_eq!(removal["changes"].as_array().unwrap().len(), 10_400);
    ada.ok("db check");
}

#[test]
fn undated_trips_do_not_merge_past_the_limit_of_a_waiting_list() {
    let ada = owner_of(&["taxi T1", "taxi T2", "taxi T3", "bus B1"]);
    let server = Server::start(&ada);
    for (taxi, waiting) in [("T1", 1000), ("T2", 20)] {
        book(&server.client(&ada), taxi, 1);
        book(&server.client(&ada), taxi, waiting);
    }
    ada.ok("trip extend 1 T3");
    let before = ada.json("trip list");
    for line in
        ["trip add T1 T3 T2 --at '2027-05-01 08:30'", "trip extend 1 T2", "trip swap 1 T3 T2 --yes"]
    {
        assert_says(&ada.refused(line, "limit_exceeded"), &["at most 1,000", "1,020"]);
    }
    assert_eq!(ada.json("trip list"), before);
    assert_eq!(room(&ada.json("trip add T1 T3 T2 B1 --at '2027-05-01 08:30'")), json!([1, 1000]));
}

#[test]
fn a_swap_is_previewed_while_someone_else_is_writing() {
    let ada = owner_of(&["bus B1", "taxi T1"]);
    ada.ok("reserve B1 5D");
    ada.ok("reserve T1 --passenger Leo");
    let server = Server::start(&ada);
    let writer = ada.database();
    writer.execute_batch("BEGIN IMMEDIATE").unwrap();
    let preview =
        server.client(&ada).post("/api/trips/1/swap", json!({"old": "B1", "new": "T1"})).ok();
    assert_eq!(column(&preview["changes"], "action"), ["unseated"]);
    assert_eq!(ada.json("trip swap 1 B1 T1 --dry-run"), preview);
}
