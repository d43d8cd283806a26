//! The door list, with the server really gone: it is stopped, and started again on its port.

use serde_json::json;

use crate::browser::Browser;
use crate::cash::{owes, with_fares};
use crate::harness::{PASSWORD, User, column};
use crate::server::Server;

const DOOR: &str = "#/rides/2/door";
const IS_KEPT: &str = "navigator.serviceWorker.controller !== null";

/// Bob rides with Gil. Zoë and Cy get on at the Mill, and have paid.
fn full_bus() -> (User, User, Server) {
    let (ada, bob, server) = with_fares();
    ada.ok("trip edit 2 --stop '09:00 Mill'");
    bob.ok("member edit --phone '555 0101'");
    bob.ok("reserve B1 --for bob --passenger Gil");
    ada.ok("reserve B1 --passenger Zoë --passenger Cy --stop Mill --note Wheelchair");
    ada.ok("pay ada 60");
    (ada, bob, server)
}

/// Gives its address.
pub fn stop(server: Server) -> String {
    server.url.trim_start_matches("http://").to_owned()
}

pub fn serve(user: &User, address: &str) -> std::process::Command {
    user.command(&format!("serve --listen {address} --no-daily-backup --format json"))
}

pub fn start_again(user: &User, address: &str) -> Server {
    Server::spawn(user, serve(user, address))
}

fn at_the_door(id: &str, server: &Server) -> Browser {
    let phone = Browser::of(id, server, DOOR);
    phone.offers("Bob");
    phone.until(IS_KEPT);
    phone
}

/// By booking.
fn ticks(ada: &User, field: &str) -> Vec<String> {
    let mut all = ada.json("reservations --history");
    all.as_array_mut().unwrap().sort_by_key(|booking| booking["id"].as_i64());
    column(&all, field)
}

#[test]
fn the_door_lists_by_stop_finds_phones_and_counts_again_for_the_journey_home() {
    let (ada, _, server) = full_bus();
    let phone = at_the_door("ada", &server);
    phone.sees("08:30 Departure Bob 1A");
    phone.sees("09:00 Mill Zoë 2A · Wheelchair");
    phone.sees("Bob owes €55.00");
    assert_eq!(
        phone.eval("[...document.querySelectorAll('[href^=tel]')].map((it) => it.href)"),
        json!(["tel:5550101", "tel:5550101"])
    );
    phone.double_tap("Bob", 100);
    phone.click("Gil");
    phone.fill("Find a name", "zoe");
    phone.until("document.querySelectorAll('.door-row').length === 1");
    phone.click("Absent");
    phone.sees("On board 2 Missing 1 Absent 1");
    phone.sees("All is saved");
    assert_eq!(ticks(&ada, "boarded"), ["true", "true", "false", "-"]);

    phone.click("Journey home");
    phone.sees("Not back 2");
    phone.click("Bob");
    phone.fill("Show", "missing");
    phone.until("[...document.querySelectorAll('.door-tick strong')].map((it) => it.textContent).join() === 'Gil'");
    phone.sees("All is saved");
    assert_eq!(ticks(&ada, "returned"), ["true", "-", "-", "-"]);
}

#[test]
fn two_phones_tick_with_no_connection_through_a_reload_and_merge_on_reconnecting() {
    let (ada, bob, server) = full_bus();
    ada.ok("trip organisers 2 --add bob");
    let (front, rear) = (at_the_door("ada", &server), at_the_door("bob", &server));
    let address = stop(server);

    front.click("Bob");
    front.click("Take €55.00");
    front.click("Undo");
    front.click("Take €55.00");
    front.reload();
    front.sees("4 unsent, and kept on this phone. No connection");
    front.click("Cy");
    front.sees("Took €55.00 Unsent Undo");
    // As after a closed tab: nothing of the page is left, and the address is the club's own.
    front.open("about:blank");
    front.open(&format!("http://{address}/"));
    front.sees("No connection");
    front.click_first("[href$=door]");
    front.sees("On board 2 Missing 2");
    rear.reload();
    rear.click("Absent");
    rear.click("Gil");
    rear.click("Zoë");
    rear.sees("3 unsent");
    bob.ok("cancel --booking 4");
    assert_eq!(ticks(&ada, "boarded"), ["-"; 4]);

    front.lose_replies(1);
    let _server = start_again(&ada, &address);
    for phone in [&front, &rear] {
        phone.sees("All is saved");
        phone.sees("Ticked, but no longer booked Cy");
        phone.sees("On board 4 Missing 0 Absent 0");
    }
    front.sees("Cy was ticked, but has lost or given up their seat");
    assert_eq!(ticks(&ada, "boarded"), ["true"; 4]);
    assert_eq!(column(&ada.json("statement bob"), "kind")[2..], ["payment", "reversal", "payment"]);
    ada.ok("db check");
}

