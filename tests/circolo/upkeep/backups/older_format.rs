//! Upkeep of a club that an earlier circolo wrote.

use std::fs;

use super::{bytes, files, spoil};
use crate::harness::{PASSWORD, Run, User, admin, column, fixture, newcomer};

/// The sample club in format 1, after `changes` in SQL. Nobody is logged in.
pub fn club_in_format_1(changes: &str) -> User {
    let ada = newcomer();
    ada.write("club.db", fs::read(fixture("formats/1.db")).unwrap());
    ada.database().execute_batch(changes).unwrap();
    ada
}

pub fn log_in(user: &User, id: &str) {
    user.feed(&format!("login {id} --password-stdin"), format!("{PASSWORD}\n")).ok();
}

#[test]
fn it_is_checked_backed_up_and_exported_and_stays_as_it_is() {
    let ada = club_in_format_1("");
    let before = bytes(&ada, "club.db");
    assert_eq!(ada.json("db check"), serde_json::json!([]));
    ada.ok("db backup backups/ --keep 7");
    ada.ok("db check --db backups/club-2027-04-01T100000Z.db");
    ada.ok("db export records");
    let members = serde_json::from_slice(&bytes(&ada, "records/members.json")).unwrap();
    assert_eq!(column(&members, "id"), ["ada", "bo", "민준", "gone", "new"]);
    assert!(bytes(&ada, "club.db") == before);
    assert_eq!(files(&ada, "."), ["backups", "club.db", "records"]);
    assert_eq!(files(&ada, "backups").len(), 1);
}

#[test]
fn a_slow_upgrade_logs_each_step_once_but_not_for_a_script() {
    let held_up = |line| {
        let ada = club_in_format_1("");
        let writer = ada.database();
        writer.execute_batch("BEGIN IMMEDIATE").unwrap();
        (ada.spawn(line), writer, ada)
    };
    let upgrades = ["leaderboard", "leaderboard --format json"].map(held_up);
    std::thread::sleep(std::time::Duration::from_secs(4));
    let [logged, scripted] = upgrades.map(|(process, writer, _club)| {
        drop(writer);
        Run::of(process)
    });
    let mut steps = Vec::from_iter(logged.stderr.lines());
    assert!(steps[0].starts_with("Upgrading the club's file: step 1 of "), "{logged:?}");
    steps.dedup();
    assert_eq!((steps.len(), logged.status), (logged.stderr.lines().count(), Some(0)));
    assert_eq!((scripted.stderr.as_str(), scripted.status), ("", Some(0)));
}

#[test]
fn what_is_wrong_with_it_is_named() {
    let problems = |user: &User| {
        let run = user.run("db check --format json");
        let problems = run.stdout.clone();
        assert!(run.refused("database_corrupt").contains("club.db"));
        assert_eq!(files(user, "."), ["club.db"]);
        problems
    };
    let unruly = club_in_format_1("UPDATE bookings SET seat_row = 99 WHERE guest = 'Mia'");
    assert!(problems(&unruly).contains("rides"));
    assert!(
        problems(&club_in_format_1("PRAGMA foreign_keys = OFF; DROP TABLE boards"))
            .contains("boards")
    );
    let torn = club_in_format_1("");
    spoil(&torn, "club.db");
    assert!(problems(&torn).contains("file"));
}

#[test]
fn it_is_restored_and_repaired_on_the_way_in() {
    // The second is a trip that had left, and was moved ahead with its removed member and vehicle.
    for changes in
        ["", "PRAGMA foreign_keys = ON; UPDATE trips SET departs = 1900000000 WHERE id = 6"]
    {
        let backup = bytes(&club_in_format_1(changes), "club.db");
        let ada = admin();
        ada.write("old.db", &backup);
        ada.ok("db check --db old.db");
        ada.ok("db restore old.db --yes");
        assert!(bytes(&ada, "old.db") == backup);
        ada.ok("db check");
        log_in(&ada, "bo");
        assert_eq!(column(&ada.json("member list"), "id"), ["ada", "bo", "new", "민준"]);
    }
}

#[test]
fn a_backup_is_restored_over_it() {
    let ada = club_in_format_1("");
    let newer = admin();
    newer.ok("db backup copy.db");
    ada.write("copy.db", bytes(&newer, "copy.db"));
    let restored = ada.json("db restore copy.db --yes");
    log_in(&ada, "ada");
    assert_eq!(column(&ada.json("member list"), "id"), ["ada"]);
    ada.ok(&format!("db restore '{}' --yes", restored["kept_aside"].as_str().unwrap()));
    log_in(&ada, "bo");
}
