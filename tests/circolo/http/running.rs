//! A server at work: beside the command line, backing up, out of room, stopped and killed.

use std::collections::BTreeSet;
use std::sync::Mutex;
use std::time::Duration;

use serde_json::json;

use crate::harness::{User, admin, column};
use crate::server::{Answer, Server, side_by_side, wait_until};

fn passengers(user: &User) -> BTreeSet<String> {
    column(&user.json("reservations"), "passenger").into_iter().collect()
}

#[test]
fn the_command_line_and_the_server_race_for_seats_and_each_has_one_winner() {
    let ada = admin();
    ada.ok("vehicle add bus B1 --rows 3");
    let server = Server::start(&ada);
    let seats: Vec<_> = (0..12).map(|seat| format!("{},{}", seat / 4 + 1, seat % 4 + 1)).collect();
    let mut winners = BTreeSet::new();
    for (round, seat) in seats.iter().enumerate() {
        let won = side_by_side(6, |racer| {
            let name = format!("{seat} {racer}");
            if racer < 2 {
                let run = ada.run(&format!("reserve B1 {seat} --passenger '{name}' --format json"));
                return (run.status == Some(0))
                    .then_some(name)
                    .ok_or_else(|| run.refused("seat_taken"));
            }
            // A process takes longer to start than a request, so requests start a little later each round.
            std::thread::sleep(Duration::from_millis(2 * round as u64));
            let answer = server.client(&ada).post(
                "/api/bookings",
                json!({ "vehicle": "B1", "seat": seat, "passengers": [name] }),
            );
            (answer.status == 200).then_some(name).ok_or_else(|| answer.refused(409, "seat_taken"))
        });
        assert_eq!(won.iter().flatten().count(), 1, "{won:?}");
        winners.extend(won.into_iter().flatten());
    }
    assert_eq!(passengers(&ada), winners);
    ada.ok("db check");
}

#[test]
fn the_command_line_and_the_server_race_for_a_game_and_each_turn_is_played_once() {
    let ada = admin();
    ada.ok("new mastermind --secret MMMM");
    let server = Server::start(&ada);
    let guesses = ["RRRR", "GGGG", "BBBB", "YYYY"];
    let mut played = Vec::new();
    for turn in 0..9 {
        let won = side_by_side(4, |racer| {
            let guess = guesses[racer];
            if racer < 2 {
                let run = ada.run(&format!("move 1 {guess} --turn {turn} --format json"));
                return (run.status == Some(0))
                    .then_some(guess)
                    .ok_or_else(|| run.refused("stale_turn"));
            }
            std::thread::sleep(Duration::from_millis(3 * turn));
            let answer = server
                .client(&ada)
                .post("/api/games/1/moves", json!({ "turn": turn, "moves": [guess] }));
            (answer.status == 200).then_some(guess).ok_or_else(|| answer.refused(409, "stale_turn"))
        });
        assert_eq!(won.iter().flatten().count(), 1, "{won:?}");
        played.extend(won.into_iter().flatten());
    }
    assert_eq!(column(&ada.json("show 1")["state"]["guesses"], "code"), played);
    ada.ok("db check");
}

#[test]
fn in_a_shared_commit_a_refused_request_undoes_only_itself_and_nobody_is_answered_early() {
    let ada = admin();
    ada.ok("vehicle add bus B1");
    ada.ok("vehicle add bus B2");
    let server = Server::start(&ada);
    let (client, lock, answered) = (server.client(&ada), Mutex::new(ada.database()), Mutex::new(0));
    lock.lock().unwrap().execute_batch("BEGIN IMMEDIATE").unwrap();
    side_by_side(21, |number| {
        if number == 20 {
            std::thread::sleep(Duration::from_millis(300));
            client.get("/api/trips/1/seats").ok();
            assert_eq!(*answered.lock().unwrap(), 0);
            return lock.lock().unwrap().execute_batch("COMMIT").unwrap();
        } else if number % 2 == 0 {
            client
                .post(
                    "/api/bookings",
                    json!({ "vehicle": "B1", "passengers": [number.to_string()] }),
                )
                .ok();
        } else {
            // This has added its trip by the time that it meets the unknown vehicle.
            let trip = json!({ "vehicles": ["B2", "B9"], "at": "2027-05-01 08:30" });
            client.post("/api/trips", trip).refused(404, "not_found");
        }
        *answered.lock().unwrap() += 1;
    });
    assert_eq!(passengers(&ada).len(), 10);
    assert_eq!(column(&ada.json("trip list --history"), "at"), ["-", "-"]);
}

