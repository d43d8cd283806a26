//! Every route of the API: with no login, as the wrong member, and as the right one.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::games::boards::LINE;
use crate::harness::{PASSWORD, User, admin, column, secret_of};
use crate::server::{Answer, Client, Server};

const OPEN_TO_ALL: [&str; 5] = [
    "GET /api/openapi.json",
    "GET /api/languages",
    "POST /api/signup",
    "POST /api/login",
    "POST /api/login/forgot",
];

/// The route, what stands for its `{…}`, a body, and the status for a member with no say in it.
/// The admin can make these requests in this order.
pub(super) fn requests() -> Vec<(&'static str, &'static str, Value, u16)> {
    let (none, reason) = (|| Value::Null, || json!({ "reason": "A test" }));
    let goose = json!({ "position": { "row": 1, "column": 2 }, "kind": "G" });
    let league = json!({ "game": "equal", "rounds": 5, "members": ["ada", "bo"] });
    vec![
        ("GET /api/me", "", none(), 200),
        ("GET /api/me/rights", "", none(), 200),
        ("GET /api/me/logins", "", none(), 200),
        ("POST /api/me/other-logins/end", "", none(), 200),
        ("GET /api/notices", "", none(), 200),
        ("POST /api/notices/seen", "", none(), 200),
        ("GET /api/notices/unread", "", none(), 200),
        ("POST /api/notices/dismiss", "", json!({}), 200),
        ("POST /api/announcements", "", json!({ "text": "Hello", "trip": 5 }), 403),
        ("GET /api/announcements", "", none(), 200),
        ("GET /api/announcements/{id}", "1", none(), 200),
        ("GET /api/announcements/{id}/unreached", "1", none(), 403),
        ("GET /api/mail", "", none(), 403),
        ("POST /api/mail/retry", "", none(), 403),
        ("POST /api/mail/test", "", none(), 403),
        ("GET /api/members/{id}/mail", "ada", none(), 403),
        ("PUT /api/members/{id}/mail", "ada", json!({ "choice": "none" }), 403),
        (
            "POST /api/me/email",
            "",
            json!({ "email": "new@example.org", "password": PASSWORD }),
            200,
        ),
        ("GET /api/trips/{id}/share", "5", none(), 200),
        ("POST /api/calendar/link", "", json!({}), 200),
        ("GET /api/log", "", none(), 403),
        ("GET /api/members", "", none(), 200),
        ("GET /api/members/{id}", "ada", none(), 200),
        ("GET /api/members/{id}/details", "ada", none(), 200),
        ("GET /api/members/{id}/removal", "bo", none(), 403),
        ("POST /api/me/password/check", "", json!({ "password": PASSWORD }), 200),
        ("PATCH /api/members/{id}", "bo", json!({ "admin": true }), 403),
        ("POST /api/members/{id}/reset", "bo", none(), 403),
        ("POST /api/roster", "", json!({ "file": "aWQsbmFtZQpjeSxDeQo=" }), 403),
        ("POST /api/roster/preview", "", json!({ "file": "aWQsbmFtZQpjeSxDeQo=" }), 403),
        ("POST /api/members", "", json!({ "name": "Dee" }), 403),
        ("PATCH /api/members/{id}/details", "ada", json!({ "phone": "0600" }), 403),
        ("GET /api/members/{id}/data", "ada", none(), 403),
        ("GET /api/members/{id}/data.xlsx", "ada", none(), 403),
        ("GET /api/members.xlsx", "", none(), 200),
        ("POST /api/slips", "", json!({ "codes": [] }), 403),
        ("POST /api/codes.xlsx", "", json!({ "codes": [] }), 403),
        ("GET /api/settings", "", none(), 403),
        ("GET /api/settings/{name}", "name", none(), 403),
        ("PUT /api/settings/{name}", "name", json!({ "value": "Alpini" }), 403),
        ("POST /api/backups", "", none(), 403),
        ("GET /api/backups", "", none(), 403),
        ("GET /api/backups/status", "", none(), 403),
        ("GET /api/vehicles", "", none(), 200),
        ("POST /api/vehicles", "", json!({ "kind": "taxi", "number": "T1" }), 200),
        ("GET /api/vehicle-models", "", none(), 200),
        ("GET /api/vehicles/{number}", "B4", none(), 200),
        ("DELETE /api/vehicles/{number}", "B4", none(), 403),
        ("GET /api/trips", "", none(), 200),
        ("POST /api/trips", "", json!({ "vehicles": ["B1"], "at": "2027-06-01 08:00" }), 403),
        ("GET /api/trips/{id}", "5", none(), 200),
        ("PATCH /api/trips/{id}", "5", json!({ "to": "Tivoli" }), 403),
        ("POST /api/trips/{id}/vehicles", "5", json!({ "vehicle": "B2" }), 403),
        ("POST /api/trips/{id}/swap", "5", json!({ "old": "B1", "new": "B3" }), 403),
        ("POST /api/trips/{id}/drop", "5", json!({ "vehicle": "B1" }), 403),
        ("POST /api/trips/{id}/copies", "5", json!({ "at": "2027-08-01 08:00" }), 403),
        ("POST /api/trips/{id}/offers", "5", json!({ "vehicle": "B3", "withdraw": true }), 403),
        ("GET /api/trips/{id}/seats", "5", none(), 200),
        ("GET /api/trips/{id}/manifest", "5", none(), 200),
        ("GET /api/trips/{id}/manifest.html", "5", none(), 200),
        ("GET /api/trips/{id}/manifest.csv", "5", none(), 200),
        ("GET /api/trips/{id}/manifest.xlsx", "5", none(), 200),
        ("GET /api/trips/{id}/organisers", "5", none(), 200),
        ("PATCH /api/trips/{id}/organisers", "5", json!({ "add": ["bo"] }), 403),
        ("PUT /api/trips/{id}/approval", "5", json!({ "approved": true }), 403),
        ("POST /api/vehicles/{number}/transfer", "B3", json!({ "owner": "bo" }), 403),
        ("GET /api/calendar.ics", "", none(), 200),
        ("GET /api/calendar", "", none(), 200),
        ("GET /api/seat-map?vehicle=B1", "", none(), 200),
        ("GET /api/bookings/find?id=1", "", none(), 200),
        ("GET /api/bookings", "", none(), 200),
        ("POST /api/bookings/{id}/admit", "3", json!({ "vehicle": "B1", "seat": "2B" }), 403),
        ("PATCH /api/bookings/{id}", "1", json!({ "seat": "2A" }), 403),
        ("POST /api/bookings", "", json!({ "trip": 5, "seat": "1B", "replace": 2 }), 403),
        ("POST /api/bookings/{id}/amend", "1", json!({ "note": "Late" }), 403),
        ("GET /api/trips/{id}/door", "5", none(), 403),
        ("POST /api/bookings/{id}/checkin", "1", json!({ "present": true }), 403),
        (
            "POST /api/door",
            "",
            json!({ "acts": [{ "key": "k", "trip": 5, "booking": 1, "cash": "5" }] }),
            200,
        ),
        ("GET /api/balances", "", none(), 200),
        ("GET /api/members/{id}/account", "ada", none(), 403),
        ("GET /api/entries?member=ada", "", none(), 403),
        ("GET /api/entries.xlsx?everyone=true", "", none(), 403),
        ("POST /api/entries", "", json!({ "member": "bo", "amount": "5" }), 403),
        ("POST /api/entries/{id}/reverse", "1", json!({}), 403),
        ("POST /api/bookings/{id}/waive", "1", json!({}), 403),
        ("DELETE /api/bookings/{id}", "1", none(), 403),
        ("DELETE /api/trips/{id}", "5", none(), 403),
        ("GET /api/called-off", "", none(), 200),
        ("POST /api/trips/{id}/reopen", "5", json!({}), 403),
        ("GET /api/games", "", none(), 200),
        ("POST /api/games", "", json!({ "game": "poker" }), 200),
        ("POST /api/games/check", "", json!({ "game": "poker" }), 200),
        (
            "POST /api/games/on-board",
            "",
            json!({ "board": { "name": "a", "text": "1 2|1 S.1 T$" } }),
            200,
        ),
        ("GET /api/games/{id}", "1", none(), 404),
        ("GET /api/games/{id}/replay", "1", none(), 404),
        ("POST /api/games/{id}/void", "1", reason(), 403),
        ("POST /api/games/{id}/moves", "1", json!({ "turn": 0, "moves": ["go"] }), 404),
        ("POST /api/games/{id}/hint", "1", json!({ "confirm": true }), 404),
        ("POST /api/games/{id}/undo", "1", json!({ "confirm": true }), 404),
        ("POST /api/games/{id}/resign", "1", none(), 404),
        ("POST /api/games/{id}/accept", "2", none(), 404),
        ("POST /api/games/{id}/decline", "3", none(), 404),
        ("POST /api/games/{id}/rematch", "3", none(), 404),
        ("GET /api/daily-deals", "", none(), 200),
        ("GET /api/leaderboards-in-use", "", none(), 200),
        ("GET /api/seasons", "", none(), 200),
        ("POST /api/seasons", "", json!({ "name": "S", "since": "today", "until": "today" }), 403),
        ("DELETE /api/seasons/{name}", "S", none(), 403),
        ("GET /api/boards", "", none(), 200),
        ("GET /api/boards/{name}", "classic", none(), 200),
        ("GET /api/boards/{name}/revisions", "classic", none(), 200),
        ("GET /api/boards/{name}/analysis", "classic", none(), 200),
        ("POST /api/boards", "", json!({ "name": "b", "text": LINE, "file_name": "b.txt" }), 200),
        ("POST /api/boards/{name}/copy", "classic", json!({ "new_name": "twin" }), 200),
        ("GET /api/boards/{name}/permission", "adas", none(), 403),
        ("PUT /api/boards/{name}", "adas", json!({ "text": LINE }), 403),
        ("POST /api/boards/{name}/square", "adas", goose, 403),
        ("POST /api/boards/{name}/restore", "adas", json!({ "revision": 1 }), 403),
        ("GET /api/opponents/{id}", "bo", none(), 400),
        ("GET /api/tournaments", "", none(), 200),
        ("POST /api/tournaments", "", json!({ "game": "highest", "rounds": 10 }), 200),
        ("GET /api/tournaments/{id}", "1", none(), 200),
        ("GET /api/tournaments/{id}/rounds", "1", none(), 200),
        ("POST /api/tournaments/{id}/void", "1", reason(), 403),
        ("POST /api/leagues", "", league, 403),
        ("GET /api/leagues/{id}", "1", none(), 200),
        ("GET /api/leagues", "", none(), 200),
        ("GET /api/results", "", none(), 200),
        ("GET /api/void-results", "", none(), 200),
        ("GET /api/leaderboards", "", none(), 200),
        ("GET /api/leaderboards/{game}", "poker", none(), 200),
        ("DELETE /api/members/{id}", "bo", none(), 403),
        ("POST /api/members/{id}/restore", "bo", none(), 403),
        ("GET /api/members/{id}/erasure", "bo", none(), 403),
        ("POST /api/members/{id}/erasure", "bo", none(), 403),
        (
            "POST /api/me/password",
            "",
            json!({ "old_password": PASSWORD, "password": "another one" }),
            200,
        ),
    ]
}

