//! What a trip says: its title, its description, its stops and its return.

use serde_json::json;

use super::{is_refused_for, notices, outing, says};
use crate::harness::column;
use crate::server::Server;

const STOPS: &str = "--stop '07:00 Mill' --stop '06:45 Station'";

#[test]
fn times_that_do_not_fit_name_their_cause_and_change_nothing() {
    let (ada, ..) = outing("oo", "");
    let before = ada.json("trip list");
    let many = (0..21).map(|stop| format!("--stop '07:{stop:02} S{stop}' ")).collect::<String>();
    for (flags, cause) in [
        ("--stop '06:15 Station'", "is not after the departure"),
        ("--stop Station", "is not a stop"),
        ("--stop '07:00 Mill' --stop '07:10 mill'", "twice"),
        ("--stop '07:00 Square'", "twice"),
        ("--back 06:00", "is not after the departure"),
        ("--back 07:00 --stop '07:30 Mill'", "is not before the return"),
        ("--back '2028-05-01 19:00'", "at most 100 days"),
        ("--opens '2027-04-20 09:00' --closes '2027-04-19 09:00'", "before it opens"),
        ("--opens '2027-05-02 09:00'", "only once the trip has left"),
        ("--most-seats 0", "from 1 to 1,000"),
        (&many, "at most 20 stops"),
        (&format!("--about {}", "a".repeat(4001)), "4,000"),
    ] {
        for command in
            ["trip edit 2 --title Changed", "trip add B1 --from Square --at '2027-05-01 06:30'"]
        {
            is_refused_for(&ada, &format!("{command} {flags}"), cause);
        }
    }
    assert_eq!(ada.json("trip list"), before);
}

#[test]
fn a_passenger_s_booking_calendar_and_list_go_by_their_own_stop() {
    let (ada, bo, cy) = outing("oo/oo", &format!("{STOPS} --back 19:30 --title 'Lake day'"));
    says(&bo.refused("reserve B1 --stop Statoin", "not_found"), "Did you mean Station?");
    let booked = &bo.json("reserve B1 --stop mill --note wheelchair")[0];
    assert_eq!([&booked["stop"], &booked["stop_at"]], ["Mill", "2027-05-01T07:00:00+02:00"]);
    cy.ok("reserve B1 --stop Station");
    assert_eq!(ada.json("reserve B1")[0]["stop"], json!(null));

    let calendar = bo.ok("trip calendar");
    for line in
        ["DTSTART:20270501T050000Z", "DTEND:20270501T173000Z", "LOCATION:Mill", "SUMMARY:Lake day"]
    {
        says(&calendar, line);
    }
    says(&ada.ok("trip calendar"), "DTSTART:20270501T043000Z");
    for list in [ada.ok("trip manifest 2"), ada.ok("trip manifest 2 --html")] {
        let order = ["Ada", "Cy", "Bo", "wheelchair"].map(|it| list.rfind(it).unwrap());
        assert!(order.is_sorted(), "{list}");
    }
}

#[test]
fn a_note_is_for_the_organisers_and_whoever_wrote_it() {
    let (ada, bo, cy) = outing("o", "");
    bo.ok("reserve B1 --note wheelchair");
    bo.ok("reserve B1 --passenger Mia --wait --note wheelchair");
    let readings = ["reservations", "reservations --history", "seats B1", "trip manifest 2"];
    for (user, is_shown) in [(&ada, true), (&bo, true), (&cy, false)] {
        for line in readings {
            assert_eq!(user.json(line).to_string().contains("wheelchair"), is_shown, "{line}");
        }
        assert_eq!(user.ok("trip manifest 2 --html").contains("wheelchair"), is_shown);
    }
    cy.refused("amend --booking 1 --note mine", "forbidden");
    ada.ok("member erase bo --yes");
    let left = "SELECT count(*) FROM bookings WHERE note IS NOT NULL";
    assert_eq!(ada.database().query_row(left, [], |row| row.get(0)), Ok(0));
}

#[test]
fn a_party_changes_its_stop_and_a_second_try_changes_nothing() {
    let (ada, bo, _) = outing("oo", STOPS);
    bo.ok("reserve B1 --for bo --passenger Mia");
    let sequence =
        || bo.ok("trip calendar").lines().find(|it| it.starts_with("SEQUENCE")).map(str::to_owned);
    let before = sequence();
    bo.ok("amend --booking 1 --stop Mill --party");
    assert_eq!(column(&ada.json("reservations"), "stop"), ["Mill", "Mill"]);
    assert!(sequence() > before);
    says(&bo.ok("amend --booking 1 --stop Mill --party"), "Nothing was changed");
    bo.ok("amend --booking 2 --stop Square");
    assert_eq!(column(&ada.json("reservations"), "stop"), ["Mill", "-"]);
}

#[test]
fn those_whose_stop_is_removed_or_moved_are_told_and_nobody_else() {
    let (ada, bo, cy) = outing("oo", STOPS);
    bo.ok("reserve B1 --stop Mill");
    cy.ok("reserve B1 --stop Station");
    ada.ok("trip edit 2 --stop '06:45 Station'");
    says(&notices(&bo), "no longer stops at Mill. Bo now gets on at Square");
    assert_eq!(notices(&cy), "");
    ada.ok("trip edit 2 --stop '06:50 Station'");
    says(&notices(&cy), "06:50");
    assert_eq!(column(&ada.json("reservations"), "stop"), ["-", "Station"]);
    ada.ok("db check");
}

