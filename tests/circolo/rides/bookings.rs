use crate::harness::{User, admin, column};

/// Ada is the admin, Bo owns bus B1, and Cy is just a member.
fn club() -> (User, User, User) {
    let ada = admin();
    let (bo, cy) = (ada.sign_up("bo", "Bo"), ada.sign_up("cy", "Cy"));
    bo.ok("vehicle add bus B1");
    (ada, bo, cy)
}

#[test]
fn rides_need_a_login() {
    let (ada, ..) = club();
    for line in [
        "vehicle list",
        "seats B1",
        "reserve B1",
        "reservations",
        "trip list",
        "trip calendar",
        "trip manifest 1",
    ] {
        ada.other("stranger").refused(line, "login_required");
    }
}

#[test]
fn vehicles_have_their_usual_or_given_sizes() {
    let ada = admin();
    for line in [
        "bus B1",
        "TAXI T1",
        "taxi T2 --seats 4",
        "bus B2 --rows 100 --columns 26",
        "bus B3 --rows 2",
    ] {
        ada.ok(&format!("vehicle add {line}"));
    }
    let vehicles = ada.json("vehicle list");
    assert_eq!(column(&vehicles, "rows"), ["5", "100", "2", "1", "4"]);
    assert_eq!(column(&vehicles, "columns"), ["4", "26", "4", "1", "1"]);
    for size in
        ["--rows 101", "--columns 27", "--seats 0", "--rows 4000000000 --columns 4000000000"]
    {
        ada.refused(&format!("vehicle add bus B9 {size}"), "limit_exceeded");
    }
}

#[test]
fn a_number_is_the_same_in_any_case_and_spacing() {
    let ada = admin();
    ada.ok("vehicle add taxi '12가 3456b'");
    ada.refused("vehicle add bus '12 가3456B'", "already_exists");
    assert_eq!(ada.json("reserve 12가3456B")[0]["vehicle"], "12가 3456b");
    assert!(ada.refused("seats 12가3457b", "not_found").contains("Did you mean 12가 3456b?"));
}

#[test]
fn a_bus_prints_as_a_bus() {
    let (ada, bo, _) = club();
    ada.ok("reserve B1 2,2");
    bo.ok("reserve B1 --passenger 김민준 --passenger 'Mia 🎉'");
    bo.ok("reserve b1 5d");
    let expected = "\
Bus B1, 16 seats free
╭──────────────────────────────────╮
│     A        B        ┊   C   D  │
│ 1   김민준   Mia 🎉   ┊   -   -  │
│ 2   -        Ada      ┊   -   -  │
│ 3   -        -        ┊   -   -  │
│ 4   -        -        ┊   -   -  │
│ 5   -        -        ┊   -   Bo │
╰──────────────────────────────────╯
Trip 1 (undated): 16 of 20 seats free.
";
    assert_eq!(ada.ok("seats B1"), expected);
}

#[test]
fn a_bad_seat_is_explained_and_books_nothing() {
    let (ada, ..) = club();
    for seat in ["6A", "1E", "0A", "1,0", "1,5", "99999A"] {
        assert!(
            ada.refused(&format!("reserve B1 {seat}"), "invalid_input").contains("1A to 5D"),
            "{seat}"
        );
    }
    for seat in ["''", "2", "2BB", "2,B", "가", "1,2,3", "99999999999999999999A"] {
        assert!(
            ada.refused(&format!("reserve B1 {seat}"), "invalid_input").contains("is not a seat"),
            "{seat}"
        );
    }
    assert!(ada.refused("reserve B1 b2", "invalid_input").contains("Did you mean 2B?"));
    assert_eq!(ada.json("reservations --history"), serde_json::json!([]));
}

#[test]
fn a_taken_seat_is_overwritten_only_on_request_by_someone_entitled() {
    let (ada, bo, cy) = club();
    ada.ok("reserve B1 1A");
    assert!(cy.refused("reserve B1 1A", "seat_taken").contains("taken by Ada"));
    bo.refused("reserve B1 1A --yes", "seat_taken");
    cy.refused("reserve B1 1A --replace", "forbidden");
    bo.ok("reserve B1 1A --replace");

    let history = ada.json("reservations --history");
    assert_eq!(column(&history, "status"), ["booked", "cancelled"]);
    assert_eq!(column(&history[1]["history"], "action"), ["booked", "cancelled"]);
    assert_eq!(column(&history[1]["history"], "by"), ["ada", "bo"]);
    assert_eq!(history[1]["history"][1]["at"], "2027-04-01T12:00:00+02:00");
}

