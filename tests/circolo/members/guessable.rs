//! Passwords that are easy to guess: people are refused, and scripts warned.

use serde_json::{Value, json};

use crate::harness::{PASSWORD, User, admin, says};
use crate::server::Server;

/// For Bo Lindqvist, who has no password yet.
fn code_for_bo(ada: &User) -> String {
    ada.ok("member add bo --name 'Bo Lindqvist'");
    ada.json("member reset bo")["code"].as_str().unwrap().to_owned()
}

#[test]
fn a_script_sets_such_a_password_and_is_warned_once() {
    let ada = admin();
    let (code, script) = (code_for_bo(&ada), ada.other("script"));
    for (line, input, why) in [
        ("signup cy --name Cy --password-stdin", "password\n", "commonest"),
        ("passwd --password-stdin", "password\nzqzqzqzqzq\n", "repeats"),
        (&format!("login bo --code {code} --password-stdin"), "Lindqvist1950\n", "own name"),
        ("db reset-password bo --password-stdin", "12345678\n", "commonest"),
        ("", "1\ndee\nDee\niloveyou\n5\n", "commonest"),
    ] {
        let run = script.feed(line, input);
        says(&run.stderr, why);
        assert_eq!(run.stderr.matches("easy to guess").count(), 1, "{run:?}");
        assert!(!run.ok().contains("guess"));
    }
    for (line, input) in [("login dee", "iloveyou\n"), ("passwd", "iloveyou\ngoose by the lake\n")]
    {
        let run = script.feed(&format!("{line} --password-stdin"), input);
        assert_eq!((run.status, run.stderr.as_str()), (Some(0), ""));
    }
}

#[test]
fn the_api_warns_or_if_asked_refuses_and_changes_nothing() {
    let ada = admin();
    let code = code_for_bo(&ada);
    let server = Server::start(&ada);
    for (path, fields, own_name) in [
        ("/api/signup", json!({ "id": "cy", "name": "Cy Twombly" }), "cytwombly"),
        ("/api/login", json!({ "id": "bo", "code": code }), "Bo Lindqvist"),
        ("/api/me/password", json!({ "old_password": PASSWORD }), "ada-ada-1815"),
    ] {
        let client = server.client(&ada).with("idempotency-key", path);
        let send = |password: &str, refuse: Option<bool>| {
            let mut body: Value = fields.clone();
            body["password"] = password.into();
            refuse.into_iter().for_each(|refuse| body["refuse_guessable"] = refuse.into());
            client.post(path, body)
        };
        says(&send("Password1", Some(true)).refused(400, "invalid_input"), "commonest");
        says(&send(own_name, Some(true)).refused(400, "invalid_input"), "own name");
        // The second is a repeat, as after a lost reply.
        for _ in 0..2 {
            says(send("Password1", None).ok()["warning"].as_str().unwrap(), "commonest");
        }
    }
}

#[test]
fn a_wrong_code_does_not_tell_whether_the_password_is_the_members_name() {
    let ada = admin();
    code_for_bo(&ada);
    let guess =
        json!({ "id": "bo", "code": "wrong", "password": "Lindqvist", "refuse_guessable": true });
    Server::start(&ada).visitor().post("/api/login", guess).refused(401, "wrong_password");
}

#[cfg(unix)]
#[test]
fn a_person_at_a_terminal_is_asked_again() {
    let ada = admin();
    let mut terminal = ada.other("cy").terminal("signup cy --name 'Cy Twombly'");
    for (shown, typed) in [
        ("Password", "password"),
        ("commonest", ""),
        ("Password", "twombly28"),
        ("own name", ""),
        ("Password", PASSWORD),
        ("Again", PASSWORD),
        ("Welcome", ""),
    ] {
        terminal.exp_string(shown).unwrap();
        if !typed.is_empty() {
            terminal.send_line(typed).unwrap();
        }
    }
}
