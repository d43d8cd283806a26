//! One member cannot take the whole server. How long the others wait is in `benches/stalls.rs`.

use std::io::{Read, Write};
use std::net::TcpStream;

use serde_json::{Value, json};

use crate::harness::{User, admin, column};
use crate::server::{Server, side_by_side, wait_until};

fn token(user: &User) -> String {
    std::fs::read_to_string(user.token_file()).unwrap().trim().to_owned()
}

/// Leaves the reply unread.
fn ask(server: &Server, token: &str, route: &str, body: &Value) -> TcpStream {
    let (mut stream, body) = (server.connect(), body.to_string());
    let head = format!(
        "authorization: Bearer {token}\r\ncontent-type: application/json\r\nconnection: close"
    );
    let request =
        format!("{route} HTTP/1.1\r\n{head}\r\ncontent-length: {}\r\n\r\n{body}", body.len());
    stream.write_all(request.as_bytes()).unwrap();
    stream
}

fn status(stream: &mut TcpStream) -> String {
    let mut line = [0; "HTTP/1.1 200".len()];
    stream.read_exact(&mut line).unwrap();
    String::from_utf8_lossy(&line[9..]).into_owned()
}

#[test]
fn a_member_with_many_changes_waiting_gets_one_turn_and_a_bounded_share() {
    let ada = admin();
    let bo = ada.sign_up("bo", "Bo");
    ada.ok("vehicle add bus B1 --rows 100 --columns 26");
    let server = Server::start(&ada);
    for member in [&ada, &bo] {
        server.client(member).get("/api/me").ok();
    }
    let lock = ada.database();
    lock.execute_batch("BEGIN IMMEDIATE").unwrap();
    let guest = json!({ "vehicle": "B1", "passengers": ["Guest"] });
    let book = |user: &User| ask(&server, &token(user), "POST /api/bookings", &guest);
    let mut adas: Vec<_> = (0..513).map(|_| book(&ada)).collect();
    wait_until(|| server.log().contains("/api/bookings 429"));
    let mut bos = book(&bo);
    // By the time that a later request is answered, Bo's is in line.
    for _ in 0..3 {
        server.client(&bo).get("/api/me").ok();
    }
    lock.execute_batch("COMMIT").unwrap();

    assert_eq!(status(&mut bos), "200");
    assert_eq!(adas.iter_mut().map(status).filter(|status| status == "200").count(), 512);
    assert_eq!(column(&ada.json("reservations"), "booked_by")[..3], ["ada", "bo", "ada"]);
}

#[test]
fn replies_that_are_not_taken_hold_up_only_the_member_who_asked() {
    let ada = admin();
    let bo = ada.sign_up("bo", "Bo");
    let buses: Vec<_> = (0..20).map(|number| format!("{}{number}", "B".repeat(90))).collect();
    for bus in &buses {
        ada.ok(&format!("vehicle add bus {bus} --rows 100 --columns 26"));
    }
    let trip =
        ada.json(&format!("trip add {} --at '2027-05-01 08:30'", buses.join(" ")))["id"].clone();
    let server = Server::start(&ada);
    let route = format!("GET /api/trips/{trip}/manifest");
    // Her other logins have no share of their own.
    let phone = ada.other("phone");
    phone.feed("login ada --password-stdin", crate::harness::PASSWORD).ok();
    let unread: Vec<_> =
        [&ada, &phone, &ada].map(|user| ask(&server, &token(user), &route, &json!({}))).into();
    let made = || server.log().matches("/manifest 200").count();
    wait_until(|| made() > 0);
    let mut bos = ask(&server, &token(&bo), &route, &json!({}));
    assert_eq!(status(&mut bos), "200");
    drop(bos);
    server.client(&bo).post("/api/bookings", json!({ "trip": trip })).ok();
    wait_until(|| server.log().contains("/api/bookings 200"));
    assert_eq!(made(), 2);

    let taken = side_by_side(3, |number| std::io::read_to_string(&unread[number]).unwrap());
    assert!(taken.iter().all(|reply| reply.starts_with("HTTP/1.1 200") && reply.len() > 8 << 20));
}

#[test]
fn made_up_tokens_do_not_use_up_a_members_share() {
    let ada = admin();
    let server = Server::start(&ada);
    let client = server.client(&ada);
    client.get("/api/me").ok();
    let flood: Vec<_> = (0..400)
        .map(|number| ask(&server, &format!("{number:064}"), "GET /api/trips", &json!({})))
        .collect();
    client.get("/api/trips").ok();
    for mut stream in flood {
        assert!(["401", "429"].contains(&&*status(&mut stream)));
    }
}
