//! What is asked before a change that does more than it says.

use super::{TRIP, outing, seats};
use crate::browser::Browser;
use crate::harness::column;

#[test]
fn a_party_is_split_between_vehicles_only_once_that_is_agreed() {
    let (ada, _, server) = outing();
    ada.ok("reserve B1 --passenger A --passenger B --passenger C");
    ada.ok("vehicle add taxi T1");
    ada.ok("trip extend 2 T1");
    let browser = Browser::of("bob", &server, "#/rides/2");
    browser.click("Book any seat");
    browser.click("Add a guest");
    browser.submit(&[("Guest's name", "Gina")], "Book");
    browser.sees(&format!("Book all the same? {TRIP}"));
    assert_eq!(seats(&ada)[3], "-");
    browser.click("Book all the same");
    browser.sees("Gina has seat 1A on T1.");
}

#[test]
fn a_new_trip_takes_over_an_undated_trip_s_passengers_only_once_that_is_agreed() {
    let (ada, bob, server) = outing();
    ada.ok("vehicle add taxi T1");
    bob.ok("reserve T1");
    let browser = Browser::of("ada", &server, "#/rides");
    browser.click("Add a trip");
    browser.tick("Taxi T1");
    let fields = [("To", "Lecco"), ("Date", "2027-04-10"), ("Club time", "09:00")];
    browser.submit(&fields, "Add the trip");
    browser.sees("Add it all the same?");
    assert_eq!(column(&bob.json("reservations --mine"), "to"), ["-"]);
    browser.click("Add the trip");
    browser.sees("The trip is added To Lecco · Sat 10 Apr 2027, 09:00");
    assert_eq!(column(&bob.json("reservations --mine"), "to"), ["Lecco"]);
}

#[test]
fn a_trip_s_only_vehicle_is_removed_only_once_the_trip_has_been_named() {
    let (ada, _, server) = outing();
    let browser = Browser::of("ada", &server, "#/vehicles");
    browser.click("Remove Bus B1");
    browser.click("Remove");
    browser.offers("Remove all the same");
    browser.sees("Como");
    assert_eq!(column(&ada.json("trip list"), "id"), ["2"]);
    browser.click("Remove all the same");
    browser.sees("Bus B1 is removed. Trip 2 is cancelled.");
}