#[test]
fn what_is_unsent_outlasts_an_expired_login_and_is_never_sent_as_another_member() {
    let (ada, _, server) = full_bus();
    let phone = at_the_door("ada", &server);
    let address = stop(server);
    phone.click("Take €55.00");
    phone.reload();
    phone.sees("1 unsent");

    let later = ada.at("2028-04-01T12:00:00+02:00");
    let _server = start_again(&later, &address);
    phone.sees("Log in as ada to save 1 tick or payment");
    phone.log_in("bob", PASSWORD);
    phone.sees("Only an organiser");
    assert_eq!(phone.eval("JSON.stringify(localStorage).includes('Wheelchair')"), false);
    phone.visit("#/login");
    phone.log_in("ada", PASSWORD);
    phone.until("!Object.keys(localStorage).some((key) => key.includes('deed'))");
    later.feed("login ada --password-stdin", PASSWORD).ok();
    assert_eq!(owes(&later), ["0.00", "0.00"]);
}

#[test]
fn cash_that_the_server_refuses_is_shown_and_logging_out_warns_before_it_clears_the_phone() {
    let (ada, _, server) = full_bus();
    ada.ok("trip organisers 2 --add bob");
    let phone = at_the_door("bob", &server);
    phone.eval("probe.line = 'down'");
    phone.click("Take €55.00");
    ada.ok("trip organisers 2 --remove bob");
    phone.eval("probe.line = 'up'");
    phone.sees("Not saved: Bob paid €55.00. Only an organiser");
    phone.visit("#/me");
    phone.sees("Something from the door");
    phone.click("Log out");
    phone.sees("1 tick or payment from the door is not saved yet");
    phone.click("Log out all the same");
    phone.offers("Log in");
    let left = "Promise.all([Object.keys(localStorage), caches.keys(), navigator.serviceWorker.getRegistrations()])";
    assert_eq!(phone.eval(left), json!([[], [], []]));
}

#[test]
fn a_member_opens_their_own_seat_and_stop_with_no_connection() {
    let (ada, bob, server) = with_fares();
    ada.ok("trip edit 2 --stop '09:00 Mill'");
    let phone = Browser::of("bob", &server, "#/rides/2");
    phone.click("2B free");
    phone.submit(&[("Getting on at", "Mill")], "Book");
    phone.until(IS_KEPT);
    let address = stop(server);
    phone.reload();
    phone.sees("Pick-up at Mill, 09:00 Bob Seat 2B on B1");
    phone.audit();
    bob.ok("reseat B1 2B 1A");
    let _server = start_again(&ada, &address);
    phone.offers("1A Bob, yours");
}

#[test]
fn a_new_release_replaces_the_kept_pages() {
    let (ada, _, server) = full_bus();
    let phone = at_the_door("ada", &server);
    let (old, address) = (phone.eval("caches.keys()"), stop(server));
    // Its words differ, and so do its pages.
    let mut command = serve(&ada, &address);
    command.env("CIRCOLO_PSEUDO_LANGUAGE", "1");
    let newer = Server::spawn(&ada, command);
    let is_new =
        "document.querySelector('.door-row') && !document.body.innerText.includes('Missing')";
    phone.reload();
    phone.until(is_new);
    phone.eval(&format!(
        "(async () => {{ while ((await caches.keys()).includes({})) await new Promise((go) => setTimeout(go, 50)) }})()",
        old[0]
    ));
    drop(newer);
    phone.reload();
    phone.until(is_new);
}

#[test]
fn where_a_browser_keeps_no_pages_the_door_says_what_will_not_work() {
    let (ada, _, server) = full_bus();
    let phone = Browser::of("ada", &server, "#/me");
    // As over plain HTTP.
    let source = "delete Navigator.prototype.serviceWorker; delete window.caches";
    phone.devtools("Page.addScriptToEvaluateOnNewDocument", json!({ "source": source }));
    phone.reload();
    phone.visit(DOOR);
    phone.sees("will not open or reload without a connection");
    phone.eval("probe.line = 'down'");
    phone.click("Gil");
    phone.sees("1 unsent");
    phone.reload();
    phone.sees("All is saved");
    assert_eq!(ticks(&ada, "boarded"), ["-", "true", "-", "-"]);
}
