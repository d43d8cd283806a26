//! Five hundred members at the instant that booking opens, by the real clock.

use std::thread::sleep;
use std::time::{Duration, SystemTime};

use chrono::DateTime;
use serde_json::json;
use sha2::{Digest, Sha256};

use crate::harness::{PASSWORD, User, newcomer};
use crate::server::{Server, side_by_side};

const MEMBERS: usize = 500;
const DAY: i64 = 86_400;

fn token(member: usize) -> String {
    format!("{member:064x}")
}

/// They get their logins behind the program's back, as 500 passwords would take minutes to hash.
fn crowded_club() -> User {
    let ada = newcomer().on_the_file().at("");
    ada.feed("signup ada --name Ada --password-stdin", PASSWORD).ok();
    let roster = (0..MEMBERS).map(|member| format!("m{member},Member {member}\n"));
    ada.write("roster.csv", format!("id,name\n{}", roster.collect::<String>()));
    ada.ok("member import roster.csv --yes");
    let mut database = ada.database();
    let logins = database.transaction().unwrap();
    for member in 0..MEMBERS {
        let insert = "INSERT INTO logins (token_hash, member, expires_at)
                      SELECT ?1, id, unixepoch() + 86400 FROM members WHERE handle = ?2";
        logins.execute(insert, (&Sha256::digest(token(member))[..], format!("m{member}"))).unwrap();
    }
    logins.commit().unwrap();
    ada
}

#[test]
fn five_hundred_members_who_book_at_the_opening_instant_break_no_rule() {
    let ada = crowded_club();
    ada.ok("vehicle add bus C1 --layout coach-53");
    let server = Server::start(&ada);
    let seconds = SystemTime::UNIX_EPOCH.elapsed().unwrap().as_secs() + 4;
    let opening = SystemTime::UNIX_EPOCH + Duration::from_secs(seconds);
    let after =
        |days| DateTime::from_timestamp(seconds as i64 + days * DAY, 0).unwrap().to_rfc3339();
    let rules =
        format!("--opens {} --guests-from {} --most-seats 2 --hold-for-queue", after(0), after(1));
    ada.ok(&format!("trip add C1 --at {} {rules}", after(7)));

    let outcomes = side_by_side(MEMBERS, |member| {
        let client = server.visitor().bearing(&token(member));
        let (me, friend) = (format!("m{member}"), format!("m{}", (member + 1) % MEMBERS));
        let book = |mut body: serde_json::Value| loop {
            (body["trip"], body["wait"]) = (json!(2), json!(true));
            let answer = client.post("/api/bookings", body.clone());
            match answer.status {
                200 => return "booked",
                409 if answer.text.contains("too_many_seats") => return "too many",
                409 if answer.text.contains("guests can be") => return "no guests",
                403 => return "kept",
                409 if answer.text.contains("opens on") => sleep(Duration::from_millis(50)),
                503 => sleep(Duration::from_millis(200)),
                _ => panic!("{answer:?}"),
            }
        };
        // They start just too early, and try until they get in.
        let start = opening - Duration::from_millis(member as u64 % 200);
        sleep(start.duration_since(SystemTime::now()).unwrap_or_default());
        match member % 5 {
            0 => vec![book(json!({ "members": [me], "passengers": ["Guest"] }))],
            1 => vec![book(json!({ "vehicle": "C1", "seat": "1A" }))],
            2 => vec![book(json!({ "members": [me, friend] }))],
            // Three devices at once.
            3 => side_by_side(3, |_| book(json!({}))),
            _ => vec![book(json!({}))],
        }
    })
    .concat();

    let told = |outcome| outcomes.iter().filter(|it| **it == outcome).count();
    assert_eq!(["no guests", "kept", "too many", "booked"].map(told), [100, 100, 100, 400]);
    let count = |condition: &str| -> i64 {
        let query = format!("SELECT count(*) FROM bookings WHERE {condition}");
        ada.database().query_row(&query, [], |row| row.get(0)).unwrap()
    };
    assert_eq!(count("true"), 500);
    for breach in [
        &format!("booked_at < {seconds}"),
        "member IS NULL",
        "seat_row = 1 AND seat_column = 1",
        "booked_by IN (SELECT booked_by FROM bookings GROUP BY 1 HAVING count(*) > 2)",
        "status = 'booked' AND id > (SELECT min(id) FROM bookings WHERE status = 'waiting')",
    ] {
        assert_eq!(count(breach), 0, "{breach}");
    }
    // The last seat is held if a pair is first in line.
    let trip = ada.json("trip show 2");
    assert!(trip["free"] == 0 && (trip["booked"] == 52 || trip["booked"] == 51), "{trip}");
    ada.ok("db check");
}
