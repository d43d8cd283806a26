//! How the pages come: what a link fetches, an upgrade under an open page, and old browsers.

use serde_json::{Value, json};

use crate::browser::Browser;
use crate::door::{serve, start_again, stop};
use crate::harness::{PASSWORD, User, admin};
use crate::rides::outing;
use crate::server::Server;

fn before_each_page(browser: &Browser, source: &str) {
    browser.devtools("Page.addScriptToEvaluateOnNewDocument", json!({ "source": source }));
}

/// As from a chat, and no reload. Gives the title under which the seats appear.
fn follow_the_link(browser: &Browser, server: &Server) -> Value {
    browser.open("about:blank");
    browser.open(&format!("{}/#/rides/2", server.url));
    browser.until("document.querySelector('.seats') && document.title")
}

/// Its words differ, and so do its scripts.
fn upgraded(user: &User, server: Server) -> Server {
    let mut command = serve(user, &stop(server));
    command.env("CIRCOLO_PSEUDO_LANGUAGE", "1");
    Server::spawn(user, command)
}

/// The scripts and styles that came over the network, without their hashes.
fn downloads(browser: &Browser) -> Value {
    browser.eval(
        "performance.getEntriesByType('resource')
            .filter((it) => it.transferSize > 0 && /(js|css)$/.test(it.name))
            .map((it) => it.name.replace(/.*\\/|\\.\\w{16}/g, '')).sort()",
    )
}

#[test]
fn a_link_to_a_trip_fetches_four_files_once_and_a_game_brings_its_own() {
    let (_, _, server) = outing();
    let browser = Browser::of("bob", &server, "#/me");
    browser.devtools("Network.clearBrowserCache", json!({}));
    follow_the_link(&browser, &server);
    assert_eq!(downloads(&browser), json!(["app.css", "app.js", "browser-check.js", "rides.js"]));
    follow_the_link(&browser, &server);
    assert_eq!(browser.eval("performance.getEntriesByType('navigation')[0].transferSize"), 0);
    assert_eq!(downloads(&browser), json!([]));
    browser.visit("#/play");
    browser.sees("Mastermind");
    assert_eq!(downloads(&browser), json!(["games.js"]));
}

#[test]
fn all_that_a_trip_needs_is_asked_for_at_once_and_a_booking_made_meanwhile_shows() {
    let (ada, _, server) = outing();
    let browser = Browser::of("bob", &server, "#/rides/2");
    // Each reply waits for a word from the test.
    before_each_page(
        &browser,
        "const send = fetch, gate = (name) => new Promise((open) => (window[name] = open));
        const [login, rest] = [gate('giveTheLogin'), gate('giveTheRest')];
        Object.assign(window, { answered: [], trips: 0 });
        window.fetch = async (address, request) => {
            const reply = await send(address, request);
            answered.push(address.split('?')[0]);
            await (['/', '/api/me'].includes(address) ? login : rest);
            return reply;
        };
        window.EventSource = class extends EventSource {
            constructor(address) {
                super(address);
                this.addEventListener('hello', () => (window.isLive = true));
                this.addEventListener('trip', () => trips++);
            }
        };",
    );
    browser.reload();
    browser.until("answered.length === 5");
    assert_eq!(
        browser.eval("answered.toSorted()"),
        json!(["/", "/api/announcements", "/api/me", "/api/me/rights", "/api/trips/2/manifest"])
    );
    browser.eval("giveTheLogin()");
    browser.until("window.isLive");
    ada.ok("reserve B1 2B --passenger Gil");
    browser.until("trips > 0");
    browser.eval("giveTheRest()");
    browser.sees("Gil");
}

#[test]
fn a_page_that_is_open_across_an_upgrade_goes_on_and_then_loads_the_new_release_whole() {
    let (ada, _, server) = outing();
    let browser = Browser::of("bob", &server, "#/rides/2");
    browser.offers("2B free");
    let _newer = upgraded(&ada, server);
    let edition = browser.eval("document.body.dataset.edition");
    browser.visit("#/vehicles");
    browser.offers("Add a vehicle");
    assert_eq!(browser.eval("document.body.dataset.edition"), edition);

    browser.eval("location.hash = '#/play'");
    browser.until("document.querySelector('.game-cards')");
    assert_ne!(browser.eval("document.body.dataset.edition"), edition);
    assert!(!browser.text().contains("Rides"), "{}", browser.text());
}

