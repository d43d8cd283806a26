//! What becomes of a format 1 club's trips.

use serde_json::json;

use super::{departures, notices, property};
use crate::harness::{PASSWORD, User, column, newcomer};

/// Ada (member 1) is the admin, Bo (2) a member, and Cy (3) was removed. Vehicle 1, M1, has three
/// seats, and vehicle 2, the taxi T1, was removed. `rows` adds to that.
fn format_1_club(zone: &str, rows: &str) -> User {
    let ada = newcomer().on_the_file();
    let schema = include_str!("../../../../sql/migrations/001_club.sql");
    let club = format!(
        "{schema} PRAGMA application_id = 0x43495243; PRAGMA user_version = 1;
         UPDATE settings SET value = 'club';
         INSERT INTO settings VALUES ('time-zone', '{zone}');
         INSERT INTO members VALUES (1, 'ada', 'ada', 'Ada', 1, NULL, 0, NULL),
             (2, 'bo', 'bo', 'Bo', 0, NULL, 0, NULL), (3, 'cy', 'cy', 'Cy', 0, NULL, 0, 5);
         INSERT INTO vehicles VALUES (1, 'M1', 'm1', 'bus', 3, 1, 1, 0, NULL),
             (2, 'T1', 't1', 'taxi', 1, 1, 1, 0, 5);
         {rows}
         INSERT INTO booking_events SELECT id, 1, 0, booked_by, 'booked', '' FROM bookings;"
    );
    ada.database().execute_batch(&club).unwrap();
    ada
}

fn trip(id: i64, utc: &str, vehicles: &[i64]) -> String {
    format!(
        "INSERT INTO trips (id, departs, added_by, changed_at) VALUES ({id}, unixepoch('{utc}'), 1, 0);
         INSERT INTO trip_vehicles SELECT {id}, value, unixepoch('{utc}'), key FROM json_each('{}');",
        json!(vehicles)
    )
}

/// `place` is a vehicle and a row. With a `guest`, the member only booked it.
fn booking(trip: i64, member: i64, guest: Option<&str>, place: Option<(i64, i64)>) -> String {
    let seat = place.map_or("'waiting', NULL, NULL, NULL".to_owned(), |(vehicle, row)| {
        format!("'booked', {vehicle}, {row}, 1")
    });
    let passenger = guest.map_or(format!("{member}, NULL"), |guest| format!("NULL, '{guest}'"));
    format!(
        "INSERT INTO bookings SELECT next, id, departs, {seat}, {passenger}, {member}, 0, next, next
         FROM trips, (SELECT count(*) + 1 AS next FROM bookings) WHERE id = {trip};"
    )
}

/// The first of these upgrades the club.
fn logged_in(club: &User, id: &str) -> User {
    let (user, password) = (club.other(id), format!("{PASSWORD}\n"));
    user.ok("leaderboard");
    user.feed(&format!("db reset-password {id} --password-stdin"), &password).ok();
    user.feed(&format!("login {id} --password-stdin"), &password).ok();
    user
}

#[test]
fn a_trip_timed_by_the_old_rules_keeps_its_clock_time_and_its_uid() {
    for (zone, stored, shown, sequence) in [
        ("America/Vancouver", "2027-01-16 16:30", "2027-01-16T08:30:00-07:00", "1"),
        ("Canada/Pacific", "2027-07-16 15:30", "2027-07-16T08:30:00-07:00", "0"),
        ("America/Havana", "2027-01-16 13:30", "2027-01-16T08:30:00-04:00", "1"),
        ("Africa/Casablanca", "2027-01-16 07:30", "2027-01-16T08:30:00Z", "1"),
        ("Africa/Casablanca", "2027-02-16 08:30", "2027-02-16T08:30:00Z", "0"),
        ("Europe/Rome", "2027-01-16 07:30", "2027-01-16T08:30:00+01:00", "0"),
    ] {
        let rows = [trip(1, stored, &[1]), booking(1, 1, None, Some((1, 1)))].concat();
        let ada = logged_in(&format_1_club(zone, &rows).at("2026-12-30 12:00"), "ada");
        assert_eq!(departures(&ada), [shown]);
        assert_eq!(ada.json("reservations --mine")[0]["at"], shown);
        assert_eq!(property(&ada, "UID"), ["trip-1-club@circolo"]);
        assert_eq!(property(&ada, "SEQUENCE"), [sequence]);
        assert_eq!(notices(&ada).contains("08:30) follows the new clock rules"), sequence == "1");
        ada.ok("db check");
    }
}

