//! Importing a list as the club keeps it, and keeping its codes.

use encoding_rs::EUC_KR;

use crate::browser::Browser;
use crate::harness::{User, admin, column, fixture};
use crate::server::Server;

fn preview(browser: &Browser, ada: &User, contents: impl AsRef<[u8]>) {
    ada.write("list", contents);
    browser.submit(&[("Roster", ada.path("list").to_str().unwrap())], "Preview");
}

fn listed(ada: &User, field: &str) -> Vec<String> {
    column(&ada.json("member list --order name"), field).split_off(1)
}

#[test]
fn a_workbook_is_imported_and_the_list_that_is_downloaded_adds_nobody() {
    let ada = admin();
    let server = Server::start(&ada);
    let browser = Browser::of("ada", &server, "#/roster");
    preview(&browser, &ada, std::fs::read(fixture("rosters/members.xls")).unwrap());
    browser.click("Import the roster");
    browser.download("Download for Excel", "codes.xlsx");
    let names = listed(&ada, "name");
    assert_eq!(names, ["Bo Rossi", "Dario D'Angelo", "Greco, Chiara", "Zoë Müller"]);

    browser.visit("#/members");
    assert!(browser.download("Download for Excel", "members.xlsx").contains("zoe|Zoë Müller|"));
    browser.visit("#/roster");
    preview(&browser, &ada, ada.workbook("member list"));
    browser.sees("This roster has nobody to add");
}

#[test]
fn a_guessed_encoding_is_named_and_can_be_corrected() {
    let ada = admin();
    let server = Server::start(&ada);
    let browser = Browser::of("ada", &server, "#/roster");
    preview(&browser, &ada, EUC_KR.encode("성,이름,휴대폰\r\n박,민지,010-0000-0001\r\n").0);
    browser.sees("This is a guess");
    browser.sees("박민지");
    browser.fill("Encoding", "windows-1252");
    browser.until("document.querySelector('[role=alert] .problem')");
    browser.fill("Encoding", "EUC-KR");
    browser.click("Import the roster");
    browser.sees("1 code to hand out");
    assert_eq!([listed(&ada, "name"), listed(&ada, "phone")], [["박민지"], ["010-0000-0001"]]);
}

#[test]
fn columns_and_the_order_of_dates_are_chosen_from_drop_downs() {
    let ada = admin();
    let server = Server::start(&ada);
    let browser = Browser::of("ada", &server, "#/roster");
    preview(&browser, &ada, "Name,Ring,Born\nBo Lind,0600,03/04/1950\n");
    browser.sees("Choose above whether the day or the month comes first");
    browser.fill("Dates of birth", "mdy");
    browser.sees("1 member will be added");
    browser.fill("B: Ring", "phone");
    browser.until("document.querySelector('table')?.textContent.includes('0600')");
    browser.click("Import the roster");
    browser.sees("1 code to hand out");
    assert_eq!([listed(&ada, "phone"), listed(&ada, "born")], [["0600"], ["1950-03-04"]]);
}

#[test]
fn a_row_in_doubt_is_settled_and_its_changes_are_stored_only_as_they_were_shown() {
    let ada = admin();
    ada.ok("member add gio --name 'Giovanni Prova' --phone 0600");
    let server = Server::start(&ada);
    let browser = Browser::of("ada", &server, "#/roster");
    let settle_and_import = || {
        preview(&browser, &ada, "Name,Phone\nGiovani Prova,0601\n");
        browser.fill("Row 2", "gio");
        browser.tick("Store these changes");
        browser.sees("1 will be updated");
    };
    settle_and_import();
    browser.sees("the phone, from 0600 to 0601");
    ada.ok("member edit gio --phone 0602");
    browser.click("Import the roster");
    browser.until("document.querySelector('form .problem')");
    assert_eq!(listed(&ada, "phone"), ["0602"]);

    settle_and_import();
    browser.click("Import the roster");
    browser.sees("1 member is updated");
    assert_eq!([listed(&ada, "name"), listed(&ada, "phone")], [["Giovani Prova"], ["0601"]]);
}

#[test]
fn slips_are_not_left_unsaved_without_a_question() {
    let ada = admin();
    let server = Server::start(&ada);
    let browser = Browser::of("ada", &server, "#/roster");
    preview(&browser, &ada, "id,name\nm1,\"=1;=2+3\"\n");
    browser.sees("which members' phones cannot open");
    browser.click("Import the roster");
    browser.sees("1 code to hand out");
    browser.sees("which members' phones cannot open");
    let code = browser.until("document.querySelector('.slip:has(.qr) .code')?.textContent");
    let holds_the_tab = "!dispatchEvent(new Event('beforeunload', { cancelable: true }))";
    assert_eq!(browser.eval(holds_the_tab), true);
    browser.click("Rides");
    browser.sees("cannot be shown again");
    browser.click("Close");
    assert_eq!(browser.eval("location.hash"), "#/roster");

    let codes = browser.download("Download for Excel", "codes.xlsx");
    assert!(codes.contains(&format!("m1|=1;=2+3|{}", code.as_str().unwrap())), "{codes}");
    assert_eq!(browser.eval(holds_the_tab), false);
    browser.click("Rides");
    browser.sees("No trips are planned");
}

#[test]
fn a_code_that_still_works_is_replaced_only_after_a_question() {
    let ada = admin();
    ada.ok("member add bo --name Bo");
    ada.ok("member reset bo");
    let issued = || column(&ada.json("log --member bo"), "kind").len();
    let before = issued();
    let server = Server::start(&ada);
    let browser = Browser::of("ada", &server, "#/members/bo");
    browser.click("Give a reset code");
    browser.sees("Replace their code?");
    browser.click("Close");
    browser.click("Give a reset code");
    browser.sees("Replace their code?");
    assert_eq!(issued(), before);
    browser.click("Replace the code");
    browser.until("document.querySelector('.slip .qr')");
    assert_eq!(issued(), before + 1);
}
