//! Time zones and repeated times in the pages.

use serde_json::json;

use crate::browser::Browser;
use crate::harness::{PASSWORD, User, admin, newcomer};
use crate::server::Server;

/// Ada's bus B1 is on trip 2.
fn club_with_a_trip(at: &str) -> (User, Server) {
    let ada = admin();
    ada.ok("vehicle add bus B1");
    ada.ok(&format!("trip add B1 --at '{at}' --to Como"));
    let server = Server::start(&ada);
    (ada, server)
}

#[test]
fn setting_up_suggests_the_browser_s_zone_and_a_misspelled_one_can_be_put_right() {
    let ada = newcomer();
    let server = Server::start(&ada);
    let browser = Browser::at(server.setup_url.as_ref().unwrap());
    browser.devtools("Emulation.setTimezoneOverride", json!({"timezoneId": "Asia/Seoul"}));
    browser.reload();
    assert_eq!(browser.until("document.querySelector('[name=time-zone]')?.value"), "Asia/Seoul");
    let member = [("Name", "Ada"), ("ID", "ada"), ("Password", PASSWORD), ("Time zone", "Tokyo")];
    browser.submit(&member, "Sign up");
    browser.sees("Did you mean Asia/Tokyo?");
    browser.submit(&[("Time zone", "Asia/Tokyo")], "Sign up");
    browser.offers("Add a trip");
    ada.feed("login ada --password-stdin", format!("{PASSWORD}\n")).ok();
    assert_eq!(ada.ok("settings time-zone"), "Asia/Tokyo\n");
}

#[test]
fn a_new_zone_says_what_became_of_the_trips_and_asks_before_one_has_left() {
    let (ada, server) = club_with_a_trip("today 14:00");
    let browser = Browser::of("ada", &server, "#/settings");
    browser.submit(&[("Time zone", "Asia/Seoul")], "Save");
    browser.sees("trip 2 (Thu 2027-04-01 14:00, to Como) would have left");
    browser.click("Go back");
    browser.settle();
    assert_eq!(ada.ok("settings time-zone"), "Europe/Rome\n");

    browser.submit(&[("Time zone", "Europe/London")], "Save");
    browser.sees("still leaves at 14:00, by the clocks of Europe/London");
    browser.click("OK");
    browser.submit(&[("Time zone", "Asia/Seoul")], "Save");
    browser.click("Change it");
    browser.sees("has already left");
    assert_eq!(ada.json("trip list --history")[0]["at"], "2027-04-01T14:00:00+09:00");
}

#[test]
fn a_time_that_the_clocks_repeat_is_asked_about() {
    let (ada, server) = club_with_a_trip("2027-05-01 08:30");
    let browser = Browser::of("ada", &server, "#/rides/2");
    for (choice, offset) in [
        ("The second, after they go back", "+01:00"),
        ("The first, before the clocks go back", "+02:00"),
    ] {
        browser.click("Edit");
        browser.submit(&[("Date", "2027-10-31"), ("Club time", "02:30")], "Save");
        browser.sees("02:30 comes twice");
        browser.tick(choice);
        browser.click("Save");
        browser.until("!document.querySelector('dialog')");
        browser.settle();
        assert_eq!(ada.json("trip list")[0]["at"], format!("2027-10-31T02:30:00{offset}"));
    }
}

#[test]
fn saving_a_place_keeps_a_time_s_seconds() {
    let (ada, server) = club_with_a_trip("2027-05-01 08:30:15");
    let browser = Browser::of("ada", &server, "#/rides/2");
    browser.click("Edit");
    browser.submit(&[("To", "Lecco")], "Save");
    browser.sees("To Lecco");
    assert_eq!(ada.json("trip list")[0]["at"], "2027-05-01T08:30:15+02:00");
}
