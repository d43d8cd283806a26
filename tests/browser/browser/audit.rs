//! axe-core looks over each distinct page and dialog, in light and in dark.

use std::collections::BTreeSet;
use std::sync::Mutex;
use std::{fs, thread};

use serde_json::Value;

use super::Browser;
use super::engines::screenshot_folder;

const AXE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/node_modules/axe-core/axe.min.js");

/// The tests that every engine runs, and that are audited at each step.
pub const MAIN_PATHS: &str = include_str!("../main-paths.txt");

/// A view that several tests come to is audited by the first.
static AUDITED: Mutex<BTreeSet<String>> = Mutex::new(BTreeSet::new());

pub fn is_on_a_main_path() -> bool {
    MAIN_PATHS.lines().any(|test| thread::current().name() == Some(test))
}

impl Browser {
    /// A view is audited as it is left, so that the audit hides nothing that passes by.
    #[track_caller]
    pub(super) fn before_acting(&self) {
        if self.is_audited {
            self.audit();
        }
    }

    /// What it finds fails the test when the browser closes.
    #[track_caller]
    pub fn audit(&self) {
        if !self.shows_a_new_view() {
            return;
        }
        let audit = format!("(() => {{ {} }})()", include_str!("audit.js"));
        let found = self.patiently("an audit of a page that holds still", || {
            if self.try_eval("!window.axe")? == true {
                let axe = fs::read_to_string(AXE).expect("the audits need axe-core: run npm ci");
                self.wait(self.client.execute(&axe, Vec::new()))?;
            }
            self.truthy(&audit)
        });
        let lines = found.as_array().unwrap().iter().filter_map(Value::as_str);
        self.findings.borrow_mut().extend(lines.map(str::to_owned));
        self.photograph();
    }

    /// The words that do not fit their places on the smallest phone.
    pub fn misfits(&self) -> Vec<String> {
        assert_eq!(self.eval("innerWidth"), 320, "loading a page undoes `resize`");
        if screenshot_folder().is_some() && self.shows_a_new_view() {
            self.photograph();
        }
        serde_json::from_value(self.eval("probe.misfits()")).unwrap()
    }

    #[track_caller]
    fn shows_a_new_view(&self) -> bool {
        let shape = self.until("probe.shape()").to_string();
        AUDITED.lock().unwrap().insert(shape)
    }

    fn photograph(&self) {
        let Some(folder) = screenshot_folder() else { return };
        let painted = "new Promise((done) => requestAnimationFrame(() => setTimeout(done, 100)))";
        let view = self.eval(&format!("{painted}.then(probe.view)"));
        let words = view.as_str().unwrap().split(|it: char| !it.is_alphanumeric());
        let name = words.filter(|word| !word.is_empty()).take(8).collect::<Vec<_>>().join("-");
        let picture = self.wait(self.client.screenshot()).unwrap();
        fs::create_dir_all(&folder).unwrap();
        let count = AUDITED.lock().unwrap().len();
        fs::write(folder.join(format!("{name}-{count}.png")), picture).unwrap();
    }
}
