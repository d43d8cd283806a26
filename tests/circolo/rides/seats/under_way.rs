use serde_json::json;

use super::{assert_says, owner_of};
use crate::harness::{User, column};
use crate::server::Server;

const UNDER_WAY: &str = "trip 2 (Fri 2027-04-02 08:00, to Tivoli)";
const NEXT: &str = "trip 3 (Fri 2027-04-09 08:00, to Ostia)";

/// Ten minutes after trip 2 has left. Seat 2A is Early's on it, and Late's on trip 3.
fn just_left() -> User {
    let ada = owner_of(&["bus Coach"]);
    ada.ok("trip add Coach --at '2027-04-02 08:00' --to Tivoli");
    ada.ok("trip add Coach --at '2027-04-09 08:00' --to Ostia");
    ada.ok("reserve Coach 2A --trip 2 --passenger Early");
    ada.ok("reserve Coach 2A --trip 3 --passenger Late");
    ada.at("2027-04-02T08:10:00+02:00")
}

#[test]
fn a_script_goes_on_with_the_next_trip_and_is_warned_of_both() {
    let ada = just_left();
    for line in ["seats Coach", "reserve Coach 3A", "reseat Coach 3A 3B", "cancel Coach 2A"] {
        let run = ada.run(line);
        assert_says(&run.stderr, &["warning:", UNDER_WAY, NEXT]);
        assert_says(&run.ok().to_lowercase(), &[&NEXT.to_lowercase()]);
    }
    let refused = ada.run("--format json cancel Coach 2A");
    assert_says(&refused.stderr, &[UNDER_WAY]);
    assert_says(&refused.refused("not_found"), &[NEXT]);
    assert_eq!(ada.run("cancel Coach 2A --trip 2").stderr, "");
}

#[cfg(unix)]
#[test]
fn a_terminal_asks_which_trip_is_meant() {
    use super::converse;

    let ada = just_left();
    let live = || column(&ada.json("reservations --under-way"), "passenger");
    let shown = converse(&ada, "cancel Coach 2A", &[("Which trip (2 or 3): ", "")]);
    assert_says(&shown, &[UNDER_WAY, NEXT, "nothing was changed"]);
    assert_eq!(live(), ["Early", "Late"]);

    let shown = converse(&ada, "cancel Coach 2A", &[("3): ", "1"), ("3): ", "2")]);
    assert_says(&shown, &["not one of these", "Early", "which is under way"]);
    assert_eq!(live(), ["Late"]);

    let menu = [("Choose: ", "3"), ("Choose: ", "4"), ("(Coach): ", "Coach"), ("3): ", "2")];
    let leaving = [("Choose: ", "5"), ("Choose: ", "5")];
    assert_says(&converse(&ada, "", &[&menu[..], &leaving].concat()), &["it is under way"]);
}

#[test]
fn the_piped_menu_asks_nothing_new() {
    let ada = just_left();
    let run = ada.feed("", "3\n2\nCoach\nMia\n4D\n");
    assert_says(&run.stderr, &[UNDER_WAY]);
    assert_says(&run.ok(), &["Mia has seat 4D", NEXT]);
}

#[test]
fn a_trip_is_under_way_for_twelve_hours_unless_it_is_cancelled() {
    let ada = just_left();
    let (evening, night) = (ada.at("2027-04-02T19:59:59+02:00"), ada.at("2027-04-02T20:00+02:00"));
    assert_eq!(column(&evening.json("trip list --under-way"), "under_way"), ["true", "false"]);
    assert_eq!(column(&evening.json("trip list"), "id"), ["3"]);
    assert_eq!(column(&night.json("trip list --under-way"), "id"), ["3"]);
    assert_eq!(night.run("seats Coach").stderr, "");
    ada.ok("trip cancel 2 --yes");
    assert_eq!(ada.run("seats Coach").stderr, "");
}

#[test]
fn with_no_trip_ahead_the_refusal_names_the_one_under_way() {
    let ada = just_left();
    ada.ok("trip cancel 3 --yes");
    assert_says(&ada.refused("cancel Coach 2A", "conflict"), &[UNDER_WAY, "--trip 2"]);
}

#[test]
fn the_api_lists_trips_under_way_on_request_and_warns_of_a_number_in_doubt() {
    let ada = just_left();
    let server = Server::start(&ada);
    let client = server.client(&ada);
    assert_eq!(column(&client.get("/api/trips").ok(), "id"), ["3"]);
    assert_eq!(column(&client.get("/api/trips?under_way=true").ok(), "id"), ["2", "3"]);
    let mine = client.get("/api/bookings?mine=true&under_way=true").ok();
    assert_eq!(column(&mine, "under_way"), ["true", "false"]);

    let asked = client.post("/api/bookings", json!({"vehicle": "Coach", "agreed": ""}));
    assert_says(&asked.refused(409, "needs_confirmation"), &[UNDER_WAY, NEXT]);
    let booked = client.post("/api/bookings", json!({"vehicle": "Coach"})).ok();
    assert_says(booked[0]["warning"].as_str().unwrap(), &[UNDER_WAY, NEXT]);
}

#[test]
fn every_reply_about_a_seat_names_its_trip() {
    let ada = owner_of(&["bus B1"]);
    ada.sign_up("bo", "Bo");
    for line in [
        "reserve B1 1A --for bo",
        "reserve B1 1B",
        "reseat B1 1B 1C",
        "cancel --booking 2",
        "member remove bo --yes",
    ] {
        assert_says(&ada.ok(line), &["trip 1 (undated)"]);
    }
    ada.ok("reserve B1 1A");
    for (line, code) in [
        ("reserve B1 1A", "seat_taken"),
        ("cancel B1 5A", "not_found"),
        ("cancel --booking 2", "conflict"),
        ("reseat B1 1A 1A", "invalid_input"),
    ] {
        assert_says(&ada.refused(line, code), &["trip 1"]);
    }
    assert_eq!(ada.json("seats B1")[0]["trip"], 1);
}