/// Ada's four buses, trip 5 with her two seats and a place in line, her open hand of poker, a
/// board, a league and an announcement; two invitations from Cyd; and Bo. Mail is on.
pub(super) fn club() -> (User, User, Server) {
    let ada = admin();
    let bo = ada.sign_up("bo", "Bo");
    ada.ok("vehicle add bus B1 --layout oo/xx");
    ada.ok("vehicle add bus B2 --layout x");
    ada.ok("vehicle add bus B3");
    ada.ok("vehicle add bus B4");
    ada.ok("settings currency EUR");
    ada.ok("pay ada 10");
    ada.ok("trip add B1 --at '2027-05-01 08:30' --fare 25");
    ada.ok("reserve B1 --for ada --passenger Mia");
    ada.ok("reserve B1 --passenger Leo --wait");
    ada.ok("new poker");
    let cy = ada.sign_up("cyd", "Cyd");
    cy.ok("new poker --invite ada");
    cy.ok("new goose --invite ada");
    ada.ok("board copy classic adas");
    ada.ok("tournament league highest ada bo --rounds 5");
    ada.ok("member edit --email ada@example.org");
    ada.ok("settings mail-from club@example.org");
    ada.ok("announce Welcome");
    let server = Server::start(&ada);
    (ada, bo, server)
}