#[test]
fn a_trip_that_has_left_keeps_its_clock_time_and_its_removed_passengers() {
    let rows = [trip(1, "2027-01-16 16:30", &[2]), booking(1, 3, None, Some((2, 1)))].concat();
    let ada = logged_in(&format_1_club("America/Vancouver", &rows), "ada");
    assert_eq!(departures(&ada), ["2027-01-16T08:30:00-07:00"]);
    assert_eq!(column(&ada.json("reservations --history"), "status"), ["booked"]);
    ada.ok("db check");
}

#[test]
fn a_trip_that_was_brought_back_with_removed_members_and_vehicles_is_repaired() {
    let rows = [
        trip(1, "2027-05-01 06:30", &[1, 2]),
        booking(1, 3, None, Some((1, 1))),
        booking(1, 3, Some("Gil"), Some((1, 2))),
        booking(1, 3, Some("Hal"), None),
        booking(1, 1, None, Some((1, 3))),
        booking(1, 1, Some("Ivy"), None),
        booking(1, 1, Some("Jo"), None),
        booking(1, 2, None, Some((2, 1))),
        trip(2, "2027-05-02 06:30", &[2]),
        booking(2, 2, None, Some((2, 1))),
    ];
    let club = format_1_club("Europe/Rome", &rows.concat());
    std::fs::copy(club.path("club.db"), club.path("old.db")).unwrap();
    let (ada, bo) = (logged_in(&club, "ada"), logged_in(&club, "bo"));
    ada.ok("db check");
    assert_eq!(column(&ada.json("seats --trip 1"), "passenger"), ["Bo", "Ivy", "Ada"]);
    assert_eq!(column(&ada.json("reservations"), "passenger")[3..], ["Jo"]);
    assert_eq!(column(&ada.json("trip list --history"), "cancelled"), ["false", "true"]);

    let history = &bo.json("reservations --mine --history")[0]["history"];
    assert_eq!(column(history, "action"), ["booked", "unseated", "seated"]);
    for (member, news) in [
        (&bo, "Bo loses seat 1A on T1 and waits for another, because T1 was removed."),
        (&bo, "gets seat 1A on M1. This is trip 1 (Sat 2027-05-01 08:30)"),
        (&bo, "is cancelled, because the trip has no vehicle left. This is trip 2"),
        (&ada, "Trip 1 (Sat 2027-05-01 08:30) no longer has T1"),
        (&ada, "Trip 2 (Sun 2027-05-02 08:30) is cancelled"),
    ] {
        assert!(notices(member).contains(news), "{news} is not in {}", notices(member));
    }
    ada.ok("db restore old.db --yes");
    ada.ok("db check");
}

#[test]
fn a_trip_that_was_cancelled_in_format_1_reopens_with_those_who_were_on_it() {
    let rows = [
        trip(1, "2027-06-01 08:00", &[1]),
        booking(1, 2, None, Some((1, 1))),
        booking(1, 2, Some("Gave up"), Some((1, 2))),
        "UPDATE trips SET cancelled_at = 9;
         UPDATE bookings SET status = 'cancelled';
         INSERT INTO booking_events VALUES
             (1, 2, 9, 1, 'cancelled', 'seat 1A on M1, because the trip is cancelled'),
             (2, 2, 8, 2, 'cancelled', 'seat 2A on M1');"
            .to_owned(),
    ];
    let ada = logged_in(&format_1_club("UTC", &rows.concat()), "ada");
    ada.ok("trip reopen 1");
    assert_eq!(column(&ada.json("seats M1"), "passenger"), ["Bo", "-", "-"]);
    ada.ok("db check");
}
