//! `db check` names each kind of damage.

use std::fs;

use crate::harness::{User, admin, column};

/// Ada (member 1) sits in 1A of B1 (trip 1) and Bo (2) in 1B; T1 (trip 2) is full, with booking 4
/// waiting. Cy (3) was removed. Game 1 is resigned, game 2 is Bo's and open, and game 3 is practice.
fn sound_club() -> User {
    let ada = admin();
    let bo = ada.sign_up("bo", "Bo");
    ada.sign_up("cy", "Cy");
    for line in [
        "member remove cy --yes",
        "vehicle add bus B1",
        "vehicle add taxi T1",
        "reserve B1 1A",
        "reserve B1 1B --for bo",
        "reserve T1 --passenger Gil",
        "reserve T1 --passenger Hal --wait",
        "new poker",
        "move 1 die",
        "tournament run highest --rounds 100",
        "board copy classic mine",
    ] {
        ada.ok(line);
    }
    bo.ok("new mastermind");
    bo.ok("new puzzle --seed one");
    ada
}

const DAMAGE: &[(&str, &str)] = &[
    ("UPDATE bookings SET seat_row = 6 WHERE id = 1", "Booking 1 is in row 6, column 1 of B1"),
    ("UPDATE bookings SET seat_column = 0 WHERE id = 1", "Booking 1 is in row 1, column 0 of B1"),
    (
        "UPDATE bookings SET vehicle = 2 WHERE id = 1",
        "Booking 1 is in T1, which is not on its trip 1",
    ),
    ("DROP INDEX bookings_one_a_seat", "The index bookings_one_a_seat is missing"),
    (
        "DROP INDEX bookings_one_a_seat; UPDATE bookings SET seat_column = 1 WHERE id = 2",
        "Seat 1A of B1 on trip 1 has 2 passengers",
    ),
    (
        "DROP INDEX games_open; CREATE INDEX games_open ON games (turn)",
        "The index games_open was altered",
    ),
    ("DROP TABLE results", "The table results is missing"),
    ("UPDATE bookings SET status = 'cancelled' WHERE id = 3", "Booking 4 is waiting on trip 2"),
    (
        "UPDATE trips SET cancelled_at = 1 WHERE id = 1",
        "Booking 2 is still booked on trip 1, which was cancelled",
    ),
    (
        "UPDATE bookings SET member = 3 WHERE id = 2",
        "Booking 2 is still booked on trip 1, though cy was removed",
    ),
    (
        "UPDATE bookings SET booked_by = 3 WHERE id = 4",
        "Booking 4 is still waiting on trip 2, though cy",
    ),
    ("DELETE FROM journal WHERE booking = 2", "Booking 2 has no history"),
    ("DELETE FROM bookings WHERE id = 2", "journal refers to a row of bookings that is missing"),
    ("UPDATE bookings SET departs = 5 WHERE id = 2", "Row 2 of bookings refers to a row of trips"),
    (
        "PRAGMA ignore_check_constraints = ON; UPDATE bookings SET guest = 'Gil'",
        "CHECK constraint failed in bookings",
    ),
    ("UPDATE vehicles SET removed_at = 1 WHERE id = 1", "B1 was removed, but is still on trip 1"),
    ("UPDATE members SET admin = 0", "no admin"),
    ("UPDATE members SET key = 'x' WHERE id = 2", "The member bo cannot be found"),
    ("UPDATE vehicles SET owner = 3", "cy was removed, but still owns T1"),
    ("UPDATE logins SET member = 3 WHERE member = 2", "cy was removed, but can still log in"),
    ("UPDATE games SET owner = 3 WHERE id = 3", "cy was removed, but still has the open game 3"),
    ("UPDATE settings SET value = 'Mars' WHERE name = 'time-zone'", "names no time zone"),
    ("UPDATE games SET events = events || 'move go' WHERE id = 1", "Game 1 cannot be replayed"),
    ("UPDATE games SET setup = 'nonsense' WHERE id = 2", "Game 2 cannot be replayed"),
    ("UPDATE games SET game = 'chess' WHERE id = 2", "Game 2 cannot be read"),
    ("UPDATE games SET status = 'won' WHERE id = 1", "Game 1 is stored as won"),
    (
        "UPDATE games SET score = 4 WHERE id = 1",
        "score 4, turn 1), but replays as resigned (ranked, score -1",
    ),
    ("UPDATE games SET ranked = 1 WHERE id = 3", "Game 3 is stored as open (ranked"),
    ("DELETE FROM results WHERE saved_game = 1", "Game 1 is ranked, but a result of it is missing"),
    (
        "UPDATE results SET saved_game = 3 WHERE saved_game = 2",
        "Game 3 has a result that should not count",
    ),
    ("UPDATE results SET member = 2 WHERE saved_game = 1", "Game 1 has a result that differs"),
    ("UPDATE results SET at = 1 WHERE saved_game = 1", "The result of game 1 is not dated like it"),
    (
        "UPDATE tournaments SET first_wins = first_wins + 1, draws = draws - 1",
        "Tournament 1 has another tally",
    ),
    ("UPDATE tournaments SET game = 'snap'", "Tournament 1 cannot be read"),
    (
        "UPDATE results SET score = 101 WHERE tournament = 1",
        "Tournament 1 has a result that differs",
    ),
    ("UPDATE standings SET wins = 9 WHERE game = 'poker'", "The poker standing of ada"),
    ("UPDATE standings SET score = 9 WHERE game = 'poker'", "The poker standing of ada"),
    ("DELETE FROM standings WHERE game = 'mastermind'", "The mastermind standing of bo"),
    ("UPDATE standings SET game = 'goose' WHERE game = 'poker'", "The goose standing of ada"),
    ("UPDATE standings SET club_points = 9 WHERE game = 'poker'", "The club table"),
    ("UPDATE club_table SET points = points + 1", "The club table"),
    ("DELETE FROM club_table WHERE member = 1", "The club table"),
    ("UPDATE board_revisions SET text = '1 1|1 S$'", "Revision 1 of the board mine is not a board"),
    ("DELETE FROM board_revisions", "The board mine has lost a revision"),
];

