//! Touches and keys as the hardware reports them. Each bears its own time, so that a double tap
//! is one however slowly a loaded machine delivers it.

use std::thread;
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use fantoccini::actions::{InputSource, MOUSE_BUTTON_LEFT, MouseActions, PointerAction};
use fantoccini::key::Key;
use serde_json::{Value, json};

use super::Browser;
use super::engines::Engine;

/// Milliseconds between the halves of a double tap: a tremor, a habit, and a slow hand.
pub const DOUBLE_TAPS: [u64; 3] = [80, 150, 300];

fn now() -> Duration {
    SystemTime::now().duration_since(UNIX_EPOCH).unwrap()
}

fn twice(gap_ms: u64, press: impl Fn(Duration)) {
    let first = now();
    press(first);
    let second = first + Duration::from_millis(gap_ms);
    thread::sleep(second.saturating_sub(now()));
    press(second);
}

impl Browser {
    /// Where a control is, once the page would take a press on it.
    #[track_caller]
    pub fn spot_of(&self, name: &str) -> Value {
        let control = format!("probe.inView(probe.pressable(probe.control({})))", json!(name));
        self.until(&format!("{control} && probe.spot({control})"))
    }

    /// The second touch lands on whatever is at that spot by then.
    #[track_caller]
    pub fn double_tap(&self, name: &str, gap_ms: u64) {
        self.offers(name);
        self.before_acting();
        let spot = self.spot_of(name);
        if self.engine == Engine::Chromium {
            return twice(gap_ms, |time| self.touch(&spot, time));
        }
        // The other drivers have only a mouse, and cannot say when it was pressed.
        self.eval(&format!("probe.pinTimes({gap_ms})"));
        twice(gap_ms, |_| self.click_at(&spot));
        self.eval("probe.unpinTimes()");
    }

    fn click_at(&self, spot: &Value) {
        let [x, y] = ["x", "y"].map(|axis| spot[axis].as_f64().unwrap().round());
        let mouse = MouseActions::new("mouse".to_owned())
            .then(PointerAction::MoveTo { duration: None, x, y })
            .then(PointerAction::Down { button: MOUSE_BUTTON_LEFT })
            .then(PointerAction::Up { button: MOUSE_BUTTON_LEFT });
        self.wait(self.client.perform_actions(mouse)).unwrap();
    }

    fn touch(&self, spot: &Value, time: Duration) {
        for (kind, points) in [("touchStart", json!([spot])), ("touchEnd", json!([]))] {
            let touch =
                json!({ "type": kind, "touchPoints": points, "timestamp": time.as_secs_f64() });
            self.devtools("Input.dispatchTouchEvent", touch);
        }
    }

    #[track_caller]
    pub fn double_key(&self, key: char, gap_ms: u64) {
        self.settle();
        twice(gap_ms, |time| {
            self.strike(key, "keyDown", false, time);
            self.strike(key, "keyUp", false, time);
        });
    }

    /// As on a phone so busy that it gets to the second stroke long after it was made.
    #[track_caller]
    pub fn double_key_heard_late(&self, key: char, gap_ms: u64) {
        self.settle();
        let first = now();
        for time in [first, first + Duration::from_millis(gap_ms)] {
            self.strike(key, "keyDown", false, time);
            self.strike(key, "keyUp", false, time);
            self.settle();
            thread::sleep(Duration::from_millis(gap_ms));
        }
    }

    /// The repeats come so slowly that each finds the page ready.
    #[track_caller]
    pub fn hold_key(&self, key: char) {
        for count in 0..6 {
            self.settle();
            self.strike(key, "keyDown", count > 0, now());
        }
        self.strike(key, "keyUp", false, now());
    }

    fn strike(&self, key: char, kind: &str, is_repeat: bool, time: Duration) {
        let (name, text) = match key == char::from(Key::Enter) {
            true => ("Enter".to_owned(), '\r'),
            false => (key.to_string(), key),
        };
        let stroke = json!({
            "type": kind,
            "key": name,
            "text": text,
            "windowsVirtualKeyCode": u32::from(text.to_ascii_uppercase()),
            "autoRepeat": is_repeat,
            "timestamp": time.as_secs_f64(),
        });
        self.devtools("Input.dispatchKeyEvent", stroke);
    }
}