pub(super) fn send(client: &Client, route: &str, filling: &str, body: Value) -> Answer {
    let (method, path) = route.split_once(' ').unwrap();
    let parts: Vec<_> =
        path.split('/').map(|part| if part.starts_with('{') { filling } else { part }).collect();
    client.send(method, &parts.join("/"), body)
}

#[test]
fn the_openapi_document_lists_exactly_these_routes_with_their_parameters() {
    let document = Server::start(&admin()).visitor().get("/api/openapi.json").ok();
    let mut listed = BTreeSet::new();
    for (path, operations) in document["paths"].as_object().unwrap() {
        for (method, operation) in operations.as_object().unwrap() {
            let route = format!("{} {path}", method.to_uppercase());
            let parameters = operation["parameters"].as_array().into_iter().flatten();
            let in_path = parameters.filter(|parameter| parameter["in"] == "path").count();
            assert_eq!(in_path, path.matches('{').count(), "{route}");
            assert_eq!(
                operation["security"] == json!([{}]),
                OPEN_TO_ALL.contains(&&*route),
                "{route}"
            );
            listed.insert(route);
        }
    }
    let tried = requests().into_iter().map(|(route, ..)| route.split('?').next().unwrap());
    // One of these ends the login, one never ends, and two need what only mail or a list brings.
    let apart = [
        "DELETE /api/me/logins/{id}",
        "POST /api/logout",
        "GET /api/events",
        "POST /api/me/email/confirm",
    ];
    let expected = tried.chain(OPEN_TO_ALL).chain(apart).map(str::to_owned);
    assert_eq!(listed, expected.collect());
    for reference in document.to_string().split("#/components/schemas/").skip(1) {
        let name = reference.split('"').next().unwrap();
        assert!(document["components"]["schemas"][name].is_object(), "{name} is not defined");
    }
}

