//! History and notices are worded when they are read.

use std::fs;

use serde_json::Value;

use super::{club, logged};
use crate::harness::{PASSWORD, User, column, fixture, newcomer};

fn exported(user: &User, records: &str, field: &str) -> Vec<String> {
    user.ok("db export out --yes");
    let file = fs::read(user.path(&format!("out/{records}.json"))).unwrap();
    column(&serde_json::from_slice::<Value>(&file).unwrap(), field)
}

#[test]
fn a_corrected_name_shows_in_old_notices_and_history_but_the_trip_is_as_it_was() {
    let (ada, bo, cy) = club();
    bo.ok("reserve B1 1A --passenger Mai");
    cy.ok("reserve B1 1B");
    ada.ok("member remove cy --yes");
    ada.ok("reseat B1 1A 1B");
    ada.ok("trip edit 2 --at '2027-05-02 09:00' --to Ostia");
    ada.ok("settings time-zone Asia/Tokyo");
    let corrections =
        "UPDATE members SET name = name || ' L.'; UPDATE bookings SET guest = 'Mia' WHERE id = 1";
    ada.database().execute_batch(corrections).unwrap();

    let notices = column(&bo.json("notices"), "text");
    assert_eq!(
        notices[1..],
        [
            "Tivoli now leaves on Sun 2027-05-02 09:00, not Sat 2027-05-01 08:30. Trip 2 now goes to Ostia, not Tivoli. \
             This is trip 2 (Sun 2027-05-02 09:00, Rome to Ostia), changed by Ada L..",
            "Mia moves from seat 1A on B1 to seat 1B on B1. \
             This is trip 2 (Sat 2027-05-01 08:30, Rome to Tivoli), changed by Ada L..",
        ]
    );
    let cancelled = "seat 1B on B1, because Cy L. has left the club";
    assert_eq!(ada.json("reservations --history")[1]["history"][1]["detail"], cancelled);
    assert_eq!(exported(&ada, "booking-history", "detail")[3], cancelled);
    assert_eq!(
        exported(&ada, "booking-history", "action"),
        ["booked", "moved", "booked", "cancelled"]
    );
    assert_eq!(exported(&ada, "notices", "text").last(), notices.first());
    assert_eq!(exported(&ada, "journal", "text"), logged(&ada, "", "text"));
}

#[test]
fn format_1_s_sentences_are_kept_word_for_word_and_in_order() {
    let ada = newcomer();
    ada.write("club.db", fs::read(fixture("formats/1.db")).unwrap());
    let old = ada.database();
    // As if the clock had been set back between two changes of one booking.
    old.execute("UPDATE booking_events SET at = at - 60 WHERE booking = 7 AND number = 3", [])
        .unwrap();
    let texts = |query: &str| -> Vec<String> {
        old.prepare(query)
            .unwrap()
            .query_map([], |row| row.get(0))
            .unwrap()
            .map(Result::unwrap)
            .collect()
    };
    let details = texts("SELECT detail FROM booking_events ORDER BY booking, number");
    let notices = texts("SELECT text FROM notices ORDER BY id");
    drop(old);

    ada.feed("login ada --password-stdin", PASSWORD).ok();
    assert_eq!(exported(&ada, "booking-history", "detail"), details);
    assert_eq!(exported(&ada, "notices", "text"), notices);
    assert_eq!(
        exported(&ada, "notices", "seen"),
        ["true", "true", "false", "false", "false", "false", "true"]
    );
    assert_eq!(logged(&ada, "", "kind"), vec!["format_1_history"; details.len()]);
    assert_eq!(
        logged(&ada, "--trip 6 --member gone", "text"),
        ["Former Member was booked: seat 1A on Old."]
    );
}
