//! A list to choose from: with the arrow keys, or by typing a choice's key or some of its words.

use crossterm::event::KeyCode;
use unicode_width::UnicodeWidthStr;

use super::field::Field;
use super::keyboard::Input;
use super::listing::{Entry, Listing, draw_entry, heading, is_a_number};
use super::page::{Pane, Room, Scroll};
use crate::text::{Screen, shortened};
use crate::words::plain;

pub enum Picked<T> {
    Entry(T),
    /// No entry was chosen. It may be empty.
    Typed(String),
    Back,
}

/// The choice is kept by its value, so that it stays put when the list changes.
pub struct Picker<T> {
    pub chosen: Option<T>,
    /// Whether the first entry is chosen when no other is.
    pub(super) presumes: bool,
    pub(super) field: Field,
    pub scrolls: [Scroll; 2],
}

impl<T: Clone + PartialEq> Picker<T> {
    pub fn new(chosen: Option<T>) -> Self {
        Self { chosen, presumes: true, field: Field::default(), scrolls: Default::default() }
    }

    /// A letter cannot go on from a number, so it may mean something else. What was typed is forgotten.
    pub fn yield_to_a_letter(&mut self) -> bool {
        let is_free = self.field.text().chars().all(|it| it.is_ascii_digit());
        if is_free {
            self.field = Field::default();
        }
        is_free
    }

    fn is_typed_in(&self) -> bool {
        !self.field.text().is_empty()
    }

    fn typed(&self) -> String {
        plain(self.field.text().trim())
    }

    fn place_among(&self, entries: &[(bool, &Entry<T>)]) -> Option<usize> {
        let typed = self.typed();
        let place_of =
            |is_it: &dyn Fn(&Entry<T>) -> bool| entries.iter().position(|(_, it)| is_it(it));
        // A number must be a key in full, and a name goes to the club as it is typed: the first
        // that begins the same way may be someone else.
        let may_presume = self.presumes && !is_a_number(&typed);
        place_of(&|entry| Some(&entry.value) == self.chosen.as_ref())
            .or_else(|| place_of(&|entry| entry.is_meant_by(&typed)))
            .or_else(|| place_of(&|entry| self.presumes && plain(&entry.label) == typed))
            .or_else(|| place_of(&|_| may_presume))
    }

    pub fn current<'a>(&self, listing: &'a Listing<T>) -> Option<&'a Entry<T>> {
        let entries = listing.fitting(&self.typed());
        self.place_among(&entries).map(|place| entries[place].1)
    }

    /// From now on the entry that is marked stays so, whatever comes before it.
    pub fn settle(&mut self, listing: &Listing<T>) {
        self.chosen = self.current(listing).map(|entry| entry.value.clone());
    }

    pub fn obey(&mut self, listing: &Listing<T>, input: &Input) -> Option<Picked<T>> {
        let entries = listing.fitting(&self.typed());
        let (place, last) = (self.place_among(&entries), entries.len().saturating_sub(1));
        let is_right = place.is_some_and(|place| entries[place].0);
        let first_on = |side| entries.iter().position(|(is_right, _)| *is_right == side);
        let (page, key) =
            (self.scrolls[0].page(), input.code().filter(|key| !self.field.wants(*key)));
        // Above the first entry there may be more to read.
        let is_reading = key == Some(KeyCode::PageUp) && place.is_none_or(|place| place == 0);
        if self.scrolls[0].obey(key.filter(|_| is_reading)) {
            return None;
        }
        let next = match key {
            Some(KeyCode::Enter) => {
                self.chosen = place.map(|place| entries[place].1.value.clone());
                let typed = std::mem::take(&mut self.field).text().trim().to_owned();
                return Some(self.chosen.clone().map_or(Picked::Typed(typed), Picked::Entry));
            }
            Some(KeyCode::Esc) if !self.is_typed_in() => return Some(Picked::Back),
            Some(KeyCode::Esc) => {
                self.field = Field::default();
                place
            }
            Some(KeyCode::Up) => Some(place.and_then(|it| it.checked_sub(1)).unwrap_or(last)),
            Some(KeyCode::Down) => Some(place.filter(|it| *it < last).map_or(0, |it| it + 1)),
            Some(KeyCode::PageUp) => place.map(|it| it.saturating_sub(page)),
            Some(KeyCode::PageDown) => Some(last.min(place.unwrap_or(0) + page)),
            Some(KeyCode::Home) => Some(0),
            Some(KeyCode::End) => Some(last),
            Some(KeyCode::Left) if is_right => first_on(false),
            Some(KeyCode::Right) if !is_right => first_on(true),
            Some(KeyCode::Tab | KeyCode::BackTab) => first_on(!is_right),
            _ => {
                if self.field.obey(input) {
                    self.chosen = None;
                }
                None
            }
        };
        if let Some((_, entry)) = next.and_then(|place| entries.get(place)) {
            self.chosen = Some(entry.value.clone());
        }
        None
    }

    pub fn panes(&self, listing: &Listing<T>, room: Room, paint: Screen) -> Vec<Pane> {
        const NARROWEST_SIDE: usize = 24;
        let labels = listing.left.iter().flat_map(|it| &it.entries).map(|it| it.label.width());
        let width = (labels.max().unwrap_or(0) + 6).max(NARROWEST_SIDE);
        let mut panes = match listing.right.is_empty() || room.beside(width) < NARROWEST_SIDE {
            true => vec![Pane::new(room.width)],
            false => vec![Pane::new(width), Pane::new(room.beside(width))],
        };
        self.draw(listing, &mut panes, paint);
        panes
    }

    /// Adds its left side to the first pane, and its right to the last.
    pub(super) fn draw(&self, listing: &Listing<T>, panes: &mut [Pane], paint: Screen) {
        let (typed, current) = (self.typed(), self.current(listing));
        for (side, place) in [(&listing.left, 0), (&listing.right, panes.len() - 1)] {
            let pane = &mut panes[place];
            let keys = side.iter().flat_map(|it| &it.entries).map(|it| it.key.width());
            let key_width = keys.max().unwrap_or(0).min(pane.width / 3);
            for (section, number) in side.iter().zip(0..) {
                let entries = Vec::from_iter(section.entries.iter().filter(|it| it.fits(&typed)));
                let remark = if typed.is_empty() { &section.remark } else { "" };
                if entries.is_empty() && remark.is_empty() {
                    continue;
                }
                if number > 0 || !section.heading.is_empty() {
                    pane.add_gap();
                }
                let mut start = pane.height();
                pane.add(&heading(&section.heading, pane.width, paint));
                for entry in entries {
                    let is_chosen = current.is_some_and(|it| std::ptr::eq(it, entry));
                    draw_entry(entry, is_chosen, key_width, pane, paint);
                    if is_chosen {
                        pane.focus_from(start);
                    }
                    start = pane.height();
                }
                remark.lines().for_each(|line| pane.add(&format!("  {line}")));
            }
        }
    }

    /// What has been typed, for a screen that has no field for it.
    pub fn echo(&self, listing: &Listing<T>) -> Option<String> {
        let typed = Some(self.field.text()).filter(|typed| !typed.is_empty())?;
        Some(say!(
            screen_typed,
            typed = shortened(typed, 40),
            fits = !listing.fitting(&self.typed()).is_empty()
        ))
    }
}
