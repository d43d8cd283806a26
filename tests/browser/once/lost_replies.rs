use super::keys_sent;
use crate::browser::Browser;
use crate::rides::{outing, seats};

#[test]
fn a_write_that_the_server_is_too_busy_for_is_sent_again_no_sooner_than_it_asks() {
    let (ada, _, server) = outing();
    let browser = Browser::of("bob", &server, "#/rides/2");
    browser.click("1A free");
    keys_sent(&browser);
    browser.eval("probe.busyFor = 2");
    browser.click("Book");
    browser.offers("1A Bob");
    // The clocks of two timers may differ a little.
    assert_eq!(browser.eval("probe.writes[1].at - probe.writes[0].at > 1900"), true);
    let keys = keys_sent(&browser);
    assert_eq!((keys.len(), &keys[0]), (2, &keys[1]));
    assert_eq!(seats(&ada), ["Bob", "-", "-", "-"]);
}
