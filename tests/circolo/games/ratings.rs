//! The table of matches.

use serde_json::json;

use super::matches::{begun, four, stack_the_deck, take_turn};
use crate::harness::{User, column, says};

/// A poker match that `loser` resigns.
pub fn beats(winner: &User, loser: &str) {
    let id = begun(winner, "poker", loser);
    winner.other(loser).ok(&format!("resign {id}"));
}

fn table(user: &User, flags: &str) -> Vec<String> {
    let rows = user.json(&format!("leaderboard matches {flags}"));
    let fields =
        ["rank", "member", "score", "games", "wins", "draws", "losses"].map(|it| column(&rows, it));
    (0..fields[0].len()).map(|row| fields.each_ref().map(|it| it[row].as_str()).join(" ")).collect()
}

/// By Weng and Lin's formulas, two newcomers' 25 move by (25/3)² / √(2 (25/3)² + 2 (25/6)²) / 2 = 2.635.
#[test]
fn a_first_win_is_worth_105_points_and_a_draw_between_equals_none() {
    let [ada, _, cy, _] = four();
    beats(&ada, "bo");
    let id = begun(&cy, "poker", "di");
    stack_the_deck(&cy, id, "7S 7H 2S 3S 4S 7C 7D AC KC QC");
    (0..6).for_each(|_| drop(take_turn(&cy, id, "go")));
    assert_eq!(
        table(&ada, ""),
        ["1 ada 1105 1 1 0 0", "2 cy 1000 1 0 1 0", "2 di 1000 1 0 1 0", "4 bo 895 1 0 0 1"]
    );
    says(&ada.ok("member show cy"), "Matches: rank 2, rated 1,000 after 1 match.");
    assert_eq!(ada.json("leaderboard"), json!([]));
    assert_eq!(ada.json("leaderboard poker"), json!([]));
}

#[test]
fn a_loss_counts_at_once_and_the_rating_when_the_match_is_over() {
    let [ada, bo, ..] = four();
    begun(&ada, "goose", "bo");
    bo.ok("resign 1");
    assert_eq!(table(&ada, ""), ["1 bo 1000 1 0 0 1"]);
    assert_eq!(ada.json("db check"), json!([]));
    ada.ok("resign 1");
    assert_eq!(table(&ada, ""), ["1 ada 1000 1 0 0 1", "2 bo 895 1 0 0 1"], "leaving never gains");
    assert_eq!(ada.json("db check"), json!([]));
    ada.ok("season add Day --since today --until today");
    let seasons = ada.on_the_file().at("2027-04-02T12:00:00+02:00").json("season list");
    assert_eq!(seasons[0]["champions"], json!([]));
}

#[test]
fn voiding_a_match_gives_the_table_of_a_club_that_never_played_it() {
    let [[ada, bo, cy, _], [twin, _, twin_cy, _]] = [four(), four()];
    beats(&bo, "cy");
    for (ada, cy) in [(&ada, &cy), (&twin, &twin_cy)] {
        beats(ada, "bo");
        beats(cy, "ada");
    }
    assert_ne!(table(&ada, ""), table(&twin, ""));
    bo.refused("void game 1 --reason Mine", "forbidden");
    assert_eq!(column(&ada.json("void game 1 --reason Arranged"), "member"), ["bo", "cy"]);
    assert_eq!(table(&ada, ""), table(&twin, ""));
    says(&ada.refused("void game 1 --reason Again", "conflict"), "Arranged");
    assert_eq!(column(&cy.json("void list"), "reason"), ["Arranged"; 2]);

    ada.ok("new poker --invite bo");
    ada.refused("void game 4 --reason Early", "not_found");
    bo.ok("accept 4");
    ada.ok("void game 4 --reason 'In play'");
    bo.ok("resign 4");
    assert_eq!(table(&ada, ""), table(&twin, ""));
    assert_eq!(ada.json("db check"), json!([]));
}

#[test]
fn db_check_derives_the_ratings_and_the_seats_again() {
    for (damage, problem) in [
        ("UPDATE ratings SET skill = skill + 0.01 WHERE member = 2", "The rating of bo"),
        ("DELETE FROM ratings WHERE member = 1", "The rating of ada"),
        ("UPDATE match_seats SET score = 9 WHERE game = 1", "The seats or the turn of game 1"),
        ("UPDATE matches SET to_move = 3 WHERE game = 2", "The seats or the turn of game 2"),
        ("DELETE FROM match_seats WHERE game = 2 AND seat = 1", "Game 2"),
        ("UPDATE games SET seed = 'other' WHERE id = 4", "do not all have the same deal"),
    ] {
        let [ada, bo, ..] = four();
        beats(&ada, "bo");
        begun(&ada, "goose", "bo");
        ada.ok("new puzzle --daily");
        bo.ok("new puzzle --daily");
        ada.database().execute_batch(damage).unwrap();
        let run = ada.run("db check --format json");
        assert_eq!(run.status, Some(1), "{damage}");
        says(&run.stdout, problem);
    }
}

#[test]
fn an_export_has_matches_ratings_and_seasons_only_where_there_are_any() {
    let [ada, ..] = four();
    ada.ok("db export before");
    beats(&ada, "bo");
    ada.ok("season add Spring --since 2027-03-01 --until 2027-05-31");
    ada.ok("db export after");
    for (name, line) in [
        ("matches", "1,poker,over,,2,bo,resigned,resigned,-1,2"),
        ("ratings", "ada,Ada,1105,1,0,0"),
        ("seasons", "Spring,2027-03-01,2027-05-31"),
    ] {
        assert!(!ada.path(&format!("before/{name}.csv")).exists());
        says(&std::fs::read_to_string(ada.path(&format!("after/{name}.csv"))).unwrap(), line);
    }
}
