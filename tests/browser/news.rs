//! Live pages, notices, announcements, mail and calendar feeds.

use serde_json::json;

use crate::browser::Browser;
use crate::harness::{PASSWORD, User, column};
use crate::rides::outing;
use crate::server::{Server, wait_until};
use crate::smtp::Smtp;

/// How many requests for this the page has made.
fn asked(browser: &Browser, part: &str) -> u64 {
    let count = format!(
        "performance.getEntriesByType('resource').filter((it) => it.name.includes('{part}')).length"
    );
    browser.eval(&count).as_u64().unwrap()
}

fn count_in_the_tab_bar(browser: &Browser, count: u32) {
    browser.until(&format!("(document.querySelector('#sections .count:not([hidden])')?.firstChild.textContent ?? 0) == {count}"));
}

/// Bob has an address, and the server sends mail.
fn mailing(ada: &User, server: Server) -> (Server, Smtp) {
    drop(server);
    let smtp = Smtp::start();
    ada.ok("member edit bob --email bob@example.org");
    ada.ok("settings mail-from club@example.org");
    let mut serve = ada.command("serve --listen 127.0.0.1:0 --format json");
    serve.env("CIRCOLO_MAIL_URL", smtp.url());
    let server = Server::spawn(ada, serve);
    ada.ok(&format!("settings public-url {}", server.url));
    (server, smtp)
}

fn mailed_link(smtp: &Smtp, label: &str) -> String {
    wait_until(|| smtp.count() > 0);
    smtp.take()[0].after(label)
}

#[test]
fn seats_taken_from_the_command_line_appear_with_no_reload_and_no_request() {
    let (ada, bob, server) = outing();
    let browser = Browser::of("bob", &server, "#/rides/2");
    browser.offers("2B free");
    ada.ok("reserve B1 2B --passenger Zoe");
    browser.offers("2B Zoe");
    browser.settle();
    let before = asked(&browser, "manifest");
    ada.ok("reserve B1 --passenger Ann --passenger Ben --passenger Cat");
    for name in ["Dan", "Eve", "Fay"] {
        ada.ok(&format!("reserve B1 --passenger {name} --wait"));
    }
    browser.sees("Full 3 waiting");
    ada.ok("cancel B1 2B --yes");
    browser.offers("2B Dan");
    browser.sees("1 Eve Booked by ada 2 Fay");
    ada.ok("reseat B1 2B 1A --exchange");
    browser.offers("1A Dan");
    browser.offers("2B Ann");
    assert_eq!(asked(&browser, "manifest"), before);

    // What is his own, and a change to the trip itself, the page fetches.
    bob.ok("reserve B1 --wait");
    browser.offers("Leave");
    ada.ok("trip edit 2 --to Bari");
    browser.sees("To Bari");
    browser.visit("#/rides");
    browser.sees("3 waiting");
    ada.ok("reserve B1 --passenger Gus --wait");
    browser.sees("4 waiting");
}

#[test]
fn a_page_catches_up_after_the_server_was_away_and_leaves_when_its_login_ends() {
    let (ada, _, server) = outing();
    let browser = Browser::of("bob", &server, "#/rides/2");
    browser.offers("2B free");
    let listen =
        format!("serve --listen {} --format json", server.url.trim_start_matches("http://"));
    drop(server);
    browser.until("document.querySelector('#connection').hasChildNodes()");
    ada.ok("reserve B1 2B --passenger Zoe");
    let _server = Server::spawn(&ada, ada.command(&listen));
    browser.offers("2B Zoe");
    ada.feed("db reset-password bob --password-stdin", PASSWORD).ok();
    browser.sees("Welcome");
}

#[test]
fn a_lost_trip_stands_first_and_in_view_on_every_page_until_it_is_dismissed() {
    let (ada, bob, server) = outing();
    ada.ok("vehicle add bus Long --rows 40");
    bob.ok("reserve B1");
    let browser = Browser::of("bob", &server, "#/rides/3");
    browser.offers("40A free");
    browser.eval("scrollTo(0, document.body.scrollHeight)");
    ada.ok("trip cancel 2 --reason Snow --yes");
    ada.ok("announce 'The hall is closed'");
    count_in_the_tab_bar(&browser, 2);
    let is_in_view = "(({ top, bottom }) => scrollY > 0 && top >= 0 && bottom < innerHeight)(document.querySelector('#notices p').getBoundingClientRect())";
    assert_eq!(browser.eval(is_in_view), true);
    browser.visit("#/play");
    browser.reload();
    browser.sees("1 more Como on Sat 2027-04-03 08:30 is cancelled. The reason given is “Snow”.");
    assert_eq!(column(&bob.json("notices"), "unread"), ["true", "true"]);

    browser.lose_replies(1);
    browser.click("Dismiss");
    browser.sees("The hall is closed");
    count_in_the_tab_bar(&browser, 1);
    ada.ok("announce 'It is open again'");
    browser.click("1 more");
    browser.click("Dismiss all");
    count_in_the_tab_bar(&browser, 0);
    assert_eq!(bob.json("notices --unread"), json!([]));
}

