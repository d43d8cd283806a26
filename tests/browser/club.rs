mod details;
mod layout;
mod log;
mod rosters;
mod upkeep;

use crate::browser::Browser;
use crate::harness::{PASSWORD, admin, column};
use crate::server::Server;

#[test]
fn a_member_changes_their_password_logs_out_and_comes_back() {
    let ada = admin();
    let server = Server::start(&ada);
    let browser = Browser::of("ada", &server, "#/me");
    browser.click("Change password");
    browser.submit(
        &[("Present password", PASSWORD), ("New password", " a new one ")],
        "Change password",
    );
    browser.sees("Your password is changed");
    browser.click("Log out");
    browser.sees("Welcome");
    browser.log_in("ada", PASSWORD);
    browser.sees("Wrong");
    browser.log_in("ada", " a new one ");
    browser.sees("No trips are planned");
}

#[test]
fn a_common_password_is_turned_away() {
    let ada = admin();
    let server = Server::start(&ada);
    let browser = Browser::of("ada", &server, "#/me");
    browser.click("Change password");
    let fields = [("Present password", PASSWORD), ("New password", "password")];
    browser.submit(&fields, "Change password");
    browser.sees("one of the commonest");
    let code = ada.json("member reset ada")["code"].as_str().unwrap().to_owned();
    let visitor = Browser::at(&format!("{}/#/code?id=ada&code={code}", server.url));
    visitor.submit(&[("New password", "12345678")], "Set password and log in");
    visitor.sees("one of the commonest");
    visitor.visit("#/signup");
    visitor.submit(&[("Name", "Bo Lind"), ("ID", "bo"), ("Password", "bolind1950")], "Sign up");
    visitor.sees("your own name");
}

#[test]
fn a_member_ends_their_other_logins() {
    let ada = admin();
    let server = Server::start(&ada);
    let browser = Browser::of("ada", &server, "#/me");
    browser.sees("Terminal");
    browser.click("End");
    browser.sees("You are logged out there");
    ada.refused("whoami", "login_required");

    let phone = Browser::of("ada", &server, "#/rides");
    phone.sees("No trips are planned");
    browser.reload();
    browser.click("End all the others");
    phone.sees("Welcome");
}

#[test]
fn a_login_that_has_ended_leads_to_the_login_form_and_then_back() {
    let ada = admin();
    let server = Server::start(&ada);
    let browser = Browser::of("ada", &server, "#/rides");
    browser.sees("No trips are planned");
    ada.database().execute("DELETE FROM logins", []).unwrap();
    browser.visit("#/vehicles");
    browser.log_in("ada", PASSWORD);
    browser.sees("The club has no vehicles yet");
}

#[test]
fn an_admin_promotes_resets_and_removes_members() {
    let ada = admin();
    ada.sign_up("bob", "Bob");
    ada.sign_up("민지", "Minji");
    let server = Server::start(&ada);
    let browser = Browser::of("ada", &server, "#/members/bob");
    browser.click("Make admin");
    browser.click("Change their rights");
    browser.sees("Bob is now an admin");
    browser.offers("Take admin rights away");
    assert_eq!(column(&ada.json("member list"), "admin"), ["true", "true", "false"]);
    browser.click("Remove from the club");
    browser.click("Remove");
    browser.sees("bob · removed");
    assert_eq!(column(&ada.json("member list"), "id"), ["ada", "민지"]);

    browser.visit("#/members/민지");
    browser.click("Give a reset code");
    let code = browser.until("document.querySelector('.code')?.textContent");
    browser.leave_for(
        &format!("#/code?id=민지&code={}", code.as_str().unwrap()),
        "Leave all the same",
    );
    browser.submit(&[("New password", "her own choice")], "Set password");
    browser.sees("No trips are planned");
    browser.visit("#/members");
    browser.sees("Find a member A Ada ada Admin M Minji 민지");
    assert!(!browser.text().contains("Settings"));
}

#[test]
fn members_text_stays_text_and_a_long_name_fits_a_phone_on_every_page() {
    let text = format!("<i id=markup>{}", "W".repeat(87));
    let ada = admin();
    let eve = ada.sign_up("eve", &text);
    ada.ok(&format!("settings name '{text}'"));
    ada.ok(&format!("vehicle add taxi '{text}'"));
    ada.ok(&format!("trip add '{text}' --at '2027-04-03 08:30' --to '{text}'"));
    eve.ok("reserve --trip 2");
    eve.ok("reserve --trip 2 --wait --for ada");
    // With this seed she takes the last turn and wins, so the story and the result both name her.
    eve.ok("new goose --seed 9");
    eve.ok("move 1 all");
    eve.ok("new poker");
    eve.ok("tournament run highest --rounds 3");
    let server = Server::start(&ada);
    let browser = Browser::of("eve", &server, "#/play");
    let pages = "rides rides/2 bookings vehicles games/1 games/1/replay games/2 tournaments \
                 tournaments/1 leaderboards members members/eve me";
    for page in pages.split(' ') {
        browser.visit(&format!("#/{page}"));
        browser.until("document.querySelector('#page:not([aria-busy])')?.textContent.includes('<i id=markup>W')");
        assert_eq!(
            browser.eval("document.querySelector('#markup')"),
            serde_json::Value::Null,
            "{page}"
        );
        assert_eq!(
            browser.eval("document.documentElement.scrollWidth > innerWidth"),
            false,
            "{page}"
        );
    }
}

#[test]
fn members_are_listed_as_in_a_dictionary_and_found_without_their_accents() {
    let ada = admin();
    ada.write("roster.csv", "id,name\nm1,Zoe\nm2,Müller\nm3,Éric\nm4,bea\n");
    ada.ok("member import roster.csv --yes");
    ada.ok("vehicle add bus B1");
    let server = Server::start(&ada);
    let browser = Browser::of("ada", &server, "#/members");
    let names = "[...document.querySelectorAll('.title')].map((it) => it.textContent).join()";
    assert_eq!(browser.until(names), "Ada,bea,Éric,Müller,Zoe");
    browser.fill("Find a member", "muller");
    browser.until(&format!("{names} === 'Müller'"));

    browser.visit("#/rides/1");
    browser.click("1A free");
    browser.click("Add a member");
    browser.fill("Member's name or ID", "eric");
    let suggested =
        "[...document.querySelectorAll('option')].map((it) => [it.value, it.label]).join()";
    browser.until(&format!("{suggested} === 'm3,Éric (eric)'"));
}
