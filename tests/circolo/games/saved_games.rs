//! What holds for every game.

use circolo::internals::Seed;
use serde_json::{Value, json};

use crate::harness::{User, admin, column, secret_of};

const GAMES: [(&str, &str); 4] =
    [("mastermind", "RGBY"), ("poker", "go"), ("goose", "roll"), ("puzzle", "")];

/// A move that is legal in a game's JSON.
fn legal_move(game: &Value) -> String {
    let (_, usual) = GAMES.iter().find(|(name, _)| game["game"] == *name).unwrap();
    let gap =
        game["state"]["tiles"].as_array().and_then(|tiles| tiles.iter().position(|tile| tile == 0));
    gap.map_or(*usual, |gap| if gap < 5 { "up" } else { "down" }).to_owned()
}

fn standing(user: &User, game: &str) -> Value {
    user.json(&format!("leaderboard {game}"))[0].clone()
}

/// The values come from a separate implementation of ChaCha20.
#[test]
fn the_draws_of_a_seed_are_pinned() {
    let mut draws = Seed::new("friday").unwrap().draws("pin", 7);
    assert_eq!([6, 52, 1296, 1_000_000].map(|bound| draws.below(bound)), [5, 42, 170, 603_887]);
    let mut items = [1, 2, 3, 4, 5, 6, 7, 8];
    draws.shuffle(&mut items);
    assert_eq!(items, [1, 5, 8, 7, 6, 3, 2, 4]);
}

#[test]
fn a_seed_makes_practice_deals_alike_and_is_never_shown() {
    let ada = admin();
    for (game, _) in GAMES {
        let played = [(); 2].map(|()| {
            let dealt = ada.json(&format!("new {game} --seed xyzzy"));
            assert_eq!(dealt["ranked"], false);
            ada.json(&format!("move {} {}", dealt["id"], legal_move(&dealt)))
        });
        assert_eq!(played[0]["state"], played[1]["state"]);
        for line in [
            "show",
            "replay",
            "hint",
            "--format json show",
            "--format csv show",
            "--format json hint",
        ] {
            assert!(!ada.ok(&format!("{line} {}", played[0]["id"])).contains("xyzzy"));
        }
    }
    assert_eq!(ada.json("leaderboard"), json!([]));
}

#[test]
fn only_its_owner_sees_an_open_game_and_anyone_a_finished_one() {
    let ada = admin();
    let bo = ada.sign_up("bo", "Bo");
    bo.ok("new mastermind");
    let commands = ["move 1 RGBY", "hint 1 --yes", "undo 1 --yes", "resign 1", "resume 1"];
    for line in commands.iter().chain(&["show 1", "replay 1"]) {
        ada.refused(line, "not_found");
        ada.other("stranger").refused(line, "login_required");
    }
    assert_eq!(ada.json("games --member bo"), json!([]));
    assert_eq!(ada.json("member show bo")["recent_games"], json!([]));
    assert_eq!(bo.json("show 1")["state"]["secret"], Value::Null);

    bo.ok("resign 1");
    assert_eq!(ada.json("show 1")["state"]["secret"], secret_of(&bo, 1));
    for line in commands {
        ada.refused(line, "forbidden");
        bo.refused(line, "game_over");
    }
}

#[test]
fn a_command_s_moves_are_all_read_first_and_stop_at_the_end() {
    let ada = admin();
    ada.ok("new mastermind --secret RGBY");
    for moves in ["RGB", "RGBX", "RRRR RGBYY", "RGBY nonsense", "''"] {
        ada.refused(&format!("move 1 {moves}"), "unreadable_move");
    }
    ada.refused(&format!("move 1 {}", "RRRR ".repeat(1001)), "limit_exceeded");
    assert_eq!(ada.json("show 1")["turn"], 0);
    let game = ada.json("move 1 rrrr 'gggg rgby' BBBB");
    assert_eq!(
        json!([game["status"], game["turn"], game["score"], game["unplayed"]]),
        json!(["won", 3, 8, ["BBBB"]])
    );
    assert_eq!(column(&ada.json("replay 1"), "move"), ["RRRR", "GGGG", "RGBY"]);
    assert_eq!(ada.json("show 1 --turn 1")["state"]["tries_left"], 9);
}

