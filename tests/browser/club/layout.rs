//! The pages on the narrowest phones, and on paper.

use std::process::Command;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use fantoccini::key::Key;
use serde_json::json;

use crate::browser::Browser;
use crate::harness::{Run, User, admin, piped};
use crate::rides::outing;
use crate::server::Server;

fn write_roster(user: &User, members: usize) -> String {
    let rows = (1..=members).map(|n| format!("m{n},Maximiliane Featherstonehaugh {n}\n"));
    user.write("roster.csv", format!("id,name\n{}", rows.collect::<String>()));
    user.path("roster.csv").to_str().unwrap().to_owned()
}

/// The text of each sheet that the page prints on.
fn sheets(browser: &Browser) -> Vec<String> {
    let printed = browser.devtools("Page.printToPDF", json!({ "preferCSSPageSize": true }));
    let pdf = STANDARD.decode(printed["data"].as_str().unwrap()).unwrap();
    let text = Run::feeding(piped(Command::new("pdftotext").args(["-", "-"])), &pdf).ok();
    text.split_terminator('\u{c}').map(str::to_owned).collect()
}

#[track_caller]
fn assert_each_is_headed(sheets: &[String], headings: &[&str]) {
    assert!(sheets.len() > 1, "{sheets:?}");
    for sheet in sheets {
        assert!(headings.iter().all(|heading| sheet.contains(heading)), "{headings:?}: {sheet}");
    }
}

#[test]
fn no_number_or_badge_breaks_in_the_middle_on_a_narrow_phone() {
    let ada = admin();
    let roster = write_roster(&ada, 3);
    ada.ok("member import roster.csv --yes");
    ada.ok("member promote m1");
    ada.ok("vehicle add taxi 'Featherstonehaugh 1'");
    ada.ok("reserve --trip 1");
    let guests: String = (0..100).map(|n| format!(" --passenger G{n}")).collect();
    ada.ok("reserve --trip 1 --for m1 --wait");
    ada.ok(&format!("reserve --trip 1 --wait {guests}"));
    ada.ok("tournament run highest --rounds 1000000");
    let server = Server::start(&ada);
    let browser = Browser::of("ada", &server, "#/me");
    let pages = "rides rides/1 bookings members members/ada leaderboards leaderboards/tournament \
                 tournaments tournaments/1 roster";
    for page in pages.split(' ') {
        browser.visit(&format!("#/{page}"));
        if page == "roster" {
            browser.submit(&[("Roster", &roster)], "Preview");
            browser.sees("A member");
        }
        browser.settle();
        for width in [320, 360] {
            browser.resize(width);
            let broken = browser.broken_words("h1, .badge, .emblem, .stat, .rank, th, .number");
            assert!(broken.is_empty(), "{page} at {width}: {broken:?}");
            let overflow = "document.documentElement.scrollWidth > innerWidth";
            assert_eq!(browser.eval(overflow), false, "{page} at {width}");
        }
    }
}

#[test]
fn a_wide_table_keeps_its_row_names_in_sight_and_leaves_room_for_the_figures() {
    let ada = admin();
    ada.sign_up("eve", &"W".repeat(100)).ok("tournament run highest --rounds 3");
    let server = Server::start(&ada);
    let browser = Browser::of("ada", &server, "#/leaderboards");
    browser.resize(320);
    browser.until("document.querySelector('td.name')");
    let scrolled = browser.eval(
        "((it) => (it.scrollLeft = 9999, it.scrollLeft))(document.querySelector('.scrolls'))",
    );
    assert!(scrolled.as_f64().unwrap() > 200.0);
    let edges = |cell: &str| {
        let area = browser
            .eval(&format!("document.querySelector('{cell}').getBoundingClientRect().toJSON()"));
        (area["left"].as_f64().unwrap(), area["right"].as_f64().unwrap())
    };
    let (name, last) = (edges("td.name"), edges("td:last-child"));
    assert!(0.0 <= name.0 && name.1 <= last.0 && last.1 <= 320.0, "{name:?} {last:?}");
}

#[test]
fn every_sheet_of_a_driver_s_list_names_the_vehicle_and_the_trip() {
    let ada = admin();
    ada.ok("vehicle add bus B1 --rows 40 --columns 4");
    ada.ok("trip add B1 --at '2027-04-03 08:30' --to Como");
    let server = Server::start(&ada);
    let browser = Browser::of("ada", &server, "#/rides");
    browser.open(&format!("{}/api/trips/2/manifest.html", server.url));
    let sheets = sheets(&browser);
    assert_each_is_headed(&sheets, &["Bus B1", "Como"]);
    assert_eq!(sheets.concat().matches("free").count(), 160);
}

#[test]
fn every_sheet_of_a_table_and_of_code_slips_has_its_heading() {
    let ada = admin();
    ada.ok("settings name 'Lake Club'");
    let roster = write_roster(&ada, 60);
    let server = Server::start(&ada);
    let browser = Browser::of("ada", &server, "#/roster");
    browser.submit(&[("Roster", &roster)], "Preview");
    browser.sees("60 members will be added");
    assert_each_is_headed(&sheets(&browser), &["Lake Club · Club · Import", "Status"]);
    browser.click("Import the roster");
    browser.sees("60 codes to hand out");
    let slips = sheets(&browser);
    assert_each_is_headed(&slips, &["Lake Club · Codes to hand out"]);
    assert_eq!(slips.concat().matches("Featherstonehaugh").count(), 60);
}

#[test]
fn a_date_in_a_refusal_stays_on_one_line() {
    let (_ada, bob, server) = outing();
    bob.ok("reserve B1");
    let browser = Browser::of("ada", &server, "#/vehicles");
    browser.click("Remove Bus B1");
    browser.click("Remove");
    browser.sees("2027-04-03");
    for width in (320..=400).step_by(10) {
        browser.resize(width);
        assert_eq!(browser.broken_words(".problem"), [""; 0], "at {width}");
    }
}

#[test]
fn a_long_list_in_a_dialog_starts_at_its_top_and_leaves_its_answer_in_view() {
    let ada = admin();
    ada.ok("vehicle add bus B1");
    ada.ok("trip add B1 --at '2027-04-03 08:30' --to Como");
    let guests: String = (0..20).map(|n| format!(" --passenger G{n}")).collect();
    ada.ok(&format!("reserve --trip 2 {guests}"));
    let server = Server::start(&ada);
    let browser = Browser::of("ada", &server, "#/rides/2");
    browser.click("Cancel the trip");
    browser.sees("Cancel this trip?");
    browser.click("Cancel the trip");
    browser.offers("OK");
    browser.settle();
    let in_view = "['h2', '.primary', 'li:last-child'].map((part) => {
        const it = document.querySelector(`dialog ${part}`), { x, y } = probe.spot(it);
        return it.contains(document.elementFromPoint(x, y));
    })";
    assert_eq!(browser.eval(in_view), json!([true, true, false]));
    browser.keys([Key::End.into()]);
    browser.until(&format!("{in_view}.join() === 'false,true,true'"));
}
