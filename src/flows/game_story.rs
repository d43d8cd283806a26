//! What the moves did since a game's screen was opened, and where there is room to tell it.

use textwrap::core::display_width;

use crate::terminal::full_screen::{Pane, Room};
use crate::text::Screen;

const MOST_STEPS_KEPT: usize = 200;
const NARROWEST_STORY: usize = 30;
/// So that the story stays still while a position grows by a card or a digit.
const WIDTH_STEP: usize = 20;

#[derive(Default)]
pub struct Story {
    steps: Vec<String>,
    /// So many of them came last.
    fresh: usize,
}

impl Story {
    pub fn add(&mut self, steps: Vec<String>) {
        if !steps.is_empty() {
            self.fresh = steps.len().min(MOST_STEPS_KEPT);
            self.steps.extend(steps);
            self.steps.drain(..self.steps.len().saturating_sub(MOST_STEPS_KEPT));
        }
    }

    /// Something has happened since the last step.
    pub fn let_age(&mut self) {
        self.fresh = 0;
    }

    /// All of it beside the position, or else as many of the last steps as fit below.
    pub fn around(&self, position: &str, room: Room, paint: Screen) -> Vec<Pane> {
        let width = position.lines().map(display_width).max().unwrap_or(0);
        let width = width.next_multiple_of(WIDTH_STEP).max(2 * WIDTH_STEP);
        let (old, fresh) = self.steps.split_at(self.steps.len() - self.fresh);
        if room.beside(width) >= NARROWEST_STORY && !self.steps.is_empty() {
            let mut story = Pane::new(room.beside(width));
            old.iter().for_each(|step| story.add(&paint.dim(step)));
            let start = story.height();
            fresh.iter().for_each(|step| story.add(step));
            story.focus_from(start);
            return vec![Pane::of(position, width), story];
        }
        let mut pane = Pane::of(position, room.width);
        let mut height = pane.height();
        let fitting = fresh.iter().rev().take_while(|step| {
            height += Pane::of(step, room.width).height();
            height <= room.height
        });
        let first = fresh.len().saturating_sub(fitting.count().max(1));
        fresh[first..].iter().for_each(|step| pane.add(step));
        vec![pane]
    }
}
