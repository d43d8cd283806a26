//! An action applies once, to what the person saw.

mod lost_replies;
mod second_presses;
mod stale_pages;

use crate::browser::Browser;

fn open_dialogs(browser: &Browser) -> Vec<String> {
    let titles = "[...document.querySelectorAll('dialog[open]')].map((it) => it.ariaLabel)";
    serde_json::from_value(browser.eval(titles)).unwrap()
}

/// The key of each write that the page has sent since it was last asked.
fn keys_sent(browser: &Browser) -> Vec<String> {
    serde_json::from_value(browser.eval("probe.writes.splice(0).map((it) => it.key)")).unwrap()
}
