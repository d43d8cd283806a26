//! What a seat costs, who pays, and when that is charged or taken back.

use serde_json::json;

use super::{FARES, TOO_LATE, outing, owing, says};
use crate::harness::column;
use crate::server::Server;

#[test]
fn each_kind_pays_its_fare_and_a_member_is_a_child_until_the_birthday() {
    let (ada, bo, _) = outing("");
    ada.ok("member add kid --name Kid --born 2013-05-02 --guardian bo");
    ada.ok("member add teen --name Teen --born 2013-05-01 --guardian bo");
    let party = "reserve B1 --for kid --for teen --passenger Gil --child Mia";
    assert_eq!(column(&bo.json(party), "fare"), ["12.50", "25.00", "30.00", "12.50"]);
    assert_eq!(owing(&ada, ""), "bo 80.00");

    ada.ok("settings child-age 15");
    ada.ok("trip edit 2 --fare guest= --fare member=20");
    let waiting = bo.json("reserve B1 --for teen --passenger Hal --wait");
    assert_eq!(column(&waiting, "fare"), ["12.50", "20.00"]);
    assert_eq!(
        column(&ada.json("reservations"), "fare")[..4],
        ["12.50", "25.00", "30.00", "12.50"]
    );
    assert_eq!(owing(&ada, ""), "bo 80.00");
    assert_eq!(ada.json("trip edit 2 --fare ''")["fares"], json!(null));
}

#[test]
fn whoever_books_pays_unless_an_organiser_books_for_a_member() {
    let (ada, bo, cy) = outing("");
    ada.ok("member add kid --name Kid --born 2020-01-01 --guardian cy --guardian bo");
    bo.ok("reserve B1 --for cy");
    let booked = ada.json("reserve B1 --for bo --for kid --passenger Gil");
    assert_eq!(column(&booked, "payer"), ["bo", "cy", "ada"]);
    assert_eq!(owing(&ada, ""), "ada 30.00, bo 50.00, cy 12.50");
    assert_eq!(column(&cy.json("reservations"), "fare"), ["25.00", "-", "12.50", "-"]);
}

#[test]
fn only_a_dated_trip_that_an_admin_added_or_approved_has_fares() {
    let (ada, bo, cy) = outing("");
    ada.ok("vehicle add taxi T0");
    says(&ada.refused("trip edit 3 --fare 5", "invalid_input"), "undated");
    bo.ok("vehicle add taxi T1 --seats 3");
    bo.refused("trip add T1 --at '2027-06-01 08:00' --fare 500", "forbidden");
    bo.ok("trip add T1 --at '2027-06-01 08:00'");
    bo.refused("trip edit 5 --fare 500", "forbidden");
    ada.ok("trip approve 5");
    bo.ok("trip edit 5 --fare 5");
    cy.ok("reserve T1");
    says(&bo.run("trip copy 5 --at '2027-06-08 08:00'").stderr, "charge no fares");
    cy.ok("reserve --trip 6");
    ada.ok("trip approve 5 --withdraw");
    bo.refused("pay cy 5 --trip 5", "forbidden");
    cy.ok("reserve --trip 5 --passenger Gil");
    assert_eq!(owing(&ada, ""), "cy 5.00");
}

#[test]
fn bad_fares_name_their_cause_and_change_nothing() {
    let (ada, ..) = outing("");
    let before = ada.json("trip show 2");
    for (flags, cause) in [
        ("--fare adult=5", "adult"),
        ("--fare guest=5 --fare GUEST=6", "twice"),
        ("--fare member=1 --fare child=1,250", "two ways"),
        ("--free-until '2027-05-02 08:00'", "after the trip has left"),
    ] {
        says(&ada.refused(&format!("trip edit 2 {flags}"), "invalid_input"), cause);
    }
    assert_eq!(ada.json("trip show 2"), before);
}

#[test]
fn the_price_is_shown_before_booking_and_one_that_has_changed_is_asked_about() {
    let (ada, bo, _) = outing("--free-until '2027-04-20 12:00'");
    says(
        &bo.ok("seats B1"),
        "25.00 EUR for a member, 30.00 EUR for a guest and 12.50 EUR for a child under 14",
    );
    let server = Server::start(&ada);
    let book = |price| {
        let request = json!({ "trip": 2, "passengers": ["Gil"], "price": price, "agreed": "" });
        server.client(&bo).post("/api/bookings", request)
    };
    says(&book("25.00").refused(409, "needs_confirmation"), "This costs 30.00 EUR");
    assert_eq!(owing(&ada, ""), "");
    book("30.00").ok();

    #[cfg(unix)]
    {
        let mut terminal = bo.terminal("reserve B1 --for bo --child Mia");
        terminal.exp_string("This costs 37.50 EUR").unwrap();
        terminal.exp_string("Go on?").unwrap();
        terminal.send_line("n").unwrap();
        terminal.exp_eof().unwrap();
    }
    assert_eq!(owing(&ada, ""), "bo 30.00");
}

