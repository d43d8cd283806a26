use serde_json::{Value, json};

use crate::harness::{User, admin, column, newcomer};

/// A ranked game whose deal is then replaced behind the program's back.
fn dealt(user: &User, own: &str, house: &str) -> i64 {
    let id = user.json("new poker")["id"].as_i64().unwrap();
    let setup = format!("{own} {house}|Ada");
    user.database().execute("UPDATE games SET setup = ?1 WHERE id = ?2", (setup, id)).unwrap();
    id
}

const SEVENS: &str = "7S 7H 2S 3S 4S";

#[test]
fn a_seed_deals_the_same_hands_in_every_release() {
    let ada = admin();
    assert_eq!(ada.json("new poker --seed friday")["ranked"], false);
    let state = &ada.json("move 1 go go go")["state"];
    assert_eq!(
        json!([state["cards"], state["opponent_cards"]]).to_string(),
        r#"[["3H","AD","10D","8S","3C"],["6D","KH","8C","10C","2D"]]"#
    );
}

#[test]
fn only_the_cards_dealt_so_far_are_shown_until_the_showdown() {
    let ada = admin();
    dealt(&ada, SEVENS, "KH KD QC JC 9D");
    for (cards, unseen) in [(2, "2"), (4, "4"), (5, "K")] {
        let state = &ada.json("show 1")["state"];
        assert_eq!(state["cards"].as_array().unwrap().len(), cards);
        assert_eq!([&state["opponent_cards"], &state["opponent_hand"]], [&Value::Null; 2]);
        for command in ["show 1", "replay 1", "show 1 --format csv", "replay 1 --format json"] {
            let shown = ada.ok(command);
            for secret in ["KH", "K♥", "king", &format!("{unseen}S"), &format!("{unseen}♠")] {
                assert!(!shown.contains(secret), "{secret} in {shown}");
            }
        }
        ada.ok("move 1 GO");
    }
    let shown = ada.ok("show 1");
    for part in ["Ada: 7 pair", "The house: king pair", "K♥", "The house wins."] {
        assert!(shown.contains(part), "{shown}");
    }
    ada.refused("move 1 go", "game_over");
}

#[test]
fn the_leaderboard_adds_up_chips_and_counts_an_open_hand_as_a_die() {
    let ada = admin();
    for (house, moves, status, score) in [
        ("2H 2D 5C 6C 9C", "go go go", "won", 4),
        ("2H 2D 5C 6C 9C", "go go go", "won", 4),
        ("7C 7D AC KC QC", "go go go", "drawn", 0),
        ("8H 8D 5C 6C 9C", "go go go", "lost", -4),
        ("8H 8D 5C 6C 9C", "go go die", "resigned", -3),
        ("8H 8D 5C 6C 9C", "go", "open", 0),
    ] {
        let game = ada.json(&format!("move {} {moves}", dealt(&ada, SEVENS, house)));
        assert_eq!((&game["status"], &game["score"]), (&json!(status), &json!(score)));
        assert_eq!(
            game["state"]["opponent_cards"].is_null(),
            ["resigned", "open"].contains(&status)
        );
    }
    let standing = &ada.json("leaderboard poker")[0];
    assert_eq!(["score", "games", "wins", "draws"].map(|field| &standing[field]), [-1, 6, 2, 1]);
    assert_eq!(ada.json("resign 6")["score"], -2);
    assert_eq!(ada.json("leaderboard poker")[0]["score"], -1);
}

#[test]
fn after_a_die_only_enter_deals_again_and_after_a_showdown_only_a_yes() {
    for (answers, statuses) in [
        ("die\n", vec!["resigned"]),
        ("die\nq\n", vec!["resigned"]),
        ("DIE\n\ngo\nq\n", vec!["open", "resigned"]),
    ] {
        let ada = admin();
        ada.feed("play poker", answers).ok();
        assert_eq!(column(&ada.json("games"), "status"), statuses);
    }
    let ada = admin();
    let run = ada.feed("", "p\npoker\ngo\nfold\ngo\ngo\ny\ngo\ngo\ngo\nn\n5\n");
    assert_eq!(run.stderr.matches("Play again? (y/n)").count(), 2, "{run:?}");
    assert!(run.stderr.contains("\"fold\" is not a poker move"));
    assert_eq!(column(&ada.json("games"), "turn"), ["3", "3"]);
}

#[test]
fn a_hand_resumes_at_the_deal_where_it_was_left() {
    let ada = admin();
    dealt(&ada, SEVENS, "2H 2D 5C 6C 9C");
    ada.feed("resume", "go\n").ok();
    let run = ada.feed("resume", "go\ngo\nn\n");
    assert!(run.stderr.contains("Deal 2 of 3") && !run.stderr.contains("Deal 1"), "{run:?}");
    assert!(run.ok().contains("Ada wins."));
}

#[test]
fn a_hint_comes_from_the_players_cards_alone_and_makes_the_hand_practice() {
    let ada = admin();
    for house in ["KH KD KC KS 9D", "2H 3D 8C 9C JC"] {
        let id = dealt(&ada, "7S 5H 4D 3C 2S", house);
        ada.ok(&format!("move {id} go go"));
        ada.refused(&format!("hint {id}"), "needs_confirmation");
        let hint = ada.json(&format!("hint {id} --yes"));
        assert_eq!(["wins", "draws", "losses"].map(|field| &hint[field]), [324, 1536, 1_532_079]);
        assert!(
            hint["best"] == "die" && hint["text"].as_str().unwrap().contains("DIE is worth more")
        );
    }
    assert_eq!(column(&ada.json("games"), "ranked"), ["false", "false"]);
    assert_eq!(ada.json("leaderboard poker")[0]["score"], -6);
}

#[test]
fn solve_gives_exact_odds_for_two_four_or_five_cards() {
    let user = newcomer();
    let odds = |cards| {
        let odds = user.json(&format!("solve poker {cards}"));
        ["wins", "draws", "losses"].map(|field| odds[field].as_u64().unwrap())
    };
    assert_eq!(odds("AS AH 7D 4C 2S"), [1_481_217, 14_151, 38_571]);
    assert_eq!(odds("'ks qh' 9D 5C 'tre di picche'"), [287_532, 170_637, 1_075_770]);
    assert_eq!(odds("AS AH 7D 4C").iter().sum::<u64>(), 48 * 1_533_939);
    assert_eq!(odds("AS AH").iter().sum::<u64>(), 19_600 * 1_533_939);
    assert!(
        user.refused("solve poker AS AH 7D", "invalid_input").contains("2, 4 or 5 cards, not 3")
    );
    assert!(user.refused("solve poker AS as", "invalid_input").contains("named twice"));
}