#[test]
fn the_booker_the_passenger_and_the_organisers_may_move_or_cancel() {
    let (ada, bo, cy) = club();
    let (di, ed) = (ada.sign_up("di", "Di"), ada.sign_up("ed", "Ed"));
    ed.ok("vehicle add bus E1");
    for user in [&ada, &bo, &cy, &di] {
        cy.ok("reserve B1 1A --for di");
        ed.refused("cancel B1 1A", "forbidden");
        ed.refused("reseat B1 1A 2A", "forbidden");
        assert_eq!(user.json("reseat B1 1A 2A")["seat"], "2A");
        assert_eq!(user.json("cancel B1 2A")["status"], "cancelled");
    }
    ada.refused("cancel B1 2A", "not_found");
    ada.refused("cancel --booking 1", "conflict");
}

#[test]
fn a_move_never_lands_on_a_taken_seat_unasked() {
    let (ada, _, cy) = club();
    ada.ok("reserve B1 1A");
    cy.ok("reserve B1 1B");
    cy.refused("reseat B1 1B 1A", "seat_taken");
    cy.refused("reseat B1 1B 1A --replace", "forbidden");
    ada.ok("reseat B1 1A 1B --replace");
    assert_eq!(column(&ada.json("reservations"), "seat"), ["1B"]);
}

#[test]
fn a_second_place_on_a_trip_is_allowed_with_a_warning_that_names_the_first() {
    let (ada, ..) = club();
    assert_eq!(ada.run("reserve B1 3C").stderr, "");
    let second = ada.run("reserve B1");
    assert!(second.stderr.contains("Ada already has seat 3C on B1"), "{second:?}");
    assert!(second.ok().contains("seat 1A"));
}

#[test]
fn the_first_dated_trip_takes_over_the_undated_one() {
    let (ada, bo, cy) = club();
    bo.ok("vehicle add taxi T1");
    cy.ok("reserve B1 4D");
    ada.ok("reserve T1");
    ada.ok("reserve T1 --wait --passenger Late");
    let said = bo.ok("trip add T1 B1 --at '2027-05-01 08:30'");
    assert!(
        said.contains(
            "takes over 1 booking and a waiting list of 1 from the undated trip of taxi T1"
        ),
        "{said}"
    );

    let bookings = ada.json("reservations");
    assert_eq!(column(&bookings, "passenger"), ["Ada", "Late", "Cy"]);
    assert_eq!(column(&bookings, "seat"), ["1A", "1A", "4D"]);
    assert_eq!(column(&ada.json("trip list"), "id"), ["3"]);
    assert!(ada.refused("reserve --trip 1", "not_found").contains("Use trip 3"));
    assert_eq!(bo.json("trip add B1 --at '2027-04-20 08:30'")["free"], 20);
}

#[test]
fn a_number_stands_for_its_next_trip_and_then_for_its_latest() {
    let (ada, bo, cy) = club();
    bo.ok("trip add B1 --at '2027-04-09 08:00'");
    bo.ok("trip add B1 --at '2027-04-02 08:00'");
    assert_eq!(cy.json("reserve B1")[0]["trip"], 3);
    assert_eq!(cy.json("reserve --trip 2 3A")[0]["seat"], "3A");
    assert_eq!(cy.at("2027-04-02T08:00+02:00").json("reserve B1")[0]["trip"], 2);

    let (ada, bo, cy) =
        (ada.at("2027-04-10 00:00"), bo.at("2027-04-10 00:00"), cy.at("2027-04-10 00:00"));
    assert!(cy.refused("reserve B1", "conflict").contains("trip add"));
    assert_eq!(cy.json("seats B1")[8]["passenger"], "Cy");
    assert_eq!(ada.json("reservations"), serde_json::json!([]));
    cy.refused("cancel B1 3A --trip 2", "forbidden");
    cy.refused("reserve --trip 2", "forbidden");
    bo.ok("cancel B1 3A --trip 2");
}

