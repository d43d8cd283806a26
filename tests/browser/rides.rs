mod parties;
mod questions;
mod seasons;
mod times;

use fantoccini::key::Key;

use crate::browser::Browser;
use crate::harness::{PASSWORD, User, admin, column};
use crate::server::Server;

/// How questions and replies name the trip of `outing`.
pub const TRIP: &str = "To Como · Sat 3 Apr 2027, 08:30";

/// Ada's bus B1 is on trip 2, and Bob is a member.
pub fn outing() -> (User, User, Server) {
    let ada = admin();
    let bob = ada.sign_up("bob", "Bob");
    ada.ok("vehicle add bus B1 --rows 2 --columns 2");
    ada.ok("trip add B1 --at '2027-04-03 08:30' --to Como");
    let server = Server::start(&ada);
    (ada, bob, server)
}

pub fn seats(ada: &User) -> Vec<String> {
    column(&ada.json("seats B1"), "passenger")
}

#[test]
fn a_newcomer_signs_up_books_a_seat_and_cancels_it() {
    let (ada, _, server) = outing();
    let browser = Browser::at(&server.url);
    browser.click("Sign up");
    browser.submit(&[("Name", "Cleo"), ("ID", "BOB"), ("Password", PASSWORD)], "Sign up");
    browser.sees("is taken");
    browser.submit(&[("ID", "cleo")], "Sign up");
    browser.sees("To Como Sat 3 Apr 2027, 08:30");
    browser.visit("#/rides/2");
    browser.click("2B free");
    browser.click("Book");
    browser.offers("2B Cleo, yours");
    assert_eq!(seats(&ada), ["-", "-", "-", "Cleo"]);
    assert!(!browser.text().contains("Organise"));

    browser.visit("#/bookings");
    browser.sees("Seat 2B on B1");
    browser.click("Cancel");
    browser.click("Cancel the booking");
    browser.sees("You have no bookings");
    assert_eq!(seats(&ada), ["-"; 4]);
}

#[test]
fn whoever_loses_the_race_for_a_seat_is_told_and_the_map_follows_other_bookings() {
    let (ada, _, server) = outing();
    let browser = Browser::of("bob", &server, "#/rides/2");
    browser.click("1A free");
    browser.offers("Book");
    ada.ok("reserve B1 1A");
    browser.click("Book");
    browser.sees("Seat 1A on B1 is taken by Ada, on trip 2");
    assert!(!browser.text().contains("--"));
    browser.click("Go back");
    browser.click("1A Ada");
    browser.sees("Booked for Ada");
    assert!(!browser.text().contains("Cancel the booking"));
    browser.click("Close");

    ada.ok("reserve B1 2A --passenger Gina");
    browser.offers("2A Gina");
    assert_eq!(seats(&ada), ["Ada", "-", "Gina", "-"]);
}

#[test]
fn a_seat_is_booked_by_keyboard_alone() {
    let (ada, _, server) = outing();
    let browser = Browser::of("bob", &server, "#/rides/2");
    browser.offers("1A free");
    browser.keys([Key::Tab, Key::Tab, Key::Tab, Key::Down, Key::Right, Key::Enter].map(char::from));
    browser.sees("Who rides?");
    browser.keys([Key::Enter.into()]);
    browser.until("document.activeElement.ariaLabel === '2B Bob, yours, on B1'");
    assert_eq!(seats(&ada), ["-", "-", "-", "Bob"]);
}

#[test]
fn an_organiser_books_for_a_member_moves_a_passenger_and_replaces_one_only_when_asked() {
    let (ada, bob, server) = outing();
    bob.ok("reserve B1 1A");
    let browser = Browser::of("ada", &server, "#/rides/2");
    browser.click("1B free");
    browser.tick("Ada (me)");
    browser.click("Add a member");
    browser.submit(&[("Member's name or ID", "bob")], "Book");
    browser.sees("Bob already has seat 1A");
    browser.click("Book all the same");

    for name in ["1B Bob", "Move to another seat", "2A free"] {
        browser.click(name);
    }
    browser.click("2A Bob");
    browser.click("Give the seat to someone else");
    browser.tick("Ada (me)");
    browser.click("Give the seat");
    browser.sees("The booking of Bob is cancelled.");
    browser.click("OK");
    browser.offers("2A Ada");
    assert_eq!(seats(&ada), ["Bob", "-", "Ada", "-"]);

    for name in ["2A Ada", "Move to another seat", "1A Bob", "Replace Bob"] {
        browser.click(name);
    }
    browser.sees("cancels the booking of Bob");
    assert_eq!(seats(&ada), ["Bob", "-", "Ada", "-"]);
    browser.click("Replace");
    browser.click("OK");
    assert_eq!(seats(&ada), ["Ada", "-", "-", "-"]);
    browser.click("Who did what");
    browser.sees("cancelled by ada");
}

