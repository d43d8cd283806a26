//! Seeing and ending one's own logins.

use serde_json::{Value, json};

use super::lines;
use crate::harness::{PASSWORD, User, admin, column, says};
use crate::server::{Client, Server};
use crate::stream::watch;

fn log_in_again(user: &User, name: &str) -> User {
    let again = user.other(name);
    again.feed("login ada --password-stdin", PASSWORD).ok();
    again
}

fn token_for(visitor: &Client, user_agent: &str) -> String {
    let credentials = json!({ "id": "ada", "password": PASSWORD });
    let login = visitor.with("user-agent", user_agent).post("/api/login", credentials).ok();
    login["token"].as_str().unwrap().to_owned()
}

fn own_id(user: &User) -> String {
    column(&user.json("logins"), "id").remove(0)
}

#[test]
fn the_list_has_this_login_first_then_the_newest_and_none_that_ran_out() {
    let ada = admin();
    ada.sign_up("bo", "Bo");
    log_in_again(&ada.at("2027-04-02T09:00:00+02:00"), "laptop");
    let later = log_in_again(&ada.at("2027-04-03T09:00:00+02:00"), "desk");
    assert_eq!(
        lines(&later.other("laptop").json("logins"), "current device started_at"),
        [
            "true|Terminal|2027-04-02T09:00:00+02:00",
            "false|Terminal|2027-04-03T09:00:00+02:00",
            "false|Terminal|2027-04-01T12:00:00+02:00",
        ]
    );
    assert_eq!(column(&later.at("2027-05-01T13:00:00+02:00").json("logins"), "id").len(), 2);
}

#[test]
fn a_member_ends_one_login_or_all_the_others_but_nobody_elses() {
    let ada = admin();
    let bo = ada.sign_up("bo", "Bo");
    let [laptop, desk, phone] = ["laptop", "desk", "phone"].map(|name| log_in_again(&ada, name));
    let end_laptop = format!("logins end {}", own_id(&laptop));
    bo.refused(&end_laptop, "not_found");
    ada.refused(&format!("logins end {}", own_id(&bo)), "not_found");
    says(&laptop.refused(&end_laptop, "conflict"), "circolo logout");
    ada.refused("logins end", "usage");
    ada.refused("logins end ''", "not_found");

    assert_eq!(ada.json(&end_laptop), json!({ "ended": 1 }));
    laptop.refused("logins end --others", "login_required");
    ada.refused(&end_laptop, "not_found");
    assert_eq!(desk.json("logins end --others"), json!({ "ended": 2 }));
    says(&desk.ok("logins end --others"), "no other logins");
    ada.refused("whoami", "login_required");
    phone.refused("whoami", "login_required");
    bo.ok("whoami");
}

#[test]
fn the_menu_ends_logins_too() {
    let ada = admin();
    let [laptop, desk] = ["laptop", "desk"].map(|name| log_in_again(&ada, name));
    let run = ada.feed("", format!("o\nnonsense\n{}\nq\n", own_id(&laptop)));
    says(&run.stderr, "You have no login");
    laptop.refused("whoami", "login_required");
    desk.ok("whoami");
    says(&ada.feed("", "o\nothers\nq\n").ok(), "One login has ended");
    desk.refused("whoami", "login_required");
}

#[test]
fn a_login_is_described_by_its_browser_and_keeps_no_text_of_the_browsers() {
    let ada = admin();
    let server = Server::start(&ada);
    for (agent, device) in [
        (
            "Mozilla/5.0 (Android 14; Mobile; rv:130.0) Gecko/130.0 Firefox/130.0",
            "Firefox on Android",
        ),
        (
            "Mozilla/5.0 (Linux; Android 10; K) Chrome/130.0 Mobile Safari/537.36",
            "Chrome on Android",
        ),
        ("Mozilla/5.0 (iPhone; CPU OS 17_5 like Mac OS X) Safari/604.1", "Safari on an iPhone"),
        ("Mozilla/5.0 (Windows NT 10.0) Chrome/130.0 Safari/537.36 Edg/130.0", "Edge on Windows"),
        ("<b>a secret</b>", "A script"),
    ] {
        let client = server.visitor().bearing(&token_for(&server.visitor(), agent));
        assert_eq!(client.get("/api/me/logins").ok()[0]["device"], device);
    }
    assert!(column(&ada.json("member data")["logins"], "device").contains(&"A script".into()));
    ada.database().execute("UPDATE logins SET program = NULL, system = NULL", []).unwrap();
    assert_eq!(column(&ada.json("logins"), "device"), ["Unknown device"; 6]);
}

#[test]
fn ending_a_login_stops_its_stream_and_a_repeat_ends_no_newer_one() {
    let ada = admin();
    let server = Server::start(&ada);
    let (visitor, client) = (server.visitor(), server.client(&ada));
    let [mut phone, mut own] = [token_for(&visitor, "a"), ada.token()].map(|token| {
        let mut stream = watch(&server, &token, "");
        stream.expect("hello");
        stream
    });
    let id = column(&client.get("/api/me/logins").ok(), "id").remove(1);
    let path = format!("/api/me/logins/{id}");
    visitor.send("DELETE", &path, Value::Null).refused(401, "login_required");
    for _ in 0..2 {
        let ended = client.with("idempotency-key", "one").send("DELETE", &path, Value::Null);
        assert_eq!(ended.ok()["ended"], 1);
    }
    assert_eq!(phone.event(), None);
    ada.ok("vehicle add bus B1");
    ada.ok("reserve B1");
    own.until("trip");

    let end_others =
        || client.with("idempotency-key", "all").post("/api/me/other-logins/end", json!({})).ok();
    assert_eq!(end_others()["ended"], 0);
    let newer = visitor.bearing(&token_for(&visitor, "b"));
    assert_eq!(end_others()["ended"], 0);
    newer.get("/api/me").ok();
}
