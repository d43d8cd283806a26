//! What counts in the tables, the results behind each figure, and the lists of leagues.

use circolo::internals::Seed;
use serde_json::{Value, json};

use crate::harness::{User, admin, column, secret_of};
use crate::server::Server;

/// Bo's game 1 took a hint at the second deal, and is still open.
fn helped_hand() -> (User, User) {
    let ada = admin();
    let bo = ada.sign_up("bo", "Bo");
    for line in ["new poker", "move 1 go", "hint 1 --yes", "move 1 go"] {
        bo.ok(line);
    }
    (ada, bo)
}

fn player_names(game: &Value) -> Vec<String> {
    column(&game["state"]["players"], "name")
}

#[test]
fn a_ranked_game_that_took_help_says_what_it_counts_as() {
    let (_, bo) = helped_hand();
    let game = bo.json("move 1 go");
    assert_eq!(
        json!([game["ranked"], game["counts_as"], game["counted_score"]]),
        json!([false, "resigned", -2])
    );
    assert!(bo.ok("show 1").contains("(counts as resigned at -2; the rest is practice)"));
    assert!(bo.ok("games").contains("as resigned at -2"));
    assert_eq!(bo.json("new poker --seed x")["counts_as"], Value::Null);
}

#[test]
fn an_open_game_s_result_is_found_and_voided_without_showing_the_game() {
    let (ada, bo) = helped_hand();
    bo.ok("new mastermind");
    let results = ada.json("results --member bo");
    assert_eq!(column(&results, "status"), ["open", "resigned"]);
    assert_eq!(
        results[1],
        json!({
            "id": 1, "game": "poker", "member": "bo", "name": "Bo", "status": "resigned",
            "score": -2, "moves": 1, "helped": true, "in_play": true,
            "started_at": "2027-04-01T12:00:00+02:00", "void_reason": null,
            "can_see": false, "can_void": true,
        })
    );
    assert!(!results.to_string().contains(&secret_of(&bo, 2)));
    ada.refused("show 1", "not_found");
    ada.other("stranger").refused("results", "login_required");

    let menu = ada.feed("", "s\npoker\nbo\n2\n1\nAsked a friend\n");
    assert!(menu.stderr.contains("2 is not one of these results"), "{menu:?}");
    assert_eq!(ada.json("leaderboard poker"), json!([]));
    assert_eq!(column(&bo.json("results poker"), "void_reason"), ["Asked a friend"]);
    assert!(!bo.feed("", "s\nmastermind\n\n").stderr.contains("void"));
}

#[test]
fn each_figure_has_the_results_behind_it() {
    let ada = admin();
    for (game, misses) in [(1, 1), (2, 0), (3, 0), (4, 10), (5, 4)] {
        let day = ada.at(&format!("2027-04-0{game}T12:00:00+02:00"));
        day.ok("new mastermind");
        let secret = secret_of(&ada, game);
        let miss = if secret == "RRRR" { "GGGG " } else { "RRRR " };
        day.ok(&format!("move {game} {}{secret}", miss.repeat(misses)));
    }
    ada.ok("void game 3 --reason Twice");
    let behind = |wanted: &str| column(&ada.json(&format!("results {wanted} --member ada")), "id");
    assert_eq!(behind("mastermind"), ["5", "4", "3", "2", "1"]);
    assert_eq!(behind("mastermind --figure games"), ["5", "4", "2", "1"]);
    assert_eq!(behind("mastermind --figure wins"), ["5", "2", "1"]);
    assert_eq!(behind("mastermind --figure mean_tries --until 2027-04-04"), ["2", "1"]);
    assert_eq!(behind("--since 2027-04-02 --until 2027-04-03"), ["3", "2"]);
    assert_eq!(column(&ada.json("results mastermind --since 2027-04-04"), "id"), ["5", "4"]);
    assert_eq!(column(&ada.json("results --until today"), "id"), ["1"]);
    ada.refused("results mastermind --member ada --figure winz", "invalid_input");

    for game in [6, 7, 8] {
        ada.ok("new puzzle");
        if game == 7 && ada.run("move 7 up").status != Some(0) {
            ada.ok("move 7 down");
        }
    }
    let scores = [6, 7].map(|game| ada.json(&format!("resign {game}"))["score"].as_i64());
    let best = if scores[0] > scores[1] { "6" } else { "7" };
    assert_eq!(behind("puzzle --figure score"), [best]);

    let server = Server::start(&ada);
    let get = |query: &str| server.client(&ada).get(&format!("/api/results?{query}"));
    let second_win = get("game=mastermind&member=ada&figure=wins&offset=1&limit=1").ok();
    assert_eq!(column(&second_win, "id"), ["2"]);
    get("figure=wins").refused(400, "usage");
}