#[test]
fn every_route_refuses_a_missing_a_made_up_and_an_ended_login() {
    let (_, bo, server) = club();
    let ended = server.client(&bo);
    ended.post("/api/logout", Value::Null).ok();
    for client in [server.visitor(), server.visitor().bearing(&"0".repeat(64)), ended] {
        for (route, filling, body, _) in requests() {
            send(&client, route, filling, body).refused(401, "login_required");
        }
        client.post("/api/logout", Value::Null).refused(401, "login_required");
    }
}

#[test]
fn another_member_gets_only_what_is_theirs_to_have() {
    let (ada, bo, server) = club();
    let ours = || {
        ["reservations", "show 1", "settings", "member list", "balances"].map(|line| ada.json(line))
    };
    let before = ours();
    for (route, filling, body, status) in requests() {
        let answer = send(&server.client(&bo), route, filling, body);
        assert_eq!(answer.status, status, "{route}: {answer:?}");
    }
    assert_eq!(ours(), before);
}

#[test]
fn every_route_works_for_the_right_member() {
    let (ada, _, server) = club();
    for (route, filling, body, _) in requests() {
        let answer = send(&server.client(&ada), route, filling, body);
        assert_eq!(answer.status, 200, "{route}: {answer:?}");
    }
}

#[test]
fn every_write_that_is_repeated_with_its_key_gets_its_first_reply_and_changes_nothing() {
    let (ada, _, server) = club();
    let lists = [
        "reservations --history",
        "trip list --history",
        "games",
        "tournament list",
        "member list",
        "statement --everyone",
    ];
    let club = || (lists.map(|line| ada.json(line)), server.client(&ada).get("/api/backups").ok());
    // These give a new secret each time, or only read. An erasure drops the replies that are kept.
    let is_made_anew = |route: &str| {
        "/reset /roster /password /swap /drop /preview /slips .xlsx /erasure"
            .split(' ')
            .any(|it| route.ends_with(it))
    };
    let writes = requests()
        .into_iter()
        .filter(|(route, ..)| !route.starts_with("GET") && !is_made_anew(route));
    let mut made = Vec::new();
    for (route, filling, body, _) in writes {
        let client = server.client(&ada).with("idempotency-key", route);
        let first = send(&client, route, filling, body.clone()).ok();
        assert_eq!(send(&client, route, filling, body.clone()).ok(), first, "{route}");
        made.push((client, route, filling, body, first));
    }
    // By now, most of the records that they needed have gone or changed.
    let before = club();
    for (client, route, filling, body, first) in made {
        assert_eq!(send(&client, route, filling, body).ok(), first, "{route}, later");
    }
    assert_eq!(club(), before);
}

