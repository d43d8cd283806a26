//! The log of who did what.

use serde_json::json;

use crate::browser::Browser;
use crate::rides::outing;

/// The text of each entry on show, with who did it.
fn entries(browser: &Browser) -> Vec<String> {
    browser.settle();
    let rows = "[...document.querySelectorAll('.rows li')].map((it) => it.textContent)";
    serde_json::from_value(browser.eval(rows)).unwrap()
}

#[track_caller]
fn assert_shows(browser: &Browser, log: &serde_json::Value) {
    let (shown, log) = (entries(browser), log.as_array().unwrap());
    assert!(!log.is_empty() && shown.len() == log.len(), "{shown:?}");
    for (row, entry) in shown.iter().zip(log) {
        assert!(row.starts_with(entry["text"].as_str().unwrap()), "{row}");
        assert!(row.contains(entry["by_name"].as_str().unwrap_or_default()), "{row}");
    }
}

#[test]
fn an_admin_reads_the_log_and_narrows_it_to_a_member_or_a_trip() {
    let (ada, bob, server) = outing();
    bob.ok("reserve B1");
    ada.ok("settings name 'Lake Club'");
    let log = |filter: &str| server.client(&ada).get(&format!("/api/log?{filter}")).ok();
    let browser = Browser::of("ada", &server, "#/members");
    browser.click("Log");
    browser.sees("Lake Club");
    assert_shows(&browser, &log(""));

    browser.submit(&[("Member's name or ID", "nobody")], "Filter");
    browser.until("document.querySelector('form .problem')");
    browser.submit(&[("Member's name or ID", "bob")], "Filter");
    browser.offers("Show everything");
    assert_shows(&browser, &log("member=bob"));
    assert_ne!(log("member=bob"), log(""));

    browser.click("Trip 2");
    browser.sees("Organise");
    browser.click("See the log");
    browser.offers("Show everything");
    assert_shows(&browser, &log("trip=2"));
    browser.click("Show everything");
    browser.until("!probe.control('Show everything') && probe.control('Filter')");
    assert_shows(&browser, &log(""));
}

#[test]
fn an_organiser_who_is_no_admin_is_not_offered_the_log_and_cannot_open_it() {
    let (_ada, bob, server) = outing();
    bob.ok("vehicle add taxi T1");
    let browser = Browser::of("bob", &server, "#/me");
    for (page, text) in [("rides/3", "Organise"), ("members", "Find a"), ("members/ada", "joined")]
    {
        browser.visit(&format!("#/{page}"));
        browser.sees(text);
        assert_eq!(browser.eval("document.querySelector('a[href^=\"#/log\"]')"), json!(null));
    }
    browser.visit("#/log");
    browser.sees("Only an admin");
    assert_eq!(entries(&browser), [""; 0]);
}
