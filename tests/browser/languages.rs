//! Choosing a language, and how the pages look in each.

use serde_json::json;

use crate::browser::Browser;
use crate::harness::{PASSWORD, User, admin};
use crate::server::Server;

fn club() -> (User, User, Server) {
    let ada = admin();
    ada.ok("settings currency EUR");
    ada.ok("vehicle add bus B1");
    ada.ok("trip add B1 --at '2027-05-01 08:30' --from Roma --to Ostia --fare 12.5");
    let (bo, server) = (ada.sign_up("bo", "Bo"), Server::start(&ada));
    (ada, bo, server)
}

/// In whatever language the form is.
fn log_in(browser: &Browser, id: &str, password: &str) {
    let labels = browser.until("probe.fieldNames().length === 2 && probe.fieldNames()");
    browser.fill(labels[0].as_str().unwrap(), id);
    browser.fill(labels[1].as_str().unwrap(), password);
    browser.click_first("form [type=submit]");
}

#[test]
fn a_language_picked_before_logging_in_becomes_the_members_own() {
    let (ada, bo, server) = club();
    ada.ok("reserve B1 --for bo");
    let browser = Browser::at(&format!("{}/#/rides/2", server.url));
    browser.pick_language("it");
    log_in(&browser, "bo", "wrong");
    browser.until("/password/i.test(document.querySelector('form [role=alert]').innerText)");
    assert!(!browser.text().contains("wrong"));
    log_in(&browser, "bo", PASSWORD);
    browser.sees("sab 1 mag 2027, 08:30");
    browser.sees("12,50 €");
    assert_eq!(bo.json("whoami")["language"], "it");

    browser.visit("#/me");
    browser.pick_language("ko");
    // The notice comes from the server.
    browser.sees("2027/5/1 (토) 08:30");
    assert_eq!(bo.json("whoami")["language"], "ko");
}

#[test]
fn the_pages_follow_a_choice_made_elsewhere_and_the_next_member_is_not_left_with_it() {
    let (ada, _, server) = club();
    ada.ok("member edit bo --language es");
    let browser = Browser::at(&server.url);
    log_in(&browser, "bo", PASSWORD);
    browser.speaks("es");
    ada.ok("member edit bo --language it");
    browser.reload();
    browser.speaks("it");

    browser.visit("#/me");
    browser.click("Esci");
    log_in(&browser, "ada", PASSWORD);
    browser.speaks("en");
    assert_eq!(ada.json("whoami")["language"], json!(null));
}

#[test]
fn a_choice_whose_reply_is_lost_is_made_once() {
    let (ada, _, server) = club();
    let browser = Browser::of("bo", &server, "#/me");
    browser.settle();
    browser.lose_replies(1);
    browser.pick_language("es");
    assert_eq!(ada.ok("log").matches("Changed for Bo: language.").count(), 1);
}

#[test]
fn an_admin_sets_the_clubs_language_and_a_members_whose_slip_follows_it() {
    let (ada, _, server) = club();
    let browser = Browser::of("ada", &server, "#/settings");
    browser.submit(&[("Language", "it")], "Save");
    browser.sees("saved");
    assert_eq!(ada.json("settings language")["value"], "it");
    browser.visit("#/members/bo");
    browser.click("Edit details");
    browser.submit(&[("Language", "ko")], "Save");
    browser.sees("한국어");
    browser.click("Give a reset code");
    browser.until("document.querySelector('.slip [lang=ko]')?.innerText.includes('아이디')");
    browser.offers("Print");
}

#[test]
fn the_pages_fit_a_small_phone_in_every_language() {
    let (ada, bo, server) = club();
    for line in [
        "member add femi --name 'Femi Okafor' --phone 0601",
        "reserve B1 --for femi --for bo",
        "pay femi 5",
        "announce Ciao",
        "season add Roma --since 2027-01-01 --until 2027-12-31",
        "new mastermind --secret RGBY",
        "move 1 RGBY",
        "new goose --seed a",
        "new poker --seed a",
        "tournament run highest --rounds 5 --seed a",
    ] {
        ada.ok(line);
    }
    bo.ok("new goose --invite ada");
    let browser = Browser::of("ada", &server, "");
    let pages = "rides/2 rides/2/door rides/2/money rides bookings vehicles money play puzzle \
                 mastermind games games/1 games/2 games/3 games/4 tournaments leaderboards results \
                 seasons members roster announcements log settings";
    let mut misfits = Vec::new();
    for code in ["it", "ko", "es"] {
        browser.visit("#/me");
        browser.pick_language(code);
        browser.resize(320);
        for page in pages.split(' ') {
            browser.visit(&format!("#/{page}"));
            browser.settle();
            misfits.extend(browser.misfits().into_iter().map(|it| format!("{code}, {page}: {it}")));
        }
    }
    assert!(misfits.is_empty(), "{misfits:#?}");
    browser.eval("document.querySelector('form button').textContent = 'o'.repeat(99)");
    assert!(!browser.misfits().is_empty());
}
