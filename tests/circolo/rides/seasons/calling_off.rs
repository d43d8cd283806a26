//! Cancelling a trip with a reason, and reopening it.

use serde_json::json;

use super::{notices, outing, passengers, says, waiting};
use crate::harness::{PASSWORD, User, column};
use crate::server::Server;

/// Bo has 1B and Mia 1A. Cy waits, and then Leo. Pia's booking was cancelled before the trip was.
fn called_off() -> (User, User, User) {
    let (ada, bo, cy) = outing("oo", "--stop '07:00 Mill'");
    bo.ok("member edit --phone 5550101");
    cy.ok("member edit --phone 5550102");
    bo.ok("reserve B1 1A --passenger Pia");
    bo.ok("cancel B1 1A");
    bo.ok("reserve B1 1B --stop Mill");
    bo.ok("reserve B1 1A --passenger Mia");
    cy.ok("reserve B1 --wait");
    ada.ok("reserve B1 --wait --passenger Leo");
    ada.ok("trip cancel 2 --reason 'No snow' --yes");
    (ada, bo, cy)
}

#[test]
fn its_passengers_see_why_until_its_day_has_passed_and_others_see_nothing() {
    let (ada, bo, cy) = called_off();
    let dee = ada.sign_up("dee", "Dee");
    let is_shown = |user: &User| user.run("trip list").stderr.contains("is cancelled. The reason");
    says(&notices(&cy), "No snow");
    assert!(is_shown(&bo) && is_shown(&cy) && !is_shown(&dee));
    for (now, expected) in [("01T23:59", true), ("02T00:00", false)] {
        let then = bo.at(&format!("2027-05-{now}:00+02:00"));
        then.feed("login bo --password-stdin", PASSWORD).ok();
        assert_eq!(is_shown(&then), expected, "{now}");
    }
}

#[test]
fn its_organisers_keep_the_list_with_phones() {
    let (ada, bo, _) = called_off();
    let list = ada.ok("trip manifest 2");
    for part in ["No snow", "Mia", "Leo", "5550101", "5550102"] {
        says(&list, part);
    }
    assert!(!list.contains("Pia") && !bo.ok("trip manifest 2").contains("5550102"));
    let server = Server::start(&ada);
    let kept = &server.client(&ada).get("/api/trips/2/manifest").ok()["called_off"];
    assert_eq!(column(kept, "passenger"), ["Mia", "Bo", "Cy", "Leo"]);
    assert_eq!(column(kept, "place"), ["-", "-", "1", "2"]);
}

#[test]
fn reopening_gives_back_the_seats_the_stops_and_the_order_of_the_queue() {
    let (ada, bo, cy) = called_off();
    bo.refused("trip reopen 2", "forbidden");
    for _ in 0..2 {
        assert_eq!(ada.json("trip reopen 2")["reason"], json!(null));
        ada.refused("trip reopen 2", "conflict");
        assert_eq!(passengers(&ada), ["Mia", "Bo"]);
        assert_eq!(waiting(&ada), ["Cy", "Leo"]);
        assert_eq!(column(&ada.json("seats B1"), "stop"), ["-", "Mill"]);
        says(&notices(&cy), "on again");
        says(&bo.ok("trip calendar"), "STATUS:CONFIRMED");
        ada.ok("db check");
        ada.ok("trip cancel 2 --yes");
    }
}

#[test]
fn whoever_left_the_club_meanwhile_stays_off_and_the_queue_moves_up() {
    let (ada, ..) = called_off();
    ada.ok("member remove bo --yes");
    says(&ada.json("trip reopen 2")["notes"].to_string(), "Mia");
    assert_eq!(passengers(&ada), ["Cy", "Leo"]);
    ada.ok("db check");
}

#[test]
fn a_vehicle_that_was_removed_meanwhile_stays_off() {
    let (ada, bo, cy) = outing("o", "");
    ada.ok("vehicle add taxi T1");
    ada.ok("trip extend 2 T1");
    bo.ok("reserve B1");
    cy.ok("reserve T1");
    ada.ok("trip cancel 2 --yes");
    ada.ok("vehicle remove T1 --yes");
    ada.ok("trip reopen 2");
    assert_eq!([passengers(&ada), waiting(&ada)], [["Bo"], ["Cy"]]);
    ada.ok("trip cancel 2 --yes");
    ada.ok("vehicle remove B1 --yes");
    ada.refused("trip reopen 2", "conflict");
    ada.ok("db check");
}
