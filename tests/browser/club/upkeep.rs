//! Backups, and awkward IDs, in the pages.

use std::fs;

use crate::browser::Browser;
use crate::harness::{admin, column};
use crate::server::{Server, wait_until};

const WARNING: &str = "The daily backup has been failing";

#[test]
fn an_admin_is_told_that_the_daily_backup_fails_until_it_is_mended() {
    let ada = admin();
    ada.write("backups", "A file stands where the folder should be.");
    let server = Server::start(&ada);
    wait_until(|| server.log().contains("the daily backup failed"));
    let browser = Browser::of("ada", &server, "#/rides");
    browser.sees(WARNING);
    browser.click("See the backups");
    browser.sees("No backup has been taken here yet");

    fs::remove_file(ada.path("backups")).unwrap();
    browser.click("Back up now");
    browser.sees("Manual");
    browser.until(&format!("!document.body.innerText.includes('{WARNING}')"));
}

#[test]
fn a_member_whose_id_is_dots_is_opened_and_managed() {
    let ada = admin();
    ada.sign_up("dots", "Dot Dotson");
    ada.database()
        .execute_batch("UPDATE members SET handle = '..', key = '..' WHERE handle = 'dots'")
        .unwrap();
    let server = Server::start(&ada);
    let browser = Browser::of("ada", &server, "#/members/..");
    browser.sees("Dot Dotson");
    browser.click("Make admin");
    browser.click("Change their rights");
    browser.offers("Take admin rights away");
    assert_eq!(column(&ada.json("member list"), "admin"), ["true", "true"]);
    Browser::of("..", &server, "#/me").sees("Dot Dotson");
}
