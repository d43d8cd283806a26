use fantoccini::key::Key;
use serde_json::{Value, json};

use super::{keys_sent, open_dialogs};
use crate::browser::{Browser, DOUBLE_TAPS};
use crate::rides::{outing, seats};

fn lies_on(browser: &Browser, spot: &Value) -> Value {
    browser.eval(&format!("document.elementFromPoint({}, {}).textContent", spot["x"], spot["y"]))
}

fn mouse(browser: &Browser, kind: &str, spot: &Value) {
    let (x, y) = (&spot["x"], &spot["y"]);
    let event = json!({ "type": kind, "x": x, "y": y, "button": "left", "clickCount": 1 });
    browser.devtools("Input.dispatchMouseEvent", event);
}

#[test]
fn a_double_tap_stops_at_the_question_before_a_cancellation() {
    let (ada, bob, server) = outing();
    bob.ok("reserve B1 1A");
    let browser = Browser::of("bob", &server, "#/rides/2");
    for gap in DOUBLE_TAPS {
        browser.double_tap("1A Bob", gap);
        browser.settle();
        assert_eq!(open_dialogs(&browser), ["Seat 1A on B1"], "{gap} ms");
        let spot = browser.spot_of("Cancel the booking");
        browser.double_tap("Cancel the booking", gap);
        browser.settle();
        assert_eq!(open_dialogs(&browser), ["Cancel this booking?"], "{gap} ms");
        assert_eq!(lies_on(&browser, &spot), "Cancel the booking");
        browser.click("Go back");
    }
    assert_eq!(seats(&ada)[0], "Bob");
}

#[test]
fn a_double_tap_stops_at_the_preview_of_a_swap() {
    let (ada, _, server) = outing();
    ada.ok("vehicle add bus B2");
    let browser = Browser::of("ada", &server, "#/rides/2");
    for gap in DOUBLE_TAPS {
        browser.click("Swap a vehicle");
        let spot = browser.spot_of("See who would move");
        browser.double_tap("See who would move", gap);
        browser.settle();
        assert_eq!(open_dialogs(&browser), ["Swap B1 for B2?"], "{gap} ms");
        assert_eq!(lies_on(&browser, &spot), "Swap");
        browser.click("Go back");
    }
    assert_eq!(ada.json("trip list")[0]["vehicles"], json!(["B1"]));
}

#[test]
fn a_double_tap_adds_one_guest_and_books_once() {
    let (ada, _, server) = outing();
    let browser = Browser::of("bob", &server, "#/rides/2");
    browser.click("Book any seat");
    browser.double_tap("Add a guest", 150);
    browser.fill("Guest's name", "Gina");
    keys_sent(&browser);
    browser.double_tap("Book", 300);
    browser.settle();
    assert_eq!(keys_sent(&browser).len(), 1);
    assert_eq!(open_dialogs(&browser), ["Booked"]);
    assert_eq!(seats(&ada), ["Bob", "Gina", "-", "-"]);
}

#[test]
fn a_key_that_is_held_or_struck_twice_does_not_send_the_form_that_it_opened() {
    let (ada, _, server) = outing();
    let browser = Browser::of("bob", &server, "#/rides/2");
    browser.until("probe.control('1A free') && !probe.control('1A free').focus()");
    browser.hold_key(Key::Enter.into());
    browser.settle();
    assert_eq!(open_dialogs(&browser), ["Seat 1A on B1"]);
    browser.keys([Key::Escape.into()]);
    browser.double_key(Key::Enter.into(), 300);
    browser.settle();
    assert_eq!(open_dialogs(&browser), ["Seat 1A on B1"]);
    assert_eq!(seats(&ada), ["-"; 4]);
}

#[test]
fn a_seat_that_changes_hands_under_the_finger_does_not_take_the_press() {
    let (ada, bob, server) = outing();
    let browser = Browser::of("ada", &server, "#/rides/2");
    let spot = browser.spot_of("1A free");
    mouse(&browser, "mousePressed", &spot);
    bob.ok("reserve B1 1A");
    browser.offers("1A Bob");
    mouse(&browser, "mouseReleased", &spot);
    browser.settle();
    assert!(open_dialogs(&browser).is_empty());
    assert_eq!(seats(&ada)[0], "Bob");
}

#[test]
fn a_dialog_is_closed_by_a_tap_outside_but_not_by_its_scrollbar() {
    let (_ada, _, server) = outing();
    let browser = Browser::of("bob", &server, "#/rides/2");
    browser.click("1A free");
    for _ in 0..6 {
        browser.click("Add a guest");
    }
    let dialog = "document.querySelector('dialog')";
    // A phone's own scrollbars take no room, and cannot be pressed.
    browser.devtools("Emulation.clearDeviceMetricsOverride", json!({}));
    browser.until(&format!("{dialog}.offsetWidth - {dialog}.clientWidth > 10"));
    let click_at = |across: f64| {
        browser.settle();
        let spot = browser.eval(&format!("probe.spot({dialog}, {across})"));
        mouse(&browser, "mousePressed", &spot);
        mouse(&browser, "mouseReleased", &spot);
        browser.settle();
    };
    click_at(0.985);
    assert_eq!(open_dialogs(&browser), ["Seat 1A on B1"]);
    click_at(-0.02);
    assert!(open_dialogs(&browser).is_empty());
}
