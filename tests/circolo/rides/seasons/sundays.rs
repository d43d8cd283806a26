//! A season, planned and booked in the command line, the menu and the API.

use serde_json::json;

use super::ski_season::{club, must_be_whole};
use super::{is_refused_for, outing, passengers, says, waiting};
use crate::harness::{User, column};
use crate::server::Server;

/// Answers are separated by `|`.
#[track_caller]
fn in_the_rides_menu(user: &User, answers: &str) -> String {
    let run = user.feed("", format!("3|{answers}|").replace('|', "\n"));
    assert!(run.status == Some(0) && !run.stderr.contains("error"), "{run:?}");
    run.stdout
}

#[test]
fn in_the_command_line() {
    let (ada, bo) = club();
    ada.ok("vehicle add bus C1 --layout coach-53");
    ada.ok("trip add C1 --at '2027-03-07 06:30' --from Square --to Livigno --title 'Ski Sunday' \
            --stop '06:45 Station' --stop '07:00 Mill' --back 19:30 --opens '2027-03-01 20:00' \
            --guests-from '2027-03-04 20:00' --closes '2027-03-06 12:00' --most-seats 3 --hold-for-queue");
    assert_eq!(column(&ada.json("trip copy 2 --at '2027-03-14 06:30' --weeks 7"), "id").len(), 7);
    bo.refused("reserve --trip 6", "booking_closed");
    bo.ok("reserve --trip 5 --for bo --passenger Mia --stop Mill --note 'Two pairs of skis'");
    must_be_whole(&ada, &bo);
}

#[test]
fn in_the_menu() {
    let (ada, bo) = club();
    in_the_rides_menu(&ada, "26|coach-53|C1|11|C1|Square|Livigno|2027-03-07 06:30");
    in_the_rides_menu(
        &ada,
        "27|2|4|Ski Sunday|6|06:45 Station; 07:00 Mill|7|19:30|8|2027-03-01 20:00|\
         9|2027-03-06 12:00|10|3|11|2027-03-04 20:00|12|y||28|2|7|2027-03-14 06:30",
    );
    says(&in_the_rides_menu(&bo, "23|6"), "Booking opens on Mon 2027-03-29 20:00");
    in_the_rides_menu(&bo, "23|5|Mill|@bo|Mia||Two pairs of skis|");
    must_be_whole(&ada, &bo);
}

#[test]
fn in_the_api() {
    let (ada, bo) = club();
    let planning = Server::start(&ada);
    let post = |path: &str, body| planning.client(&ada).post(path, body).ok();
    post("/api/vehicles", json!({ "kind": "bus", "number": "C1", "layout": "coach-53" }));
    let first = json!({
        "vehicles": ["C1"], "at": "2027-03-07 06:30", "from": "Square", "to": "Livigno",
        "title": "Ski Sunday", "stops": ["06:45 Station", { "at": "07:00", "name": "Mill" }],
        "back": "19:30", "opens": "2027-03-01 20:00", "guests_from": "2027-03-04 20:00",
        "closes": "2027-03-06 12:00", "most_seats": 3, "hold_for_queue": true,
    });
    post("/api/trips", first);
    post("/api/trips/2/copies", json!({ "at": "2027-03-14 06:30", "weeks": 7 }));
    drop(planning);
    let booking = Server::start(&bo);
    let book = |trip| {
        let party = json!({
            "trip": trip, "members": ["bo"], "passengers": ["Mia"],
            "stop": "Mill", "note": "Two pairs of skis",
        });
        booking.client(&bo).post("/api/bookings", party)
    };
    book(6).refused(409, "booking_closed");
    book(5).ok();
    must_be_whole(&ada, &bo);
}

#[test]
fn the_menu_amends_admits_lends_a_car_calls_off_and_reopens() {
    let (ada, bo, cy) = outing("xo", "--stop '07:00 Mill'");
    bo.ok("reserve B1");
    cy.ok("reserve B1 --wait");
    bo.ok("reserve B1 --wait --passenger Mia --passenger Leo");
    in_the_rides_menu(&bo, "24|1|Mill|wheelchair");
    in_the_rides_menu(&ada, "31|2|2|1A");
    in_the_rides_menu(&cy, "26|car-4|K1|29|2|K1");
    ada.ok("trip extend 2 K1");
    in_the_rides_menu(&cy, "30|2|K1|y");
    says(&in_the_rides_menu(&ada, "32|2|No snow|y|22|2"), "No snow");
    in_the_rides_menu(&ada, "33|2");
    assert_eq!([passengers(&ada), waiting(&ada)], [["Cy", "Bo"], ["Mia", "Leo"]]);
    assert_eq!(column(&ada.json("seats B1"), "note"), ["-", "wheelchair"]);
    in_the_rides_menu(&bo, "25|3|y");
    assert_eq!(waiting(&ada), [""; 0]);
}

#[test]
fn copies_are_made_all_or_none() {
    let (ada, bo, _) = outing("oo", "");
    bo.ok("reserve B1");
    let before = ada.json("trip list");
    for (flags, cause) in [
        ("--at '2027-05-08 06:30' --weeks 0", "1 to 104"),
        ("--at '2027-05-08 06:30' --weeks 105", "1 to 104"),
        ("--at '2027-03-08 06:30'", "past"),
        ("--at '2028-03-19 02:30' --weeks 3", "2028-03-26 02:30"),
    ] {
        is_refused_for(&ada, &format!("trip copy 2 {flags}"), cause);
    }
    bo.refused("trip copy 2 --at '2027-05-08 06:30'", "forbidden");
    assert_eq!(ada.json("trip list"), before);
    let twice = "trip copy 2 --at '2027-05-08 06:30'";
    assert_eq!(ada.json(twice)[0]["free"], 2);
    says(&ada.run(twice).stderr, "trip 3");
}
