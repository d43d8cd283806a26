//! The audits can fail, and no main path drops out of them unseen.

use std::env;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::process::Command;

use crate::browser::{Browser, MAIN_PATHS};
use crate::harness::admin;
use crate::server::Server;

#[test]
fn a_planted_fault_fails_the_test_in_light_and_in_dark() {
    let server = Server::start(&admin());
    let browser = Browser::at(&server.url);
    browser.sees("Welcome");
    browser.eval(
        "document.querySelector('#page').append(...['white', 'black'].map((colour) =>
            Object.assign(document.createElement('p'), { className: colour, textContent: 'Faint', style: `color: ${colour}` })))",
    );
    // This one is as faint, but takes no press.
    browser
        .eval("document.querySelector('#page .button.primary').setAttribute('aria-busy', 'true')");
    let failure = catch_unwind(AssertUnwindSafe(|| drop(browser))).unwrap_err();
    let lines = failure.downcast_ref::<String>().unwrap().lines();
    let found: Vec<_> = lines.filter(|line| line.starts_with("color-contrast")).collect();
    assert_eq!(found.len(), 2, "{found:?}");
    assert!(found[0].contains("in light") && found[0].contains("white"), "{found:?}");
    assert!(found[1].contains("in dark") && found[1].contains("black"), "{found:?}");
}

#[test]
fn every_main_path_is_a_test() {
    let list = Command::new(env::current_exe().unwrap()).arg("--list").output().unwrap().stdout;
    let tests = String::from_utf8(list).unwrap();
    for path in MAIN_PATHS.lines() {
        assert!(tests.lines().any(|line| line == format!("{path}: test")), "{path}");
    }
}
