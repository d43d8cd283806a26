//! Databases that cannot be used, closed pipes, and processes that race.

use std::io::Write;
use std::process::Stdio;

use crate::harness::{PASSWORD, Run, User, admin, column, newcomer};

fn race(racers: impl Iterator<Item = (User, String)>) -> (Vec<Run>, Vec<Run>) {
    let children: Vec<_> =
        racers.map(|(user, line)| user.spawn(&format!("--format json {line}"))).collect();
    children.into_iter().map(Run::of).partition(|run| run.status == Some(0))
}

fn assert_refused_untouched(user: &User, code: &str) {
    let before = std::fs::read(user.path("club.db")).unwrap();
    assert!(user.refused("leaderboard", code).contains("club.db"));
    assert_eq!(std::fs::read(user.path("club.db")).unwrap(), before);
}

#[test]
fn of_many_who_ask_for_one_seat_exactly_one_gets_it() {
    let ada = admin();
    ada.ok("vehicle add bus B1");
    let (winners, losers) =
        race((0..16).map(|number| (ada.clone(), format!("reserve B1 2B --passenger P{number}"))));
    assert_eq!(winners.len(), 1);
    let holder = column(&ada.json("reservations --history"), "passenger");
    assert_eq!(holder.len(), 1);
    for loser in losers {
        assert!(loser.refused("seat_taken").contains(&format!("taken by {}, on ", holder[0])));
    }
}

#[test]
fn many_who_ask_for_any_seat_fill_the_vehicle_and_no_more() {
    let ada = admin();
    ada.ok("vehicle add bus B1 --rows 3");
    let (winners, losers) =
        race((0..16).map(|number| (ada.clone(), format!("reserve B1 --passenger P{number}"))));
    assert_eq!(winners.len(), 12);
    losers.into_iter().for_each(|loser| drop(loser.refused("trip_full")));
}

#[test]
fn two_who_move_in_one_game_cannot_both_win_the_turn() {
    let ada = admin();
    ada.ok("new mastermind --secret CCCC");
    let (winners, losers) = race((0..8).map(|_| (ada.clone(), "move 1 RGBY --turn 0".to_owned())));
    assert_eq!(winners.len(), 1);
    losers.into_iter().for_each(|loser| drop(loser.refused("stale_turn")));

    let (winners, losers) = race((0..12).map(|_| (ada.clone(), "move 1 RGBY".to_owned())));
    let mut turns: Vec<i64> = winners
        .iter()
        .map(|run| {
            serde_json::from_str::<serde_json::Value>(&run.stdout).unwrap()["turn"]
                .as_i64()
                .unwrap()
        })
        .collect();
    turns.sort();
    assert_eq!(turns, (2..=10).collect::<Vec<_>>());
    losers.into_iter().for_each(|loser| drop(loser.refused("game_over")));
}

#[test]
fn all_who_create_the_database_at_once_succeed_and_one_is_the_admin() {
    for _ in 0..5 {
        let user = newcomer();
        let (_, losers) = race((0..8).map(|_| (user.clone(), "leaderboard".to_owned())));
        assert!(losers.is_empty(), "{losers:?}");
    }
    let user = newcomer();
    let mut children: Vec<_> = (0..4)
        .map(|n| {
            user.other(&format!("m{n}")).spawn(&format!("signup m{n} --name M --password-stdin"))
        })
        .collect();
    children
        .iter_mut()
        .for_each(|child| writeln!(child.stdin.as_mut().unwrap(), "{PASSWORD}").unwrap());
    children.into_iter().for_each(|child| drop(Run::of(child).ok()));
    let mut admins = column(&user.other("m0").json("member list"), "admin");
    admins.sort();
    assert_eq!(admins, ["false", "false", "false", "true"]);
}

#[test]
fn a_locked_database_can_be_read_and_a_write_says_why_it_fails() {
    let ada = admin();
    let other_program = ada.database();
    other_program.execute_batch("BEGIN IMMEDIATE").unwrap();
    ada.ok("vehicle list");
    ada.refused("vehicle add bus B1", "database_locked");
    drop(other_program);
    ada.ok("vehicle add bus B1");
}

#[cfg(unix)]
#[test]
fn a_read_only_database_can_be_read_and_a_write_says_why_it_fails() {
    use std::os::unix::fs::{MetadataExt, PermissionsExt};
    use std::os::unix::process::CommandExt;
    let ada = admin();
    let set_mode = |name: &str, mode| {
        std::fs::set_permissions(ada.path(name), PermissionsExt::from_mode(mode)).unwrap()
    };
    set_mode("club.db", 0o444);
    // Root may write anything, so there the program runs as someone else, from a folder open to them.
    let is_root = ada.path("club.db").metadata().unwrap().uid() == 0;
    let program = ada.path("circolo");
    assert!(
        ada.program("cp").arg(crate::harness::PROGRAM).arg(&program).status().unwrap().success()
    );
    set_mode("", 0o777);
    set_mode("ada.token", 0o644);
    let run = |line: &str| {
        let mut command = ada.program(program.to_str().unwrap());
        if is_root {
            command.uid(65534).gid(65534);
        }
        Run::of(crate::harness::piped(command.args(["--format", "json"]).args(line.split(' '))))
    };
    assert_eq!(run("vehicle list").ok(), "[]\n");
    assert!(
        run("vehicle add bus B1").refused("database_read_only").contains("club.db is read-only")
    );
}

#[test]
fn a_file_that_is_not_this_club_s_is_refused_untouched() {
    for contents in [&b"x"[..], b"short text", &[7; 8192]] {
        let user = newcomer();
        user.write("club.db", contents);
        assert_refused_untouched(&user, "database_corrupt");
    }
    for other_program in
        ["CREATE TABLE notes (text)", "PRAGMA application_id = 7", "PRAGMA user_version = 1"]
    {
        let user = newcomer();
        user.database().execute_batch(other_program).unwrap();
        assert_refused_untouched(&user, "database_foreign");
    }
    let ada = admin();
    ada.database().execute_batch("PRAGMA user_version = 999").unwrap();
    assert_refused_untouched(&ada, "database_newer");
    ada.refused("leaderboard --db .", "invalid_input");
}

#[test]
fn a_club_with_damaged_or_missing_pages_is_called_corrupt() {
    let ada = admin();
    let whole = std::fs::read(ada.path("club.db")).unwrap();
    ada.write("club.db", &whole[..whole.len() / 2]);
    assert_refused_untouched(&ada, "database_corrupt");
    ada.write("club.db", [&whole[..4096], &vec![0xA5; whole.len() - 4096]].concat());
    assert_refused_untouched(&ada, "database_corrupt");
}

#[test]
fn a_closed_pipe_is_reported_and_the_change_is_kept() {
    let ada = admin();
    ada.ok("vehicle add bus B1");
    for line in ["reserve B1", "reservations", "seats B1", "completions bash", "trip calendar"] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let child = ada
            .command(&format!("--format json {line}"))
            .stdout(writer)
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        Run::of(child).refused("closed_pipe");
    }
    assert_eq!(column(&ada.json("reservations"), "seat"), ["1A"]);
}

#[test]
fn output_that_head_cuts_short_ends_quietly() {
    let ada = admin();
    ada.ok("vehicle add bus B1");
    for line in
        ["member list", "seats B1 --format csv", "completions bash", "cards deck", "db check"]
    {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let run = Run::of(ada.command(line).stdout(writer).stderr(Stdio::piped()).spawn().unwrap());
        assert_eq!((run.status, run.stderr.as_str()), (Some(1), ""), "{line}");
    }
}