#[test]
fn stops_and_the_return_follow_a_moved_departure_and_the_opening_stays() {
    let rules = "--back 19:30 --opens '2027-04-20 09:00' --closes '2027-04-30 12:00'";
    let (ada, ..) = outing("oo", &format!("{STOPS} {rules}"));
    let trip = ada.json("trip edit 2 --at '2027-05-02 07:30'");
    assert_eq!(
        column(&trip["stops"], "at"),
        ["2027-05-02T07:45:00+02:00", "2027-05-02T08:00:00+02:00"]
    );
    assert_eq!(
        [&trip["back"], &trip["opens"], &trip["closes"]],
        ["2027-05-02T19:30:00+02:00", "2027-04-20T09:00:00+02:00", "2027-05-01T12:00:00+02:00"]
    );
    ada.ok("settings time-zone Europe/London --yes");
    assert_eq!(ada.json("trip show 2")["stops"][0]["at"], "2027-05-02T07:45:00+01:00");
    let cleared = ada.json("trip edit 2 --stop '' --back '' --opens ''");
    assert_eq!(
        json!([cleared["stops"], cleared["back"], cleared["opens"]]),
        json!([[], null, null])
    );
}

#[test]
fn a_trip_is_under_way_until_it_is_back() {
    let (ada, ..) = outing("oo", "--back '2027-05-03 19:30'");
    for (now, is_under_way) in [("01T06:29", false), ("03T19:29", true), ("03T19:30", false)] {
        let then = ada.at(&format!("2027-05-{now}:00+02:00"));
        then.feed("login ada --password-stdin", crate::harness::PASSWORD).ok();
        assert_eq!(then.json("trip show 2")["under_way"], is_under_way, "{now}");
    }
}

#[test]
fn a_vehicle_or_a_passenger_on_two_trips_at_once_gets_a_warning() {
    let (ada, bo, _) = outing("oo", "--back 19:30");
    let warnings = |line: &str| ada.json(line)["warnings"].to_string();
    says(&warnings("trip add B1 --at '2027-05-01 15:00'"), "bus B1 is also on trip 2");
    assert_eq!(warnings("trip add B1 --at '2027-05-01 19:30'"), "[]");
    bo.ok("reserve --trip 2");
    says(&bo.json("reserve --trip 3")[0]["warning"].to_string(), "Bo is also on trip 2");
    assert_eq!(bo.json("reserve --trip 4")[0]["warning"], json!(null));
    says(&warnings("trip edit 2 --back 21:00"), "Bo is also on trip 4");
}

#[test]
fn trips_that_leave_together_are_warned_of_once_whichever_has_a_return() {
    for (first, second) in
        [("--back 19:30", ""), ("", "--back 12:00"), ("--back 19:30", "--back 12:00")]
    {
        let (ada, ..) = outing("oo", first);
        let added = ada.json(&format!("trip add B1 --at '2027-05-01 06:30' {second}"));
        let warnings = added["warnings"].to_string();
        assert_eq!(warnings.matches("is also on trip 2").count(), 1, "{warnings}");
    }
}

#[test]
fn a_stale_edit_keeps_another_organiser_s_change_or_is_refused() {
    let (ada, ..) = outing("oo", "--title Old");
    let server = Server::start(&ada);
    let trip = ada.json("trip show 2");
    let seen =
        json!({ "at": trip["at"], "from": trip["from"], "to": trip["to"], "particulars": trip });
    ada.ok("trip edit 2 --title Theirs");
    let edit = |body| server.client(&ada).send("PATCH", "/api/trips/2", body);
    says(&edit(json!({ "title": "Mine", "seen": seen })).refused(409, "stale"), "the title");
    assert_eq!(edit(json!({ "back": "19:00", "seen": seen })).ok()["title"], "Theirs");
}

#[test]
fn what_a_trip_says_stays_text_everywhere() {
    let flags = "--title '<b>=1+1;x' --about 'one\r\ntwo, <i>' --stop '07:00 <u>Mill'";
    let (ada, bo, _) = outing("oo", flags);
    bo.ok("reserve B1 --stop '<u>Mill' --note '=SUM(A1)<s>'");
    assert_eq!(ada.json("trip show 2")["about"], "one\ntwo, <i>");
    let page = ada.ok("trip manifest 2 --html");
    assert!(["<b>=", "<u>", "<s>"].iter().all(|tag| !page.contains(tag)), "{page}");
    says(&ada.ok("trip calendar").replace("\r\n ", ""), r"one\ntwo\, <i>");
    says(&ada.ok("--format csv reservations"), "'=SUM(A1)");
    ada.refused("trip edit 2 --about 'a\u{1b}[2Jb'", "invalid_input");
}

#[test]
fn the_check_finds_a_lost_stop_a_broken_floor_and_times_out_of_order() {
    let (ada, bo, _) = outing("oo", STOPS);
    bo.ok("reserve B1 --stop Mill");
    let damage = r#"UPDATE bookings SET stop = 'Moon'; UPDATE trips SET back = 1 WHERE id = 2;
                    INSERT INTO offers VALUES (2, 1, 0);
                    INSERT INTO vehicles SELECT 9, 'B9', 'b9', kind, 2, 2, owner, 0, NULL, 'b9', '["oo","o"]' FROM vehicles"#;
    ada.database().execute_batch(damage).unwrap();
    let found = ada.run("db check --format json").stdout;
    for problem in
        ["gets on at Moon", "is not after the departure", "B1 is on offer", "layout of B9"]
    {
        says(&found, problem);
    }
}