#[test]
fn a_request_that_ends_the_shared_transaction_costs_the_others_nothing() {
    let ada = admin();
    ada.ok("vehicle add bus B1");
    let lock = ada.database();
    // This rolls the whole transaction back from within, as a full disk can.
    let trap = "CREATE TRIGGER trap BEFORE INSERT ON bookings WHEN new.guest LIKE '%5'
                BEGIN SELECT RAISE(ROLLBACK, 'trap'); END; BEGIN IMMEDIATE";
    lock.execute_batch(trap).unwrap();
    let server = Server::start(&ada);
    let book = |number: usize| {
        server
            .client(&ada)
            .post("/api/bookings", json!({ "vehicle": "B1", "passengers": [number.to_string()] }))
    };
    let answers = std::thread::scope(|scope| {
        let answers = scope.spawn(|| side_by_side(20, book));
        std::thread::sleep(Duration::from_millis(300));
        lock.execute_batch("COMMIT").unwrap();
        answers.join().unwrap()
    });
    let saved = ada.json("reservations");
    assert_eq!(passengers(&ada).len(), 18);
    for (number, answer) in answers.into_iter().enumerate() {
        if number % 10 == 5 {
            assert!(!answer.refused(409, "conflict").contains("club.db"));
        } else {
            assert!(saved.as_array().unwrap().contains(&answer.ok()[0]));
        }
    }
}

/// Books from 8 clients until each is refused or cut off. Gives the refusals.
#[cfg(unix)]
fn book_until_it_fails(
    server: &Server,
    user: &User,
    confirmed: &Mutex<BTreeSet<String>>,
) -> Vec<Answer> {
    let refusals = side_by_side(8, |racer| {
        let client = server.client(user);
        for name in (0..300).map(|number| format!("{} {racer} {number}", server.url)) {
            let body = json!({ "vehicle": "B1", "passengers": [name] }).to_string();
            match client.try_send("POST", "/api/bookings", body.as_bytes()).ok()? {
                answer if answer.status == 200 => confirmed.lock().unwrap().insert(name),
                answer => return Some(answer),
            };
        }
        None
    });
    refusals.into_iter().flatten().collect()
}

#[cfg(unix)]
#[test]
fn whatever_was_confirmed_survives_a_kill() {
    let ada = admin();
    ada.ok("vehicle add bus B1 --rows 100 --columns 26");
    let confirmed = Mutex::new(BTreeSet::new());
    for round in 1..=4 {
        let server = Server::start(&ada);
        std::thread::scope(|scope| {
            scope.spawn(|| book_until_it_fails(&server, &ada, &confirmed));
            wait_until(|| confirmed.lock().unwrap().len() > 40 * round);
            server.signal("KILL");
        });
        assert!(passengers(&ada).is_superset(&confirmed.lock().unwrap()));
    }
    ada.ok("db check");
}

#[cfg(unix)]
#[test]
fn with_no_room_to_write_exactly_the_confirmed_bookings_are_kept() {
    let ada = admin();
    ada.ok("vehicle add bus B1 --rows 100 --columns 26");
    let mut command = ada.program("sh");
    let script = "trap '' XFSZ; ulimit -f 1000; exec \"$0\" serve --listen 127.0.0.1:0 --no-daily-backup --format json";
    command.args(["-c", script, crate::harness::PROGRAM]);
    let (server, confirmed) = (Server::spawn(&ada, command), Mutex::new(BTreeSet::new()));
    let refusals = book_until_it_fails(&server, &ada, &confirmed);
    assert_eq!(refusals.len(), 8);
    for refusal in refusals {
        let message = refusal.refused(500, "io");
        assert!(
            message.contains("write to the disk failed") && !message.contains("club.db"),
            "{message}"
        );
    }
    assert_eq!(passengers(&ada), confirmed.into_inner().unwrap());
    // Emptying the log makes room.
    ada.database().execute_batch("PRAGMA wal_checkpoint(TRUNCATE)").unwrap();
    server.client(&ada).post("/api/bookings", json!({ "vehicle": "B1" })).ok();
    ada.ok("db check");
}

