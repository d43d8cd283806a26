//! When booking is open, for how many, and for whom the queue holds seats.

use super::{notices, outing, passengers, says, waiting};
use crate::harness::{User, column};

const WINDOW: &str = "--opens '2027-04-05 09:00' --closes '2027-04-10 12:00'";

fn in_april(user: &User, day_and_time: &str) -> User {
    user.at(&format!("2027-04-{day_and_time}+02:00"))
}

#[test]
fn booking_and_queueing_are_open_from_the_opening_second_until_the_closing_one() {
    let (ada, bo, cy) = outing("oo", WINDOW);
    for line in ["reserve B1", "reserve B1 --wait"] {
        says(&in_april(&bo, "05T08:59:59").refused(line, "booking_closed"), "2027-04-05 09:00");
        says(&in_april(&bo, "10T12:00:00").refused(line, "booking_closed"), "2027-04-10 12:00");
    }
    in_april(&bo, "05T09:00:00").ok("reserve B1");
    ada.ok("reserve B1");
    in_april(&cy, "10T11:59:59").ok("reserve B1 --wait");
    in_april(&bo, "11T09:00:00").ok("cancel B1 1A");
    assert_eq!(passengers(&ada), ["Cy", "Ada"]);
}

#[test]
fn a_member_s_limit_counts_guests_other_members_and_those_waiting() {
    let (ada, bo, cy) = outing("oo", "--most-seats 3");
    says(
        &bo.refused(
            "reserve B1 --wait --for bo --for cy --passenger A --passenger B",
            "too_many_seats",
        ),
        "at most 3",
    );
    bo.ok("reserve B1 --for cy --passenger Mia");
    bo.ok("reserve B1 --wait");
    bo.refused("reserve B1 --wait --passenger Leo", "too_many_seats");
    // A seat that changes hands is still one seat.
    bo.ok("reserve B1 1B --replace --passenger Leo --yes");
    cy.ok("reserve B1 --wait --passenger Pia");
    ada.ok("reserve B1 --wait --passenger A --passenger B --passenger C --passenger D");
    bo.ok("cancel --booking 3");
    bo.ok("reserve B1 --wait");
}

#[test]
fn guests_wait_for_their_time_but_an_organiser_s_do_not() {
    let (ada, bo, _) = outing("oo/oo", "--guests-from '2027-04-05 09:00'");
    says(&bo.refused("reserve B1 --for bo --passenger Mia", "booking_closed"), "2027-04-05 09:00");
    bo.ok("reserve B1 --for bo --for cy");
    bo.refused("reserve B1 1B --replace --passenger Mia --yes", "booking_closed");
    ada.ok("reserve B1 --passenger Guide");
    in_april(&bo, "05T09:00:00").ok("reserve B1 --passenger Mia");
    assert_eq!(passengers(&ada), ["Bo", "Cy", "Guide", "Mia"]);
}

/// A and B have the two seats. Bo waits with Mia, and Cy behind them.
fn family_in_line(flags: &str) -> (User, User, User) {
    let (ada, bo, cy) = outing("oo", flags);
    ada.ok("reserve B1 --passenger A --passenger B");
    bo.ok("reserve B1 --for bo --passenger Mia --wait");
    cy.ok("reserve B1 --wait");
    (ada, bo, cy)
}

#[test]
fn without_a_hold_a_latecomer_passes_a_waiting_family() {
    let (ada, ..) = family_in_line("");
    ada.ok("cancel B1 1A");
    assert_eq!(passengers(&ada), ["Cy", "B"]);
}

#[test]
fn a_hold_keeps_freed_seats_until_the_family_fits() {
    let (ada, _, cy) = family_in_line("--hold-for-queue");
    ada.ok("cancel B1 1A");
    let trip = ada.json("trip show 2");
    assert_eq!([&trip["free"], &trip["held"]], [0, 1]);
    for line in ["reserve B1 --passenger Late", "reserve B1 1A --passenger Late"] {
        says(&cy.refused(line, "trip_full"), "held for the party");
    }
    ada.ok("db check");
    ada.ok("cancel B1 1B");
    assert_eq!(passengers(&ada), ["Bo", "Mia"]);
    assert_eq!(waiting(&ada), ["Cy"]);
}

#[test]
fn held_seats_go_down_the_line_when_booking_closes_the_rule_goes_or_the_family_leaves() {
    let endings: [fn(&User, &User) -> String; 3] = [
        |_, bo| in_april(bo, "10T12:00:00").ok("trip list"),
        |ada, _| ada.ok("trip edit 2 --no-hold-for-queue"),
        |_, bo| bo.ok("cancel --booking 3 --party --yes"),
    ];
    for end in endings {
        let (ada, bo, cy) = family_in_line("--hold-for-queue --closes '2027-04-10 12:00'");
        ada.ok("cancel B1 1A");
        end(&ada, &bo);
        assert_eq!(passengers(&ada), ["Cy", "B"]);
        says(&notices(&cy), "seat 1A");
        ada.ok("db check");
    }
}

#[test]
fn only_an_organiser_seats_someone_out_of_turn_and_only_once() {
    let (ada, _, cy) = family_in_line("--hold-for-queue");
    ada.refused("admit --booking 5", "trip_full");
    ada.ok("cancel B1 1A");
    cy.refused("admit --booking 5", "forbidden");
    ada.refused("admit --booking 3 --party", "trip_full");
    ada.ok("admit --booking 5");
    ada.refused("admit --booking 5", "conflict");
    ada.refused("admit B1 1B --booking 4", "seat_taken");
    ada.ok("admit B1 1B --booking 4 --replace --yes");
    assert_eq!(passengers(&ada), ["Cy", "Mia"]);
    assert_eq!(waiting(&ada), ["Bo"]);
}

#[test]
fn a_party_is_cancelled_whole_by_an_organiser_and_not_by_one_of_its_passengers() {
    let (ada, bo, cy) = outing("ooo", "");
    bo.ok("reserve B1 --for bo --for cy --passenger Mia");
    cy.refused("cancel --booking 2 --party --yes", "forbidden");
    assert_eq!(passengers(&ada), ["Bo", "Cy", "Mia"]);
    let cancelled = ada.json("cancel B1 1B --party --yes");
    assert_eq!(column(&cancelled["changes"], "action"), ["cancelled"; 3]);
    ada.refused("cancel --booking 2 --party --yes", "conflict");
}
