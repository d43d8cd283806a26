//! Floors, stops, rules, copies, cars and cancelled trips in the pages.

use std::time::SystemTime;

use chrono::DateTime;
use fantoccini::key::Key;
use serde_json::json;

use super::{outing, seats};
use crate::browser::Browser;
use crate::harness::{PASSWORD, admin, column, newcomer};
use crate::server::Server;
use crate::ski_season::{club, must_be_whole};

#[test]
fn eight_sundays_are_planned_and_booked_across_a_clock_change() {
    let (ada, bo) = club();
    let planning = Server::start(&ada);
    let browser = Browser::of("ada", &planning, "#/rides");
    browser.click("Add a trip");
    browser.submit(&[("Number", "C1"), ("Model", "coach-53")], "Add the vehicle");
    browser.click("Title, stops and return");
    for (time, name) in [("06:45", "Station"), ("07:00", "Mill")] {
        browser.click("Add a stop");
        browser.eval(&format!(
            "[...document.querySelectorAll('.stop input')].slice(-2)
                .forEach((box, index) => box.value = {}[index])",
            json!([time, name])
        ));
    }
    browser.click("Booking rules");
    browser.tick("Hold freed seats");
    let trip = [
        ("From", "Square"),
        ("To", "Livigno"),
        ("Date", "2027-03-07"),
        ("Club time", "06:30"),
        ("Title", "Ski Sunday"),
        ("Description", "Bring skis.\nPrices: https://example.org/ski."),
        ("Back at", "19:30"),
        ("Opens on", "2027-03-01"),
        ("Opens at", "20:00"),
        ("Closes on", "2027-03-06"),
        ("Closes at", "12:00"),
        ("Guests from", "2027-03-04"),
        ("Guests' time", "20:00"),
        ("Most places", "3"),
    ];
    browser.submit(&trip, "Add the trip");
    browser.click("Copy");
    browser.submit(&[("Number of weeks", "7")], "Make the copies");
    browser.sees("7 copies are made");
    drop((browser, planning));

    let booking = Server::start(&bo);
    let browser = Browser::of("bo", &booking, "#/rides/6");
    browser.sees("Booking opens in 3 days");
    browser.visit("#/rides/5");
    browser.click("Book any seat");
    browser.click("Add a guest");
    browser.click("Add a note");
    let party = [("Guest's name", "Mia"), ("Getting on at", "Mill"), ("Note", "Two pairs of skis")];
    browser.submit(&party, "Book");
    browser.click("OK");
    browser.sees("07:00 Mill Your stop");
    for width in [320, 360] {
        browser.resize(width);
        let map = "document.querySelector('.vehicle .scrolls')";
        assert_eq!(
            browser.eval(&format!("{map}.scrollWidth > {map}.clientWidth")),
            false,
            "{width}"
        );
    }
    browser.visit("#/bookings");
    browser.sees("Pick-up at Mill, 07:00");
    must_be_whole(&ada, &bo);
}

#[test]
fn seats_are_tapped_in_and_out_and_the_arrow_keys_follow_the_floor() {
    let ada = admin();
    let server = Server::start(&ada);
    let browser = Browser::of("ada", &server, "#/vehicles");
    browser.click("Add a vehicle");
    browser.fill("Kind", "car");
    browser.sees("4 seats");
    browser.click("Seat 2B");
    browser.click("Gap 2 in row 1");
    browser.click("Add a row");
    browser.tick("A tap keeps a seat back");
    browser.click("Seat 1B");
    browser.sees("6 seats, of which 1 kept back");
    browser.submit(&[("Number", "K1")], "Add the vehicle");
    browser.sees("Car K1");
    assert_eq!(ada.json("vehicle list")[0]["layout"], "_ox/_oo/o_o");

    browser.visit("#/rides/1");
    browser.offers("1B kept back");
    browser.eval("probe.control('1B').focus()");
    for (key, seat) in [(Key::Down, "2B"), (Key::Down, "3B"), (Key::Left, "3A"), (Key::Up, "2A")] {
        browser.keys([key.into()]);
        browser.until(&format!("document.activeElement.ariaLabel.startsWith('{seat}')"));
    }
}

#[test]
fn an_open_page_counts_down_by_the_club_s_clock_and_comes_alive() {
    let ada = newcomer().at("");
    ada.feed("signup ada --name Ada --password-stdin", PASSWORD).ok();
    ada.sign_up("bob", "Bob");
    ada.ok("vehicle add bus B1");
    let server = Server::start(&ada);
    let browser = Browser::of("bob", &server, "#/me");
    browser.eval("void (Date.now = () => 0)");
    let now = SystemTime::UNIX_EPOCH.elapsed().unwrap().as_secs() as i64;
    let [opens, at] =
        [12, 86_400].map(|it| DateTime::from_timestamp(now + it, 0).unwrap().to_rfc3339());
    ada.ok(&format!("trip add B1 --at {at} --opens {opens}"));
    browser.visit("#/rides/2");
    browser.sees("Booking opens in 00:00:0");
    assert!(!browser.text().contains("Book any seat"));
    browser.click("Book any seat");
    browser.click("Book");
    browser.offers("1A Bob, yours");
    assert!(!browser.text().contains("Booking opens"));
}

