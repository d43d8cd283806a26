use serde_json::json;

use crate::browser::Browser;
use crate::harness::{PASSWORD, column};
use crate::rides::{outing, seats};

#[test]
fn a_promotion_is_noticed_at_once_and_a_demotion_even_with_no_live_events() {
    let (ada, _, server) = outing();
    let browser = Browser::of("bob", &server, "#/rides");
    browser.sees("To Como");
    ada.ok("member promote bob");
    browser.sees("You are now an admin");
    browser.eval("void (window.EventSource = class extends EventTarget { close() {} })");
    browser.eval("document.dispatchEvent(new Event('visibilitychange'))");
    browser.click("Club");
    browser.click("Settings");
    browser.fill("Club name", "Bob's own");
    ada.ok("member demote bob");
    browser.click("Save");
    browser.sees("You are no longer an admin");
    browser.click("Club");
    browser.sees("Find a member");
    assert!(!browser.text().contains("Settings"));
}

#[test]
fn a_logout_and_a_login_in_another_tab_are_noticed() {
    let (_ada, _, server) = outing();
    let browser = Browser::of("bob", &server, "#/me");
    browser.sees("Bob");
    browser.in_another_tab(&format!("{}/#/me", server.url), || {
        browser.click("Log out");
        browser.sees("Welcome");
    });
    browser.sees("Welcome");
    browser.in_another_tab(&server.url, || {
        browser.log_in("ada", PASSWORD);
        browser.sees("To Como");
    });
    browser.sees("ada · admin");
}

#[test]
fn what_a_tab_keeps_for_one_member_is_not_given_to_the_next() {
    let (ada, _, server) = outing();
    let browser = Browser::of("bob", &server, "#/me");
    let storage = |call: &str| browser.eval(&format!("circolo.need('client/storage.js').{call}"));
    let become_member = |id: &str| {
        ada.database().execute("DELETE FROM logins", []).unwrap();
        browser.reload();
        browser.log_in(id, PASSWORD);
        browser.offers("Log out");
    };
    storage("keep('sessionStorage', 'moves', 7)");
    become_member("ada");
    assert!(storage("recall('sessionStorage', 'moves')").is_null());
    become_member("bob");
    assert_eq!(storage("recall('sessionStorage', 'moves')"), 7);
}

#[test]
fn a_form_that_one_member_opened_books_nothing_once_another_is_logged_in() {
    let (ada, _, server) = outing();
    let browser = Browser::of("bob", &server, "#/bookings");
    browser.visit("#/rides/2");
    browser.click("1A free");
    browser.offers("Book");
    // With its polls held back, the page learns of the new login only through the booking.
    browser.eval("Object.defineProperty(document, 'hidden', { value: true }).hidden");
    browser.settle();
    let login = json!({ "id": "ada", "password": PASSWORD }).to_string();
    browser.eval(&format!(
        "fetch('/api/login', {{ method: 'POST', body: '{login}', \
         headers: new Headers({{ 'Content-Type': 'application/json' }}) }}).then(() => true)"
    ));
    browser.click("Book");
    browser.sees("now logged in as Ada");
    browser.sees("Organise");
    assert_eq!(seats(&ada), ["-"; 4]);
}

#[test]
fn leaving_the_waiting_list_does_not_cancel_a_seat_that_was_given_meanwhile() {
    let (ada, bob, server) = outing();
    ada.ok("reserve B1 --passenger A --passenger B --passenger C --passenger D");
    bob.ok("reserve B1 --wait");
    let browser = Browser::of("bob", &server, "#/bookings");
    browser.click("Leave");
    browser.sees("Leave the waiting list?");
    ada.ok("cancel B1 2A");
    browser.click("Leave the list");
    browser.sees("This changed meanwhile");
    browser.click("OK");
    browser.sees("Seat 2A on B1");
    assert_eq!(seats(&ada), ["A", "B", "Bob", "D"]);
}

#[test]
fn saving_a_trip_keeps_what_another_organiser_changed_meanwhile() {
    let (ada, _, server) = outing();
    let browser = Browser::of("ada", &server, "#/rides/2");
    browser.click("Edit");
    browser.fill("Club time", "09:15");
    ada.ok("trip edit 2 --to Lecco");
    browser.click("Save");
    browser.sees("To Lecco Sat 3 Apr 2027, 09:15");

    browser.click("Edit");
    browser.fill("To", "Bellagio");
    ada.ok("trip edit 2 --to Varenna");
    browser.click("Save");
    browser.sees("This changed meanwhile");
    assert_eq!(column(&ada.json("trip list"), "to"), ["Varenna"]);
}

#[test]
fn a_seat_is_not_booked_on_a_trip_that_has_moved_until_the_new_time_is_seen() {
    let (ada, _, server) = outing();
    let browser = Browser::of("bob", &server, "#/rides/2");
    browser.click("2B free");
    browser.offers("Book");
    ada.ok("trip edit 2 --at '2027-04-04 07:00'");
    browser.click("Book");
    browser.sees("Seat 2B on B1 To Como · Sun 4 Apr 2027, 07:00");
    assert_eq!(seats(&ada), ["-"; 4]);
    browser.click("Book");
    browser.offers("2B Bob");
}

#[test]
fn a_trip_is_not_cancelled_with_more_bookings_than_the_question_told_of() {
    let (ada, bob, server) = outing();
    let browser = Browser::of("ada", &server, "#/rides/2");
    browser.click("Cancel the trip");
    browser.sees("Nobody is booked on it.");
    bob.ok("reserve B1");
    browser.click("Cancel the trip");
    browser.sees("This changed meanwhile");
    assert_eq!(seats(&ada)[0], "Bob");
}
