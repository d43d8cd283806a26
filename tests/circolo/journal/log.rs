//! Who may read the log, its filters and its formats.

use serde_json::json;

use super::{club, logged};
use crate::harness::column;
use crate::server::Server;

#[test]
fn only_an_admin_reads_the_log() {
    let (ada, bo, _) = club();
    bo.refused("log", "forbidden");
    bo.refused("log --member bo", "forbidden");
    bo.refused("log --trip 99", "forbidden");
    ada.other("stranger").refused("log", "login_required");
    ada.refused("log --trip 99", "not_found");
    ada.refused("log --member nobody", "not_found");
    ada.ok("member promote bo");
    assert_eq!(logged(&bo, "--limit 1", "text"), ["Bo was promoted to admin."]);
}

#[test]
fn the_log_is_the_same_in_every_format_and_in_the_menu() {
    let (ada, bo, _) = club();
    bo.ok("reserve B1 1B");
    let newest = json!([{
        "id": 7, "at": "2027-04-01T12:00:00+02:00", "by": "bo", "by_name": "Bo",
        "kind": "booking_made", "text": "Bo is given seat 1B on B1.", "trip": 2,
    }]);
    assert_eq!(ada.json("log --limit 1"), newest);
    assert_eq!(
        Vec::from_iter(ada.ok("log --limit 1 --format csv").trim_start_matches('\u{feff}').lines()),
        [
            "id,at,by,by_name,kind,text,trip",
            "7,2027-04-01T12:00:00+02:00,bo,Bo,booking_made,Bo is given seat 1B on B1.,2"
        ]
    );
    let table = ada.ok("log");
    assert!(table.contains("Bo is given seat 1B on B1."), "{table}");
    assert!(ada.feed("", "upkeep\n4\n3\nquit\n").ok().contains(&table));

    let server = Server::start(&ada);
    let client = server.client(&ada);
    assert_eq!(client.get("/api/log?trip=2&member=bo").ok(), newest);
    assert_eq!(column(&client.get("/api/log?limit=2&offset=1").ok(), "id"), ["6", "5"]);
    client.get("/api/log?trip=two").refused(400, "invalid_input");
}

#[test]
fn a_member_s_log_has_what_they_did_and_what_was_done_to_them() {
    let (ada, bo, cy) = club();
    bo.ok("reserve B1 1A --passenger Mia");
    cy.ok("reserve B1 1B --for bo");
    cy.ok("reserve B1 --wait");
    ada.ok("cancel B1 1A --yes");
    ada.ok("member remove bo --yes");
    assert_eq!(
        logged(&ada, "--member BO", "text"),
        [
            "Bo signed up.",
            "Mia is given seat 1A on B1.",
            "Bo is given seat 1B on B1.",
            "The booking of Mia for seat 1A on B1 is cancelled.",
            "Bo was removed from the club.",
            "The booking of Bo for seat 1B on B1 is cancelled, because Bo has left the club.",
        ]
    );
    assert_eq!(logged(&ada, "--member bo --trip 2", "by"), ["bo", "cy", "ada", "ada"]);
    assert_eq!(ada.json("log --member bo --trip 1"), json!([]));
    assert_eq!(
        logged(&ada, "--member ada --trip 2", "kind"),
        ["trip_added", "booking_cancelled", "booking_seated", "booking_cancelled"]
    );
}

#[test]
fn a_booking_that_passes_to_another_trip_leaves_its_past_in_the_first_trip_s_log() {
    let (ada, bo, _) = club();
    ada.ok("vehicle add taxi T1");
    bo.ok("reserve T1");
    ada.ok("trip extend 2 T1 --yes");
    bo.ok("cancel T1 --yes");
    assert_eq!(
        logged(&ada, "--trip 3", "kind"),
        ["vehicle_added", "booking_made", "booking_transferred", "vehicle_left_trip"]
    );
    assert_eq!(
        logged(&ada, "--trip 2", "kind"),
        ["trip_added", "trip_extended", "booking_transferred", "booking_cancelled"]
    );
}
