//! A walk in the pseudo-language notes which controls it used. With `CIRCOLO_WALK_IN=it` it uses
//! the same ones again in that language, and looks for what does not fit a small phone.

use std::collections::VecDeque;
use std::path::PathBuf;
use std::{env, fs, thread};

use serde_json::json;

use crate::browser::Browser;
use crate::harness::{PASSWORD, User};
use crate::server::Server;

/// The browser itself words these.
const CALENDAR: &str =
    "Mon Tue Wed Thu Fri Sat Sun Jan Feb Mar Apr May Jun Jul Aug Sep Sept Oct Nov Dec";
/// Names that are typed or stored. The club's others are in Greek.
const NAMES: [&str; 7] = ["ada", "Ada", "circolo", "classic", "EUR", "id", "name"];

/// English as the pseudo-language spells it.
fn odd(english: &str) -> String {
    const PLAIN: &str = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
    const ODD: &str = "áƀçđéƒĝĥíĵķĺḿñóṕɋŕśţúṽŵẋýžÁƁÇĐÉƑĜĤÍĴĶĹḾÑÓṔɊŔŚŢÚṼŴẊÝŽ";
    let swapped = |letter| PLAIN.find(letter).and_then(|at| ODD.chars().nth(at)).unwrap_or(letter);
    english.chars().map(swapped).collect()
}

/// Of a seat, four pegs or a card.
fn is_a_code(word: &str) -> bool {
    match word.as_bytes() {
        [] | [_] | [b'A' | b'J' | b'Q' | b'K', b'H' | b'D' | b'C' | b'S'] => true,
        pegs => pegs.len() == 4 && pegs.iter().all(|peg| b"RGBYCM".contains(peg)),
    }
}

fn trail_file() -> PathBuf {
    let test = thread::current().name().unwrap().replace(':', "");
    PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join(format!("{test}.json"))
}

/// Looks for faults after every step, and fails at the end with all that it found.
pub struct Walk {
    pub browser: Browser,
    server: Server,
    pub faults: Vec<String>,
    is_again: bool,
    /// The place of each control and field that is used, among those on show.
    trail: VecDeque<u64>,
}

impl Walk {
    pub fn start(ada: &User) -> Walk {
        let language = env::var("CIRCOLO_WALK_IN").ok();
        let mut serve = ada.command("serve --listen 127.0.0.1:0 --format json");
        serve.envs(language.is_none().then_some(("CIRCOLO_PSEUDO_LANGUAGE", "1")));
        let server = Server::spawn(ada, serve);
        let (browser, mut trail) = (Browser::at(&server.url), VecDeque::new());
        if let Some(code) = &language {
            let noted = fs::read(trail_file()).expect("run it without CIRCOLO_WALK_IN first");
            trail = serde_json::from_slice(&noted).unwrap();
            browser.pick_language(code);
            browser.resize(320);
        }
        let mut walk =
            Walk { browser, server, faults: Vec::new(), is_again: language.is_some(), trail };
        for page in ["signup", "code", "setup/1", "login"] {
            walk.visit(page, &[]);
        }
        walk.submit(&[("ID", "ada"), ("Password", PASSWORD)], "Log in");
        walk
    }

    pub fn look(&mut self) {
        self.browser.settle();
        let found = if self.is_again { self.browser.misfits() } else { self.english() };
        for fault in found {
            if !self.faults.contains(&fault) {
                self.faults.push(fault);
            }
        }
    }

    fn english(&self) -> Vec<String> {
        self.browser.audit();
        let mut texts: Vec<String> =
            serde_json::from_value(self.browser.eval("probe.texts()")).unwrap();
        let is_excused = |word: &str| {
            is_a_code(word) || NAMES.contains(&word) || CALENDAR.split(' ').any(|it| it == word)
        };
        texts.retain(|text| {
            let is_a_path = |it: &&str| it.starts_with(&self.server.url) || it.ends_with(".db");
            let prose = text.split([' ', '\n']).filter(|it| !is_a_path(it));
            !prose.flat_map(|it| it.split(|c: char| !c.is_ascii_alphabetic())).all(is_excused)
        });
        texts
    }

    /// The words by which the `kind` of element that English calls `name` is found now.
    fn words_of(&mut self, kind: &str, name: &str) -> String {
        if self.is_again {
            let place = self.trail.pop_front().unwrap();
            let words = self.browser.until(&format!("probe.{kind}Names()[{place}]"));
            return words.as_str().unwrap().to_owned();
        }
        // Seats are not in the catalogue.
        let is_a_seat = name.starts_with(|first: char| first.is_ascii_digit());
        let name = if is_a_seat { name.to_owned() } else { odd(name) };
        let place = self
            .browser
            .until(&format!("probe.placeAmong(probe.{kind}Names(), {}) + 1", json!(name)));
        self.trail.push_back(place.as_u64().unwrap() - 1);
        name
    }

    pub fn visit(&mut self, page: &str, presses: &[&str]) {
        self.browser.visit(&format!("#/{page}"));
        self.look();
        self.press(presses);
    }

    pub fn press(&mut self, controls: &[&str]) {
        for control in controls {
            let words = self.words_of("control", control);
            self.browser.click(&words);
            self.look();
        }
    }

    /// Opens each dialog, and backs out of it.
    pub fn peek(&mut self, controls: &[&str]) {
        controls.iter().for_each(|control| self.press(&[control, "Close"]));
    }

    pub fn submit(&mut self, fields: &[(&str, &str)], button: &str) {
        for (label, text) in fields {
            let words = self.words_of("field", label);
            self.browser.fill(&words, text);
        }
        self.press(&[button]);
    }

    pub fn end(self) {
        if !self.is_again {
            fs::write(trail_file(), json!(self.trail).to_string()).unwrap();
        }
        assert!(
            self.faults.is_empty(),
            "not from the catalogue, or not fitting: {:#?}",
            self.faults
        );
    }
}
