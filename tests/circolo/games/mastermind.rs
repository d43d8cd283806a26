use serde_json::json;

use crate::harness::{admin, column, newcomer};

#[test]
fn each_guess_gets_its_sinks_and_hits_beside_pegs_that_carry_their_letters() {
    let ada = admin();
    ada.ok("new mastermind --secret ccmm");
    let shown = ada.ok("move 1 mccy");
    assert!(shown.contains("[M] [C] [C] [Y]  ●○○·  1 sink, 2 hits"), "{shown}");
    assert!(shown.contains("[?] [?] [?] [?]") && shown.contains("9 tries left"), "{shown}");
    let state = &ada.json("show 1")["state"];
    assert_eq!(state["guesses"], json!([{"code": "MCCY", "sinks": 1, "hits": 2}]));
    assert_eq!((&state["tries_left"], &state["secret"]), (&json!(9), &json!(null)));
}

#[test]
fn a_win_scores_eleven_minus_its_tries_and_the_tenth_miss_shows_the_secret() {
    let ada = admin();
    for (game, misses, status, score) in [(1, 0, "won", 10), (2, 9, "won", 1), (3, 10, "lost", 0)] {
        ada.ok("new mastermind --secret RGBY");
        let end = ada.json(&format!("move {game} {} RGBY", "YBGR ".repeat(misses)));
        assert_eq!((&end["status"], &end["score"]), (&json!(status), &json!(score)));
        assert_eq!(end["state"]["secret"], "RGBY");
    }
}

#[test]
fn a_malformed_guess_names_its_fault_and_costs_no_try() {
    let ada = admin();
    ada.ok("new mastermind");
    for (guess, fault) in [
        ("RGB", "has 3 pegs"),
        ("RGBYC", "has 5 pegs"),
        ("RGBX", "\"X\" in \"RGBX\" is not a colour"),
        ("red,gren,blue,cyan", "Did you mean green?"),
    ] {
        let message = ada.refused(&format!("move 1 {guess}"), "unreadable_move");
        assert!(message.contains(fault), "{message}");
    }
    assert_eq!(ada.json("show 1")["state"]["tries_left"], 10);
}

#[test]
fn every_option_makes_the_game_practice() {
    let ada = admin();
    assert_eq!(ada.json("new mastermind")["ranked"], true);
    for option in ["--secret RGBY", "--no-repeats", "--show-secret"] {
        let game = ada.json(&format!("new mastermind {option}"));
        assert_eq!(game["ranked"], false);
        assert_eq!(game["state"]["secret"].is_string(), option == "--show-secret");
    }
}

#[test]
fn the_variant_forbids_repeats_in_the_secret_but_not_in_a_guess() {
    let ada = admin();
    let message = ada.refused("new mastermind --no-repeats --secret RRGB", "invalid_input");
    assert!(message.contains("repeats a colour"), "{message}");
    ada.ok("new mastermind --no-repeats --secret RGBY");
    assert_eq!(ada.json("hint 1")["candidates"], 360);
    assert_eq!(column(&ada.json("move 1 RRRR")["state"]["guesses"], "sinks"), ["1"]);
}

#[test]
fn a_seed_gives_the_same_secret_in_every_release() {
    let ada = admin();
    for (options, secret) in [("friday", "RRYY"), ("friday --no-repeats", "RGCB")] {
        let game = ada.json(&format!("new mastermind --show-secret --seed {options}"));
        assert_eq!(game["state"]["secret"], secret);
    }
}

#[test]
fn hints_find_the_secret_after_a_poor_first_guess() {
    let ada = admin();
    ada.ok("new mastermind --secret MCYB");
    ada.ok("move 1 RRRR");
    assert_eq!(ada.json("hint 1")["candidates"], 625);
    let won = (0..5).any(|_| {
        let guess = ada.json("hint 1")["guess"].as_str().unwrap().to_owned();
        ada.json(&format!("move 1 {guess}"))["status"] == "won"
    });
    assert!(won);
}

#[test]
fn the_strategy_needs_5625_guesses_over_all_secrets_and_no_database() {
    let anyone = newcomer();
    let record = anyone.json("solve mastermind --all");
    assert_eq!((&record["secrets"], &record["total_guesses"]), (&json!(1296), &json!(5625)));
    assert_eq!(record["worst"], 6);
    assert_eq!(anyone.json("solve mastermind"), json!({"guess": "RRGB", "candidates": 1296}));
    assert_eq!(anyone.json("solve mastermind rrgb=0,0")["candidates"], 81);
    assert!(!anyone.path("club.db").exists());
}

#[test]
fn the_solver_says_why_no_secret_fits() {
    for (answers, fault) in [
        ("RRRR=2,0 GGGG=3,0", "contradict each other"),
        ("RGBY=3,1", "No secret answers RGBY with 3 sinks, 1 hit"),
        ("RGBY=200,200", "No secret answers"),
        ("--no-repeats RRRR=2,0", "No secret without repeats"),
        ("RGBY=1", "GUESS=SINKS,HITS"),
    ] {
        let message = newcomer().refused(&format!("solve mastermind {answers}"), "invalid_input");
        assert!(message.contains(fault), "{message}");
    }
    newcomer().refused(&format!("solve mastermind {}", "RRRR=0,0 ".repeat(11)), "limit_exceeded");
    newcomer().refused("solve mastermind --all RGBY=1,1", "usage");
}