#[test]
fn the_api_and_the_command_line_give_the_same_json() {
    let (ada, _, server) = club();
    for (path, line) in [
        ("trips/5/seats", "seats B1"),
        ("trips", "trip list"),
        ("bookings?mine=true&history=true", "reservations --mine --history"),
        ("games/1", "show 1"),
        ("leaderboards/tournament", "leaderboard tournament"),
        ("leaderboards/club", "leaderboard"),
        ("tournaments/1", "tournament show 1"),
    ] {
        assert_eq!(server.client(&ada).get(&format!("/api/{path}")).ok(), ada.json(line), "{path}");
    }
    let csv = server.client(&ada).get("/api/trips/5/manifest.csv").text;
    assert_eq!(csv, ada.ok("trip manifest 5 --format csv"));
}

#[test]
fn no_reply_carries_hidden_state() {
    let (ada, bo, server) = club();
    let client = server.client(&ada);
    for game in ["mastermind", "goose", "puzzle"] {
        client.post("/api/games", json!({ "game": game })).ok();
    }
    let stored = |sql: &str| -> Vec<String> {
        let database = ada.database();
        let mut query = database.prepare(sql).unwrap();
        query.query_map([], |row| row.get(0)).unwrap().map(Result::unwrap).collect()
    };
    let secret = secret_of(&ada, 4);
    let mut hidden = stored("SELECT seed FROM games UNION SELECT password_hash FROM members");
    hidden.extend([format!("\"{secret}\""), ada.path("").display().to_string()]);
    // Of the cards in the poker game's record, only the player's first two are on show.
    let record = stored("SELECT setup || ' ' || events FROM games WHERE id = 1").remove(0);
    let on_show = client.get("/api/games/1").ok()["state"]["cards"].to_string();
    let is_card = |word: &&str| matches!(word.len(), 2 | 3) && word.ends_with(['H', 'D', 'C', 'S']);
    let cards = record.split(|letter: char| !letter.is_alphanumeric()).filter(is_card);
    let cards: Vec<_> =
        cards.map(|card| format!("\"{card}\"")).filter(|card| !on_show.contains(card)).collect();
    assert!(cards.len() >= 2, "{record}");

    // Seats such as 4C, and a tournament's hands, would be taken for the hidden cards.
    let (mut replies, mut with_look_alikes) = (Vec::new(), Vec::new());
    for client in [&client, &server.client(&bo)] {
        for (route, filling, body, _) in requests() {
            let has_look_alikes = ["/trips", "/seat-map", "/bookings", "/rounds"]
                .iter()
                .any(|part| route.contains(part));
            if route.starts_with("GET") {
                let kept = if has_look_alikes { &mut with_look_alikes } else { &mut replies };
                kept.push(send(client, route, filling, body));
            }
        }
        for game in (1..=6).map(|id| format!("/api/games/{id}")) {
            replies.extend(
                ["", "?turn=0", "?turn=9", "/replay"]
                    .map(|end| client.get(&format!("{game}{end}"))),
            );
            replies.extend(
                ["hint", "undo"].map(|help| client.post(&format!("{game}/{help}"), json!({}))),
            );
            for (turn, chosen) in [(0, "nonsense"), (7, "go")] {
                replies.push(
                    client
                        .post(&format!("{game}/moves"), json!({ "turn": turn, "moves": [chosen] })),
                );
            }
        }
    }
    let miss = if secret == "RRRR" { "GGGG" } else { "RRRR" };
    replies.push(client.post("/api/games/4/moves", json!({ "turn": 0, "moves": [miss] })));
    let with_cards = [hidden.clone(), cards].concat();
    for (replies, hidden) in [(replies, with_cards), (with_look_alikes, hidden)] {
        for (reply, text) in replies.iter().flat_map(|it| hidden.iter().map(move |text| (it, text)))
        {
            assert!(!reply.text.contains(text), "{text} is in {reply:?}");
        }
    }
    assert_eq!(client.post("/api/games/4/resign", Value::Null).ok()["state"]["secret"], secret);
}

