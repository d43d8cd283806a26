//! A request that is sent again with its `Idempotency-Key` is carried out once.

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Value, json};

use crate::harness::{PASSWORD, User, admin, column};
use crate::server::{Client, Server, side_by_side};

fn keyed(client: &Client, key: &str) -> Client {
    client.with("idempotency-key", key)
}

fn party() -> Value {
    json!({ "vehicle": "B1", "passengers": ["Mia", "Leo"] })
}

fn club() -> (User, Server) {
    let ada = admin();
    ada.ok("vehicle add bus B1");
    let server = Server::start(&ada);
    (ada, server)
}

fn bookings(user: &User) -> usize {
    user.json("reservations").as_array().unwrap().len()
}

#[track_caller]
fn assert_is_not_stored(user: &User, secret: &Value) {
    let secret = secret.as_str().unwrap().as_bytes();
    for file in ["club.db", "club.db-wal"] {
        let bytes = std::fs::read(user.path(file)).unwrap();
        assert!(!bytes.windows(secret.len()).any(|part| part == secret), "{file}");
    }
}

#[test]
fn a_repeat_gets_the_first_reply_for_a_day_and_after_a_kill() {
    let (ada, server) = club();
    let book =
        |server: &Server| keyed(&server.client(&ada), "k").post("/api/bookings", party()).ok();
    let first = book(&server);
    ada.ok("cancel B1 1A --yes");
    assert_eq!(book(&server), first);
    drop(server);
    assert_eq!(book(&Server::start(&ada.at("2027-04-02T12:00:00+02:00"))), first);
    assert_eq!(bookings(&ada), 1);

    assert_ne!(book(&Server::start(&ada.at("2027-04-02T12:00:01+02:00"))), first);
    assert_eq!(bookings(&ada), 3);
}

#[test]
fn old_replies_are_deleted() {
    let (ada, server) = club();
    for key in ["a", "b"] {
        keyed(&server.client(&ada), key).post("/api/bookings", party()).ok();
    }
    let later = Server::start(&ada.at("2027-04-03T12:00:00+02:00"));
    keyed(&later.client(&ada), "c").post("/api/bookings", party()).ok();
    let kept: i64 =
        ada.database().query_row("SELECT count(*) FROM replies", [], |row| row.get(0)).unwrap();
    assert_eq!(kept, 1);
}

#[test]
fn repeats_that_arrive_together_book_once() {
    let (ada, server) = club();
    let replies =
        side_by_side(12, |_| keyed(&server.client(&ada), "k").post("/api/bookings", party()).ok());
    assert!(replies.iter().all(|reply| *reply == replies[0]));
    assert_eq!(bookings(&ada), 2);
}

#[test]
fn a_key_is_refused_for_any_other_request() {
    let (ada, server) = club();
    let client = keyed(&server.client(&ada), "k");
    client.post("/api/bookings", party()).ok();
    client.post("/api/bookings", json!({ "vehicle": "B1" })).refused(422, "key_reused");
    client.send("DELETE", "/api/bookings/1", Value::Null).refused(422, "key_reused");
    let client = keyed(&client, "another");
    client.send("DELETE", "/api/bookings/1", Value::Null).ok();
    client.send("DELETE", "/api/bookings/2", Value::Null).refused(422, "key_reused");
    for key in [String::new(), "k".repeat(256)] {
        keyed(&client, &key).post("/api/bookings", party()).refused(400, "invalid_input");
    }
    assert_eq!(bookings(&ada), 1);
}

#[test]
fn a_key_is_the_members_own_in_each_of_their_logins() {
    let (ada, server) = club();
    let bo = ada.sign_up("bo", "Bo");
    let book = |user: &User| keyed(&server.client(user), "k").post("/api/bookings", party());
    let first = book(&ada).ok();
    assert_eq!(book(&bo).ok()[0]["booked_by"], "bo");
    let elsewhere = ada.other("phone");
    elsewhere.feed("login ada --password-stdin", PASSWORD).ok();
    assert_eq!(book(&elsewhere).ok(), first);

    ada.feed("db reset-password ada --password-stdin", "another password").ok();
    book(&ada).refused(401, "login_required");
}

#[test]
fn a_refused_request_can_be_tried_again_with_its_key() {
    let (ada, server) = club();
    let book =
        || keyed(&server.client(&ada), "k").post("/api/bookings", json!({ "vehicle": "B2" }));
    book().refused(404, "not_found");
    ada.ok("vehicle add bus B2");
    book().ok();
}

