use serde_json::{Value, json};

use crate::harness::{User, admin, column, newcomer};

/// The first three rows in order, then these tiles.
pub fn tiles_ending(last_rows: &str) -> String {
    format!("'1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 {last_rows}'")
}

/// Solved by left, up, left.
pub const THREE_MOVES_AWAY: &str = "16 17 0 18 20 21 22 23 19 24";

fn three_moves_away() -> User {
    let ada = admin();
    ada.ok(&format!("new puzzle --tiles {}", tiles_ending(THREE_MOVES_AWAY)));
    ada
}

fn words(list: &Value) -> String {
    let word = |item: &Value| item.as_str().map_or_else(|| item.to_string(), str::to_owned);
    list.as_array().unwrap().iter().map(word).collect::<Vec<_>>().join(" ")
}

#[test]
fn tiles_slide_by_direction_or_number_and_each_step_names_its_events() {
    let game = three_moves_away().json("move 1 LEFT 19 left");
    assert_eq!(column(&game["steps"], "tile"), ["18", "19", "24"]);
    assert_eq!(column(&game["steps"], "direction"), ["left", "up", "left"]);
    assert_eq!(column(&game["steps"], "score"), ["-1", "2498", "5497"]);
    assert_eq!(column(&game["steps"], "events"), ["[]", r#"["row"]"#, r#"["row","win"]"#]);
    assert_eq!((&game["status"], &game["ranked"]), (&json!("won"), &json!(false)));
    assert_eq!((&game["state"]["moves"], &game["state"]["sorted_rows"]), (&json!(3), &json!(5)));
}

#[test]
fn an_illegal_move_costs_nothing_and_says_what_is_legal() {
    let ada = three_moves_away();
    let message = ada.refused("move 1 left 1", "illegal_move");
    assert!(message.contains("Tile 1 is not beside the gap. Play up (tile 19), down"), "{message}");
    assert!(ada.refused("move 1 up up", "illegal_move").contains("No tile can slide up"));
    assert!(ada.refused("move 1 lefy", "unreadable_move").contains("Did you mean left?"));
    for not_a_tile in ["0", "25", "999"] {
        ada.refused(&format!("move 1 {not_a_tile}"), "unreadable_move");
    }
    assert_eq!(ada.json("show 1")["score"], 0);
}

#[test]
fn the_80th_move_reshuffles_the_unsorted_rows_and_leaves_later_moves_unplayed() {
    let ada = three_moves_away();
    let before = ada.json(&format!("move 1 {} right", "right left ".repeat(39)));
    assert_eq!(before["state"]["next_reshuffle_in"], 1);
    let after = ada.json("move 1 left up up up");
    assert_eq!(after["steps"][0]["events"], json!(["reshuffle"]));
    assert_eq!(after["unplayed"], json!(["up", "up", "up"]));
    let state = &after["state"];
    assert_eq!((&state["sorted_rows"], &state["next_reshuffle_in"]), (&json!(3), &json!(80)));
    assert_eq!(after["score"], -80 - 350);
    assert_eq!(&ada.json("show 1")["state"], state);
}

#[test]
fn a_seed_gives_the_same_deal_and_reshuffle_in_every_release() {
    let ada = admin();
    assert_eq!(
        words(&ada.json("new puzzle --seed friday")["state"]["tiles"]),
        "14 15 16 13 4 20 24 9 21 5 17 23 12 6 11 19 10 7 22 2 1 3 18 8 0"
    );
    let reshuffled = ada.json(&format!("move 1 {}", "right left ".repeat(40)));
    assert_eq!(
        words(&reshuffled["state"]["tiles"]),
        "14 15 16 13 4 20 9 12 21 5 17 23 24 6 11 19 0 7 22 2 1 10 3 18 8"
    );
}

#[test]
fn bad_tiles_are_refused_with_the_reason_by_the_game_and_the_solver() {
    let ada = admin();
    for (ending, fault) in [
        ("16 17 18 19 20 21 22 24 23 0", "cannot be solved"),
        ("16 17 18 19 20 21 22 23 24", "has 24 numbers, and needs 25"),
        ("16 17 18 19 20 21 22 23 23 0", "repeats 23, and lacks 24"),
        ("16 17 18 19 20 21 22 23 24 25", "\"25\" is not a tile"),
        ("16 17 18 19 20 21 22 23 -1 0", "\"-1\" is not a tile"),
    ] {
        for command in ["new puzzle --tiles", "solve puzzle"] {
            let message =
                ada.refused(&format!("{command} {}", tiles_ending(ending)), "invalid_input");
            assert!(message.contains(fault), "{message}");
        }
    }
    let in_order = tiles_ending("16 17 18 19 20 21 22 23 24 0");
    assert!(
        ada.refused(&format!("new puzzle --tiles {in_order}"), "invalid_input").contains("already")
    );
    assert_eq!(ada.json(&format!("solve puzzle {in_order}"))["moves"], json!([]));
}

#[test]
fn the_solver_reads_tiles_however_they_are_parted_and_needs_no_database() {
    let (anyone, quoted) = (newcomer(), tiles_ending(THREE_MOVES_AWAY));
    let as_json = format!("[{}]", quoted.replace(' ', ","));
    for tiles in [quoted.replace('\'', ""), quoted.replace(' ', "\r\n"), as_json, quoted] {
        assert_eq!(words(&anyone.json(&format!("solve puzzle {tiles}"))["moves"]), "left up left");
    }
    assert!(!anyone.path("club.db").exists());
}

#[test]
fn the_solvers_moves_win_the_game() {
    let (ada, tiles) = (admin(), tiles_ending("24 23 22 21 20 19 18 17 16 0"));
    ada.ok(&format!("new puzzle --tiles {tiles}"));
    let moves = words(&ada.json(&format!("solve puzzle {tiles}"))["moves"]);
    assert_eq!(ada.json(&format!("move 1 {moves}"))["status"], "won");
}

#[test]
fn hints_from_separate_processes_follow_one_plan_and_mend_it_after_a_wrong_move() {
    let ada = three_moves_away();
    assert_eq!(ada.json("hint 1")["solution_length"], 3);
    ada.ok("move 1 down");
    for (length, direction, tile) in
        [(4, "up", 13), (3, "left", 18), (2, "up", 19), (1, "left", 24)]
    {
        let hint = ada.json("hint 1");
        assert_eq!(
            [&hint["solution_length"], &hint["move"], &hint["tile"]],
            [&json!(length), &json!(direction), &json!(tile)]
        );
        ada.ok(&format!("move 1 {direction}"));
    }
    ada.refused("hint 1", "game_over");
}

#[test]
fn from_a_pipe_the_puzzle_is_played_by_lines() {
    let shown = three_moves_away().feed("resume 1", "left up\n24\n").ok();
    assert!(shown.contains("Row 4 is sorted: +2,500.") && shown.contains("Won after 3"), "{shown}");
    assert!(!shown.contains('\u{1b}'));
}

/// Slides there and back until the game has had this many moves. Gives the game.
pub fn dawdle(user: &User, id: u32, moves: u64) -> Value {
    let mut game = user.json(&format!("show {id}"));
    while let Some(left @ 1..) = moves.checked_sub(game["turn"].as_u64().unwrap()) {
        let pair = if game["legal_moves"].to_string().contains("up") {
            ["up", "down"]
        } else {
            ["down", "up"]
        };
        let slides = Vec::from_iter(pair.into_iter().cycle().take(left as usize)).join(" ");
        game = user.json(&format!("move {id} {slides}"));
    }
    game
}

#[test]
fn the_last_eighty_moves_are_counted_down() {
    let ada = admin();
    ada.ok("new puzzle --seed long");
    let countdowns =
        [719, 720, 799].map(|moves| dawdle(&ada, 1, moves)["state"]["countdown"].as_u64());
    assert_eq!(countdowns, [None, Some(80), Some(1)]);
    assert!(ada.ok("show 1").contains("1 move left"));
}