#[test]
fn an_option_of_another_game_is_wrong_usage() {
    assert!(admin().refused("new poker --secret RGBY", "usage").contains("--seed"));
}

#[test]
fn a_move_for_a_turn_that_has_passed_is_refused() {
    let ada = admin();
    ada.ok("new poker");
    ada.ok("move 1 go --turn 0");
    ada.refused("move 1 go --turn 0", "stale_turn");
}

#[test]
fn a_ranked_game_counts_from_its_start_and_freezes_at_the_first_help() {
    let ada = admin();
    ada.ok("new poker");
    assert_eq!(standing(&ada, "poker")["score"], -1);
    ada.refused("undo 1 --yes", "conflict");
    let second_deal = ada.json("move 1 go");
    assert_eq!(standing(&ada, "poker")["score"], -2);
    ada.refused("hint 1", "needs_confirmation");
    ada.refused("undo 1", "needs_confirmation");
    assert_eq!(ada.json("show 1")["ranked"], true);

    let undone = ada.json("undo 1 --yes");
    assert_eq!(
        json!([undone["ranked"], undone["turn"], undone["status"]]),
        json!([false, 0, "open"])
    );
    ada.ok("hint 1");
    assert_eq!(ada.json("move 1 go")["state"], second_deal["state"], "an undo deals no new cards");
    ada.ok("move 1 go go");
    let row = standing(&ada, "poker");
    assert_eq!(
        json!([row["score"], row["games"], row["wins"], row["draws"]]),
        json!([-2, 1, 0, 0])
    );
}

#[test]
fn a_damaged_game_is_reported_without_giving_its_secret_away() {
    let ada = admin();
    ada.ok("new mastermind");
    let secret = secret_of(&ada, 1);
    for damage in [
        "events = 'chance 3'",
        "events = 'undo'",
        "events = 'resign\nmove RGBY'",
        "events = '', setup = setup || ' x y'",
    ] {
        ada.database().execute(&format!("UPDATE games SET {damage}"), []).unwrap();
        let message = ada.refused("show 1", "database_corrupt");
        assert!(
            message.contains("game 1 cannot be replayed") && !message.contains(&secret),
            "{damage}"
        );
    }
}

#[test]
fn a_game_says_what_its_caller_may_do() {
    let ada = admin();
    let allowed = |game: Value| {
        let fields = "is_yours can_move can_hint can_undo can_resign help_needs_confirming";
        Vec::from_iter(fields.split(' ').filter(|field| game[field] == true)).join(" ")
    };
    assert_eq!(
        allowed(ada.json("new poker")),
        "is_yours can_move can_hint can_resign help_needs_confirming"
    );
    ada.ok("hint 1 --yes");
    assert_eq!(allowed(ada.json("move 1 go")), "is_yours can_move can_hint can_undo can_resign");
    assert_eq!(ada.json("show 1")["legal_moves"], json!(["go", "die"]));
    assert_eq!(allowed(ada.json("resign 1")), "is_yours");
    assert_eq!(ada.json("show 1 --turn 0")["legal_moves"], json!([]));
    assert_eq!(allowed(ada.sign_up("bo", "Bo").json("show 1")), "");

    assert_eq!(ada.json("new mastermind")["legal_moves"], Value::Null);
    let tiles = Vec::from_iter((1..=23).chain([0, 24]).map(|tile| tile.to_string())).join(",");
    let puzzle = ada.json(&format!("new puzzle --tiles {tiles}"));
    assert_eq!(puzzle["legal_moves"], json!(["down", "left", "right"]));
}
