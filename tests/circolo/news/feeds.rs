//! A member's calendar at its secret address.

use serde_json::json;

use super::{SITE, club, path_of};
use crate::harness::{User, says};
use crate::server::{Server, wait_until};

fn link(user: &User, flags: &str) -> String {
    path_of(user.json(&format!("trip calendar --link {flags}"))["url"].as_str().unwrap()).to_owned()
}

/// The values of one property, in the order of the events.
fn values(server: &Server, path: &str, name: &str) -> Vec<String> {
    let answer = server.visitor().get(path);
    assert_eq!(
        (answer.status, answer.header("content-type")),
        (200, "text/calendar; charset=utf-8")
    );
    let (unfolded, start) = (answer.text.replace("\r\n ", ""), format!("{name}:"));
    unfolded.lines().filter_map(|line| line.strip_prefix(&start)).map(str::to_owned).collect()
}

#[test]
fn a_feed_holds_only_the_members_own_and_their_dependants_trips_and_follows_them() {
    let (ada, bo, cy) = club();
    ada.ok(&format!("settings public-url {SITE}"));
    ada.ok("member add mia --name Mia --guardian bo");
    for (day, to) in [(2, "Ostia"), (3, "Como"), (4, "Bari"), (5, "Pisa")] {
        ada.ok(&format!("trip add B1 --at '2027-05-0{day} 08:30' --to {to}"));
    }
    bo.ok("reserve --trip 2 --stop Station");
    cy.ok("reserve --trip 2");
    ada.ok("reserve --trip 3 --for mia");
    bo.ok("reserve --trip 4 --for cy");
    ada.ok("reserve --trip 5 --passenger A --passenger B --passenger C --passenger D");
    bo.ok("reserve --trip 5 --wait");
    let (server, feed) = (Server::start(&ada), link(&bo, ""));
    let of = |name| values(&server, &feed, name);
    assert_eq!(of("SUMMARY"), ["Rome to Tivoli", "Trip to Ostia", "Waiting list: Trip to Bari"]);
    assert_eq!(of("STATUS"), ["CONFIRMED", "CONFIRMED", "TENTATIVE"]);
    assert_eq!(
        (of("DTSTART")[0].as_str(), of("LOCATION")),
        ("20270501T064500Z", vec!["Station".to_owned()])
    );
    says(&of("DESCRIPTION")[1], "Mia: seat 1A on B1");
    assert!(!of("DESCRIPTION").concat().contains("Cy"));

    let sequence = || of("SEQUENCE")[0].parse::<i64>().unwrap();
    let before = sequence();
    bo.ok("reseat B1 1A 2A --trip 2");
    assert!(sequence() > before && of("DESCRIPTION")[0].contains("seat 2A"));
    ada.ok("trip cancel 3 --yes");
    bo.ok("cancel B1 2A --trip 2 --yes");
    assert_eq!(of("STATUS"), ["CANCELLED", "TENTATIVE"]);
}

#[test]
fn the_address_stays_until_it_is_replaced_dies_with_its_member_and_is_never_logged() {
    let (ada, bo, cy) = club();
    says(&bo.run("trip calendar --link").stderr, "works only on the server's own machine");
    ada.ok(&format!("settings public-url {SITE}"));
    let (server, first) = (Server::start(&ada), link(&bo, ""));
    assert!(link(&bo, "") == first && link(&cy, "") != first);
    let second = link(&bo, "--replace");
    let status = |path: &str| server.visitor().get(path).status;
    assert_eq!([&first, &second].map(|it| status(it)), [404, 200]);

    let client = server.client(&bo).with("idempotency-key", "once");
    let [third, again] =
        [(); 2].map(|()| client.post("/api/calendar/link", json!({ "replace": true })).ok());
    assert_eq!(third, again);
    let third = path_of(third["url"].as_str().unwrap());
    assert_eq!([&second, third].map(status), [404, 200]);
    let secrets = [&first, &second, third].map(|path| path.split('/').nth(2).unwrap());
    let public = [ada.ok("log --format json"), bo.ok("member data --format json")].concat();
    ada.ok("member remove bo --yes");
    ada.ok("member restore bo");
    assert_eq!([status(third), status(&format!("{third}/"))], [404, 404]);
    wait_until(|| server.log().contains("(no route)"));
    says(&server.log(), "GET /calendar/{secret}/trips.ics 200");
    assert!(secrets.iter().all(|it| !server.log().contains(it) && !public.contains(it)));
}
