use super::keys_sent;
use crate::browser::Browser;
use crate::harness::{PASSWORD, admin};
use crate::rides::{outing, seats};
use crate::server::Server;

#[test]
fn a_write_that_the_server_is_too_busy_for_is_sent_again_no_sooner_than_it_asks() {
    let (ada, _, server) = outing();
    let browser = Browser::of("bob", &server, "#/rides/2");
    browser.click("1A free");
    keys_sent(&browser);
    browser.eval("probe.busyFor = 2");
    browser.click("Book");
    browser.offers("1A Bob");
    // The clocks of two timers may differ a little.
    assert_eq!(browser.eval("probe.writes[1].at - probe.writes[0].at > 1900"), true);
    let keys = keys_sent(&browser);
    assert_eq!((keys.len(), &keys[0]), (2, &keys[1]));
    assert_eq!(seats(&ada), ["Bob", "-", "-", "-"]);
}

fn enter_party(browser: &Browser) {
    browser.click("Book any seat");
    browser.click("Add a guest");
    browser.fill("Guest's name", "Gina");
    keys_sent(browser);
}

#[test]
fn a_party_whose_reply_is_lost_is_booked_once_with_no_second_press() {
    let (ada, _, server) = outing();
    let browser = Browser::of("bob", &server, "#/rides/2");
    enter_party(&browser);
    browser.lose_replies(2);
    browser.click("Book");
    browser.sees("Bob has seat 1A on B1. Gina has seat 1B on B1.");
    assert_eq!(keys_sent(&browser).len(), 3);
    assert_eq!(seats(&ada), ["Bob", "Gina", "-", "-"]);
}

#[test]
fn pressing_again_after_the_page_has_given_up_does_not_book_twice() {
    let (ada, _, server) = outing();
    let browser = Browser::of("bob", &server, "#/rides/2");
    enter_party(&browser);
    browser.lose_replies(usize::MAX);
    browser.click("Book");
    browser.sees("it will not be done twice");
    browser.lose_replies(0);
    browser.click("Book");
    browser.sees("Bob has seat 1A on B1. Gina has seat 1B on B1.");
    let mut keys = keys_sent(&browser);
    keys.dedup();
    assert_eq!(keys.len(), 1);
    assert_eq!(seats(&ada), ["Bob", "Gina", "-", "-"]);
}

#[test]
fn the_same_booking_made_anew_after_a_cancellation_is_no_repeat() {
    let (ada, bob, server) = outing();
    let browser = Browser::of("bob", &server, "#/rides/2");
    for _ in 0..2 {
        browser.click("1A free");
        browser.click("Book");
        browser.offers("1A Bob");
        assert_eq!(seats(&ada)[0], "Bob");
        bob.ok("cancel B1 1A");
    }
}

#[test]
fn a_roster_whose_reply_is_lost_still_shows_codes_that_work() {
    let ada = admin();
    ada.write("roster.csv", "id,name\nm1,Mia\nm2,Max\n");
    let server = Server::start(&ada);
    let browser = Browser::of("ada", &server, "#/roster");
    browser.submit(&[("Roster", ada.path("roster.csv").to_str().unwrap())], "Preview");
    browser.sees("2 members will be added");
    browser.lose_replies(1);
    browser.click("Import the roster");
    browser.sees("2 codes to hand out");
    let code = browser.eval("document.querySelector('.code').textContent");
    browser
        .leave_for(&format!("#/code?id=m1&code={}", code.as_str().unwrap()), "Leave all the same");
    browser.lose_replies(1);
    browser.submit(&[("New password", PASSWORD)], "Set password");
    browser.sees("No trips are planned");
}

#[test]
fn signing_up_changing_the_password_and_logging_out_each_outlast_a_lost_reply() {
    let (_ada, _, server) = outing();
    let browser = Browser::at(&format!("{}/#/signup", server.url));
    browser.lose_replies(1);
    browser.submit(&[("Name", "Cleo"), ("ID", "cleo"), ("Password", PASSWORD)], "Sign up");
    browser.click("Me");
    browser.click("Change password");
    browser.lose_replies(1);
    browser.submit(
        &[("Present password", PASSWORD), ("New password", "another one")],
        "Change password",
    );
    browser.sees("Your password is changed");
    browser.lose_replies(1);
    browser.click("Log out");
    browser.sees("Welcome");
}