#[test]
fn a_taken_seat_a_full_trip_and_a_stale_turn_are_conflicts() {
    let (ada, bo, server) = club();
    let (ada, bo) = (server.client(&ada), server.client(&bo));
    let advice = bo
        .post("/api/bookings", json!({ "vehicle": "B1", "seat": "1a" }))
        .refused(409, "seat_taken");
    assert!(advice.contains("taken by Ada"), "{advice}");
    let party = json!({ "trip": 5, "passengers": vec!["Guest"; 19] });
    let advice = bo.post("/api/bookings", party).refused(409, "trip_full");
    assert!(advice.contains("waiting list") && !advice.contains("--wait"), "{advice}");
    let moved = |replace: Value| {
        ada.send("PATCH", "/api/bookings/1", json!({ "seat": "1B", "replace": replace }))
    };
    moved(json!(99)).refused(409, "seat_taken");
    assert_eq!(moved(json!(2)).ok()["seat"], "1B");
    ada.post("/api/games/1/moves", json!({ "turn": 1, "moves": ["go"] }))
        .refused(409, "stale_turn");
    ada.post("/api/games/1/hint", Value::Null).refused(409, "needs_confirmation");
    assert_eq!(ada.get("/api/games/1").ok()["ranked"], true);
}

#[test]
fn a_game_takes_its_options_but_never_a_file() {
    let ada = admin();
    let server = Server::start(&ada);
    let start = |body| server.client(&ada).post("/api/games", body);
    let game = start(
        json!({ "game": "Mastermind", "secret": "RGBY", "show_secret": true, "no_repeats": false, "board": null }),
    );
    assert_eq!(game.ok()["state"]["secret"], "RGBY");
    start(json!({ "game": "mastermind", "show_secret": "yes" })).refused(400, "invalid_input");
    start(json!({ "game": "mastermind", "score": 10 })).refused(400, "usage");
    ada.write("board.txt", "1 3|1 S.1 2.1 T$\n");
    ada.ok("new goose --file board.txt");
    let refusals = ["board.txt", "missing.txt"]
        .map(|file| start(json!({ "game": "goose", "file": file })).refused(403, "forbidden"));
    assert_eq!(refusals[0], refusals[1]);
}

#[test]
fn a_list_comes_a_page_at_a_time_and_says_where_the_next_begins() {
    let (ada, _, server) = club();
    let page = |query: &str| {
        let answer = server.client(&ada).get(&format!("/api/vehicles?{query}"));
        (answer.header("next-offset").to_owned(), column(&answer.ok(), "number").join(" "))
    };
    assert_eq!(page("limit=2&offset=1"), ("3".to_owned(), "B2 B3".to_owned()));
    assert_eq!(page("limit=1&offset=3"), (String::new(), "B4".to_owned()));
    assert_eq!(page("offset=100000"), (String::new(), String::new()));
}