#[test]
fn a_game_like_another_keeps_practice_and_the_players() {
    let ada = admin();
    ada.sign_up("bo", "Bo, the elder");
    ada.ok("board copy classic lane");
    for (options, is_ranked) in [("", true), ("--seed x", false), ("--board lane", false)] {
        let first = ada.json(&format!("new goose --players bo,Mia {options}"));
        let next = ada.json(&format!("new goose --like {}", first["id"]));
        assert_eq!(player_names(&next), ["Ada", "Bo, the elder", "Mia", "House"]);
        assert_eq!(next["state"]["board"], first["state"]["board"]);
        assert_eq!(next["ranked"], is_ranked);
    }
    ada.ok("new mastermind --no-repeats");
    assert_eq!(ada.json("new mastermind --like 7")["state"]["no_repeats"], true);
    ada.refused("new poker --like 7", "invalid_input");
    ada.refused("new mastermind --like 7 --show-secret", "usage");
    ada.other("bo").refused("new mastermind --like 7", "not_found");

    ada.ok("new poker");
    ada.ok("hint 9 --yes");
    assert_eq!(ada.json("new poker --like 9")["ranked"], true, "it began ranked");
}

#[test]
fn playing_again_after_resuming_a_practice_hand_deals_practice() {
    let ada = admin();
    ada.ok("new poker --seed x");
    ada.feed("resume 1", "die\n\nq\n").ok();
    assert_eq!(column(&ada.json("games"), "ranked"), ["false", "false"]);
}

#[test]
fn leagues_and_a_member_s_tournaments_are_listed_and_practice_is_marked() {
    let ada = admin();
    let (bo, _) = (ada.sign_up("bo", "Bo"), ada.sign_up("cy", "Cy"));
    ada.ok("tournament league equal ada bo cy --rounds 9");
    assert_eq!(ada.json("tournament league lowest ada cy --rounds 9 --seed x")["ranked"], false);
    bo.ok("tournament run equal --rounds 9");
    let leagues = bo.json("tournament leagues");
    assert_eq!(column(&leagues, "id"), ["4", "1"]);
    assert_eq!(column(&leagues, "members"), ["2", "3"]);
    assert_eq!(column(&leagues, "ranked"), ["false", "true"]);
    assert_eq!(column(&bo.json("tournament leagues --member bo"), "id"), ["1"]);
    assert_eq!(column(&bo.json("tournament list --member bo"), "id"), ["5", "3", "1"]);
    assert!(bo.ok("tournament list").contains("practice league 4"));
    assert_eq!(Server::start(&ada).client(&bo).get("/api/leagues").ok(), leagues);

    let menu = bo.feed("", "t\n7\n4\n8\ncy\n").ok();
    assert!(menu.contains("League 4: lowest") && menu.contains("practice league 4"), "{menu}");
}

#[test]
fn after_any_leagues_each_member_s_page_and_each_page_of_a_table_agree_with_the_whole() {
    let ada = admin();
    let mut ids = vec!["bo", "cy", "di", "ed", "flo"];
    for id in &ids {
        ada.sign_up(id, id).ok("new puzzle");
    }
    ada.other("cy").ok("resign 2");
    let mut draws = Seed::new("leagues").unwrap().draws("players", 0);
    for _ in 0..8 {
        draws.shuffle(&mut ids);
        let players = ids[..2 + draws.below(3)].join(" ");
        ada.ok(&format!("tournament league highest {players} --rounds 3"));
        assert_eq!(ada.json("leaderboard"), ada.json("leaderboard --since 2020-01-01"));
    }
    let server = Server::start(&ada);
    let get = |route: &str| server.client(&ada).get(&format!("/api/{route}")).ok();
    for board in ["club", "puzzle", "tournament"] {
        let table = get(&format!("leaderboards/{board}"));
        for (place, row) in table.as_array().unwrap().iter().enumerate() {
            assert_eq!(get(&format!("leaderboards/{board}?offset={place}&limit=1"))[0], *row);
            let record = get(&format!("members/{}", row["member"].as_str().unwrap()));
            let standings = record["standings"].as_array().unwrap();
            let own = standings.iter().find(|it| it["game"] == board).unwrap_or(&record["club"]);
            assert_eq!((&own["rank"], &own["score"]), (&row["rank"], &row["score"]));
        }
    }
    assert_eq!(get("members/ada")["club"], Value::Null);
}
