//! What the server refuses, and how: other sites, other hosts, unreadable and oversized requests.

use std::io::{Read, Write};
use std::net::TcpStream;

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use crate::harness::{admin, column};
use crate::server::{Server, side_by_side};

#[test]
fn writes_from_other_sites_are_refused() {
    let ada = admin();
    let server = Server::start(&ada);
    let token = std::fs::read_to_string(ada.token_file()).unwrap();
    let browser = server.visitor().with("cookie", &format!("circolo_token={}", token.trim()));
    let taxi = |number: &str| json!({ "kind": "taxi", "number": number });
    for (name, value) in [
        ("origin", "https://elsewhere.example"),
        ("origin", "http://127.0.0.1:1"),
        ("origin", &format!("{}.elsewhere.example", server.url)),
        ("origin", "null"),
        ("sec-fetch-site", "cross-site"),
        ("sec-fetch-site", "same-site"),
    ] {
        for path in ["/api/vehicles", "/api/logout", "/api/login"] {
            browser.with(name, value).post(path, taxi("X")).refused(403, "forbidden");
        }
    }
    browser
        .with("content-type", "text/plain")
        .post("/api/vehicles", taxi("X"))
        .refused(415, "invalid_input");
    browser.with("origin", &server.url).post("/api/vehicles", taxi("T1")).ok();
    let proxied =
        browser.with("origin", "https://club.example").with("x-forwarded-host", "club.example");
    proxied.post("/api/vehicles", taxi("T2")).ok();
    server.client(&ada).post("/api/vehicles", taxi("T3")).ok();
    assert_eq!(column(&ada.json("vehicle list"), "number"), ["T1", "T2", "T3"]);
}

#[test]
fn a_name_that_was_pointed_at_this_machine_gets_no_answer() {
    let ada = admin();
    let server = Server::start(&ada);
    let port = server.url.rsplit(':').next().unwrap();
    let naming = |host: &str| server.client(&ada).with("host", &format!("{host}:{port}"));
    for host in ["elsewhere.example", "localhost.elsewhere.example", "127.0.0.1.elsewhere.example"]
    {
        naming(host).get("/").refused(403, "forbidden");
        naming(host).with("x-forwarded-for", "192.0.2.1").get("/api/me").refused(403, "forbidden");
    }
    for host in ["localhost", "LOCALHOST", "127.0.0.1", "[::1]"] {
        naming(host).get("/api/me").ok();
    }
    Server::start_with(&ada, "--behind-proxy")
        .client(&ada)
        .with("host", "club.example")
        .get("/api/me")
        .ok();
}