#[cfg(unix)]
#[test]
fn a_stop_finishes_the_request_in_flight() {
    use std::io::{Read, Write};

    for signal in ["TERM", "INT"] {
        let server = Server::start(&admin());
        let (_idle, mut stream) = (server.connect(), server.connect());
        let body = json!({ "id": "ada", "password": crate::harness::PASSWORD }).to_string();
        let head =
            "POST /api/login HTTP/1.1\r\ncontent-type: application/json\r\nexpect: 100-continue";
        write!(stream, "{head}\r\ncontent-length: {}\r\n\r\n", body.len()).unwrap();
        stream.read_exact(&mut [0; "HTTP/1.1 100 Continue\r\n\r\n".len()]).unwrap();
        server.signal(signal);
        wait_until(|| server.log().contains("stopping"));
        stream.write_all(body.as_bytes()).unwrap();
        let reply = std::io::read_to_string(stream).unwrap();
        assert!(reply.starts_with("HTTP/1.1 200") && reply.contains("token"), "{reply}");
        assert!(server.ended().ends_with("stopped\n"));
    }
}

#[cfg(unix)]
#[test]
fn the_log_names_requests_and_no_secret() {
    let server = Server::start(&crate::harness::newcomer());
    let link = server.setup_url.clone().unwrap().rsplit('/').next().unwrap().to_owned();
    let new =
        json!({ "id": "ada", "name": "Ada", "password": "SECRET password", "setup_token": link });
    let token =
        server.visitor().post("/api/signup", new).ok()["token"].as_str().unwrap().to_owned();
    let client = server.visitor().bearing(&token);
    client.send("PUT", "/api/settings/join-code", json!({ "value": "SECRET" })).ok();
    client
        .post("/api/login", json!({ "id": "SECRET", "password": ["SECRET"] }))
        .refused(400, "invalid_input");
    client.get(&format!("/api/me?token={token}")).ok();
    client.get(&format!("/setup/{link}")).refused(404, "not_found");
    server.signal("TERM");
    let log = server.ended();
    assert!(
        log.contains("127.0.0.1 POST /api/signup 200") && log.contains("GET /api/me 200"),
        "{log}"
    );
    assert!([&link, &token, "SECRET"].iter().all(|secret| !log.contains(secret)), "{log}");
}

#[test]
fn the_server_follows_a_restore_from_the_command_line() {
    let ada = admin();
    ada.ok("vehicle add bus B1");
    let server = Server::start(&ada);
    let client = server.client(&ada);
    let book =
        |name| client.post("/api/bookings", json!({ "vehicle": "B1", "passengers": [name] })).ok();
    book("Before");
    ada.ok("db backup copy.db");
    book("Undone");
    side_by_side(8, |_| client.get("/api/bookings").ok());
    ada.ok("db restore copy.db --yes");
    assert_eq!(book("After")[0]["seat"], "1B");
    for seen in side_by_side(8, |_| client.get("/api/bookings").ok()) {
        assert_eq!(column(&seen, "passenger"), ["Before", "After"]);
    }
    ada.ok("db check");
}

#[test]
fn a_port_in_use_and_a_bad_address_are_explained() {
    let ada = admin();
    let server = Server::start(&ada);
    let taken = format!("serve --listen {}", server.url.trim_start_matches("http://"));
    assert!(ada.refused(&taken, "io").contains("--listen"));
    assert!(ada.refused("serve --listen 8080", "usage").contains("127.0.0.1:8080"));
}