#[test]
fn a_change_is_not_kept_without_its_key() {
    let (ada, server) = club();
    let trap =
        "CREATE TRIGGER trap BEFORE INSERT ON replies BEGIN SELECT RAISE(ABORT, 'trap'); END";
    ada.database().execute_batch(trap).unwrap();
    keyed(&server.client(&ada), "k").post("/api/bookings", party()).refused(409, "conflict");
    assert_eq!(bookings(&ada), 0);
}

#[test]
fn a_repeated_roster_or_reset_gives_new_codes_and_stores_none() {
    let (ada, server) = club();
    let roster = json!({ "file": BASE64_STANDARD.encode("id,name\nada,Ada\nbo,Bo\ncy,Cy\n") });
    let import = || keyed(&server.client(&ada), "k").post("/api/roster", roster.clone()).ok();
    let (lost, again) = (import(), import());
    assert_eq!(column(&again, "status"), ["member", "new", "new"]);
    let log_in = |id: &str, code: &Value| {
        server.visitor().post("/api/login", json!({ "id": id, "password": PASSWORD, "code": code }))
    };
    log_in("bo", &lost[1]["code"]).refused(401, "wrong_password");
    log_in("bo", &again[1]["code"]).ok();
    // Bo has a password by now, which a late repeat must not put at risk.
    assert_eq!(import()[1]["code"], Value::Null);

    let reset = || keyed(&server.client(&ada), "r").post("/api/members/cy/reset", Value::Null).ok();
    let (lost_reset, new) = (reset(), reset());
    log_in("cy", &lost_reset["code"]).refused(401, "wrong_password");
    log_in("cy", &new["code"]).ok();
    for code in [&lost[1]["code"], &again[2]["code"], &lost_reset["code"]] {
        assert_is_not_stored(&ada, code);
    }
}

#[test]
fn a_repeated_sign_up_or_code_leads_to_a_new_login() {
    let (ada, server) = club();
    let code = ada.json("member reset ada")["code"].clone();
    for (path, mut body) in [
        ("/api/signup", json!({ "id": "bo", "name": "Bo", "password": "first password" })),
        ("/api/login", json!({ "id": "ada", "code": code, "password": "first password" })),
    ] {
        let client = keyed(&server.visitor(), path);
        let logins = side_by_side(3, |_| client.post(path, body.clone()).ok());
        assert_ne!(logins[0]["token"], logins[1]["token"]);
        for login in &logins {
            let me = server.visitor().bearing(login["token"].as_str().unwrap()).get("/api/me").ok();
            assert_eq!(me["id"], body["id"]);
            assert_is_not_stored(&ada, &login["token"]);
        }
        body["password"] = "someone else's".into();
        client.post(path, body.clone()).refused(422, "key_reused");
        body["id"] = "cy".into();
        client.post(path, body).refused(422, "key_reused");
    }
}

#[test]
fn a_request_that_ended_its_own_login_can_be_repeated() {
    let (ada, server) = club();
    let client = keyed(&server.client(&ada), "k");
    let change = json!({ "old_password": PASSWORD, "password": "another one" });
    client.post("/api/me/password", change.clone()).ok();
    let token = client.post("/api/me/password", change).ok()["token"].clone();

    let client = keyed(&client.bearing(token.as_str().unwrap()), "out");
    for _ in 0..2 {
        assert_eq!(client.post("/api/logout", Value::Null).ok(), json!({}));
    }
    keyed(&client, "new").post("/api/bookings", party()).refused(401, "login_required");
}

#[test]
fn wrong_passwords_count_when_they_carry_a_key() {
    let (_ada, server) = club();
    let log_in = || {
        keyed(&server.visitor(), "k")
            .post("/api/login", json!({ "id": "ada", "password": "wrong guess" }))
    };
    for _ in 0..5 {
        log_in().refused(401, "wrong_password");
    }
    let paused = log_in();
    assert_eq!(paused.header("retry-after"), "15");
    paused.refused(429, "too_many_attempts");
}

#[test]
fn a_page_that_takes_the_login_for_someone_elses_changes_nothing() {
    let (ada, server) = club();
    let minjun = ada.sign_up("민준", "김민준");
    let book =
        |id: &str| server.client(&minjun).with("circolo-member", id).post("/api/bookings", party());
    assert!(book("ada").refused(409, "other_member").contains("민준"));
    assert_eq!(bookings(&ada), 0);
    book("%EB%AF%BC%EC%A4%80").ok();
}
