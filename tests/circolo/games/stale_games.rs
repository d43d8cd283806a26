//! A move, a hint, an undo or a resignation applies once, and only to the board that was seen.

use serde_json::{Value, json};

use crate::harness::{User, admin, column, fixture};
use crate::server::{Server, side_by_side};

/// Game 1 was seen at turn 1, revision 1. It is at turn 1 again, after another guess.
fn turn_come_round(ada: &User) {
    ada.ok("new mastermind --secret CCMM");
    assert_eq!(ada.json("move 1 RRRR")["revision"], 1);
    ada.ok("undo 1");
    let game = ada.json("move 1 GGGG");
    assert_eq!(json!([game["turn"], game["revision"]]), json!([1, 3]));
}

fn count(user: &User, query: &str) -> i64 {
    user.database().query_row(query, [], |row| row.get(0)).unwrap()
}

#[test]
fn a_revision_does_not_come_round_after_an_undo() {
    let ada = admin();
    turn_come_round(&ada);
    for command in ["move 1 BBBB", "hint 1", "undo 1", "resign 1"] {
        ada.refused(&format!("{command} --turn 1 --revision 1"), "stale_turn");
        ada.refused(&format!("{command} --turn 0"), "stale_turn");
    }
    ada.ok("hint 1 --revision 3");
    assert_eq!(ada.json("resign 1 --turn 1 --revision 3")["revision"], 4);
}

#[test]
fn the_api_refuses_each_action_on_a_board_that_has_gone() {
    let ada = admin();
    turn_come_round(&ada);
    let server = Server::start(&ada);
    let post = |action: &str, mut body: Value| {
        if action == "moves" {
            body["moves"] = json!(["BBBB"]);
        }
        server.client(&ada).post(&format!("/api/games/1/{action}"), body)
    };
    for action in ["moves", "hint", "undo", "resign"] {
        post(action, json!({ "turn": 1, "revision": 1 })).refused(409, "stale_turn");
        post(action, json!({ "turn": 0 })).refused(409, "stale_turn");
    }
    assert_eq!(ada.json("show 1")["revision"], 3);
    assert_eq!(post("moves", json!({ "turn": 1 })).ok()["revision"], 4);
    assert_eq!(post("undo", json!({})).ok()["turn"], 1);
    assert_eq!(post("resign", json!({ "revision": 5 })).ok()["status"], "resigned");
}

#[test]
fn a_stale_hint_or_undo_keeps_the_ranking() {
    let ada = admin();
    ada.ok("new poker");
    ada.ok("move 1 go");
    for command in ["hint 1", "undo 1"] {
        ada.refused(&format!("{command} --yes --revision 0"), "stale_turn");
    }
    assert_eq!(ada.json("show 1")["ranked"], true);
}

#[test]
fn of_many_undos_of_one_board_only_one_is_applied() {
    let ada = admin();
    ada.ok("new goose --seed race");
    ada.ok("move 1 roll roll roll roll");
    let server = Server::start(&ada);
    let undo = |_| server.client(&ada).post("/api/games/1/undo", json!({ "revision": 4 })).status;
    let mut statuses = side_by_side(8, undo);
    statuses.sort();
    assert_eq!(statuses, [200, 409, 409, 409, 409, 409, 409, 409]);
    assert_eq!(ada.json("show 1")["turn"], 3);
}

#[test]
fn a_repeat_gets_the_first_reply_however_the_game_has_gone_on() {
    let ada = admin();
    ada.sign_up("bo", "Bo");
    let server = Server::start(&ada);
    let league = json!({ "game": "equal", "rounds": 9, "members": ["ada", "bo"] });
    let requests = [
        ("games", json!({ "game": "poker" })),
        ("games/1/moves", json!({ "turn": 0, "revision": 0, "moves": ["go", "go"] })),
        ("games/1/hint", json!({ "confirm": true, "revision": 2 })),
        ("games/1/undo", json!({ "revision": 2 })),
        ("games/1/resign", json!({ "revision": 3 })),
        ("tournaments", json!({ "game": "equal", "rounds": 9 })),
        ("leagues", league),
    ];
    let send_all = || {
        requests.each_ref().map(|(route, body)| {
            let client = server.client(&ada).with("idempotency-key", route);
            client.post(&format!("/api/{route}"), body.clone()).ok()
        })
    };
    let first = send_all();
    assert_eq!(column(&first[1]["steps"], "turn"), ["1", "2"]);
    ada.ok("void game 1 --reason Since");
    ada.ok("void tournament 2 --reason Since");
    assert_eq!(send_all(), first);
    assert_eq!(column(&ada.json("games"), "turn"), ["1"]);
    assert_eq!(column(&ada.json("tournament list"), "id"), ["2", "1"]);
}