#[test]
fn a_cached_page_shows_new_settings_and_a_new_release_from_its_first_view() {
    for has_a_service_worker in [false, true] {
        let (ada, bob, server) = outing();
        let browser = Browser::of("bob", &server, "#/rides/2");
        if has_a_service_worker {
            bob.ok("reserve B1");
            browser.until("navigator.serviceWorker.controller !== null");
        }
        ada.ok("settings name Alpini");
        assert_eq!(follow_the_link(&browser, &server), "To Como · Alpini");
        follow_the_link(&browser, &server);
        assert_eq!(browser.eval("performance.getEntriesByType('navigation')[0].type"), "navigate");

        let newer = upgraded(&ada, server);
        follow_the_link(&browser, &newer);
        assert!(!browser.text().contains("Rides"), "{}", browser.text());
    }
}

#[test]
fn a_cached_page_whose_scripts_are_gone_from_the_cache_and_the_server_reloads() {
    let (ada, _, server) = outing();
    let browser = Browser::of("bob", &server, "#/me");
    browser.devtools("Network.clearBrowserCache", json!({}));
    browser.eval("fetch('/', { method: 'GET' }).then((page) => page.text())");
    let newer = upgraded(&ada, server);
    follow_the_link(&browser, &newer);
    assert_eq!(browser.eval("performance.getEntriesByType('navigation')[0].type"), "reload");
}

#[test]
fn a_page_whose_script_cannot_be_fetched_says_so_and_opens_once_the_server_is_back() {
    let (ada, _, server) = outing();
    let browser = Browser::of("bob", &server, "#/rides/2");
    browser.offers("2B free");
    let address = stop(server);
    browser.visit("#/play");
    browser.sees("did not answer");
    let _server = start_again(&ada, &address);
    browser.click("Try again");
    browser.sees("Mastermind");
}

#[test]
fn with_no_service_worker_a_kept_door_list_still_opens_from_another_page() {
    let (ada, _, server) = outing();
    ada.ok("reserve B1 --passenger Gil");
    let phone = Browser::at("about:blank");
    before_each_page(&phone, "delete Navigator.prototype.serviceWorker");
    phone.open(&format!("{}/#/rides/2/door", server.url));
    phone.log_in("ada", PASSWORD);
    phone.offers("Gil");
    phone.visit("#/me");
    phone.devtools("Network.clearBrowserCache", json!({}));
    phone.reload();
    phone.until("performance.getEntries().some((it) => it.name.includes('/assets/door.'))");
    drop(server);
    phone.visit("#/play");
    phone.click("To Como");
    phone.offers("Gil");
}

#[test]
fn a_browser_that_cannot_run_the_pages_is_told_so_and_not_that_the_server_is_down() {
    let server = Server::start(&admin());
    for feature in ["AbortSignal.timeout", "Array.prototype.toReversed", "window.AbortSignal"] {
        let browser = Browser::at("about:blank");
        before_each_page(&browser, &format!("delete {feature}"));
        browser.open(&server.url);
        let shown = browser.eval("document.querySelector('main').innerText.trim()");
        assert_eq!(
            shown,
            "This browser is too old for the club's pages. Update it, or use Chrome or Edge 111, \
             Safari or iOS 16.4, Firefox 121, or anything newer.",
        );
        assert_eq!(
            browser.eval("document.querySelector('#page[aria-busy], #page *:not(noscript)')"),
            Value::Null
        );
        browser.audit();
    }
}

#[test]
fn a_browser_that_lacks_only_styles_is_warned_and_may_go_on() {
    let (_, _, server) = outing();
    let browser = Browser::of("bob", &server, "#/rides/2");
    assert!(!browser.text().contains("This browser"));
    before_each_page(&browser, "CSS.supports = (feature) => !feature.includes(':has')");
    browser.reload();
    browser.sees("This browser is old, so some pages may look wrong.");
    browser.offers("2B free");
    browser.audit();
    browser.visit("#/bookings");
    browser.sees("You have no bookings");
    assert!(!browser.text().contains("This browser"));
}

#[test]
fn chromium_finds_nothing_against_installing_the_club() {
    let ada = admin();
    ada.ok("settings name 'Sci Club'");
    let server = Server::start(&ada);
    let browser = Browser::at(&server.url);
    let manifest = browser.devtools("Page.getAppManifest", json!({}));
    assert_eq!(
        (&manifest["manifest"]["name"], &manifest["errors"]),
        (&json!("Sci Club"), &json!([]))
    );
    let objections = browser.devtools("Page.getInstallabilityErrors", json!({}));
    assert_eq!(objections["installabilityErrors"], json!([]));
}
