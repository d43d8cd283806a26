//! The club's file is deleted, replaced or upgraded under a program that has it open.

#![cfg(unix)]

use std::fs;

use serde_json::json;

use crate::harness::{User, admin, column};
use crate::server::{Answer, Server, wait_until};

/// `older.db` is a backup with no bookings. Mia's booking is only in the log.
fn club() -> (User, Server) {
    let ada = admin();
    ada.ok("vehicle add bus B1");
    ada.ok("db backup older.db");
    let server = Server::start_with(&ada, "--no-daily-backup");
    book(&server, &ada, "Mia").ok();
    (ada, server)
}

fn book(server: &Server, user: &User, name: &str) -> Answer {
    server.client(user).post("/api/bookings", json!({ "vehicle": "B1", "passengers": [name] }))
}

#[track_caller]
fn passengers(user: &User, file: &str) -> Vec<String> {
    user.ok(&format!("--db {file} db check"));
    column(&user.json(&format!("--db {file} reservations")), "passenger")
}

fn remove(user: &User, name: &str) {
    fs::remove_file(user.path(name)).unwrap();
}

#[test]
fn with_its_file_deleted_the_server_confirms_nothing_and_saves_what_it_held() {
    let (ada, server) = club();
    remove(&ada, "club.db");
    for name in ["Leo", "Nonna"] {
        let said = book(&server, &ada, name).refused(500, "database_gone");
        assert!(said.contains("deleted") && said.contains("club-rescued.db"), "{said}");
        assert!(!said.contains(ada.path("").to_str().unwrap()), "{said}");
    }
    assert_eq!(column(&server.client(&ada).get("/api/bookings").ok(), "passenger"), ["Mia"]);
    wait_until(|| server.log().contains("db restore"));
    drop(server);
    ada.ok("db restore club-rescued.db --yes");
    assert_eq!(passengers(&ada, "club.db"), ["Mia"]);
}

#[test]
fn a_lost_file_is_saved_without_waiting_for_a_request() {
    for lost in ["club.db", "club.db-wal", "club.db-shm"] {
        let (ada, server) = club();
        remove(&ada, lost);
        wait_until(|| server.log().contains("club-rescued.db"));
        book(&server, &ada, "Leo").refused(500, "database_gone");
        drop(server);
        assert_eq!(passengers(&ada, "club-rescued.db"), ["Mia"], "{lost}");
        if lost != "club.db" {
            assert_eq!(passengers(&ada, "club.db"), ["Mia"], "{lost}");
        }
    }
}

#[test]
fn a_new_club_in_the_place_of_a_deleted_one_does_not_spoil_what_the_server_holds() {
    let (ada, server) = club();
    server.signal("STOP");
    remove(&ada, "club.db");
    let bo = ada.sign_up("bo", "Bo");
    bo.ok("vehicle add taxi T1");
    server.signal("CONT");
    book(&server, &ada, "Leo").refused(500, "database_gone");
    drop(server);
    assert_eq!(passengers(&ada, "club-rescued.db"), ["Mia"]);
    assert!(passengers(&bo, "club.db").is_empty());
}

#[test]
fn a_file_that_was_moved_away_is_left_whole() {
    let (ada, server) = club();
    fs::rename(ada.path("club.db"), ada.path("moved.db")).unwrap();
    book(&server, &ada, "Leo").refused(500, "database_gone");
    drop(server);
    assert_eq!(passengers(&ada, "moved.db"), ["Mia"]);
}

#[test]
fn a_backup_moved_over_the_file_is_not_written_to() {
    let (ada, server) = club();
    let backup = fs::read(ada.path("older.db")).unwrap();
    fs::rename(ada.path("older.db"), ada.path("club.db")).unwrap();
    book(&server, &ada, "Leo").refused(500, "database_gone");
    assert!(fs::read(ada.path("club.db")).unwrap() == backup);

    ada.ok("reserve B1 --passenger Nonna");
    server.signal("TERM");
    server.ended();
    assert_eq!(passengers(&ada, "club.db"), ["Nonna"]);
    assert_eq!(passengers(&ada, "club-rescued.db"), ["Mia"]);
}

#[test]
fn a_backup_copied_into_the_file_is_not_written_to() {
    let (ada, server) = club();
    let backup = fs::read(ada.path("older.db")).unwrap();
    ada.write("club.db", &backup);
    let said = book(&server, &ada, "Leo").refused(500, "database_gone");
    assert!(said.contains("overwritten") && said.contains("not saved"), "{said}");
    server.signal("TERM");
    server.ended();
    assert!(fs::read(ada.path("club.db")).unwrap() == backup);
    assert!(passengers(&ada, "club.db").is_empty());
}

#[test]
fn an_earlier_rescue_is_not_written_over() {
    let (ada, server) = club();
    ada.write("club-rescued.db", "earlier");
    remove(&ada, "club.db");
    assert!(book(&server, &ada, "Leo").text.contains("club-rescued-2.db"));
    assert_eq!(fs::read(ada.path("club-rescued.db")).unwrap(), b"earlier");
}

#[test]
fn an_open_menu_confirms_nothing_once_its_file_is_gone() {
    let ada = admin();
    ada.ok("vehicle add taxi T1");
    let mut menu = ada.terminal("");
    for answer in ["3", "1", "1"] {
        menu.send_line(answer).unwrap();
    }
    menu.exp_regex("(?i)number").unwrap();
    remove(&ada, "club.db");
    menu.send_line("T2").unwrap();
    menu.exp_string("club-rescued.db").unwrap();
    assert_eq!(column(&ada.json("--db club-rescued.db vehicle list"), "number"), ["T1"]);
}

#[test]
fn the_server_stops_writing_once_a_newer_program_has_upgraded_the_file() {
    let (ada, server) = club();
    let database = ada.database();
    database.pragma_update(None, "user_version", 99).unwrap();
    assert!(book(&server, &ada, "Leo").refused(500, "database_newer").contains("format 99"));
    let bookings: i64 =
        database.query_row("SELECT count(*) FROM bookings", [], |row| row.get(0)).unwrap();
    assert_eq!(bookings, 1);
}

#[test]
fn a_query_that_sqlite_does_not_understand_is_not_called_corruption() {
    let ada = admin();
    ada.database().execute_batch("ALTER TABLE vehicles RENAME COLUMN kind TO sort").unwrap();
    let said = ada.refused("vehicle list", "internal");
    assert!(said.contains("no such column") && !said.contains("corrupt"), "{said}");
}
