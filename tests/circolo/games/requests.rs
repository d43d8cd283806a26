//! The games' requests and replies, as any client meets them.

use serde_json::{Value, json};

use crate::games::goose::{SMALL, winding_board};
use crate::harness::{Run, admin, column, piped};
use crate::server::{Server, side_by_side};

#[test]
fn the_openapi_document_types_each_game_s_state_step_and_hint() {
    let document = Server::start(&admin()).visitor().get("/api/openapi.json").ok();
    for (union, part) in [("GameState", "State"), ("StepDetails", "Step"), ("HintDetails", "Hint")]
    {
        let games = ["Mastermind", "Goose", "Poker", "Puzzle"];
        assert_eq!(
            column(&document["components"]["schemas"][union]["oneOf"], "$ref"),
            games.map(|game| format!("#/components/schemas/{game}{part}"))
        );
    }
}

#[test]
fn checking_a_deal_refuses_what_dealing_would_and_starts_no_game() {
    let ada = admin();
    let server = Server::start(&ada);
    let check = |body| server.client(&ada).post("/api/games/check", body);
    check(json!({ "game": "goose", "players": "Mia" })).ok();
    check(json!({ "game": "goose", "board": "nowhere" })).refused(404, "not_found");
    check(json!({ "game": "goose", "file": "board.txt" })).refused(403, "forbidden");
    check(json!({ "game": "puzzle", "tiles": "1 2" })).refused(400, "invalid_input");
    assert_eq!(ada.json("games"), json!([]));
}

#[test]
fn a_board_that_is_sent_is_checked_and_its_dice_stay_hidden() {
    let ada = admin();
    let server = Server::start(&ada);
    let start = |name: &str, text: &str, dice: Value| {
        let board = json!({ "name": name, "text": text, "dice": dice });
        server.client(&ada).post("/api/games/on-board", json!({ "board": board, "players": "Mia" }))
    };
    start("a", "1 2|1 S.1 S$", Value::Null).refused(400, "invalid_input");
    start("a", SMALL, json!(["1 1"])).refused(400, "invalid_input");
    start("a", SMALL, json!(["1 1", "1 1", "1 1", "1 7"])).refused(400, "invalid_input");
    start(&"a".repeat(256), SMALL, Value::Null).refused(400, "limit_exceeded");
    assert_eq!(ada.json("games"), json!([]));

    let game = start("a\nb", &SMALL.replace('$', "$\n"), json!(vec!["9 265431265"; 4])).ok();
    let board = &game["state"]["board"];
    assert_eq!(json!([board["name"], board["text"], game["ranked"]]), json!(["a?b", SMALL, false]));
    assert_eq!(column(&game["state"]["players"], "name"), ["Ada", "Mia", "House", "House"]);
    assert!(!game.to_string().contains("265431"));
    assert_eq!(ada.json("move 1 roll")["steps"][0]["toss"], 2);
    ada.ok("db check");

    let large = winding_board(300, "1").replace("300 1$", &("1 1.1 2.".repeat(149) + "2 3$"));
    assert!(large.len() > 64 << 10);
    start("large", &large, Value::Null).ok();
}

#[test]
fn moves_that_name_no_turn_are_all_played_when_they_race() {
    let ada = admin();
    ada.ok("new mastermind --secret CCMM");
    side_by_side(8, |_| ada.ok("move 1 RRRR"));
    assert_eq!(ada.json("show 1")["turn"], 8);
}

#[test]
fn a_move_over_http_must_say_which_turn_it_is_for_if_any() {
    let ada = admin();
    ada.ok("new poker");
    let server = Server::start(&ada);
    let play = |body| server.client(&ada).post("/api/games/1/moves", body);
    play(json!({ "moves": ["go"] })).refused(400, "invalid_input");
    assert_eq!(play(json!({ "turn": null, "moves": ["go"] })).ok()["turn"], 1);
}

#[test]
fn a_goose_turn_has_a_story_in_json_but_not_in_csv() {
    let ada = admin();
    for (number, text) in [("", SMALL), ("1", "1 1"), ("2", "1 1"), ("3", "1 1"), ("4", "1 1")] {
        ada.write(&format!("own{number}.txt"), text);
    }
    ada.ok("new goose --file own.txt");
    assert_eq!(
        ada.json("move 1 roll")["steps"][0]["story"],
        "Ada tosses 1 and walks to row\u{a0}1 column\u{a0}2: +2000."
    );
    let csv = ada.ok("replay 1 --format csv");
    assert_eq!(
        csv.lines().next(),
        Some("turn,move,round,player,toss,jailed,row,column,score,told")
    );
}

#[test]
fn a_game_and_its_hint_are_shown_the_same_from_a_server_to_the_last_digit() {
    let (local, remote) = (admin().on_the_file(), admin().through_a_server());
    let games = ["mastermind", "goose", "puzzle"].map(|game| (game, "a"));
    let hands = ["a", "b", "c", "d", "e", "f"].map(|seed| ("poker", seed));
    for (id, (game, seed)) in (1..).zip(games.into_iter().chain(hands)) {
        let [dealt, _] =
            [&local, &remote].map(|ada| ada.json(&format!("new {game} --seed {seed}")));
        let chosen = dealt["legal_moves"][0].as_str().unwrap_or("RGBY");
        let lines = ["move # MOVE", "hint # --format json", "show # --format csv", "replay #"];
        for line in lines.map(|line| line.replace('#', &id.to_string()).replace("MOVE", chosen)) {
            assert_eq!(remote.ok(&line), local.ok(&line), "{line}");
        }
    }
}

#[test]
fn every_word_of_a_game_comes_from_the_catalogue() {
    let ada = admin().on_the_file();
    // Names, and what is typed.
    let data = "ada house classic roll all go die up down left right mastermind goose poker puzzle";
    for (id, game) in (1..).zip(["mastermind", "goose", "poker", "puzzle"]) {
        let dealt = ada.json(&format!("new {game} --seed words"));
        let chosen = dealt["legal_moves"][0].as_str().unwrap_or("RGBY");
        for line in
            ["move # MOVE", "hint #", "replay #", "move # 99", "resign #", "undo #", "games"]
        {
            let line = line.replace('#', &id.to_string()).replace("MOVE", chosen);
            let mut command = ada.command(&line);
            let run = Run::of(piped(command.env("CIRCOLO_PSEUDO_LANGUAGE", "1")));
            let said = format!("{}{}", run.stdout, run.stderr);
            for word in said.split(|letter: char| !letter.is_alphabetic()) {
                let is_data = data.split(' ').any(|it| it.eq_ignore_ascii_case(word))
                    || (word.len() == 2 && word.ends_with(['H', 'D', 'C', 'S']))
                    || (word.len() == 4 && word.chars().all(|peg| "RGBYCM".contains(peg)));
                assert!(word.len() < 2 || !word.is_ascii() || is_data, "{word} in {line}:\n{said}");
            }
        }
    }
}
