//! Who gets into the club through the server, and how.

use serde_json::{Value, json};

use crate::harness::{PASSWORD, admin, newcomer};
use crate::server::{Answer, Client, Server, side_by_side};

fn sign_up(client: &Client, id: &str, mut more: Value) -> Answer {
    (more["id"], more["name"], more["password"]) = (json!(id), json!(id), json!(PASSWORD));
    client.post("/api/signup", more)
}

fn log_in(client: &Client, id: &str, password: &str) -> Answer {
    client.post("/api/login", json!({ "id": id, "password": password }))
}

fn setup_link(server: &Server) -> Value {
    json!({ "setup_token": server.setup_url.as_ref().unwrap().split_once("/#/setup/").unwrap().1 })
}

#[test]
fn the_first_admin_needs_the_printed_link_which_works_once() {
    let server = Server::start(&newcomer());
    let visitor = server.visitor();
    assert!(visitor.get("/").text.contains(r#"data-needs-admin="true""#));
    sign_up(&visitor, "eve", json!({})).refused(403, "forbidden");
    sign_up(&visitor, "eve", json!({ "setup_token": "" })).refused(403, "forbidden");
    sign_up(&visitor, "not an id", setup_link(&server)).refused(400, "invalid_input");

    let answers =
        side_by_side(4, |number| sign_up(&visitor, &format!("ada{number}"), setup_link(&server)));
    let (mut joined, refused): (Vec<_>, Vec<_>) =
        answers.into_iter().partition(|answer| answer.status == 200);
    assert_eq!(
        (joined.len(), refused.iter().filter(|answer| answer.status == 403).count()),
        (1, 3)
    );
    assert_eq!(joined.remove(0).ok()["member"]["admin"], true);
    assert_eq!(sign_up(&visitor, "bo", json!({})).ok()["member"]["admin"], false);
    assert!(visitor.get("/").text.contains(r#"data-needs-admin="false""#));
}

#[test]
fn the_link_dies_when_the_command_line_makes_the_admin() {
    let ada = newcomer();
    let server = Server::start(&ada);
    ada.sign_up("ada", "Ada");
    sign_up(&server.visitor(), "eve", setup_link(&server)).refused(403, "forbidden");
    assert_eq!(Server::start(&ada).setup_url, None);
}

#[test]
fn behind_a_proxy_signing_up_needs_the_join_code() {
    let ada = admin();
    let (declared, undeclared) = (Server::start_with(&ada, "--behind-proxy"), Server::start(&ada));
    assert!(
        sign_up(&declared.visitor(), "eve", json!({ "join_code": "" }))
            .refused(403, "forbidden")
            .contains("closed")
    );
    ada.ok("settings join-code tivoli");
    let visitors = [
        declared.visitor(),
        undeclared.visitor().with("x-forwarded-for", "127.0.0.1"),
        undeclared.visitor().with("x-forwarded-proto", "https").with("host", "club.example"),
        undeclared.visitor().with("forwarded", "for=192.0.2.1"),
    ];
    for (number, visitor) in visitors.iter().enumerate() {
        let page = visitor.get("/").text;
        assert!(page.contains(r#"data-join-code="true""#) && !page.contains("tivoli"));
        // Nor does a stranger learn that the ID is taken.
        sign_up(visitor, "ada", json!({})).refused(403, "forbidden");
        sign_up(visitor, "eve", json!({ "join_code": "rome" })).refused(403, "forbidden");
        sign_up(visitor, &format!("bo{number}"), json!({ "join_code": "tivoli" })).ok();
    }
    sign_up(&undeclared.visitor(), "local", json!({})).ok();
}

#[test]
fn a_failed_login_does_not_tell_whether_the_id_exists() {
    let ada = admin();
    ada.write("roster.csv", "id,name\nbo,Bo\ncy,Cy\n");
    ada.ok("member import roster.csv --yes");
    ada.ok("member remove cy --yes");
    let server = Server::start(&ada);
    for code in [Value::Null, json!("AAAA-AAAA-AAAA-AAAA")] {
        let replies = ["ada", "bo", "cy", "nobody", "not an id", ""].map(|id| {
            let body = json!({ "id": id, "password": "a wrong password", "code": code });
            server.visitor().post("/api/login", body).refused(401, "wrong_password")
        });
        assert!(replies.iter().all(|reply| *reply == replies[0]), "{replies:?}");
    }
}

#[test]
fn wrong_passwords_pause_an_id_even_when_tried_side_by_side() {
    let server = Server::start(&admin());
    for id in ["ada", "nobody"] {
        let statuses =
            side_by_side(8, |_| log_in(&server.visitor(), id, "a wrong password").status);
        assert_eq!(statuses.iter().filter(|status| **status == 401).count(), 5, "{statuses:?}");
        let refusal = log_in(&server.visitor(), id, PASSWORD).refused(429, "too_many_attempts");
        assert!(refusal.contains("15 seconds"), "{refusal}");
    }
}

#[test]
fn an_address_that_keeps_failing_is_slowed_and_others_are_not() {
    let server = Server::start_with(&admin(), "--behind-proxy");
    // What comes before the proxy's own entry is the client's to make up.
    let from = |made_up: usize, address| {
        server.visitor().with("x-forwarded-for", &format!("10.0.0.{made_up}, {address}"))
    };
    let tries = (0..250)
        .map(|number| log_in(&from(number, "192.0.2.1"), &format!("guess{number}"), PASSWORD));
    let failures = tries.take_while(|answer| answer.status != 429).count();
    assert!((100..250).contains(&failures), "{failures}");
    log_in(&from(0, "192.0.2.2"), "ada", PASSWORD).ok();
}

#[test]
fn a_whole_club_behind_one_router_logs_in_at_once() {
    let server = Server::start(&admin());
    assert_eq!(
        side_by_side(200, |_| log_in(&server.visitor(), "ada", PASSWORD).status),
        [200; 200]
    );
}

#[test]
fn the_cookie_is_kept_from_scripts_and_other_sites_and_is_secure_behind_tls() {
    let server = Server::start(&admin());
    let cookie = |client: &Client| log_in(client, "ada", PASSWORD).header("set-cookie").to_owned();
    let plain = cookie(&server.visitor());
    assert!(plain.ends_with("; HttpOnly; SameSite=Strict"), "{plain}");
    for (name, value) in
        [("x-forwarded-proto", "https"), ("forwarded", "for=192.0.2.1;proto=https")]
    {
        assert!(cookie(&server.visitor().with(name, value)).ends_with("; SameSite=Strict; Secure"));
    }
    let browser = server
        .visitor()
        .with("cookie", &format!("theme=dark; {}", plain.split(';').next().unwrap()));
    assert_eq!(browser.get("/api/me").ok()["id"], "ada");
    assert!(browser.post("/api/logout", Value::Null).header("set-cookie").contains("Max-Age=0"));
    browser.get("/api/me").refused(401, "login_required");
}

#[test]
fn a_new_password_or_a_reset_code_ends_the_other_logins() {
    let ada = admin();
    let bo = ada.sign_up("bo", "Bo");
    let server = Server::start(&ada);
    let change = |old| {
        server
            .client(&bo)
            .post("/api/me/password", json!({ "old_password": old, "password": "a second one" }))
    };
    change("a wrong password").refused(401, "wrong_password");
    let changed = server.visitor().bearing(change(PASSWORD).ok()["token"].as_str().unwrap());
    bo.refused("whoami", "login_required");
    changed.get("/api/me").ok();

    let code = server.client(&ada).post("/api/members/bo/reset", Value::Null).ok()["code"].take();
    let reset = || {
        server
            .visitor()
            .post("/api/login", json!({ "id": "bo", "code": code, "password": "a third one" }))
    };
    reset().ok();
    reset().refused(401, "wrong_password");
    changed.get("/api/me").refused(401, "login_required");
    log_in(&server.visitor(), "bo", "a third one").ok();
}

#[test]
fn two_clubs_on_one_host_keep_their_logins_apart() {
    let servers = [(), ()].map(|()| Server::start(&admin()));
    let mut jar = std::collections::BTreeMap::new();
    let mut keep_cookies = |answer: Answer| {
        for cookie in answer.headers.get_all("set-cookie") {
            let pair = cookie.to_str().unwrap().split(';').next().unwrap();
            jar.insert(pair.split('=').next().unwrap().to_owned(), pair.to_owned());
        }
        jar.values().cloned().collect::<Vec<_>>().join("; ")
    };
    keep_cookies(log_in(&servers[0].visitor(), "ada", PASSWORD));
    let cookies = keep_cookies(log_in(&servers[1].visitor(), "ada", PASSWORD));
    let browser = |club: usize, cookies: &str| servers[club].visitor().with("cookie", cookies);
    browser(0, &cookies).get("/api/me").ok();
    let cookies = keep_cookies(browser(0, &cookies).post("/api/logout", Value::Null));
    browser(0, &cookies).get("/api/me").refused(401, "login_required");
    browser(1, &cookies).get("/api/me").ok();
}
