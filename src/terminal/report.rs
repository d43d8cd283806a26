//! Everything that goes to stderr. A failure to write there is ignored: nobody could be told.

use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering};

use crossterm::style::Color;

use crate::catalogue::{Audience, Message};
use crate::error::{Code, Error, is_unprintable};
use crate::text::{Screen, transcript};

static ERRORS_IN_JSON: AtomicBool = AtomicBool::new(false);

pub fn use_json_for_errors() {
    ERRORS_IN_JSON.store(true, Ordering::Relaxed);
}

pub fn screen() -> Screen {
    Screen::of(&io::stderr())
}

/// With no newline added.
pub fn write(text: &str) {
    if !transcript::add(text.as_bytes()) {
        let _ = io::stderr().write_all(text.as_bytes());
    }
}

pub fn line(text: &str) {
    write(&format!("{}\n", screen().wrap_sentences(text)));
}

/// Messages quote paths and arguments, which may hold anything.
pub fn printable(text: &str) -> String {
    text.chars()
        .map(|letter| if letter != '\n' && is_unprintable(letter) { '\u{fffd}' } else { letter })
        .collect()
}

fn labelled(label: &str, colour: Color, text: &str) {
    line(&format!("{} {}", screen().coloured(label, colour), printable(text)));
}

pub fn warning(text: &str) {
    labelled(&say!(label_warning), Color::Yellow, text);
}

pub fn warnings<'a>(all: impl IntoIterator<Item = &'a Message>) {
    all.into_iter().for_each(|message| warning(&message.for_terminal()));
}

pub fn notice(text: &str) {
    labelled(&say!(label_notice), Color::Cyan, text);
}

/// What is wrong, then what to do.
pub fn error(error: &Error) {
    if transcript::is_kept() {
        return labelled(&say!(label_error), Color::Red, &in_words(error));
    }
    labelled(&say!(label_error), Color::Red, &error.message.for_terminal());
    if let Some(hint) = &error.hint {
        labelled(&say!(label_hint), Color::Cyan, &hint.for_terminal());
    }
}

/// An error that a conversation goes on after. A plain no is told as no error.
pub fn refusal(refusal: &Error) {
    match refusal.code {
        Code::Declined => line(&refusal.message.for_terminal()),
        _ => error(refusal),
    }
}

pub fn in_words(error: &Error) -> String {
    printable(&error.with_its_hint().for_terminal())
}

/// The error that ends the program. Whoever pipes it into `head` knows why the output stopped, but
/// with JSON a script is promised the error's code.
pub fn failure(failure: &Error) {
    if !json(failure) && failure.code != Code::ClosedPipe {
        error(failure);
    }
}

/// Writes the error as JSON, if that was asked for.
pub fn json(error: &Error) -> bool {
    let is_wanted = ERRORS_IN_JSON.load(Ordering::Relaxed);
    if is_wanted {
        line(&serde_json::json!({ "error": error.worded(Audience::Terminal) }).to_string());
    }
    is_wanted
}