#[test]
fn only_organisers_change_a_trip_and_only_with_vehicles_they_manage() {
    let (ada, bo, cy) = club();
    cy.ok("vehicle add bus C1");
    cy.refused("trip add B1 --at '2027-05-01 08:30'", "forbidden");
    cy.refused("vehicle remove B1", "forbidden");
    bo.ok("trip add B1 --at '2027-05-01 08:30'");
    for line in ["edit 3 --to Here", "cancel 3", "extend 3 C1", "swap 3 B1 C1 --yes"] {
        cy.refused(&format!("trip {line}"), "forbidden");
    }
    bo.refused("trip extend 3 C1", "forbidden");
    ada.ok("trip extend 3 C1");
    assert_eq!(cy.json("trip edit 3 --to Here")["to"], "Here");
    ada.refused("trip extend 3 C1", "conflict");
}

#[test]
fn cancelling_a_trip_cancels_its_bookings_and_tells_its_passengers() {
    let (ada, bo, cy) = club();
    bo.ok("trip add B1 --at '2027-05-01 08:30'");
    cy.ok("reserve B1");
    bo.ok("trip edit 2 --at '2027-05-01 09:00'");
    bo.refused("trip cancel 2", "needs_confirmation");
    bo.ok("trip cancel 2 --yes");
    assert_eq!(column(&ada.json("reservations --history"), "status"), ["cancelled"]);
    ada.refused("reserve --trip 2", "conflict");

    let visit = cy.run("whoami").stderr;
    assert!(
        visit.contains("now leaves at 09:00, not 08:30.") && visit.contains("09:00 is cancelled."),
        "{visit}"
    );
    assert_eq!(cy.run("whoami").stderr, "");
    assert_eq!(cy.json("notices").as_array().unwrap().len(), 2);
    assert_eq!(bo.json("notices"), serde_json::json!([]));
}

#[test]
fn a_vehicle_with_bookings_ahead_stays_and_a_removed_one_keeps_its_past() {
    let (_, bo, cy) = club();
    bo.ok("trip add B1 --at '2027-04-02 08:00'");
    cy.ok("reserve B1");
    bo.refused("vehicle remove B1", "conflict");
    let bo = bo.at("2027-04-03 08:00");
    bo.ok("trip add B1 --at '2027-04-09 08:00'");
    bo.ok("vehicle remove B1");
    assert_eq!(bo.json("trip list"), serde_json::json!([]));
    assert_eq!(column(&bo.json("reservations B1 --history"), "passenger"), ["Cy"]);
    bo.refused("reserve B1", "not_found");
    assert_eq!(bo.json("vehicle add taxi B1")["kind"], "taxi");
}

#[test]
fn times_are_in_the_club_s_zone_and_impossible_ones_are_refused_with_the_cause() {
    let (ada, ..) = club();
    let add = |at: &str| format!("trip add B1 --at '{at}'");
    for (typed, stored) in [
        ("2027-05-01 08:30", "2027-05-01T08:30:00+02:00"),
        ("2027-12-01t8:30", "2027-12-01T08:30:00+01:00"),
        ("2027-05-01T08:30:00Z", "2027-05-01T10:30:00+02:00"),
        ("2027-10-31 02:30+01:00", "2027-10-31T02:30:00+01:00"),
        ("2027-10-31 02:30 +0200", "2027-10-31T02:30:00+02:00"),
    ] {
        assert_eq!(ada.json(&add(typed))["at"], stored);
    }
    for (typed, cause) in [
        ("2027-02-30 08:00", "not a date in the calendar"),
        ("2027-05-01 24:00", "no time of day"),
        ("2027-05-01", "not a date and a time"),
        ("01/05/2027 08:00", "year-month-day"),
        ("27-05-01 08:00", "not in a year"),
        ("2027-05-01 08:00+99:00", "offset"),
        ("2027-04-01 11:59", "in the past"),
        ("2028-03-26 02:30", "clocks go forward"),
        ("2027-10-31 02:30", "happens twice"),
    ] {
        assert!(ada.refused(&add(typed), "invalid_input").contains(cause), "{typed}");
    }
}
