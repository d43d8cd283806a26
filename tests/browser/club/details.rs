//! Members' details, families, leaving and handing over.

use crate::browser::Browser;
use crate::harness::{admin, column};
use crate::server::Server;

#[test]
fn a_member_corrects_their_details_and_undoes_nobody_else_s_change() {
    let ada = admin();
    let bo = ada.sign_up("bo", "Bo Lnid");
    ada.ok("member edit --phone 0699");
    let server = Server::start(&ada);
    let browser = Browser::of("bo", &server, "#/me");
    browser.click("Edit details");
    ada.ok("member edit bo --phone 0600");
    browser.submit(&[("Name", "Bo Lind"), ("Date of birth", "soon")], "Save");
    browser.until("document.querySelector('dialog .problem')");
    browser.lose_replies(1);
    browser.submit(&[("Date of birth", "23 April 1950")], "Save");
    browser.sees("The details are saved");
    let saved = bo.json("whoami");
    assert_eq!(["name", "phone", "born"].map(|it| &saved[it]), ["Bo Lind", "0600", "1950-04-23"]);
    assert!(browser.download("Download my data", "member-data.xlsx").contains("bo|Bo Lind|"));

    browser.visit("#/members/ada");
    browser.sees("joined");
    assert!(!browser.text().contains("0699") && !browser.text().contains("Edit details"));
}

#[test]
fn an_admin_adds_a_dependant_whose_guardian_books_the_family_in_one_tap() {
    let ada = admin();
    ada.sign_up("bo", "Bo Lind");
    ada.ok("member add --name Leo --guardian bo");
    ada.ok("vehicle add bus B1");
    let server = Server::start(&ada);
    let browser = Browser::of("ada", &server, "#/members");
    browser.click("Add a member");
    browser.click("Add a guardian");
    browser.submit(&[("Name", "Mia"), ("Guardian", "bo lind")], "Add the member");
    browser.sees("Mia is added, with the ID mia");
    drop(browser);

    let browser = Browser::of("bo", &server, "#/rides/1");
    browser.click("1A free");
    browser.click("My whole family");
    browser.click("Book");
    browser.click("OK");
    assert_eq!(column(&ada.json("reservations"), "member"), ["bo", "leo", "mia"]);
}

#[test]
fn a_removed_member_is_restored_and_then_erased() {
    let ada = admin();
    ada.sign_up("bo", "Bo Lind");
    ada.ok("member remove bo --yes");
    let server = Server::start(&ada);
    let browser = Browser::of("ada", &server, "#/members");
    browser.click("Removed members");
    browser.click_first("a[href='#/members/bo']");
    browser.click("Restore");
    browser.sees("Bo Lind is a member again");
    browser.click("Erase");
    browser.sees("Backups made before now will still hold them");
    browser.lose_replies(1);
    browser.click("Erase for good");
    browser.sees("The member is erased");
    assert_eq!(browser.eval("location.hash"), "#/members");
    assert_eq!(column(&ada.json("member list"), "id"), ["ada"]);
    assert!(!ada.ok("log").contains("Lind"));
}

#[test]
fn a_trip_is_approved_and_it_and_its_vehicle_are_handed_on() {
    let ada = admin();
    let (bo, cy) = (ada.sign_up("bo", "Bo"), ada.sign_up("cy", "Cy Verdi"));
    bo.ok("vehicle add bus B1");
    bo.ok("trip add B1 --at '2027-04-03 08:30'");
    ada.ok("member edit --phone 0699");
    ada.ok("reserve B1");
    let server = Server::start(&ada);
    let browser = Browser::of("ada", &server, "#/rides/2");
    assert!(!bo.ok("trip manifest 2").contains("0699"));
    browser.click("Approve");
    browser.sees("it is organised by Bo");
    browser.click("Approve");
    browser.sees("The trip is approved");
    assert!(bo.ok("trip manifest 2").contains("0699"));

    browser.click("Organisers");
    browser.tick("Bo (bo)");
    browser.submit(&[("Add a member", "Cy Verdi")], "Save");
    browser.sees("The organisers are saved");
    browser.click("OK");
    browser.visit("#/vehicles");
    browser.click("Hand Bus B1 on");
    browser.submit(&[("New owner", "cy")], "Hand it on");
    browser.sees("Cy Verdi now owns Bus B1");
    assert_eq!(column(&cy.json("trip organisers 2"), "id"), ["cy"]);
    bo.refused("trip cancel 2 --yes", "forbidden");
}