#[test]
fn only_web_addresses_in_a_description_become_links() {
    let (ada, _, server) = outing();
    let about =
        "<b>Hi</b> javascript:alert(1)\n(see https://example.org/a?b=1&c=2), or www.example.org.";
    ada.ok(&format!("trip edit 2 --about '{about}'"));
    let browser = Browser::of("bob", &server, "#/rides/2");
    browser.sees("<b>Hi</b>");
    assert_eq!(browser.eval("document.querySelector('.about').innerText"), about);
    assert_eq!(
        browser.eval("[...document.querySelectorAll('.about *')].map((it) => it.href)"),
        json!(["https://example.org/a?b=1&c=2", "https://www.example.org/"])
    );
}

#[test]
fn an_edit_sends_only_what_was_changed_and_asks_which_return_is_meant() {
    let (ada, _, server) = outing();
    ada.ok(
        "trip edit 2 --at '2027-10-30 20:00' --stop '20:30 Mill' --stop '01:00 Inn' --most-seats 2",
    );
    let browser = Browser::of("ada", &server, "#/rides/2");
    browser.click("Edit");
    ada.ok("trip edit 2 --title Theirs");
    browser.submit(&[("Club time", "20:15"), ("Back at", "02:30"), ("Most places", "")], "Save");
    browser.sees("02:30 comes twice");
    browser.tick("The second");
    browser.click("Save");
    browser.sees("The trip is saved");
    let trip = ada.json("trip show 2");
    assert_eq!(
        column(&trip["stops"], "at"),
        ["2027-10-30T20:45:00+02:00", "2027-10-31T01:15:00+02:00"]
    );
    assert_eq!(
        json!([trip["title"], trip["back"], trip["most_seats"]]),
        json!(["Theirs", "2027-10-31T02:30:00+01:00", null])
    );
}

#[test]
fn the_queue_says_which_rule_holds_and_an_organiser_seats_someone_out_of_turn() {
    let (ada, bob, server) = outing();
    ada.ok("reserve B1 --passenger A --passenger B --passenger C --passenger D");
    bob.ok("reserve B1 --passenger Mia --passenger Leo --wait");
    let browser = Browser::of("bob", &server, "#/rides/2");
    browser.sees("later bookings can pass it");
    ada.ok("trip edit 2 --hold-for-queue");
    ada.ok("cancel B1 2B");
    browser.sees("held for the party first in line, until it fits.");
    assert!(!browser.text().contains("can pass it"));
    browser.click("2B held for the queue");
    browser.click("Join");
    browser.sees("Bob has place 3");

    let browser = Browser::of("ada", &server, "#/rides/2");
    browser.click_first(".rows li:last-child button");
    browser.click("Seat out of turn");
    browser.click("2B held");
    browser.click("Give the seat");
    browser.click("1A A");
    browser.click("Cancel the booking");
    browser.tick("The whole party: A, B, C");
    browser.click("Cancel the booking");
    browser.sees("Mia leaves the waiting list");
    assert_eq!(seats(&ada), ["Mia", "Leo", "-", "Bob"]);
}

#[test]
fn a_member_changes_their_stop_even_if_the_reply_is_lost() {
    let (ada, bob, server) = outing();
    ada.ok("trip edit 2 --stop '09:00 Mill'");
    bob.ok("reserve B1 --for bob --passenger Mia");
    let browser = Browser::of("bob", &server, "#/rides/2");
    browser.click("1A Bob");
    browser.click("Change the stop or the note");
    browser.tick("The whole party");
    browser.lose_replies(1);
    browser.submit(&[("Getting on at", "Mill")], "Save");
    browser.sees("The booking is saved");
    assert_eq!(column(&ada.json("reservations"), "stop"), ["Mill", "Mill"]);
}

#[test]
fn a_car_is_offered_accepted_and_taken_off_by_its_owner() {
    let (ada, bob, server) = outing();
    let owner = Browser::of("bob", &server, "#/rides/2");
    owner.offers("1A free");
    assert!(!owner.text().contains("car"));
    bob.ok("vehicle add car K1");
    owner.click("Offer my car");
    owner.offers("Withdraw");

    let organiser = Browser::of("ada", &server, "#/rides/2");
    organiser.click("Accept");
    organiser.click("Add to the trip");
    organiser.offers("Take a vehicle off");
    ada.ok("reserve K1 1A");
    owner.click("Take my car off");
    assert!(!owner.text().contains("Cancel the trip"));
    owner.click("See who would move");
    owner.sees("Ada moves from seat 1A on K1");
    owner.click("Take it off");
    owner.offers("Offer my car");
    assert_eq!(seats(&ada), ["Ada", "-", "-", "-"]);
}

#[test]
fn a_cancelled_trip_shows_its_reason_keeps_its_list_and_reopens() {
    let (_, bob, server) = outing();
    bob.ok("member edit --phone 5550101");
    bob.ok("reserve B1 2A");
    let organiser = Browser::of("ada", &server, "#/rides/2");
    organiser.click("Cancel the trip");
    organiser.submit(&[("Reason", "No boat")], "Cancel the trip");
    organiser.click("OK");
    organiser.sees("Bob Seat 2A on B1 5550101");

    let passenger = Browser::of("bob", &server, "#/rides");
    let card = "Cancelled: To Como Sat 3 Apr 2027, 08:30 No boat";
    passenger.sees(card);
    passenger.visit("#/bookings");
    passenger.sees(card);
    passenger.click("Cancelled: To Como");
    passenger.sees("This trip is cancelled. No boat");
    assert!(!passenger.text().contains("Reopen"));

    organiser.click("Reopen the trip");
    organiser.click("Reopen the trip");
    passenger.offers("2A Bob, yours");
}
