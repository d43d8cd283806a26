//! The entries of a list, which of them fit what is typed, and how one is drawn.

use crossterm::style::Color;
use unicode_width::UnicodeWidthStr;

use super::page::Pane;
use crate::text::{Screen, shortened, wrapping};
use crate::words::plain;

#[derive(Clone)]
pub struct Entry<T> {
    /// What may be typed for it. It may be empty.
    pub key: String,
    pub label: String,
    /// A quieter line below it.
    pub detail: String,
    pub value: T,
    /// Otherwise it appears only when its key is typed.
    pub is_listed: bool,
}

impl<T> Entry<T> {
    pub fn new(key: impl ToString, label: impl Into<String>, value: T) -> Self {
        let (key, label) = (key.to_string(), label.into());
        Self { key, label, detail: String::new(), value, is_listed: true }
    }

    pub fn with_detail(self, detail: String) -> Self {
        Self { detail, ..self }
    }

    pub(super) fn is_meant_by(&self, typed: &str) -> bool {
        !typed.is_empty() && plain(&self.key) == typed
    }

    pub(super) fn fits(&self, typed: &str) -> bool {
        if typed.is_empty() || !self.is_listed {
            return self.is_listed || self.is_meant_by(typed);
        }
        // A number is a key, and no part of a date.
        plain(&self.key).starts_with(typed)
            || (!is_a_number(typed) && plain(&self.label).contains(typed))
    }
}

impl Entry<String> {
    /// Its key is the answer.
    pub fn answer(key: impl ToString, label: impl Into<String>) -> Self {
        Self::new(key.to_string(), label, key.to_string())
    }
}

pub struct Section<T> {
    pub heading: String,
    pub entries: Vec<Entry<T>>,
    /// It stands below the entries, or in their place.
    pub remark: String,
}

impl<T> Section<T> {
    pub fn new(heading: String, entries: impl IntoIterator<Item = Entry<T>>) -> Self {
        Self { heading, entries: Vec::from_iter(entries), remark: String::new() }
    }

    pub fn if_empty(self, remark: String) -> Self {
        if self.entries.is_empty() { Self { remark, ..self } } else { self }
    }
}

/// In a wide window its sides stand next to each other.
pub struct Listing<T> {
    pub left: Vec<Section<T>>,
    pub right: Vec<Section<T>>,
}

impl<T> Listing<T> {
    pub fn of(entries: impl IntoIterator<Item = Entry<T>>) -> Self {
        Self { left: vec![Section::new(String::new(), entries)], right: Vec::new() }
    }

    /// Each with whether it is on the right.
    pub(super) fn fitting(&self, typed: &str) -> Vec<(bool, &Entry<T>)> {
        let sides = [(false, &self.left), (true, &self.right)].into_iter();
        let entries = sides.flat_map(|(is_right, side)| {
            side.iter().flat_map(|section| &section.entries).map(move |entry| (is_right, entry))
        });
        Vec::from_iter(entries.filter(|(_, entry)| entry.fits(typed)))
    }
}

pub(super) fn is_a_number(typed: &str) -> bool {
    !typed.is_empty() && typed.chars().all(|it| it.is_ascii_digit())
}

pub(super) fn heading(text: &str, width: usize, paint: Screen) -> String {
    match width.checked_sub(text.width() + 1) {
        _ if text.is_empty() => String::new(),
        Some(rest) if !text.contains('\n') => {
            format!("{} {}", paint.bold(text), paint.dim(&"─".repeat(rest)))
        }
        _ => paint.bold(text),
    }
}

pub(super) fn draw_entry<T>(
    entry: &Entry<T>,
    is_chosen: bool,
    key_width: usize,
    pane: &mut Pane,
    paint: Screen,
) {
    let key = shortened(&entry.key, key_width);
    let padding = " ".repeat(key_width.saturating_sub(key.width()));
    let key = match key_width {
        0 => String::new(),
        1..=3 => format!("{padding}{key} "),
        _ => format!("{key}{padding}  "),
    };
    let (indent, room) =
        (" ".repeat(key.width()), pane.width.saturating_sub(key.width() + 2).max(1));
    for (line, number) in textwrap::wrap(&entry.label, wrapping(room)).iter().zip(0..) {
        let (mark, key) = if number == 0 { ('›', &key) } else { (' ', &indent) };
        // With no keys, nothing else shows where an entry begins.
        let bullet = if number == 0 && key_width == 0 { "·" } else { " " };
        pane.add(&match is_chosen {
            true => Screen::reversed(&format!(
                "{mark} {key}{line}{}",
                " ".repeat(room.saturating_sub(line.width()))
            )),
            false => format!("{} {}{line}", paint.dim(bullet), paint.coloured(key, Color::Cyan)),
        });
    }
    for line in textwrap::wrap(&entry.detail, wrapping(room)).iter().filter(|line| !line.is_empty())
    {
        pane.add(&format!("  {indent}{}", paint.dim(line)));
    }
}
