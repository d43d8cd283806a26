//! Members' cars.

use serde_json::json;

use super::{notices, outing, passengers, says, waiting};
use crate::harness::{User, column};

/// Cy's car K1 is on trip 2, beside a bus of two seats.
fn with_a_car(flags: &str) -> (User, User, User) {
    let (ada, bo, cy) = outing("oo", flags);
    assert_eq!(cy.json("vehicle add car K1")["seats"], 4);
    cy.ok("trip offer 2 K1");
    ada.ok("trip extend 2 K1");
    (ada, bo, cy)
}

#[test]
fn a_car_joins_a_trip_only_if_its_owner_offers_it_and_an_organiser_accepts() {
    let (ada, bo, cy) = outing("oo", "");
    ada.ok("trip organisers 2 --add bo");
    cy.ok("vehicle add car K1 --seats 2");
    bo.refused("trip extend 2 K1", "forbidden");
    bo.refused("trip offer 2 K1", "forbidden");
    cy.refused("trip extend 2 K1", "forbidden");
    for _ in 0..2 {
        assert_eq!(column(&cy.json("trip offer 2 K1")["offers"], "vehicle"), ["K1"]);
    }
    assert_eq!(notices(&bo).matches("K1 is offered").count(), 1);
    cy.refused("reserve K1 --trip 2", "not_found");
    cy.ok("trip offer 2 K1 --withdraw");
    bo.refused("trip extend 2 K1", "forbidden");
    cy.ok("trip offer 2 K1");
    let trip = bo.json("trip extend 2 K1");
    assert_eq!(json!([trip["seats"], trip["offers"]]), json!([4, []]));
    says(&notices(&cy), "K1 joined");
    cy.ok("vehicle add bus B2");
    cy.refused("trip offer 2 B2", "invalid_input");
}

#[test]
fn an_offer_goes_with_its_car_or_its_owner() {
    for line in ["vehicle remove K1", "vehicle transfer K1 bo", "member remove cy"] {
        let (ada, _, cy) = outing("oo", "");
        cy.ok("vehicle add car K1");
        cy.ok("trip offer 2 K1");
        ada.ok(&format!("--yes {line}"));
        assert_eq!(ada.json("trip show 2")["offers"], json!([]), "{line}");
        ada.ok("db check");
    }
}

#[test]
fn its_owner_manages_that_car_s_seats_and_nothing_else_of_the_trip() {
    let (ada, bo, cy) = with_a_car("--most-seats 2");
    bo.ok("member edit --phone 5550199");
    bo.ok("reserve B1 1A --note wheelchair");
    bo.ok("reserve K1 1A --passenger Mia");
    cy.ok("vehicle add car K2");
    for line in [
        "trip cancel 2",
        "trip edit 2 --to Nowhere",
        "trip extend 2 K2",
        "trip swap 2 K1 K2",
        "trip drop 2 B1",
        "trip copy 2 --at '2027-05-08 06:30'",
        "trip organisers 2 --add cy",
        "cancel B1 1A",
        "reseat B1 1A 1B",
        "reserve B1 1A --replace",
    ] {
        cy.refused(&format!("--yes {line}"), "forbidden");
    }
    cy.refused("reserve B1 --passenger A --passenger B --passenger C", "too_many_seats");
    let seen = cy.json("trip manifest 2").to_string();
    assert!(!seen.contains("5550199") && !seen.contains("wheelchair"), "{seen}");
    cy.ok("reseat K1 1A 2B");
    assert_eq!(passengers(&ada), ["Bo", "-", "-", "-", "Mia", "-"]);
    cy.ok("cancel K1 2B --yes");
}

#[test]
fn a_vehicle_is_taken_off_as_previewed_and_its_passengers_go_first_in_line() {
    let (ada, bo, cy) = with_a_car("");
    ada.ok("reserve B1 1A");
    for guest in ["A", "B"] {
        bo.ok(&format!("reserve K1 --passenger {guest}"));
    }
    let before = passengers(&ada);
    let preview = cy.json("trip drop 2 K1 --dry-run");
    assert_eq!(column(&preview["changes"], "action"), ["moved", "unseated"]);
    assert_eq!(passengers(&ada), before);
    bo.refused("trip drop 2 K1 --yes", "forbidden");
    let done = cy.json("trip drop 2 K1 --yes");
    assert_eq!(column(&done["changes"], "text"), column(&preview["changes"], "text"));
    assert_eq!(passengers(&ada), ["Ada", "A"]);
    assert_eq!(waiting(&ada), ["B"]);
    says(&notices(&ada), "K1 was taken off");
    cy.refused("trip drop 2 K1 --yes", "not_found");
    ada.refused("trip drop 2 B1 --yes", "conflict");
    ada.ok("db check");
}

#[test]
fn a_copy_leaves_out_a_car_that_was_lent_for_one_trip() {
    let (ada, ..) = with_a_car("");
    says(&ada.run("trip copy 2 --at '2027-05-08 06:30'").stderr, "leave out the car K1");
    assert_eq!(ada.json("trip list")[1]["vehicles"], json!(["B1"]));
}

#[test]
fn a_move_to_the_same_seat_of_a_vehicle_that_stays_is_in_the_preview() {
    let (ada, bo, _) = with_a_car("");
    bo.ok("reserve K1 1A");
    ada.ok("vehicle add taxi T1 --layout x");
    for line in ["trip drop 2 K1", "trip swap 2 K1 T1"] {
        says(&ada.ok(&format!("{line} --dry-run")), "Bo moves from seat 1A on K1 to seat 1A on B1");
    }
}
