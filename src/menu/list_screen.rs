//! A menu on the full screen, which keeps up with the club while it waits.

use std::time::Duration;

use crossterm::event::KeyCode;

use super::choices::{Choice, Reader};
use super::questions::{is_a_way_out, not_a_choice};
use crate::error::Result;
use crate::flows::watching::look_again;
use crate::terminal::full_screen::{Entry, Input, Listing, Page, Picked, Picker};
use crate::terminal::{FullScreen, Terminal, report};

const LOOKS_EVERY: Duration = Duration::from_secs(3);

pub enum Chosen<T> {
    Entry(T),
    /// One of the screen's own letters, pressed on that entry.
    Letter(char, T),
    Back,
}

pub struct ListScreen<'a, T> {
    terminal: &'a Terminal,
    screen: &'a FullScreen,
    pub picker: Picker<T>,
    listing: Option<Listing<T>>,
    pub head: String,
    /// Each with its words for the last row.
    pub letters: Vec<(char, String)>,
    pub way_out: String,
}

impl<'a, T: Clone + PartialEq> ListScreen<'a, T> {
    pub fn new(terminal: &'a Terminal, screen: &'a FullScreen) -> Self {
        let (picker, head, letters) = (Picker::new(None), String::new(), Vec::new());
        Self { terminal, screen, picker, listing: None, head, letters, way_out: say!(key_back) }
    }

    /// Shows what `load` gives, and loads it again now and then, until something is chosen.
    pub fn choose(&mut self, load: impl Fn() -> Result<Listing<T>>) -> Result<Chosen<T>> {
        let mut is_stale = true;
        loop {
            let listing = match self.listing.take() {
                Some(old) if is_stale => look_again(self.terminal, &load)?.unwrap_or(old),
                Some(listing) => listing,
                None => load()?,
            };
            let input = self.show(&listing)?;
            is_stale = matches!(input, Input::Idle);
            let chosen = if is_stale { None } else { self.obey(&listing, &input) };
            self.listing = Some(listing);
            if let Some(chosen) = chosen {
                return Ok(chosen);
            }
        }
    }

    fn show(&mut self, listing: &Listing<T>) -> Result<Input> {
        let (screen, mut scrolls) = (self.screen, self.picker.scrolls);
        self.picker.settle(listing);
        let input = screen.show(&mut scrolls, Some(LOOKS_EVERY), |room| {
            let arrows =
                if listing.right.is_empty() { say!(key_move) } else { say!(key_move_on_map) };
            let letters = self.letters.iter().map(|(_, words)| words.clone());
            let keys =
                [arrows, say!(key_choose)].into_iter().chain(letters).chain([self.way_out.clone()]);
            let foot = self.picker.echo(listing).unwrap_or_else(|| screen.news());
            let panes = self.picker.panes(listing, room, screen.paint);
            Page { head: self.head.clone(), panes, foot, keys: Vec::from_iter(keys) }
        });
        self.picker.scrolls = scrolls;
        input
    }

    fn obey(&mut self, listing: &Listing<T>, input: &Input) -> Option<Chosen<T>> {
        self.screen.take_news();
        let is_pressed =
            |(letter, _): &&(char, String)| input.code() == Some(KeyCode::Char(*letter));
        if let Some((letter, _)) =
            self.letters.iter().find(is_pressed).filter(|_| self.picker.yield_to_a_letter())
        {
            return self
                .picker
                .current(listing)
                .map(|entry| Chosen::Letter(*letter, entry.value.clone()));
        }
        match self.picker.obey(listing, input)? {
            Picked::Entry(value) => Some(Chosen::Entry(value)),
            Picked::Typed(typed) if !is_a_way_out(&typed) => {
                report::line(&not_a_choice(&typed, [].into_iter()).message.for_terminal());
                None
            }
            Picked::Typed(_) | Picked::Back => Some(Chosen::Back),
        }
    }
}

/// The way out comes last. What does not apply is left to its number.
pub fn entries<'c, T>(
    choices: impl IntoIterator<Item = &'c Choice>,
    reader: &Reader,
    value: impl Fn(&'c Choice) -> T,
) -> Vec<Entry<T>> {
    let mut choices = Vec::from_iter(choices);
    choices.sort_by_key(|choice| choice.leaves());
    Vec::from_iter(choices.into_iter().map(|choice| Entry {
        is_listed: choice.applies_to(reader),
        ..Entry::new(choice.key, choice.label.for_terminal(), value(choice))
    }))
}
