//! An address that is no club's gets an error that says why, and is sent nothing private.

use std::net::TcpListener;

use super::relay::{Relay, reply};
use crate::harness::{PASSWORD, Run, newcomer, piped};

fn refusal_at(url: &str, code: &str) -> String {
    let line = format!("--format json --club '{url}' login ada --password-stdin");
    newcomer().feed(&line, PASSWORD).refused(code)
}

/// Only the question of what the server is was sent.
fn refusal_by(answer: Vec<u8>, code: &str) -> String {
    let relay = Relay::answering(move |_| answer.clone());
    let refusal = refusal_at(&relay.url, code);
    assert!(refusal.contains(&relay.url), "{refusal}");
    assert_eq!(relay.requests("").len(), 1);
    assert!(relay.requests("GET /api/me ")[0].ends_with("\r\n\r\n"));
    refusal
}

#[test]
fn a_server_that_is_not_there_is_unreachable() {
    let address = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap();
    assert!(refusal_at(&address.to_string(), "unreachable").contains("cannot be reached"));
    let away = refusal_by(reply("502 Bad Gateway", "", "<html>"), "unreachable");
    assert!(away.contains("the proxy in front of it answers with status 502"), "{away}");
}

#[test]
fn another_program_is_foreign() {
    let answers = [
        reply("200 OK", "content-type: text/html\r\n", "<html>Welcome</html>"),
        reply("404 Not Found", "", r#"{"error": "no such page"}"#),
        reply("301 Moved", "location: /login\r\n", ""),
        b"220 mail ready\r\n\r\n".to_vec(),
    ];
    for answer in answers {
        assert!(refusal_by(answer, "server_foreign").contains("is not a circolo server"));
    }
}

#[test]
fn the_first_release_is_older() {
    let as_released = r#"{"error":{"code":"login_required","message":"You are not logged in.","hint":"Log in first."}}"#;
    let refusal = refusal_by(reply("401 Unauthorized", "", as_released), "server_older");
    assert!(refusal.contains("is older than this one"), "{refusal}");
}

/// These are refused before any name is looked up.
#[test]
fn plain_http_beyond_the_loopback_and_odd_addresses_are_wrong_usage() {
    for url in ["http://club.invalid", "http://localhost.invalid:8080", "HTTP://127.0.0.1.invalid"]
    {
        assert!(refusal_at(url, "usage").contains("--allow-http"), "{url}");
    }
    let user = newcomer();
    for off in ["0", "false", "no"] {
        let mut whoami = user.command("--format json --club http://club.invalid whoami");
        Run::feeding(piped(whoami.env("CIRCOLO_ALLOW_HTTP", off)), b"").refused("usage");
    }
    for url in ["", "ftp://localhost", "https://", "localhost:99999", "localhost/?a=1", "a club"] {
        assert!(refusal_at(url, "usage").contains("is not the address of a club"), "{url}");
    }
    assert!(!refusal_at("http://ada:secret@localhost", "usage").contains("secret"));
}