#[test]
fn waiting_costs_nothing_and_cancelling_in_time_takes_the_charge_back() {
    let (ada, bo, cy) = outing("--free-until '2027-04-01 12:00'");
    bo.ok("reserve B1 --for bo --passenger A --passenger B --passenger C");
    cy.ok("reserve B1 --wait");
    assert_eq!(owing(&ada, ""), "bo 115.00");
    bo.ok("cancel B1 1A");
    assert_eq!(owing(&ada, ""), "bo 90.00, cy 25.00");
    bo.at("2027-04-01T12:00:01+02:00").refused("cancel B1 1B", "needs_confirmation");
}

#[test]
fn a_late_cancellation_is_told_first_and_stays_due_until_it_is_waived() {
    let (ada, bo, _) = outing(TOO_LATE);
    bo.ok("reserve B1 --for bo --passenger Gil --passenger Hal");
    for line in ["cancel B1 1A", "reseat B1 1B 1A --replace"] {
        let refused = bo.run(line);
        assert_eq!(refused.status, Some(1));
        says(&refused.stderr, "the fare for Bo, 25.00 EUR, stays due");
    }
    assert_eq!(column(&ada.json("reservations"), "status"), ["booked"; 3]);
    assert_eq!(bo.json("cancel B1 1A --yes")["charged"], "25.00");
    says(
        &bo.run("reserve B1 1B --replace --child Mia").stderr,
        "the fare for Gil, 30.00 EUR, stays due",
    );
    assert_eq!(owing(&ada, ""), "bo 97.50");

    bo.refused("waive --booking 1", "forbidden");
    ada.ok("waive --booking 1");
    says(&ada.refused("waive --booking 1", "conflict"), "waived already");
    assert_eq!(owing(&ada, ""), "bo 72.50");
    ada.ok("db check");
}

#[test]
fn whoever_loses_a_seat_by_an_organiser_s_act_is_never_charged() {
    for act in [
        "cancel B1 2B",
        "reserve B1 2B --replace --passenger Gil",
        "trip swap 2 B1 T1",
        "trip cancel 2",
        "member remove bo",
    ] {
        let (ada, ..) = outing(TOO_LATE);
        ada.ok("vehicle add taxi T1");
        ada.ok("reserve B1 1A --for cy");
        ada.ok("reserve B1 2B --for bo");
        ada.ok(&format!("--yes {act}"));
        says(&owing(&ada, ""), "bo 0.00");
        ada.ok("db check");
    }
}

#[test]
fn a_cancelled_trip_is_to_be_refunded_and_a_reopened_one_is_charged_again() {
    let (ada, bo, cy) = outing("");
    bo.ok("reserve B1 --for bo --passenger Gil");
    cy.ok("reserve B1");
    ada.ok("waive --booking 2");
    ada.ok("pay bo 25 --trip 2");
    let takings = || {
        let takings = &ada.json("trip show 2")["takings"];
        ["charged", "collected", "outstanding", "to_refund"].map(|it| takings[it].clone())
    };
    assert_eq!(takings(), ["50.00", "25.00", "25.00", "0.00"]);
    assert_eq!(bo.json("trip show 2")["takings"], json!(null));
    ada.ok("trip cancel 2 --yes");
    assert_eq!(takings(), ["0.00", "25.00", "0.00", "25.00"]);
    ada.ok("trip reopen 2");
    assert_eq!(takings(), ["50.00", "25.00", "25.00", "0.00"]);
}

#[test]
fn fares_go_with_a_copy_and_passengers_hear_of_a_new_deadline() {
    let (ada, bo, _) = outing("--free-until '2027-04-28 12:00'");
    let copy = &ada.json("trip copy 2 --at '2027-05-08 08:30'")[0];
    assert_eq!(
        [&copy["fares"]["guest"], &copy["free_until"]],
        ["30.00", "2027-05-05T12:00:00+02:00"]
    );
    bo.ok("reserve --trip 2");
    says(&ada.ok(&format!("trip edit 2 {}", FARES.replace("25", "26"))), "keeps the old price");
    ada.ok("trip edit 2 --free-until '2027-04-20 12:00'");
    says(&bo.ok("notices"), "free until Tue 2027-04-20 12:00");
}
