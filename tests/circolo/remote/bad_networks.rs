//! Lost replies and long lists.

use std::collections::BTreeSet;

use super::relay::{Relay, header, reply};
use crate::harness::{PASSWORD, User, admin, column};
use crate::server::{Server, side_by_side};

/// Logs in through the relay, and gives the flag that names it.
fn log_in(ada: &User, relay: &Relay) -> String {
    let club = format!("--club {}", relay.url);
    ada.feed(&format!("{club} login ada --password-stdin"), PASSWORD).ok();
    club
}

fn with_members(count: usize) -> User {
    let ada = admin().on_the_file();
    let values = "'m' || i, 'm' || i, 'Member', 0, 0, printf('m%06d', i), 'member'";
    let insert = format!(
        "WITH RECURSIVE n(i) AS (SELECT 2 UNION ALL SELECT i + 1 FROM n WHERE i < {count})
         INSERT INTO members (handle, key, name, admin, joined_at, sort_key, name_sort_key)
         SELECT {values} FROM n"
    );
    ada.database().execute(&insert, []).unwrap();
    ada
}

#[test]
fn a_command_is_tried_again_and_says_what_it_knows() {
    let cases = [
        a_change_whose_reply_is_lost_is_sent_again_with_its_key_and_made_once,
        a_change_that_is_never_answered_says_that_it_may_have_been_made,
        a_lost_reply_is_not_forgotten_when_the_later_tries_fail_otherwise,
        a_command_that_was_never_sent_does_not_say_that_it_may_have_been_made,
    ];
    // They mostly wait, so one after another they would leave a core idle.
    side_by_side(cases.len(), |number| cases[number]());
}

fn a_change_whose_reply_is_lost_is_sent_again_with_its_key_and_made_once() {
    let ada = admin().on_the_file();
    let (server, mut tries) = (Server::start(&ada), 0);
    let relay = Relay::to(&server, move |request, mut whole| {
        tries += usize::from(!request.starts_with("GET"));
        match tries % 3 {
            _ if request.starts_with("GET") => {}
            1 => whole.truncate(whole.len() - 1),
            2 if request.contains("/api/bookings") => whole = reply("504 Timeout", "", ""),
            2 => whole.clear(),
            _ => {}
        }
        whole
    });
    let club = log_in(&ada, &relay);
    let json = |line: &str| ada.json(&format!("{club} {line}"));
    json("vehicle add bus B1");
    assert_eq!(column(&json("reserve B1"), "seat"), ["1A"]);
    assert_eq!(json("new poker")["id"], 1);
    assert_eq!(json("move 1 go")["turn"], 1);
    assert_eq!(json("tournament run highest --rounds 9")["id"], 1);
    for list in ["reservations --history", "games", "tournament list"] {
        assert_eq!(column(&json(list), "id"), ["1"], "{list}");
    }
    assert_eq!(json("logout")["logged_out"], true);

    let sent = relay.requests("POST /api/bookings");
    let keys = BTreeSet::from_iter(sent.iter().map(|it| header(it, "idempotency-key").unwrap()));
    assert_eq!((sent.len(), keys.len()), (3, 1));
}

fn a_change_that_is_never_answered_says_that_it_may_have_been_made() {
    let ada = admin().on_the_file();
    let server = Server::start(&ada);
    let lose =
        |request: &str, whole| if request.contains("/api/vehicles") { vec![] } else { whole };
    let club = log_in(&ada, &Relay::to(&server, lose));
    let refusal = ada.refused(&format!("{club} vehicle add bus B1"), "unreachable");
    assert!(refusal.contains("may or may not have been made"), "{refusal}");
}

fn a_lost_reply_is_not_forgotten_when_the_later_tries_fail_otherwise() {
    let ada = admin().on_the_file();
    let server = Server::start(&ada);
    let busy = r#"{"error":{"code":"busy","message":"Busy.","hint":"Nothing was changed."}}"#;
    let mut replies = [vec![]].into_iter();
    let relay = Relay::to(&server, move |request, whole| match request {
        _ if request.contains("/api/vehicles") => {
            replies.next().unwrap_or_else(|| reply("503 Busy", "circolo-api: 2\r\n", busy))
        }
        _ => whole,
    });
    let refusal = ada.refused(&format!("{} vehicle add bus B1", log_in(&ada, &relay)), "busy");
    assert!(refusal.contains("may or may not have been made"), "{refusal}");
    assert_eq!(column(&ada.json("vehicle list"), "number"), ["B1"]);
}

fn a_command_that_was_never_sent_does_not_say_that_it_may_have_been_made() {
    let ada = admin().on_the_file();
    let (server, mut logins) = (Server::start(&ada), 0);
    let relay = Relay::to(&server, move |request, whole| {
        logins += usize::from(request.contains("/api/notices"));
        if logins > 1 && request.starts_with("POST") { vec![] } else { whole }
    });
    let run = ada.feed(&format!("{} vehicle add bus B1", log_in(&ada, &relay)), "");
    assert!(run.stderr.contains("cannot be reached"), "{}", run.stderr);
    assert!(!run.stderr.contains("may or may not"), "{}", run.stderr);
    assert!(relay.requests("POST /api/vehicles").is_empty());
}

#[test]
fn a_list_streams_past_the_limits_of_a_page() {
    let ada = with_members(110_500);
    let through_a_server = ada.through_a_server().ok("member list --format csv");
    assert_eq!(through_a_server.lines().count(), 110_501);
    assert!(through_a_server == ada.ok("member list --format csv"));
    let table = "member list --limit 1200";
    assert!(ada.through_a_server().ok(table) == ada.ok(table));
}

#[test]
fn a_list_that_is_cut_off_goes_on_where_it_was_unless_it_has_shifted() {
    let ada = with_members(3000);
    let (server, database) = (Server::start(&ada), ada.database());
    let relay = Relay::to(&server, move |request, mut whole| {
        if request.contains("all=true") {
            whole.truncate(100_000);
        }
        if request.contains("order=name") {
            let first = "UPDATE members SET name_sort_key = '' WHERE id = (SELECT max(id) FROM members WHERE name_sort_key <> '')";
            database.execute(first, []).unwrap();
        }
        whole
    });
    let club = log_in(&ada, &relay);
    assert!(ada.json(&format!("{club} member list")) == ada.json("member list"));
    assert!(relay.requests("GET /api/members").len() > 2);
    let refusal = ada.refused(&format!("{club} member list --order name"), "stale");
    assert!(refusal.contains("The list changed while it was being sent"), "{refusal}");
}