#[test]
fn pages_carry_a_policy_and_show_users_text_as_text() {
    let ada = admin();
    ada.ok(r#"settings name '"><script>{{ join_code }}'"#);
    ada.ok("vehicle add taxi T1");
    ada.ok("reserve T1 --passenger '<script>'");
    let server = Server::start(&ada);
    let client = server.client(&ada);
    for path in ["/", "/api/me", "/nothing", "/api/trips/1/manifest.html"] {
        let answer = client.get(path);
        let policy = answer.header("content-security-policy");
        assert!(policy.contains("frame-ancestors 'none'") && !policy.contains("unsafe"), "{path}");
        assert_eq!(answer.header("x-content-type-options"), "nosniff");
        assert_eq!(answer.header("cache-control") == "no-store", path != "/");
        assert!(!answer.text.contains("<script>"), "{answer:?}");
    }
    assert!(client.get("/").text.contains("&#34;&#62;&#60;script&#62;{{ join_code }}\""));
    let page = client.get("/api/trips/1/manifest.html");
    let style = page.text.split_once("<style>").unwrap().1.split_once("</style>").unwrap().0;
    let hash = BASE64_STANDARD.encode(Sha256::digest(style));
    assert!(page.header("content-security-policy").contains(&format!("style-src 'sha256-{hash}'")));
}

#[test]
fn whatever_cannot_be_read_is_refused_in_json() {
    let ada = admin();
    let server = Server::start(&ada);
    let client = server.client(&ada);
    client.get("/api/nothing").refused(404, "not_found");
    for path in ["/api/me", "/api/openapi.json", "/"] {
        client.send("DELETE", path, Value::Null).refused(405, "usage");
    }
    for path in [
        "trips/x",
        "trips/99999999999999999999",
        "members/%ff",
        "trips?history=maybe",
        "games?limit=-1",
    ] {
        client.get(&format!("/api/{path}")).refused(400, "invalid_input");
    }
    let deep = format!(r#"{{"replace":{}"#, "[".repeat(50_000));
    let bodies: [&[u8]; 7] = [
        b"{",
        b"[]",
        b"{} {}",
        br#"{"trip":"1"}"#,
        br#"{"sear":"1A"}"#,
        b"{\"seat\":\"\xff\"}",
        deep.as_bytes(),
    ];
    for body in bodies {
        client.try_send("POST", "/api/bookings", body).unwrap().refused(400, "invalid_input");
    }
    let marked = "\u{feff}{\"kind\":\"taxi\",\r\n\"number\":\"T1\"}\r\n";
    client.try_send("POST", "/api/vehicles", marked.as_bytes()).unwrap().ok();
}

#[test]
fn each_limit_refuses_what_is_just_past_it() {
    let ada = admin();
    ada.sign_up("bo", "Bo");
    ada.sign_up("cy", "Cy");
    ada.ok("new goose");
    let server = Server::start(&ada);
    let client = server.client(&ada);
    let padded = |bytes: usize| format!("{{}}{}", " ".repeat(bytes - 2));
    client
        .try_send("POST", "/api/bookings", padded(65_536).as_bytes())
        .unwrap()
        .refused(400, "usage");
    client
        .try_send("POST", "/api/bookings", padded(65_537).as_bytes())
        .unwrap()
        .refused(413, "limit_exceeded");
    for (path, body) in [
        ("games/1/moves", json!({ "turn": 0, "moves": vec!["roll"; 1001] })),
        ("tournaments", json!({ "game": "highest", "rounds": 100_000_001 })),
        (
            "leagues",
            json!({ "game": "highest", "rounds": 33_333_334, "members": ["ada", "bo", "cy"] }),
        ),
    ] {
        client.post(&format!("/api/{path}"), body).refused(400, "limit_exceeded");
    }
    for query in ["limit=0", "limit=10001", "offset=100001"] {
        client.get(&format!("/api/members?{query}")).refused(400, "limit_exceeded");
    }
    let roster = format!("id,name,notes\ndi,Di,{}\n", "x".repeat(100_000));
    let imported =
        client.post("/api/roster", json!({ "file": BASE64_STANDARD.encode(roster) })).ok();
    assert_eq!(column(&imported, "status"), ["new"]);
}

#[test]
fn a_huge_body_is_refused_before_it_is_sent() {
    let server = Server::start(&admin());
    let mut stream = server.connect();
    write!(
        stream,
        "POST /api/login HTTP/1.1\r\nhost: localhost\r\ncontent-length: 9999999999\r\n\r\n"
    )
    .unwrap();
    let mut status = [0; 12];
    stream.read_exact(&mut status).unwrap();
    assert_eq!(&status, b"HTTP/1.1 413");
}

#[test]
fn a_refusal_reaches_a_client_that_is_still_sending() {
    let server = Server::start(&admin());
    let visitor = server.visitor();
    for bytes in [2, 60_000, 8 << 20, 2] {
        let refusal = visitor.try_send("POST", "/api/roster", &vec![b' '; bytes]).unwrap();
        assert_eq!(refusal.header("connection") == "close", bytes > 65_536);
        refusal.refused(401, "login_required");
    }
}

#[test]
fn idle_and_half_sent_connections_make_way_for_a_real_one() {
    let ada = admin();
    let server = Server::start(&ada);
    let openings = ["", "GET / HTT", "POST /api/login HTTP/1.1\r\ncontent-length: 9\r\n\r\n{"];
    let open = |opening: &&str| {
        let mut stream = server.connect();
        stream.write_all(opening.as_bytes()).unwrap();
        stream
    };
    let idlers: Vec<TcpStream> = openings.iter().cycle().take(920).map(open).collect();
    server.client(&ada).get("/api/me").ok();
    let is_dropped = |mut stream: &TcpStream| {
        stream.set_nonblocking(true).unwrap();
        !stream.read(&mut [0]).is_err_and(|error| error.kind() == std::io::ErrorKind::WouldBlock)
    };
    assert!(idlers.iter().any(is_dropped));
}

#[test]
fn one_member_cannot_queue_many_simulations() {
    let ada = admin();
    let server = Server::start(&ada);
    let long = json!({ "game": "highest", "rounds": 3_000_000 });
    let statuses =
        side_by_side(12, |_| server.client(&ada).post("/api/tournaments", long.clone()).status);
    let count = |wanted| statuses.iter().filter(|status| **status == wanted).count();
    assert!(count(200) >= 2 && count(429) >= 1 && count(200) + count(429) == 12, "{statuses:?}");
    assert_eq!(column(&ada.json("tournament list"), "id").len(), count(200));
}

#[test]
fn a_refusal_names_no_type_of_the_parsers_and_no_flag() {
    let ada = admin();
    ada.ok("vehicle add taxi T1");
    ada.ok("reserve T1");
    let server = Server::start(&ada);
    let client = server.client(&ada);
    let tournament = |body| client.post("/api/tournaments", body);
    for (answer, said) in [
        (
            tournament(json!({ "game": "equal", "rounds": 1.5 })),
            r#""rounds" must be a whole number"#,
        ),
        (
            tournament(json!({ "game": "equal", "rounds": -1 })),
            r#""rounds" must be a whole number"#,
        ),
        (
            tournament(json!({ "game": "equal", "rounds": 1e30 })),
            r#""rounds" must be a whole number"#,
        ),
        (tournament(json!({ "game": 3, "rounds": 1 })), r#""game" must be text"#),
        (tournament(json!({ "game": "equal" })), r#""rounds" is missing"#),
        (tournament(json!({ "colour": 1 })), r#""colour" is not one of its fields"#),
        (
            client.try_send("POST", "/api/tournaments", b"{\"game\": }").unwrap(),
            "not well-formed JSON, at line 1",
        ),
        (
            client.post("/api/vehicles", json!({ "kind": "bus", "number": "B", "rows": 1e10 })),
            r#""rows" must be a whole number"#,
        ),
        (
            client.post("/api/bookings", json!({ "replace": "x" })),
            r#""replace" must be true, false or"#,
        ),
        (
            client.try_send("POST", "/api/bookings", br#"{"trip": 1, "trip": 2}"#).unwrap(),
            r#""trip" is given twice"#,
        ),
        (client.post("/api/bookings", json!({ "members": "bo" })), r#""members" must be a list"#),
        (
            client.post("/api/vehicles", json!({ "kind": "van" })),
            r#""kind" must be taxi, bus or car"#,
        ),
        (
            client.send("PATCH", "/api/trips/1", json!({ "seen": { "at": "soon" } })),
            r#""at" must be as /api/openapi.json describes it"#,
        ),
        (client.get("/api/trips/soon"), r#""soon" must be a whole number"#),
        (client.get("/api/trips?limit=ten"), r#""limit" must be a whole number"#),
        (client.get("/api/trips?history=yes"), r#""history" must be true or false"#),
        (tournament(json!({ "game": "briscola", "rounds": 1 })), "trump"),
        (
            client.post("/api/bookings", json!({ "vehicle": "T1", "passengers": ["Mia"] })),
            "waiting list",
        ),
        (
            client.post(
                "/api/games",
                json!({ "game": "mastermind", "secret": "RRRR", "no_repeats": true }),
            ),
            "colour",
        ),
    ] {
        let error =
            serde_json::from_str::<serde_json::Value>(&answer.text).unwrap()["error"].take();
        let words =
            format!("{} {}", error["message"].as_str().unwrap(), error["hint"].as_str().unwrap());
        assert!(words.contains(said), "{words}");
        assert!(
            ["expected", "u64", "i64", "--", "`"].iter().all(|raw| !words.contains(raw)),
            "{words}"
        );
    }
}
