use serde_json::json;

use crate::harness::{User, admin, column, secret_of};

/// A ranked win that scores `11 - tries`.
fn win_mastermind(user: &User, tries: usize) {
    let id = user.json("new mastermind")["id"].as_i64().unwrap();
    let secret = secret_of(user, id);
    let miss = if secret == "RRRR" { "GGGG " } else { "RRRR " };
    user.ok(&format!("move {id} {}{secret}", miss.repeat(tries - 1)));
}

/// Mastermind: Ada 15, Bo 15, Cy 0. Poker: Cy -1, Bo -2.
fn club() -> [User; 3] {
    let ada = admin();
    let (bo, cy) = (ada.sign_up("bo", "Bo"), ada.sign_up("cy", "Cy"));
    win_mastermind(&ada.at("2027-04-01T23:59:59+02:00"), 2);
    win_mastermind(&ada.at("2027-04-02T00:00:00+02:00"), 5);
    win_mastermind(&bo, 1);
    win_mastermind(&bo, 6);
    cy.ok("new mastermind");
    cy.ok("new poker");
    bo.ok("new poker");
    bo.ok("move 7 go die");
    [ada, bo, cy]
}

#[test]
fn equal_figures_share_a_rank_and_the_club_table_adds_the_games_up() {
    let nobody = club()[0].other("nobody").on_the_file();
    let mastermind = nobody.json("leaderboard Mastermind");
    assert_eq!(column(&mastermind, "rank"), ["1", "1", "3"]);
    assert_eq!(
        mastermind[0],
        json!({"rank": 1, "member": "ada", "name": "Ada", "score": 15, "games": 2, "wins": 2, "mean_tries": 3.5})
    );
    let table = nobody.json("leaderboard");
    assert_eq!(column(&table, "member"), ["bo", "cy", "ada"]);
    assert_eq!(column(&table, "score"), ["3", "3", "2"]);
    assert_eq!(column(&table, "rank"), ["1", "1", "3"]);
    assert_eq!(column(&table, "poker"), ["1", "2", "0"]);
    assert_eq!(column(&table, "games"), ["3", "2", "2"]);
}

#[test]
fn a_period_takes_whole_days_on_the_club_s_clock() {
    let [ada, ..] = club();
    let scores =
        |period: &str| column(&ada.json(&format!("leaderboard mastermind {period}")), "score");
    assert_eq!(scores("--until 2027-04-01"), ["15", "9", "0"]);
    assert_eq!(scores("--since 2027-04-02 --until 2027-04-02"), ["6"]);
    assert!(scores("--since 2027-04-03").is_empty());
    assert_eq!(ada.json("leaderboard --since 2020-01-01"), ada.json("leaderboard"));
    ada.refused("leaderboard --since 2027-02-30", "invalid_input");
    ada.refused("leaderboard --since 2027-04-02 --until 2027-04-01", "invalid_input");
}

#[test]
fn a_void_result_leaves_the_standings_and_keeps_its_reason() {
    let [ada, bo, cy] = club();
    bo.refused("void game 1 --reason Envy", "forbidden");
    ada.ok("void game 3 --reason 'Saw the secret'");
    ada.refused("void game 3 --reason Again", "conflict");
    ada.refused("void game 99 --reason None", "not_found");
    assert_eq!(column(&ada.json("leaderboard mastermind"), "score"), ["15", "5", "0"]);
    assert_eq!(
        column(&ada.json("leaderboard mastermind --since 2027-01-01"), "score"),
        ["15", "5", "0"]
    );
    assert_eq!(bo.json("show 3")["void_reason"], "Saw the secret");
    assert_eq!(column(&cy.json("void list"), "voided_by"), ["ada"]);

    ada.ok("void game 6 --reason 'While open'");
    cy.ok("move 6 go go go");
    assert_eq!(column(&ada.json("leaderboard poker"), "member"), ["bo"]);
}

#[test]
fn a_member_with_no_finished_puzzle_comes_last() {
    let ada = admin();
    let bo = ada.sign_up("bo", "Bo");
    ada.ok("new puzzle");
    bo.ok("new puzzle");
    if bo.run("move 2 up").status != Some(0) {
        bo.ok("move 2 down");
    }
    let score = bo.json("resign 2")["score"].to_string();
    let table = ada.json("leaderboard puzzle");
    assert_eq!(column(&table, "member"), ["bo", "ada"]);
    assert_eq!(column(&table, "score"), [score.as_str(), "-"]);
}

#[test]
fn a_record_shows_a_member_s_place_in_every_table() {
    let [ada, ..] = club();
    let record = ada.json("member show bo");
    assert_eq!(record["club"]["rank"], 1);
    assert_eq!(column(&record["standings"], "game"), ["mastermind", "poker"]);
    assert_eq!(column(&record["standings"], "rank"), ["1", "2"]);
    assert_eq!(column(&record["recent_games"], "id"), ["7", "4", "3"]);
}

#[test]
fn the_club_table_that_is_kept_up_is_always_the_one_added_up_afresh() {
    let ada = admin();
    let members =
        [ada.sign_up("bo", "Bo"), ada.sign_up("cy", "Cy"), ada.sign_up("di", "Di"), ada.clone()];
    let mut draws = circolo::internals::Seed::new("club table").unwrap().draws("steps", 0);
    for _ in 0..60 {
        let member = &members[draws.below(members.len())];
        let (game, moves) =
            [("poker", "go"), ("poker", "go go go"), ("puzzle", "up"), ("goose", "all")]
                [draws.below(4)];
        let id = member.json(&format!("new {game}"))["id"].clone();
        // A move may be illegal, or leave nothing to resign: the table must be right either way.
        member.run(&format!("move {id} {moves}"));
        match draws.below(4) {
            0 => drop(ada.ok(&format!("void game {id} --reason Test"))),
            1 => drop(member.run(&format!("resign {id}"))),
            _ => {}
        }
        assert_eq!(ada.json("leaderboard"), ada.json("leaderboard --since 2020-01-01"));
    }
}

#[test]
fn a_server_gives_the_same_tables_as_the_file_but_only_to_members() {
    let ada = club()[0].on_the_file();
    let afar = ada.through_a_server();
    for table in ["leaderboard", "leaderboard mastermind", "leaderboard poker", "member show bo"] {
        for format in ["table", "json", "csv"] {
            let line = format!("{table} --format {format}");
            assert_eq!(afar.ok(&line), ada.ok(&line));
        }
    }
    afar.other("nobody").refused("leaderboard", "login_required");
}
