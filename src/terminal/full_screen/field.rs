//! One line to type in, with the usual editing keys.

use crossterm::event::{Event, KeyCode};
use crossterm::style::Color;
use tui_input::InputRequest;
use tui_input::backend::crossterm::to_input_request;
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

use super::keyboard::Input;
use super::page::Pane;
use crate::text::Screen;

/// Longer than any answer that the club takes, which then says what is too long.
const MOST_BYTES: usize = 64 * 1024;
const PROMPT: &str = "› ";

#[derive(Default)]
pub(super) struct Field {
    input: tui_input::Input,
    /// It holds a default, which typing replaces and the other keys edit.
    is_untouched: bool,
    pub is_hidden: bool,
}

impl Field {
    pub fn holding(default: &str) -> Self {
        Self { input: default.into(), is_untouched: !default.is_empty(), is_hidden: false }
    }

    pub fn text(&self) -> &str {
        self.input.value()
    }

    /// Gives whether the text changed.
    pub fn obey(&mut self, input: &Input) -> bool {
        let added = match input {
            // A line break must not pass for Enter.
            Input::Pasted(text) => text.trim_matches(['\r', '\n']).replace(char::is_control, " "),
            Input::Key(key) => match to_input_request(&Event::Key(*key)) {
                Some(InputRequest::InsertChar(letter)) => letter.to_string(),
                Some(request) => {
                    self.is_untouched = false;
                    return self.input.handle(request).is_some_and(|changed| changed.value);
                }
                None => return false,
            },
            Input::Idle => return false,
        };
        if std::mem::take(&mut self.is_untouched) {
            self.input.reset();
        }
        let (text, cursor) = (self.text(), self.input.cursor());
        let added = &added[..added.floor_char_boundary(MOST_BYTES.saturating_sub(text.len()))];
        let (before, after) = text.split_at(self.cursor_offset());
        let cursor = cursor + added.chars().count();
        self.input = tui_input::Input::new([before, added, after].concat()).with_cursor(cursor);
        true
    }

    fn cursor_offset(&self) -> usize {
        let found = self.text().char_indices().nth(self.input.cursor());
        found.map_or(self.text().len(), |(offset, _)| offset)
    }

    /// As the screen may show it.
    pub fn shown(&self, text: &str) -> String {
        if self.is_hidden { "•".repeat(text.graphemes(true).count()) } else { text.to_owned() }
    }

    /// Scrolls sideways, so that the cursor is in view.
    pub fn draw(&self, pane: &mut Pane, paint: Screen) {
        let (before, after) = self.text().split_at(self.cursor_offset());
        let (before, after) = (self.shown(before), self.shown(after));
        let room = pane.width.saturating_sub(PROMPT.width() + 1);
        let mut before = fitting(before.graphemes(true).rev(), room - after.width().min(room / 4));
        before.reverse();
        let before = before.concat();
        let text =
            before.clone() + &fitting(after.graphemes(true), room + 1 - before.width()).concat();
        let text = if self.is_untouched { Screen::reversed(&text) } else { text };
        let line = paint.coloured(PROMPT, Color::Cyan) + &text;
        pane.add_with_cursor(line, PROMPT.width() + before.width());
    }

    /// Whether the key is for the text, and not for a list beside it.
    pub fn wants(&self, key: KeyCode) -> bool {
        use KeyCode::{End, Home, Left, Right};
        !self.text().is_empty() && matches!(key, Left | Right | Home | End)
    }
}

fn fitting<'a>(letters: impl Iterator<Item = &'a str>, room: usize) -> Vec<&'a str> {
    let mut used = 0;
    Vec::from_iter(letters.take_while(|letter| {
        used += letter.width();
        used <= room
    }))
}