#[test]
fn a_trip_is_edited_extended_and_cancelled_and_its_waiting_list_can_be_left() {
    let (ada, bob, server) = outing();
    bob.ok("reserve B1 --passenger A --passenger B --passenger C --passenger D");
    bob.ok("reserve B1 --wait");
    let browser = Browser::of("ada", &server, "#/rides/2");
    browser.click("Join the waiting list");
    browser.click("Join");
    browser.sees("2 Ada You");
    browser.click("Leave");
    browser.click("Leave the list");
    browser.sees("Full 1 waiting");

    browser.click("Edit");
    browser.submit(&[("From", "Milan"), ("Club time", "09:15")], "Save");
    browser.sees("Milan to Como Sat 3 Apr 2027, 09:15");

    browser.click("Add a vehicle");
    browser.submit(&[("Kind", "taxi"), ("Number", "T/1 가")], "Add the vehicle");
    browser.click("Add to the trip");
    browser.click("OK");
    browser.offers("1A Bob, on T/1 가");

    browser.click("Cancel the trip");
    browser.sees("Cancel this trip?");
    browser.click("Cancel the trip");
    browser.click("OK");
    assert_eq!(column(&ada.json("reservations"), "id").len(), 0);
    browser.visit("#/vehicles");
    browser.click("Remove Taxi T/1 가");
    browser.click("Remove");
    browser.sees("is removed");
    assert_eq!(column(&ada.json("vehicle list"), "number"), ["B1"]);
}

#[test]
fn two_passengers_exchange_seats() {
    let (ada, bob, server) = outing();
    bob.ok("reserve B1 1A");
    bob.ok("reserve B1 2B --passenger Gina");
    let browser = Browser::of("bob", &server, "#/rides/2");
    for name in ["1A Bob", "Move to another seat", "2B Gina", "Exchange seats"] {
        browser.click(name);
    }
    browser.sees(&format!("Seats exchanged {TRIP}"));
    assert_eq!(seats(&ada), ["Gina", "-", "-", "Bob"]);
}

#[test]
fn a_trip_under_way_stays_in_the_lists_for_twelve_hours() {
    let (ada, bob, _) = outing();
    bob.ok("reserve B1 1A");
    let server = Server::start(&ada.at("2027-04-03T08:40:00+02:00"));
    let browser = Browser::of("bob", &server, "#/rides");
    browser.sees("To Como Sat 3 Apr 2027, 08:30 · B1 Under way Yours: 1A");
    browser.click("My bookings");
    browser.sees("Seat 1A on B1 Under way");

    let server = Server::start(&ada.at("2027-04-03T20:31:00+02:00"));
    Browser::of("bob", &server, "#/rides").sees("No trips are planned");
}

#[test]
fn every_question_and_reply_about_a_seat_names_its_trip() {
    let (_ada, _, server) = outing();
    let browser = Browser::of("bob", &server, "#/rides/2");
    browser.click("1A free");
    browser.sees(&format!("Seat 1A on B1 {TRIP}"));
    browser.click("Book");
    browser.sees(&format!("Bob has seat 1A on B1. {TRIP}"));
    for name in ["1A Bob", "Move to another seat", "2B free"] {
        browser.click(name);
    }
    let toast = "document.querySelector('#toasts').textContent";
    browser.until(&format!("{toast}.includes('2B') && {toast}.endsWith('{TRIP}')"));
    browser.visit("#/bookings");
    browser.click("Cancel");
    browser.sees(&format!("Cancel this booking? {TRIP} Bob gives up seat 2B on B1."));
    browser.click("Cancel the booking");
    browser.until(&format!("{toast}.includes('cancelled') && {toast}.endsWith('{TRIP}')"));
}
