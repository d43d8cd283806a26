//! Backing up and restoring.

mod dated_copies;
pub mod older_format;

use std::fs;

use serde_json::json;

use crate::harness::{User, admin, column, newcomer};
use crate::server::Server;

/// Has a backup, `copy.db`, with Ada alone on the bus; Late booked after it was made.
fn club_with_a_copy() -> User {
    let ada = admin();
    for line in
        ["vehicle add bus B1", "reserve B1", "db backup copy.db", "reserve B1 --passenger Late"]
    {
        ada.ok(line);
    }
    ada
}

fn passengers(user: &User, file: &str) -> Vec<String> {
    column(&user.json(&format!("--db '{file}' reservations")), "passenger")
}

fn bytes(user: &User, file: &str) -> Vec<u8> {
    fs::read(user.path(file)).unwrap()
}

fn files(user: &User, folder: &str) -> Vec<String> {
    let entries = fs::read_dir(user.path(folder)).unwrap();
    let mut names: Vec<_> =
        entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

/// Spoils the first page of the bookings.
fn spoil(user: &User, file: &str) {
    let database = rusqlite::Connection::open(user.path(file)).unwrap();
    let query = "SELECT rootpage - 1 FROM sqlite_schema WHERE name = 'bookings'";
    let page: u32 = database.query_row(query, [], |row| row.get(0)).unwrap();
    drop(database);
    let mut contents = bytes(user, file);
    contents[page as usize * 4096..][..4096].fill(0xAB);
    user.write(file, contents);
}

/// Leaves what a crash would: a booking for Logged that only the log holds.
fn leave_a_log(user: &User) {
    let holder = user.database();
    holder.execute_batch("SELECT count(*) FROM members").unwrap();
    user.ok("reserve B1 --passenger Logged");
    let log = bytes(user, "club.db-wal");
    holder
        .set_db_config(rusqlite::config::DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true)
        .unwrap();
    drop(holder);
    assert!(!log.is_empty() && log == bytes(user, "club.db-wal"));
}

#[test]
fn a_backup_is_one_private_file_with_what_only_the_log_held() {
    let ada = club_with_a_copy();
    leave_a_log(&ada);
    ada.ok("db backup new.db");
    assert_eq!(
        files(&ada, ".")
            .iter()
            .filter(|name| name.starts_with("new") || name.starts_with('.'))
            .count(),
        1
    );
    #[cfg(unix)]
    assert_eq!(
        std::os::unix::fs::MetadataExt::mode(&ada.path("new.db").metadata().unwrap()) & 0o777,
        0o600
    );
    assert_eq!(passengers(&ada, "new.db"), ["Ada", "Late", "Logged"]);
}

#[test]
fn a_backup_never_lands_on_the_club_and_asks_before_replacing_a_file() {
    let ada = club_with_a_copy();
    fs::hard_link(ada.path("club.db"), ada.path("link.db")).unwrap();
    let links = cfg!(unix).then_some("link.db");
    for target in
        ["club.db", "./club.db-wal", "club.db-shm", "club.db-journal"].into_iter().chain(links)
    {
        ada.refused(&format!("db backup {target} --yes"), "invalid_input");
    }
    ada.write("other.db-wal", "a stranger's log");
    ada.refused("db backup other.db", "conflict");
    ada.refused("db backup nowhere/copy.db", "not_found");
    ada.refused("db backup copy.db", "needs_confirmation");
    ada.ok("db backup copy.db --yes");
    assert_eq!(passengers(&ada, "copy.db"), ["Ada", "Late"]);
}

#[test]
fn a_corrupt_club_does_not_replace_a_good_backup() {
    let ada = club_with_a_copy();
    let before = bytes(&ada, "copy.db");
    spoil(&ada, "club.db");
    assert!(ada.refused("db backup copy.db --yes", "database_corrupt").contains("club.db"));
    assert!(bytes(&ada, "copy.db") == before);
    assert_eq!(files(&ada, "."), ["ada.token", "club.db", "copy.db"]);
}

#[test]
fn a_folder_keeps_the_newest_dated_copies_and_everything_else() {
    let ada = admin();
    ada.feed("", "u\n2\n\n").ok();
    assert_eq!(files(&ada, "backups"), ["club-2027-04-01T100000Z.db"]);
    ada.write("backups/club-notes.db", "mine");
    for day in 2..=4 {
        ada.at(&format!("2027-04-0{day} 10:00")).ok("db backup backups --keep 2");
    }
    let kept = ["club-2027-04-03T100000Z.db", "club-2027-04-04T100000Z.db", "club-notes.db"];
    assert_eq!(files(&ada, "backups"), kept);
}

#[test]
fn upkeep_makes_no_club_where_there_is_none() {
    let user = newcomer();
    for line in ["db check", "db backup copy.db", "db export records", "db restore copy.db"] {
        user.refused(line, "not_found");
    }
    assert!(files(&user, ".").is_empty());
    user.write("club.db", "");
    user.refused("db check", "not_found");
}

#[test]
fn a_restore_keeps_the_present_club_aside_log_and_all_and_leaves_the_copy_alone() {
    let ada = club_with_a_copy();
    leave_a_log(&ada);
    let copy = bytes(&ada, "copy.db");
    ada.refused("db restore copy.db", "needs_confirmation");
    ada.ok("--db copy.db db check");
    let first = ada.json("db restore copy.db --yes");
    let second = ada.json("db restore copy.db --yes");
    assert_eq!(passengers(&ada, "club.db"), ["Ada"]);
    assert_eq!(passengers(&ada, first["kept_aside"].as_str().unwrap()), ["Ada", "Late", "Logged"]);
    assert_eq!(passengers(&ada, second["kept_aside"].as_str().unwrap()), ["Ada"]);
    assert!(bytes(&ada, "copy.db") == copy);
    assert_eq!(files(&ada, ".").len(), 5, "{:?}", files(&ada, "."));
}

#[test]
fn a_restore_mends_a_club_that_is_corrupt_or_gone() {
    let mishaps: [fn(&User); 6] = [
        |user| spoil(user, "club.db"),
        |user| user.write("club.db", "This was a club once, but is a letter now."),
        |user| user.write("club.db", &bytes(user, "club.db")[..10_000]),
        |user| user.write("club.db", "x"),
        |user| user.write("club.db", ""),
        |user| fs::remove_file(user.path("club.db")).unwrap(),
    ];
    for (number, mishap) in mishaps.into_iter().enumerate() {
        for has_log in [false, true] {
            let ada = club_with_a_copy();
            if has_log {
                leave_a_log(&ada);
            }
            mishap(&ada);
            let has_remains = ada.path("club.db-wal").exists()
                || ada.path("club.db").metadata().is_ok_and(|it| it.len() > 0);
            let restored = ada.json("db restore copy.db --yes");
            assert_eq!(
                restored["kept_aside"].is_string(),
                has_remains,
                "mishap {number}, {has_log}"
            );
            assert_eq!(passengers(&ada, "club.db"), ["Ada"], "mishap {number}, {has_log}");
            ada.ok("db check");
        }
    }
}

#[test]
fn a_backup_that_was_copied_into_the_club_s_place_can_be_restored_over() {
    let ada = club_with_a_copy();
    ada.ok("db backup friday.db");
    ada.write("club.db", bytes(&ada, "copy.db"));
    ada.ok("db check");
    let restored = ada.json("db restore friday.db --yes");
    assert_eq!(passengers(&ada, "club.db"), ["Ada", "Late"]);
    assert_eq!(passengers(&ada, restored["kept_aside"].as_str().unwrap()), ["Ada"]);
    ada.ok("db check");
}

#[test]
fn restoring_over_an_unreadable_header_says_to_stop_the_server() {
    let ada = club_with_a_copy();
    let server = Server::start_with(&ada, "--no-daily-backup");
    let mut spoilt = bytes(&ada, "club.db");
    spoilt[..100].fill(b'x');
    ada.write("club.db", &spoilt);
    let said = ada.refused("db restore copy.db --yes", "database_locked");
    assert!(said.contains("Stop the server") && said.contains("club.db"), "{said}");
    assert!(bytes(&ada, "club.db") == spoilt);
    drop(server);
    ada.ok("db restore copy.db --yes");
    assert_eq!(passengers(&ada, "club.db"), ["Ada"]);
}

#[test]
fn a_corrupt_newer_or_foreign_file_changes_nothing() {
    let ada = club_with_a_copy();
    let altered = |name: &str, sql: &str| {
        ada.write(name, bytes(&ada, "copy.db"));
        rusqlite::Connection::open(ada.path(name)).unwrap().execute_batch(sql).unwrap();
    };
    altered("newer.db", "PRAGMA user_version = 999");
    altered("foreign.db", "PRAGMA application_id = 7");
    altered("unruly.db", "UPDATE bookings SET seat_row = 99; PRAGMA page_size = 1024; VACUUM");
    altered("spoilt.db", "");
    spoil(&ada, "spoilt.db");
    ada.write("short.db", &bytes(&ada, "copy.db")[..10_000]);
    ada.write("letter.db", "Dear club");
    let (club, names) = (bytes(&ada, "club.db"), files(&ada, "."));
    for (file, code) in [
        ("newer.db", "database_newer"),
        ("foreign.db", "database_foreign"),
        ("unruly.db", "database_corrupt"),
        ("spoilt.db", "database_corrupt"),
        ("short.db", "database_corrupt"),
        ("letter.db", "database_corrupt"),
        ("club.db", "invalid_input"),
    ] {
        assert!(ada.refused(&format!("db restore {file} --yes"), code).contains(file), "{file}");
    }
    ada.refused("--db foreign.db db restore copy.db --yes", "database_foreign");
    assert!(bytes(&ada, "club.db") == club);
    assert_eq!(files(&ada, "."), names);
    ada.ok("db restore unruly.db --despite-problems --yes");
    ada.refused("db check", "database_corrupt");
}

#[test]
fn a_running_server_serves_the_restored_club_and_loses_nothing_that_it_confirmed() {
    let ada = club_with_a_copy();
    ada.ok("vehicle add bus Big --rows 100 --columns 26");
    let server = Server::start(&ada);
    let client = server.client(&ada);
    let book = |vehicle| {
        client.post("/api/bookings", json!({ "vehicle": vehicle, "passengers": ["Guest"] }))
    };
    book("Big").ok();
    let mut restore = ada.spawn("db restore copy.db --yes --format json");
    let mut confirmed = 1;
    while restore.try_wait().unwrap().is_none() {
        confirmed += usize::from(book("Big").status == 200);
    }
    let restored: serde_json::Value =
        serde_json::from_str(&crate::harness::Run::of(restore).ok()).unwrap();
    assert_eq!(passengers(&ada, restored["kept_aside"].as_str().unwrap()).len(), 2 + confirmed);
    assert_eq!(column(&client.get("/api/bookings").ok(), "passenger"), ["Ada"]);
    book("B1").ok();
    assert_eq!(passengers(&ada, "club.db"), ["Ada", "Guest"]);
    ada.ok("db check");
}

#[test]
fn a_restore_killed_at_any_moment_is_whole_or_absent() {
    let ada = club_with_a_copy();
    let club = bytes(&ada, "club.db");
    let started = std::time::Instant::now();
    ada.ok("db restore copy.db --yes");
    let whole = started.elapsed();
    for twentieth in 4..24 {
        ada.write("club.db", &club);
        let mut restore = ada.spawn("db restore copy.db --yes");
        std::thread::sleep(whole * twentieth / 20);
        restore.kill().unwrap();
        restore.wait().unwrap();
        ada.ok("db check");
        let found = passengers(&ada, "club.db");
        assert!(found == ["Ada"] || found == ["Ada", "Late"], "{found:?}");
    }
}

#[cfg(unix)]
#[test]
fn with_no_room_nothing_is_half_done() {
    use crate::harness::{PROGRAM, Run, piped};
    let ada = club_with_a_copy();
    let with_room_for = |bytes: usize, line: &str| {
        let script = format!("trap '' XFSZ; ulimit -f {}; exec \"$0\" {line}", bytes / 512);
        let run = Run::of(piped(ada.program("sh").args(["-c", &script, PROGRAM])));
        assert!(run.status == Some(1) && run.stderr.contains("disk"), "{run:?}");
    };
    let size = bytes(&ada, "club.db").len();
    with_room_for(size / 2, "db backup new.db");
    with_room_for(size / 2, "db restore copy.db --yes");
    with_room_for(size / 2, "demo --out new.db --scale 0");
    assert_eq!(files(&ada, "."), ["ada.token", "club.db", "copy.db"]);
    // The copies fit, but not the log, which holds every page and a header for each.
    with_room_for(size, "db restore copy.db --yes");
    assert_eq!(passengers(&ada, "club.db"), ["Ada", "Late"]);
    ada.ok("db check");
}

#[test]
fn a_restore_leaves_litestream_its_tables() {
    let ada = admin();
    ada.ok("db backup before.db");
    let litestream = ada.database();
    let table = "CREATE TABLE _litestream_seq (id INTEGER PRIMARY KEY, seq INTEGER)";
    litestream.execute(table, []).unwrap();
    ada.ok("db backup after.db");
    for backup in ["before.db", "after.db"] {
        ada.ok(&format!("db restore {backup} --yes"));
        litestream.execute("INSERT INTO _litestream_seq (seq) VALUES (1)", []).unwrap();
        ada.ok("db check");
    }
}