/// Everything that the check names, which must also fail.
fn problems(user: &User) -> String {
    let run = user.run("db check --format json");
    let list = serde_json::from_str(&run.stdout).unwrap_or_else(|_| panic!("{run:?}"));
    run.refused("database_corrupt");
    column(&list, "problem").join("\n")
}

#[test]
fn each_kind_of_damage_is_named() {
    let ada = sound_club();
    assert!(ada.ok("db check").contains("The club is sound"));
    assert_eq!(ada.json("db check"), serde_json::json!([]));
    let sound = fs::read(ada.path("club.db")).unwrap();
    for (damage, named) in DAMAGE {
        ada.write("club.db", &sound);
        ada.database().execute_batch(&format!("PRAGMA foreign_keys = OFF; {damage}")).unwrap();
        let damaged = fs::read(ada.path("club.db")).unwrap();
        let found = problems(&ada);
        assert!(found.contains(named), "after {damage}, the check said: {found}");
        assert!(fs::read(ada.path("club.db")).unwrap() == damaged);
    }
    for page in (1..sound.len() / 4096).step_by(4) {
        let mut torn = sound.clone();
        torn[page * 4096..][..4096].fill(0xAB);
        ada.write("club.db", torn);
        assert!(problems(&ada).contains("SQLite reports"), "page {page}");
    }
}

#[test]
fn a_party_too_large_for_the_free_seats_and_a_queue_that_has_left_are_no_problem() {
    let ada = admin();
    ada.ok("vehicle add bus B1 --seats 2");
    ada.ok("trip add B1 --at '2027-04-02 08:00'");
    ada.ok("reserve B1 1A");
    ada.ok("reserve B1 --passenger Gil --passenger Hal --wait");
    ada.ok("db check");
    let later = ada.at("2027-04-03 08:00");
    later.ok("cancel --booking 1");
    later.ok("db check");
}

#[test]
fn a_rule_is_worded_by_the_catalogue_and_not_by_its_query() {
    let ada = sound_club();
    ada.database().execute_batch("UPDATE trips SET cancelled_at = 1 WHERE id = 1").unwrap();
    let mut check = ada.command("db check --format json");
    let found = check.env("CIRCOLO_PSEUDO_LANGUAGE", "1").output().unwrap().stdout;
    let found = column(&serde_json::from_slice(&found).unwrap(), "problem").concat();
    assert!(!found.is_empty() && !found.contains(|it: char| it.is_ascii_alphabetic()), "{found}");
}
