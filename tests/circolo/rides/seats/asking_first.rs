use serde_json::{Value, json};

use super::{assert_says, owner_of};
use crate::harness::{User, column};
use crate::rides::outings::places;
use crate::server::{Answer, Server};

/// Ada has 1A of B1 on trip 5, which T1 is on too; Mia waits for T2's undated trip, where Leo
/// sits; and T3 is the only vehicle of trip 6.
fn club() -> User {
    let ada = owner_of(&["bus B1 --rows 1", "taxi T1", "taxi T2", "taxi T3"]);
    ada.ok("trip add B1 T1 --at '2027-05-01 08:30'");
    ada.ok("trip add T3 --at '2027-05-02 08:30'");
    for line in ["B1 1A", "T2 --passenger Leo", "T2 --passenger Mia --wait"] {
        ada.ok(&format!("reserve {line}"));
    }
    ada
}

const SURPRISES: [(&str, &str); 9] = [
    ("reserve B1 --for ada --passenger Zoe", "Ada already has seat 1A on B1"),
    ("reserve B1 1A --replace", "Ada already has seat 1A on B1"),
    ("reserve T3 --wait --for ada --for ADA", "Ada is named twice"),
    ("reserve B1 --passenger a --passenger b --passenger c --passenger d", "3 in B1 and 1 in T1"),
    (
        "reserve B1 --wait --passenger a --passenger b --passenger c --passenger d --passenger e",
        "even in different vehicles",
    ),
    ("trip add T2 --at '2027-05-03 08:30'", "brings 1 booking and a waiting list of 1"),
    ("trip extend 5 T2", "leaves its undated trip 3"),
    ("vehicle remove T3", "cancels trip 6 (Sun 2027-05-02 08:30)"),
    ("vehicle remove T1", "takes its seats from trip 5"),
];

fn everything(ada: &User) -> [Value; 3] {
    ["reservations --history", "trip list --history", "vehicle list"].map(|line| ada.json(line))
}

#[test]
fn a_script_goes_on_with_a_warning() {
    let swap = ("trip swap 5 T1 T2 --yes", "leaves its undated trip 3");
    for (line, surprise) in SURPRISES.into_iter().chain([swap]) {
        let ada = club();
        let before = everything(&ada);
        let run = ada.run(line);
        assert_says(&run.stderr, &["warning:", surprise]);
        run.ok();
        assert_ne!(everything(&ada), before, "{line}");
    }
}

#[cfg(unix)]
#[test]
fn a_terminal_asks_first_and_a_no_changes_nothing() {
    use super::converse;
    use crate::server::side_by_side;

    let guest_again = ("reserve T2 --wait --passenger leo", "Leo already has seat 1A on T2");
    let cases = Vec::from_iter(SURPRISES.into_iter().chain([guest_again]));
    side_by_side(cases.len(), |number| {
        let (line, surprise) = cases[number];
        let ada = club();
        let before = everything(&ada);
        assert_says(&converse(&ada, line, &[("Go on? (y/n): ", "n")]), &[surprise]);
        assert_eq!(everything(&ada), before, "{line}");
        let shown = converse(&ada, line, &[("Go on? (y/n): ", "y")]);
        assert_eq!(shown.matches(surprise).count(), 1, "{shown}");
        assert_ne!(everything(&ada), before, "{line}");
    });
}

#[cfg(unix)]
#[test]
fn nothing_is_asked_when_nothing_would_surprise_or_the_answer_is_given() {
    let ada = club();
    for (line, reply) in [
        ("reserve B1 --passenger Zoe", "Booked"),
        ("reserve B1 --yes", "Booked"),
        ("trip add B1 --at '2027-06-01 08:30'", "Added"),
    ] {
        assert_says(&super::converse(&ada, line, &[]), &[reply]);
    }
}

#[test]
fn the_piped_menu_keeps_its_prompts_and_warns() {
    let ada = club();
    let run = ada.feed("", "3\n2\nB1\n\n1B\n12\n5\nT2\n5\n5\n");
    assert_says(&run.stderr, &["warning: Ada already has", "warning: The taxi T2 leaves"]);
    assert!(!run.stderr.contains("Go on?") && !run.stderr.contains("error"), "{run:?}");
    assert_eq!(places(&ada), ["Ada B1 1A", "Ada B1 1B", "Mia B1 1C", "Leo T2 1A"]);
}

#[test]
fn a_swap_s_preview_names_the_passengers_that_it_would_take_over() {
    let ada = club();
    let before = everything(&ada);
    assert_says(
        &ada.ok("trip swap 5 T1 T2 --dry-run"),
        &["takes over 1 booking and a waiting list of 1", "Mia leaves the waiting list"],
    );
    assert_eq!(everything(&ada), before);
}

/// Its words, and what agrees to it.
fn question(answer: Answer) -> (String, String) {
    let reply: Value = serde_json::from_str(&answer.text).unwrap();
    answer.refused(409, "needs_confirmation");
    let text = |value: &Value| value.as_str().unwrap().to_owned();
    (text(&reply["error"]["message"]), text(&reply["error"]["answers"][0]))
}

#[test]
fn over_http_a_yes_holds_only_for_the_question_that_was_asked() {
    let ada = club();
    let server = Server::start(&ada);
    let client = server.client(&ada);
    let add = |agreed: &str| {
        client.post(
            "/api/trips",
            json!({"vehicles": ["T2"], "at": "2027-05-03 08:30", "agreed": agreed}),
        )
    };
    let (words, first) = question(add(""));
    assert_eq!(question(add(&words)).1, first);
    ada.ok("reserve T2 --passenger Late --wait");
    let (words, second) = question(add(&first));
    assert_says(&words, &["a waiting list of 2"]);
    let added = add(&second).ok();
    assert_eq!(json!([added["id"], added["waiting"], added["warnings"]]), json!([7, 2, []]));

    let again = |agreed: &str| client.post("/api/bookings", json!({"trip": 5, "agreed": agreed}));
    assert_eq!(again(&question(again("")).1).ok()[0]["warning"], Value::Null);

    let remove =
        |query: &str| client.send("DELETE", &format!("/api/vehicles/T3{query}"), Value::Null);
    assert_says(&question(remove("?agreed=")).0, &["cancels trip 6"]);
    let removed = remove("").ok();
    assert_eq!(removed["cancelled_trips"], json!([6]));
    assert_says(removed["warnings"][0].as_str().unwrap(), &["cancels trip 6"]);
    assert_eq!(column(&ada.json("trip list"), "id"), ["5", "7"]);
}
