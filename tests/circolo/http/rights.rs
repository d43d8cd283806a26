//! Replies say what the caller may do.

use serde_json::{Value, json};

use crate::harness::{User, admin};
use crate::server::Server;

#[test]
fn an_admin_has_every_right_and_a_member_none() {
    let ada = admin();
    let bo = ada.sign_up("bo", "Bo");
    ada.ok("settings mail-from club@example.org");
    let server = Server::start(&ada);
    for (user, expected) in [(&ada, true), (&bo, false)] {
        let rights = server.client(user).get("/api/me/rights").ok();
        assert_eq!(rights["see_log"], expected);
        assert!(rights.as_object().unwrap().values().all(|right| *right == expected), "{rights}");
    }
}

#[test]
fn a_trip_and_its_seats_say_who_may_book_and_change_them() {
    let ada = admin();
    let (bo, cy) = (ada.sign_up("bo", "Bo"), ada.sign_up("cy", "Cy"));
    ada.ok("vehicle add bus B1");
    ada.ok("trip add B1 --at '2027-04-03 08:30'");
    bo.ok("reserve --trip 2");
    // To book, to change the trip, and to manage Bo's seat and a free one.
    let may = |user: &User| -> Value {
        let server = Server::start(user);
        let trip = server.client(user).get("/api/trips/2").ok();
        let seats = user.json("seats --trip 2");
        let (taken, free) = (&seats[0]["can_manage"], &seats[1]["can_manage"]);
        json!([trip["can_book"], trip["can_change"], taken, free])
    };
    assert_eq!(may(&ada), json!([true, true, true, false]));
    assert_eq!(may(&bo), json!([true, false, true, false]));
    assert_eq!(may(&cy), json!([true, false, false, false]));
    let gone = "2027-04-03T09:00:00+02:00";
    assert_eq!(may(&ada.at(gone)), json!([true, true, true, false]));
    assert_eq!(may(&bo.at(gone)), json!([false, false, false, false]));
}

#[test]
fn only_an_admin_can_void_and_only_a_result_that_counts() {
    let ada = admin();
    let bo = ada.sign_up("bo", "Bo");
    for line in ["new poker", "move 1 die", "new poker --seed x", "move 2 die"] {
        bo.ok(line);
    }
    bo.ok("tournament run highest --rounds 3");
    bo.ok("tournament run highest --rounds 3 --seed x");
    let server = Server::start(&ada);
    let can_void = |user: &User| {
        ["games/1", "games/2", "tournaments/1", "tournaments/2"]
            .map(|it| server.client(user).get(&format!("/api/{it}")).ok()["can_void"] == true)
    };
    assert_eq!(can_void(&bo), [false; 4]);
    assert_eq!(can_void(&ada), [true, false, true, false]);
    for result in ["games/1", "tournaments/1"] {
        server.client(&ada).post(&format!("/api/{result}/void"), json!({ "reason": "No" })).ok();
    }
    assert_eq!(can_void(&ada), [false; 4]);
}
