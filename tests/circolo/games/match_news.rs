//! What a match's players are told: notices, mail and live events.

use serde_json::{Value, json};

use super::matches::{THREE_DAYS_ON, TWO_DAYS_ON, begun, four, take_turn};
use crate::harness::{User, column, says};
use crate::server::Server;
use crate::stream::watch;

fn unread(user: &User) -> Vec<String> {
    column(&user.json("notices --unread"), "text")
}

fn turn_notices(user: &User) -> usize {
    column(&user.json("notices"), "text").iter().filter(|text| text.contains("your turn")).count()
}

#[test]
fn one_notice_is_unread_for_as_long_as_it_is_your_turn() {
    let [ada, bo, ..] = four().map(|user| user.on_the_file());
    ada.ok("member edit --email ada@example.org");
    ada.ok("member edit bo --email bo@example.org");
    ada.ok("settings mail-from club@example.org");
    ada.ok("new poker --invite bo");
    says(
        &unread(&bo)[0],
        "Ada invites Bo to a match of Poker, game 1. Answer by Sun 2027-04-04 12:00",
    );
    assert_eq!(bo.json("notices")[0]["game"], 1);
    bo.ok("accept 1");
    for call in 0..5 {
        let mover = ada.json("show 1")["to_move"].as_str().unwrap().to_owned();
        for id in ["ada", "bo"] {
            let texts = unread(&ada.other(id));
            assert_eq!(texts.len(), usize::from(id == mover), "{call}: {texts:?}");
            texts.iter().for_each(|text| says(text, "it is your turn in Poker, game 1"));
        }
        take_turn(&ada, 1, "go");
    }
    assert_eq!([&ada, &bo].map(turn_notices), [1, 1]);
    let mailed = "SELECT count(*) FROM outbox o JOIN journal j ON j.id = o.change WHERE j.kind = 'turn_came'";
    assert!(matches!(ada.database().query_row(mailed, [], |row| row.get(0)), Ok(1..=2)));

    let loser = ada.json("show 1")["to_move"].as_str().unwrap().to_owned();
    take_turn(&ada, 1, "die");
    assert_eq!(unread(&ada.other(&loser)), [""; 0]);
    says(&unread(if loser == "ada" { &bo } else { &ada }).join("|"), " won Poker, game 1.");
    assert!(!column(&ada.json("log"), "kind").iter().any(|kind| kind == "match_played"));
}

#[test]
fn a_turn_that_has_waited_two_days_is_told_once_more_in_the_same_one_notice() {
    let [ada, ..] = four().map(|user| user.on_the_file());
    begun(&ada, "goose", "bo");
    let is_told = |now: &str| ada.at(now).run("whoami").stderr.contains("it is your turn");
    let times = ["04-01T13:00", "04-03T11:59", "04-03T12:00", "04-03T13:00", "04-04T11:00"];
    assert_eq!(
        times.map(|time| is_told(&format!("2027-{time}:00+02:00"))),
        [true, false, true, false, false]
    );
    assert_eq!(turn_notices(&ada.at(TWO_DAYS_ON)), 1);
    assert_eq!(
        unread(&ada.at(THREE_DAYS_ON)),
        ["Ada lost Game of the Goose, game 1. Ada did not move for three days."]
    );
}

#[test]
fn a_match_is_mailed_only_to_those_who_want_all_and_nobody_is_rung_about_it() {
    let [ada, bo, ..] = four();
    ada.ok("member edit bo --email bo@example.org");
    ada.ok("member edit cy --email cy@example.org");
    ada.ok("settings mail-from club@example.org");
    bo.ok("mail choose changes");
    ada.ok("new goose --invite bo,cy,di");
    let mail = ada.json("mail list");
    assert_eq!([column(&mail, "member"), column(&mail, "kind")], [["cy"], ["match"]]);
    ada.on_the_file().ok("db check");
}

#[test]
fn each_match_has_notices_of_its_own() {
    let [ada, bo, cy, _] = four();
    begun(&cy, "goose --seed chosen", "bo");
    begun(&cy, "poker", "bo");
    says(&column(&bo.json("notices"), "text").pop().unwrap(), "It is practice");
    ada.ok("member remove cy --yes");
    let mut games = column(&bo.json("notices --unread"), "game");
    games.sort();
    assert_eq!(games, ["1", "2"]);
}

#[test]
fn whoever_invited_learns_that_it_is_off() {
    let [ada, bo, cy, _] = four();
    ada.ok("new poker --invite bo");
    bo.ok("decline 1");
    assert_eq!(unread(&ada), ["Poker, game 1, is called off. Bo declined."]);
    ada.ok("new poker --invite cy");
    ada.ok("decline 2");
    assert_eq!([&bo, &cy].map(|user| unread(user).len()), [0, 0]);
}

#[test]
fn only_its_seats_hear_of_a_match_and_each_fetches_its_own_steps() {
    let [ada, bo, cy, _] = four().map(|user| user.on_the_file());
    let server = Server::start(&ada);
    let [mut adas, mut bos, mut cys] =
        [&ada, &bo, &cy].map(|user| watch(&server, &user.token(), ""));
    cys.expect("hello");
    server.client(&ada).post("/api/games", json!({ "game": "poker", "invite": ["bo"] })).ok();
    for stream in [&mut adas, &mut bos] {
        assert_eq!(stream.until("game"), json!({ "id": 1 }));
    }
    let game = server.client(&bo).post("/api/games/1/accept", json!({})).ok();
    let (first, second) = if game["to_move"] == "ada" { (&ada, &bo) } else { (&bo, &ada) };
    let go = |user: &User, turn: u32| {
        server.client(user).post("/api/games/1/moves", json!({ "turn": turn, "moves": ["go"] }))
    };
    go(second, 0).refused(409, "not_your_turn");
    go(&cy, 0).refused(404, "not_found");
    go(first, 0).ok();
    go(first, 0).refused(409, "stale_turn");
    go(second, 1).ok();
    for user in [first, second] {
        let game = server.client(user).get("/api/games/1?after=1").ok();
        let new_cards = Value::from(game["state"]["cards"].as_array().unwrap()[2..].to_vec());
        assert_eq!(
            json!([game["steps"].as_array().unwrap().len(), game["steps"][0]["dealt"]]),
            json!([1, new_cards])
        );
    }
    cy.ok("member edit --name Cyril");
    cys.expect("me");
}

#[test]
fn a_repeated_request_invites_and_moves_once() {
    let [ada, bo, ..] = four().map(|user| user.on_the_file());
    let server = Server::start(&ada);
    let send = |path: &str, body: Value| {
        server.client(&ada).with("Idempotency-Key", path).post(path, body).ok()
    };
    let invite = || send("/api/games", json!({ "game": "goose", "invite": "bo" }));
    let invited = invite();
    bo.ok("accept 1");
    assert_eq!(invite(), invited);
    let roll = || send("/api/games/1/moves", json!({ "turn": null, "moves": ["roll"] }));
    let rolled = roll();
    bo.ok("move 1 roll");
    assert_eq!(roll(), rolled);
    assert_eq!(column(&ada.json("games"), "id"), ["1"]);
}
