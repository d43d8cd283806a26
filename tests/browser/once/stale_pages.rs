use crate::browser::Browser;
use crate::harness::PASSWORD;
use crate::rides::outing;

#[test]
fn a_promotion_and_a_demotion_are_noticed_on_the_next_page() {
    let (ada, _, server) = outing();
    let browser = Browser::of("bob", &server, "#/rides");
    ada.ok("member promote bob");
    browser.click("Club");
    browser.sees("You are now an admin");
    browser.click("Settings");
    browser.fill("Club name", "Bob's own");
    ada.ok("member demote bob");
    browser.click("Save");
    browser.sees("You are no longer an admin");
    browser.click("Club");
    browser.sees("Find among");
    assert!(!browser.text().contains("Settings"));
}

#[test]
fn a_logout_and_a_login_in_another_tab_are_noticed() {
    let (_ada, _, server) = outing();
    let browser = Browser::of("bob", &server, "#/me");
    browser.sees("Bob");
    browser.in_another_tab(&format!("{}/#/me", server.url), || {
        browser.click("Log out");
        browser.sees("Welcome");
    });
    browser.sees("Welcome");
    browser.in_another_tab(&server.url, || {
        browser.log_in("ada", PASSWORD);
        browser.sees("To Como");
    });
    browser.sees("ada · admin");
}

#[test]
fn what_a_tab_keeps_for_one_member_is_not_given_to_the_next() {
    let (ada, _, server) = outing();
    let browser = Browser::of("bob", &server, "#/me");
    let storage =
        |call: &str| browser.eval(&format!("import('/assets/storage.js').then((it) => it.{call})"));
    let become_member = |id: &str| {
        ada.database().execute("DELETE FROM logins", []).unwrap();
        browser.reload();
        browser.log_in(id, PASSWORD);
        browser.offers("Log out");
    };
    storage("keep('sessionStorage', 'moves', 7)");
    become_member("ada");
    assert!(storage("recall('sessionStorage', 'moves')").is_null());
    become_member("bob");
    assert_eq!(storage("recall('sessionStorage', 'moves')"), 7);
}
