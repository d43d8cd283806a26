//! Seasons of the leaderboards.

use serde_json::json;

use super::matches::four;
use super::ratings::beats;
use crate::harness::{User, admin, column, says, secret_of};

fn win_mastermind(user: &User) {
    let id = user.json("new mastermind")["id"].as_i64().unwrap();
    user.ok(&format!("move {id} {}", secret_of(user, id)));
}

#[test]
fn a_season_has_its_own_tables_and_keeps_its_champions() {
    let [ada, bo, ..] = four().map(|user| user.on_the_file());
    ada.ok("season add 'Early spring' --since 2027-04-01 --until 2027-04-02");
    ada.ok("season add Later --since 2027-04-03 --until 2027-04-30");
    let (last_second, next_day) = ("2027-04-02T23:59:59+02:00", "2027-04-03T00:00:00+02:00");
    win_mastermind(&bo.at(last_second));
    beats(&bo, "cy");
    bo.ok("new goose");
    assert_eq!(column(&ada.json("season list"), "status"), ["ahead", "current"]);
    assert_eq!(ada.json("season list")[1]["champions"], json!([]));

    let ada = ada.at(next_day);
    win_mastermind(&ada);
    beats(&ada, "bo");
    let members = |line: &str| column(&ada.json(line), "member");
    assert_eq!(members("leaderboard mastermind --season 'EARLY spring'"), ["bo"]);
    assert_eq!(members("leaderboard --season later"), ["ada"]);
    assert_eq!(members("results --season later"), ["ada"]);
    assert_eq!(column(&ada.json("leaderboard matches --season Later"), "score"), ["1105", "895"]);

    let champions =
        |field: &str| column(&ada.other("nobody").json("season list")[1]["champions"], field);
    assert_eq!(champions("game"), ["club", "mastermind", "matches"], "nobody won a goose game");
    assert_eq!(champions("member"), ["bo"; 3]);
    says(&ada.ok("season list"), "Mastermind: Bo");
    ada.ok("void game 2 --reason Arranged");
    assert_eq!(champions("game"), ["club", "mastermind"]);
}

#[test]
fn only_an_admin_adds_or_removes_one_and_a_name_is_taken_once() {
    let [ada, bo, ..] = four();
    let add = "season add Spring --since 2027-03-01 --until 2027-05-31";
    bo.refused(add, "forbidden");
    ada.ok(add);
    ada.refused(&add.replace("Spring", "SPRING"), "already_exists");
    says(
        &ada.refused("season add Odd --since 2027-05-02 --until 2027-05-01", "invalid_input"),
        "after it ends",
    );
    ada.refused("season add '' --since 2027-05-01 --until 2027-05-02", "invalid_input");
    says(&ada.refused("leaderboard --season Sprng", "not_found"), "Spring");
    ada.refused("leaderboard --season Spring --since 2027-01-01", "usage");
    bo.refused("season remove Spring", "forbidden");
    ada.ok("season remove spring");
    ada.refused("season remove Spring", "not_found");
    assert_eq!(bo.json("season list"), json!([]));
}

#[test]
fn a_club_has_two_hundred_at_most() {
    let ada = admin();
    let fill = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 199)
        INSERT INTO seasons (name, key, since, until) SELECT i, i, '2026-01-01', '2026-01-02' FROM n";
    ada.database().execute(fill, []).unwrap();
    ada.ok("season add Last --since 2027-05-01 --until 2027-05-02");
    ada.refused("season add More --since 2027-05-01 --until 2027-05-02", "limit_exceeded");
}

#[test]
fn the_menu_offers_members_only_the_tables_that_the_club_uses() {
    let [ada, bo, ..] = four();
    let offered = || bo.feed("", "l\n\n5\n").stderr;
    assert!(["Seasons", "Matches", "Daily"].iter().all(|word| !offered().contains(word)));
    let added =
        ada.feed("", "l\nSeasons\n3\nnever\n2027-03-01\n2027-02-01\n2027-05-31\nSpring\n5\n5\n");
    says(&added.ok(), "The season Spring runs from 2027-03-01 to 2027-05-31.");
    beats(&ada, "bo");
    says(&offered(), "7 Matches");
    says(&bo.feed("", "l\nSeasons\n2\nSpring\nMatches\n5\n5\n").ok(), "1,105");
    says(&ada.feed("", "s\nMatches\nbo\n1\nArranged\n5\n").ok(), "Arranged");
    says(&ada.feed("", "l\nSeasons\n4\n1\n5\n5\n").ok(), "is removed");
}
