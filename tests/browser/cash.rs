//! Fares and the cash book in the pages.

use serde_json::json;

use crate::browser::Browser;
use crate::harness::{User, column};
use crate::rides::outing;
use crate::server::Server;

/// Trip 2 costs 25, 30 for a guest and 12.50 for a child.
pub fn with_fares() -> (User, User, Server) {
    let (ada, bob, server) = outing();
    ada.ok("settings currency EUR");
    ada.ok("trip edit 2 --fare 25 --fare guest=30 --fare child=12.50");
    (ada, bob, server)
}

pub fn owes(ada: &User) -> Vec<String> {
    column(&ada.json("balances"), "owes")
}

#[test]
fn an_admin_sets_a_currency_and_only_then_do_the_pages_speak_of_money() {
    let (ada, _, server) = outing();
    let browser = Browser::of("ada", &server, "#/rides/2");
    browser.click("Edit");
    browser.sees("Booking rules");
    assert!(["Fares", "paid"].iter().all(|word| !browser.text().contains(word)));
    browser.visit("#/bookings");
    browser.sees("You have no bookings");
    assert!(!browser.text().contains("Money"));

    browser.visit("#/settings");
    browser.click("Fares");
    browser.submit(&[("Currency", "eur"), ("How to pay", "Cash to Ada")], "Save");
    browser.sees("The settings are saved");
    browser.visit("#/rides/2");
    browser.click("Edit");
    browser.click("Fares");
    browser.submit(&[("Member's fare", "1,250"), ("Child's fare", "€12,50")], "Save");
    browser.sees("could be read two ways");
    browser.submit(&[("Member's fare", "25")], "Save");
    browser.sees("Members €25.00 · Children under 14 €12.50");
    assert_eq!(ada.json("trip show 2")["fares"]["guest"], json!(null));
}

#[test]
fn a_member_sees_the_price_first_then_their_debt_and_is_told_before_a_late_cancellation() {
    let (ada, _, server) = with_fares();
    ada.ok("settings how-to-pay 'Cash to Ada'");
    ada.ok("member add kid --name Kid --born 2020-01-01 --guardian bob");
    let browser = Browser::of("bob", &server, "#/rides/2");
    browser.click("Book any seat");
    browser.sees("Price: €25.00");
    browser.tick("Kid");
    browser.click("Add a child");
    browser.fill("Name of a guest under 14", "Mia");
    browser.sees("Price: €50.00");
    browser.click("Book");
    browser.click("OK");
    browser.click("Book any seat");
    browser.click("Add a member");
    browser.submit(&[("Member's name", "ada")], "Book");
    browser.sees("This costs 25.00 EUR");
    browser.click("Go back");

    browser.visit("#/bookings");
    browser.sees("€50.00 to pay Cash to Ada");
    ada.ok("trip edit 2 --free-until '2027-03-31 12:00'");
    browser.reload();
    browser.click("Cancel");
    browser.click("Cancel the booking");
    browser.sees("the fare for Bob, 25.00 EUR, stays due");
    assert_eq!(column(&ada.json("reservations"), "status"), ["booked"; 3]);
    browser.click("Cancel all the same");
    browser.sees("is cancelled");
    browser.click("Statement");
    browser.sees("Fare for Mia");
    assert!(!browser.text().contains("Waive"));
    assert_eq!(owes(&ada), ["50.00"]);
}

#[test]
fn one_tap_beside_a_name_records_a_payment_once_and_a_mistake_is_reversed() {
    let (ada, bob, server) = with_fares();
    bob.ok("reserve B1 --for bob --passenger Gil");
    let browser = Browser::of("ada", &server, "#/rides/2");
    browser.click("Who has paid");
    browser.offers("Mark paid");
    browser.lose_replies(1);
    browser.double_tap("Mark paid", 100);
    browser.sees("Collected €55.00 Outstanding €0.00");
    assert_eq!(owes(&ada), ["0.00"]);
    browser.click("Reverse");
    browser.click("Reverse it");
    browser.offers("Mark paid");

    ada.ok("pay bob 5");
    browser.click("Mark paid");
    browser.sees("What Bob owes has changed");
    browser.click("Waive");
    browser.click("Waive it");
    browser.sees("Owes €20.00");
    browser.click("Record money");
    browser.submit(&[("Member's name", "Bob"), ("Amount", "22,50")], "Record it");
    browser.sees("Settled");
    let book = browser.download("Download for Excel", "cash-book.xlsx");
    assert!(book.contains("bob|Bob|<0>") && book.contains("to_refund"), "{book}");
    browser.visit("#/money");
    browser.sees("Is owed €2.50");
    browser.click("Mark refunded");
    browser.sees("Settled");
    assert_eq!(owes(&ada), ["0.00"]);
}
