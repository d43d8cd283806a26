//! What a calendar is told stays true through a restore.

use std::fs;

use super::{club_in, property};
use crate::harness::User;

fn sequence(user: &User) -> i32 {
    property(user, "SEQUENCE")[0].parse().unwrap()
}

#[test]
fn after_a_restore_old_trips_keep_their_uids_and_a_new_one_reuses_none() {
    let (ada, _) = club_in("Europe/Rome");
    ada.ok("trip add B1 --at '2027-05-01 08:30'");
    ada.ok("db backup monday.db");
    let lost = ada.json("trip add B1 --at '2027-05-02 08:30'");
    let before = property(&ada, "UID");
    ada.ok("db restore monday.db --yes");
    assert_eq!(ada.json("trip add B1 --at '2027-05-03 08:30'")["id"], lost["id"]);
    let after = property(&ada, "UID");
    assert_eq!(after[0], before[0]);
    assert!(!before.contains(&after[1]), "{before:?} {after:?}");
}

#[test]
fn a_restored_trip_is_newer_than_every_version_given_out() {
    let (ada, _) = club_in("Europe/Rome");
    ada.ok("trip add B1 --at '2027-05-01 08:30'");
    ada.ok("db backup monday.db");
    let edit_thrice = || {
        for hour in 9..12 {
            let before = sequence(&ada);
            ada.ok(&format!("trip edit 2 --at '2027-05-01 {hour}:00'"));
            assert_eq!(sequence(&ada), before + 1);
        }
        sequence(&ada)
    };
    for _ in 0..2 {
        let given_out = edit_thrice();
        ada.ok("db restore monday.db --yes");
        assert_eq!(property(&ada, "DTSTART"), ["20270501T063000Z"]);
        assert!(sequence(&ada) > given_out);
    }

    let (given_out, later) = (edit_thrice(), ada.at("2027-04-01T11:00:00Z"));
    fs::remove_file(ada.path("club.db")).unwrap();
    later.ok("db restore monday.db --yes");
    assert!(sequence(&later) > given_out, "even with the club's file gone");
    assert_eq!(property(&later, "DTSTAMP"), ["20270401T110000Z"]);
}

#[test]
fn a_cancelled_event_says_so_in_its_summary() {
    let (ada, _) = club_in("Europe/Rome");
    ada.ok("trip add B1 --at '2027-05-01 08:30' --from Rome --to Tivoli");
    assert_eq!(property(&ada, "SUMMARY"), ["Rome to Tivoli"]);
    ada.ok("trip cancel 2");
    assert_eq!(property(&ada, "SUMMARY"), ["Cancelled: Rome to Tivoli"]);
}
