//! Who the booking form books.

use super::{outing, seats};
use crate::browser::Browser;

fn add_guest(browser: &Browser, name: &str) {
    browser.click("Add a guest");
    browser.keys(name.chars());
}

#[test]
fn a_member_who_has_a_seat_is_not_ticked_and_is_asked_before_getting_another() {
    let (ada, bob, server) = outing();
    bob.ok("reserve B1 1A");
    let browser = Browser::of("bob", &server, "#/rides/2");
    browser.click("1B free");
    browser.sees("You already have seat 1A on B1.");
    add_guest(&browser, "Gina");
    browser.tick("Bob (me)");
    browser.click("Book");
    browser.sees("Book all the same?");
    browser.click("Go back");
    browser.sees("Nothing was changed.");
    assert_eq!(seats(&ada), ["Bob", "-", "-", "-"]);
    browser.tick("Bob (me)");
    browser.click("Book");
    browser.offers("1B Gina");
    assert_eq!(seats(&ada), ["Bob", "Gina", "-", "-"]);
}

#[test]
fn a_seat_that_is_given_away_cannot_go_to_the_giver() {
    let (ada, bob, server) = outing();
    bob.ok("reserve B1 1A");
    let browser = Browser::of("bob", &server, "#/rides/2");
    for name in ["1A Bob", "Give the seat to someone else", "Give the seat"] {
        browser.click(name);
    }
    browser.sees("Nobody is riding.");
    assert!(!browser.text().contains("(me)"));
    add_guest(&browser, "Gina");
    browser.click("Give the seat");
    browser.sees("Gina has seat 1A on B1. The booking of Bob is cancelled.");
    assert_eq!(seats(&ada), ["Gina", "-", "-", "-"]);
}

#[test]
fn a_blank_guest_is_pointed_out_and_nobody_is_booked() {
    let (ada, _, server) = outing();
    let browser = Browser::of("bob", &server, "#/rides/2");
    browser.click("1A free");
    add_guest(&browser, " ");
    browser.click("Book");
    browser.sees("A guest's name is empty.");
    assert_eq!(seats(&ada), ["-"; 4]);
}

#[test]
fn the_loser_of_a_race_keeps_the_party_for_another_seat_and_for_the_waiting_list() {
    let (ada, bob, server) = outing();
    let browser = Browser::of("bob", &server, "#/rides/2");
    browser.click("1A free");
    add_guest(&browser, "Gina");
    ada.ok("reserve B1 1A");
    browser.click("Book");
    browser.sees("Seat 1A on B1 is taken by Ada, on trip 2");
    browser.click("Go back");

    browser.click("2A free");
    assert_eq!(browser.until("probe.field(\"Guest's name\")?.value"), "Gina");
    ada.ok("reserve B1 --passenger B --passenger C --passenger D");
    browser.click("Book");
    browser.click("Join");
    browser.sees("Gina has place 2 on the waiting list.");
    assert_eq!(bob.json("trip list")[0]["waiting"], 2);
}
