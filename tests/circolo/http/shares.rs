//! One member cannot take the whole server. How long the others wait is in `benches/stalls/`.

use serde_json::json;

use crate::harness::{User, admin, column};
use crate::server::{Server, side_by_side, status_of, wait_until};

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
    let book = |user: &User| server.ask(&user.token(), "POST /api/bookings", &guest);
    let mut adas: Vec<_> = (0..513).map(|_| book(&ada)).collect();
    wait_until(|| server.log().contains("/api/bookings 429"));
    let mut bos = book(&bo);
    // By the time that a later request is answered, Bo's is in line.
    for _ in 0..3 {
        server.client(&bo).get("/api/me").ok();
    }
    lock.execute_batch("COMMIT").unwrap();

    assert_eq!(status_of(&mut bos), "200");
    assert_eq!(adas.iter_mut().map(status_of).filter(|status| status == "200").count(), 512);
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
        [&ada, &phone, &ada].map(|user| server.ask(&user.token(), &route, &json!({}))).into();
    let made = || server.log().matches("/manifest 200").count();
    wait_until(|| made() > 0);
    let mut bos = server.ask(&bo.token(), &route, &json!({}));
    assert_eq!(status_of(&mut bos), "200");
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
        .map(|number| server.ask(&format!("{number:064}"), "GET /api/trips", &json!({})))
        .collect();
    client.get("/api/trips").ok();
    for mut stream in flood {
        assert!(["401", "429"].contains(&&*status_of(&mut stream)));
    }
}
