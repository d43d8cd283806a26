//! Every route, as each kind of viewer, searched for a member's details.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::routes::{club, requests, send};
use crate::harness::User;

/// As JSON, CSV and a workbook's cells give them.
const DETAILS: [(&str, &str); 4] =
    [("email", "secret@"), ("phone", "5550199"), ("born", "1951-07-19"), ("guardian", "warden")];

/// Which of Vic's details the member who is set up this way finds in any reply or refusal.
fn seen_by(set_up: impl Fn(&User, &User) -> Option<User>) -> Vec<&'static str> {
    let (ada, bo, server) = club();
    let vic = ada.sign_up("vic", "Vic");
    ada.sign_up("warden", "Guardian");
    ada.ok("member add other --name Vic");
    ada.ok("member edit vic --email secret@example.org --phone 5550199 --born 1951-07-19");
    ada.ok("member edit vic --guardian warden");
    ada.ok("member add twin --name Twin --email secret@example.org");
    ada.ok("reserve B1 2A --for vic");
    vic.ok("tournament run highest --rounds 1 --against bo");
    // Anyone can add a trip, and book anyone on it: here trip 7, in a seat and in line.
    bo.ok("vehicle add taxi Cab");
    bo.ok("trip add Cab --at '2027-07-01 08:00'");
    bo.ok("reserve Cab --for vic");
    bo.ok("reserve Cab --for vic --wait");
    bo.ok("announce Hello --trip 7");
    let client = set_up(&ada, &bo).map_or_else(|| server.visitor(), |user| server.client(&user));

    let mut tries: Vec<(String, &str, Value)> = Vec::new();
    for (route, filling, body, _) in requests() {
        let others: &[&str] = match route.split('/').nth(2) {
            Some("members" | "opponents") => &["vic", "Vic", "vicc"],
            Some("trips") => &["7"],
            _ => &[],
        };
        let fillings = others.iter().chain([&filling]);
        tries.extend(fillings.map(|filling| (route.to_owned(), *filling, body.clone())));
    }
    for query in [
        "members?search=vic",
        "members?all=true",
        "members?removed=true",
        "seat-map?trip=7",
        "bookings?history=true",
        "log?member=vic",
        "mail?trip=7",
        "mail?member=vic",
        "mail?announcement=2",
        "announcements/2/unreached",
    ] {
        tries.push((format!("GET /api/{query}"), "", Value::Null));
    }
    let file = "TmFtZQpWaWMK";
    for (route, body) in [
        ("POST /api/bookings", json!({ "trip": 5, "members": ["vic"] })),
        ("POST /api/bookings", json!({ "trip": 7, "members": ["Vic"] })),
        ("POST /api/roster/preview", json!({ "file": file })),
        ("POST /api/login", json!({ "id": "vic", "password": "a wrong one" })),
        ("POST /api/signup", json!({ "id": "vic", "name": "Vic", "password": "long enough" })),
    ] {
        tries.push((route.to_owned(), "", body));
    }
    // Reading comes first, while every record is still there.
    tries.sort_by_key(|(route, ..)| !route.starts_with("GET"));
    let mut seen = BTreeSet::new();
    for (route, filling, body) in tries {
        // The guardian is on the list of members in their own right.
        let text = send(&client, &route, filling, body).text;
        let text = text.replace(r#""id":"warden""#, "").replace("\nwarden|", "");
        seen.extend((0..DETAILS.len()).filter(|detail| text.contains(DETAILS[*detail].1)));
    }
    seen.into_iter().map(|detail| DETAILS[detail].0).collect()
}

#[test]
fn a_visitor_another_member_and_an_unapproved_organiser_find_no_detail() {
    assert_eq!(seen_by(|_, _| None), [""; 0]);
    assert_eq!(seen_by(|ada, _| Some(ada.sign_up("cy", "Cy"))), [""; 0]);
    assert_eq!(seen_by(|_, bo| Some(bo.clone())), [""; 0]);
}

#[test]
fn the_organiser_of_an_approved_trip_finds_only_the_phone_and_who_pays() {
    // Trip 5 has fares, which a guardian pays for a member whom an organiser books.
    for (line, seen) in
        [("trip approve 7", &["phone"][..]), ("trip organisers 5 --add bo", &["phone", "guardian"])]
    {
        let organiser = |ada: &User, bo: &User| {
            ada.ok(line);
            Some(bo.clone())
        };
        assert_eq!(seen_by(organiser), seen, "{line}");
    }
}

#[test]
fn the_member_their_guardian_and_an_admin_find_them_all() {
    for id in ["vic", "warden", "ada"] {
        assert_eq!(seen_by(|ada, _| Some(ada.other(id))), DETAILS.map(|(name, _)| name), "{id}");
    }
}