#[cfg(unix)]
#[test]
fn play_at_a_terminal_acts_only_on_the_board_that_it_showed() {
    let ada = admin();
    ada.ok("new mastermind --secret CCMM");
    ada.ok("move 1 RRRR");
    let mut session = ada.terminal("resume 1");
    session.exp_string("Guess 2 of 10").unwrap();
    for answer in ["BBBB", "hint", "undo", "resign"] {
        ada.ok("undo 1");
        ada.ok("move 1 GGGG");
        session.send_line(answer).unwrap();
        session.exp_string("it was played elsewhere").unwrap();
        session.exp_string("Guess 2 of 10").unwrap();
    }
    assert_eq!(ada.json("show 1")["revision"], 9);
}

#[test]
fn a_board_is_stored_once_however_many_games_are_played_on_it() {
    let ada = admin();
    let bo = ada.sign_up("bo", "Bo");
    let board = ada.json(&format!("board import {} --name lane", fixture("goose/sample.txt")));
    bo.ok(&format!("new goose --file {}", fixture("goose/sample.txt")));
    let server = Server::start(&ada);
    let client = server.client(&bo).with("idempotency-key", "deal");
    client.post("/api/games", json!({ "game": "goose", "board": "lane" })).ok();
    let client = client.with("idempotency-key", "roll");
    let moved = client.post("/api/games/2/moves", json!({ "turn": 0, "moves": ["roll"] })).ok();
    assert_eq!(moved["state"]["board"]["text"], board["text"]);
    assert_eq!(count(&ada, "SELECT count(*) FROM game_boards"), 1);
    assert_eq!(count(&ada, "SELECT count(*) FROM games WHERE setup LIKE '%$%'"), 0);

    assert_eq!(ada.json("member remove bo --yes")["games_resigned"], 2);
    assert_eq!(column(&ada.json("games --member bo"), "status"), ["resigned", "resigned"]);
    ada.ok("db check");
}

#[test]
fn games_of_format_1_give_their_boards_up_and_play_on() {
    let ada = crate::harness::newcomer().on_the_file();
    std::fs::copy(fixture("formats/1.db"), ada.path("club.db")).unwrap();
    let setup = r#"{"players":["A","B","C","D"],"board":{"name":"lane","revision":null,"text":"1 4|1 S.2 5.1 T$"},"dice":["1 1","1 1","1 1","1 3"]}"#;
    let insert = "INSERT INTO games VALUES (?1, 'goose', 1, 'open', 0, 5000, 1, 0, 0, 's', ?2, 'practice\nmove roll\n')";
    for id in [901, 902] {
        ada.database().execute(insert, (id, setup)).unwrap();
    }
    ada.ok("leaderboard");
    assert_eq!(count(&ada, "SELECT count(*) FROM game_boards WHERE text LIKE '1 4|%'"), 1);
    assert_eq!(count(&ada, "SELECT count(*) FROM games WHERE setup LIKE '%\"text\"%'"), 0);
    ada.ok("db check");

    let password = format!("{}\n", crate::harness::PASSWORD);
    ada.feed("login ada --password-stdin", password).ok();
    assert_eq!(ada.json("move 902 all")["state"]["end"], "finish");
    ada.ok("db export out --format json");
    let games = std::fs::read_to_string(ada.path("out/games.json")).unwrap();
    let setups = column(&serde_json::from_str(&games).unwrap(), "setup");
    assert_eq!(setups.last().unwrap(), setup);
}