#[test]
fn an_organiser_tells_the_passengers_once_and_sees_whom_to_ring() {
    let (ada, bob, server) = outing();
    let (server, smtp) = mailing(&ada, server);
    ada.ok("member add --name Cleo --phone '06 0002'");
    bob.ok("mail choose changes");
    bob.ok("reserve B1 --for bob --for cleo");
    let browser = Browser::of("ada", &server, "#/rides/2");
    browser.click("Tell the passengers");
    browser.lose_replies(1);
    browser.submit(&[("Announcement", "<b>North</b> gate")], "Announce");
    browser.sees("Not reached Cleo has no email address 06 0002");
    let share = browser.until("probe.field('For a chat group')?.value");
    assert!(
        share.as_str().unwrap().ends_with(&format!("\n{}/#/announcements/1", server.url)),
        "{share}"
    );
    wait_until(|| ada.json("announcements 1")["reach"]["sent"] == 1);
    browser.click("Look again");
    browser.sees("Mailed 1");
    assert_eq!(smtp.count(), 1);
    browser.click("Every message");
    browser.sees("Bob Como: <b>North</b> gate");
    browser.visit("#/rides/2");
    browser.sees("Announcements <b>North</b> gate");
    browser.click("Share this trip");
    browser.until("probe.field('For a chat group').value.includes('2 seats are free')");
}

#[test]
fn a_new_trip_is_announced_from_its_form_and_appears_in_an_open_list() {
    let (_ada, _, server) = outing();
    let (admin, member) =
        (Browser::of("ada", &server, "#/rides"), Browser::of("bob", &server, "#/rides"));
    member.sees("To Como");
    admin.click("Add a trip");
    admin.tick("Tell the club");
    admin.submit(&[("To", "Bari"), ("Date", "2027-06-01"), ("Club time", "08:30")], "Add the trip");
    member.sees("New in the timetable: trip 3");
    member.sees("To Bari Tue 1 Jun 2027");
}

#[test]
fn a_member_sets_a_forgotten_password_changes_their_address_and_unsubscribes() {
    let (ada, _, server) = outing();
    let browser = Browser::at(&server.url);
    browser.sees("Welcome");
    assert!(!browser.text().contains("Forgot"));
    let (server, smtp) = mailing(&ada, server);
    browser.open(&server.url);
    browser.click("Forgot your password?");
    browser.submit(&[("Your email address", "bob@example.org")], "Mail me a link");
    browser.sees("a link is on its way");
    browser.open(&mailed_link(&smtp, "Set a new password:"));
    browser.submit(&[("New password", "another horse")], "Set password");

    browser.click("Me");
    browser.tick("Only changes");
    browser.click("Save the choice");
    browser.sees("The choice is saved");
    browser.click("Change my address");
    browser.submit(&[("Email", "new@example.org"), ("Password", "another horse")], "Save");
    browser.sees("A link is on its way to new@example.org");
    let press = |link: String, outcome| {
        browser.open(&link);
        browser.audit();
        browser.eval("document.querySelector('button').click()");
        browser.sees(outcome);
        browser.audit();
    };
    press(mailed_link(&smtp, "Confirm this address:"), "now goes to new@example.org");
    assert_eq!(ada.json("mail choose --for bob")["choice"], "changes");
    ada.ok("reserve B1 --for bob");
    press(mailed_link(&smtp, "Stop all mail from the club:"), "You get no more mail");
    assert_eq!(ada.json("mail choose --for bob")["choice"], "none");
}

#[test]
fn a_member_gets_the_address_of_their_calendar_and_replaces_it() {
    let (_ada, bob, server) = outing();
    bob.ok("reserve B1");
    let browser = Browser::of("bob", &server, "#/rides");
    let path = || {
        let url = browser.until(r#"probe.field("Your calendar's address")?.value"#);
        url.as_str().unwrap().strip_prefix(&server.url).unwrap().to_owned()
    };
    browser.click("Subscribe to my trips");
    let first = path();
    assert!(server.visitor().get(&first).text.contains("SUMMARY:Trip to Como"));
    browser.click("Replace the address");
    browser.sees("will stop following your trips");
    browser.click("Replace the address");
    let second = path();
    assert_eq!([first, second].map(|it| server.visitor().get(&it).status), [404, 200]);
}
