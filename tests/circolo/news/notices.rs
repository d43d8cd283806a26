//! One notice for a change, with the news first, and unread until it is dismissed.

use serde_json::json;

use super::club;
use crate::harness::{User, column, says};
use crate::server::Server;

const TRIP: &str = "This is trip 2 (Sat 2027-05-01";

fn unread(user: &User) -> Vec<String> {
    column(&user.json("notices --unread"), "text")
}

#[test]
fn an_edit_that_moves_a_trip_its_stop_and_its_return_is_one_notice_with_the_time_first() {
    let (ada, bo, _) = club();
    ada.ok("trip edit 2 --back 19:00");
    bo.ok("reserve B1 --for bo --passenger Mia --stop Station");
    ada.ok("trip edit 2 --at '2027-05-01 10:15' --back 20:00");
    assert_eq!(
        unread(&bo),
        [format!(
            "Tivoli now leaves at 10:15, not 08:30. Your trip is now due back Sat 2027-05-01 20:00. \
             Bo now gets on at Station, Sat 2027-05-01 10:30. \
             Mia now gets on at Station, Sat 2027-05-01 10:30. \
             {TRIP} 10:15, Rome to Tivoli), changed by Ada."
        )]
    );
}

#[test]
fn each_change_of_day_or_place_says_the_new_and_the_old() {
    let (ada, bo, _) = club();
    bo.ok("reserve B1");
    for (change, news) in [
        (
            "--at '2027-05-02 08:30'",
            "Tivoli now leaves on Sun 2027-05-02 08:30, not Sat 2027-05-01 08:30.",
        ),
        ("--from Square", "Tivoli now leaves from Square, not Rome."),
        ("--from ''", "Tivoli is no longer said to leave from Square."),
        ("--to Ostia", "Trip 2 now goes to Ostia, not Tivoli."),
    ] {
        ada.ok(&format!("trip edit 2 {change}"));
        assert!(unread(&bo)[0].starts_with(news), "{:?}", unread(&bo));
    }
}

#[test]
fn a_cancelled_trip_is_one_notice_for_a_whole_family() {
    let (ada, bo, _) = club();
    ada.ok("member add mia --name Mia --guardian bo");
    bo.ok("reserve B1 --for bo --for mia");
    ada.ok("trip cancel 2 --reason Snow --yes");
    assert_eq!(
        unread(&bo),
        [format!(
            "Tivoli on Sat 2027-05-01 08:30 is cancelled. The reason given is “Snow”. \
             Bo no longer has seat 1A on B1. Mia no longer has seat 1B on B1. \
             {TRIP} 08:30, Rome to Tivoli), changed by Ada."
        )]
    );
}

#[test]
fn a_loss_comes_before_newer_news_until_it_is_made_good() {
    let (ada, bo, _) = club();
    bo.ok("reserve B1");
    ada.ok("announce Oldest");
    ada.ok("trip cancel 2 --yes");
    ada.ok("announce Newest");
    let starts = || Vec::from_iter(unread(&bo).iter().map(|text| text[..6].to_owned()));
    assert_eq!(starts(), ["Tivoli", "Newest", "Oldest"]);
    assert_eq!(column(&bo.json("notices --unread"), "urgent"), ["true", "false", "false"]);
    ada.ok("trip reopen 2");
    assert_eq!(starts(), ["The tr", "Newest", "Tivoli", "Oldest"]);
}

#[test]
fn within_a_notice_a_lost_seat_comes_before_a_changed_one() {
    let (ada, bo, _) = club();
    bo.ok("reserve B1 1A");
    bo.ok("reserve B1 1B --passenger Mia");
    ada.ok("vehicle add taxi T1");
    ada.ok("trip swap 2 B1 T1 --yes");
    let [notice] = unread(&bo).try_into().unwrap();
    assert!(notice.starts_with("Mia loses seat 1B on B1"), "{notice}");
    says(&notice, "Bo moves from seat 1A on B1 to seat 1A on T1.");
}

#[test]
fn a_notice_stays_unread_when_it_is_printed_or_fetched_and_goes_when_it_is_dismissed() {
    let (ada, bo, cy) = club();
    ada.ok("reserve B1 --for bo");
    let server = Server::start(&ada.on_the_file());
    let (client, count) = (server.client(&bo), || unread(&bo).len());
    assert_eq!(client.get("/api/notices/unread").ok()["count"], 1);
    says(&bo.run("whoami").stderr, "notice: Bo is given seat 1A");
    assert_eq!((bo.run("whoami").stderr.as_str(), count()), ("", 1));

    let id = bo.json("notices")[0]["id"].clone();
    cy.refused(&format!("notices --dismiss {id}"), "not_found");
    assert_eq!(count(), 1);
    for _ in 0..2 {
        assert_eq!(bo.ok(&format!("notices --dismiss {id}")), "No notice is unread now.\n");
    }
    assert_eq!(column(&bo.json("notices"), "unread"), ["false"]);
}

#[test]
fn dismissing_all_from_a_stale_page_leaves_what_came_since() {
    let (ada, bo, _) = club();
    let server = Server::start(&ada.on_the_file());
    ada.ok("announce One");
    ada.ok("announce Two");
    let through = bo.json("notices")[0]["id"].clone();
    ada.ok("announce Three");
    let left = server.client(&bo).post("/api/notices/dismiss", json!({ "through": through })).ok();
    assert_eq!(
        (&left["count"], &left["first"]["text"]),
        (&json!(1), &json!("Three\n— Ada, to the club"))
    );
    says(&bo.ok("notices --dismiss"), "Three");
    assert!(unread(&bo).is_empty());
}

#[test]
fn the_menu_counts_the_unread_and_dismisses_them() {
    let (ada, bo, _) = club();
    ada.ok("announce 'Hall closed'");
    let run = bo.feed("", "n\n1\ny\n5\n5\n");
    says(&run.stdout, "Hall closed");
    assert_eq!(run.stderr.matches("n News (1 unread)").count(), 1, "{run:?}");
    assert!(!run.stderr.contains("Mail") && unread(&bo).is_empty(), "{run:?}");
}
