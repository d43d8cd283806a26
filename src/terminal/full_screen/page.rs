//! What a screen shows, as the styled text that the plain menu prints too, and where it goes.

use std::ops::Range;

use ansi_to_tui::IntoText;
use crossterm::event::KeyCode;
use crossterm::style::Color;
use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::style::Stylize;
use ratatui::text::{Line, Text};
use ratatui::widgets::{Block, Borders, Scrollbar, ScrollbarOrientation, ScrollbarState};
use textwrap::core::display_width;

use crate::text::{Screen, shortened, wrapping};

/// Between two panes: the first one's scroll bar, and a space on each side of it.
const GUTTER: usize = 3;
const BETWEEN_KEYS: &str = "   ";

/// What is left by the margins, the title bar, and one row of keys.
#[derive(Clone, Copy)]
pub struct Room {
    pub width: usize,
    pub height: usize,
}

impl Room {
    pub(super) fn within(window: Rect) -> Self {
        let less = |length: u16| usize::from(length.saturating_sub(2)).max(1);
        Self { width: less(window.width), height: less(window.height) }
    }

    /// The width of a pane to the right of one so wide.
    pub fn beside(self, width: usize) -> usize {
        self.width.saturating_sub(width + GUTTER)
    }
}

#[derive(Default)]
pub struct Page {
    /// It stays above the panes.
    pub head: String,
    /// Side by side. Each scrolls by itself.
    pub panes: Vec<Pane>,
    /// It stays below them.
    pub foot: String,
    /// Each is a key, a space, and what the key does.
    pub keys: Vec<String>,
}

pub struct Pane {
    pub width: usize,
    lines: Vec<String>,
    /// The lines to keep in view.
    focus: Range<usize>,
    /// Its line and column.
    cursor: Option<(usize, usize)>,
}

impl Pane {
    pub fn new(width: usize) -> Self {
        Self { width, lines: Vec::new(), focus: 0..0, cursor: None }
    }

    pub fn of(text: &str, width: usize) -> Self {
        let mut pane = Self::new(width);
        pane.add(text);
        pane
    }

    pub fn height(&self) -> usize {
        self.lines.len()
    }

    /// Wraps what is too wide.
    pub fn add(&mut self, text: &str) {
        for line in text.lines() {
            if display_width(line) <= self.width {
                self.lines.push(line.to_owned());
                continue;
            }
            let indent = &line[..line.len() - line.trim_start().len()];
            let options = wrapping(self.width)
                .subsequent_indent(if indent.len() * 2 < self.width { indent } else { "" });
            self.lines.extend(textwrap::wrap(line, options).into_iter().map(String::from));
        }
    }

    /// One empty line, but never the first or a second in a row.
    pub fn add_gap(&mut self) {
        if self.lines.last().is_some_and(|line| !line.is_empty()) {
            self.lines.push(String::new());
        }
    }

    /// Keeps in view all that was added since it had this height, or else its end.
    pub fn focus_from(&mut self, height: usize) {
        self.focus = height..self.height();
    }

    /// That line too, if no more than `rows` then have to be in view.
    pub(super) fn also_focus_on(&mut self, line: usize, rows: usize) {
        if self.focus.end.saturating_sub(line) <= rows {
            self.focus.start = line;
        }
    }

    pub(super) fn add_with_cursor(&mut self, line: String, column: usize) {
        self.cursor = Some((self.height(), column));
        self.lines.push(line);
    }

    fn draw(&self, frame: &mut Frame, area: Rect, scroll: &mut Scroll) {
        let height = usize::from(area.height);
        let top = scroll.settle(self, height);
        let shown = top..self.height().min(top + height);
        frame.render_widget(styled(&self.lines[shown.clone()]), area);
        if let Some((line, column)) = self.cursor.filter(|(line, _)| shown.contains(line)) {
            frame.set_cursor_position((area.x + length(column), area.y + length(line - top)));
        }
        let edge = Rect { x: area.right(), width: 1, ..area }.intersection(frame.area());
        if self.height() > height && !edge.is_empty() {
            let bar = Scrollbar::new(ScrollbarOrientation::VerticalRight).thumb_symbol("┃");
            let bar = bar.track_symbol(Some("╎")).begin_symbol(Some("↑")).end_symbol(Some("↓"));
            let state = ScrollbarState::new(self.height() - height + 1).position(top);
            frame.render_stateful_widget(bar, edge, &mut state.viewport_content_length(height));
        }
    }
}

/// Which part of a pane is in view.
#[derive(Clone, Copy, Default)]
pub struct Scroll {
    top: usize,
    /// As it was last drawn.
    height: usize,
    /// The reader has scrolled, so the focus may be out of view.
    is_free: bool,
}

impl Scroll {
    /// It starts as far down as the focus allows.
    pub fn from_the_end() -> Self {
        Self { top: usize::MAX, ..Self::default() }
    }

    pub fn page(self) -> usize {
        self.height.saturating_sub(1).max(1)
    }

    /// Gives whether the key scrolls. Any other brings the focus back.
    pub fn obey(&mut self, key: Option<KeyCode>) -> bool {
        let top = match key {
            Some(KeyCode::Up) => Some(self.top.saturating_sub(1)),
            Some(KeyCode::Down) => Some(self.top.saturating_add(1)),
            Some(KeyCode::PageUp) => Some(self.top.saturating_sub(self.page())),
            Some(KeyCode::PageDown) => Some(self.top.saturating_add(self.page())),
            _ => None,
        };
        (self.top, self.is_free) = (top.unwrap_or(self.top), top.is_some());
        self.is_free
    }

    /// For a text with no focus, where more keys are free to scroll.
    pub(super) fn read_on(&mut self, key: Option<KeyCode>) {
        match key {
            Some(KeyCode::Home) => self.top = 0,
            Some(KeyCode::End) => self.top = usize::MAX,
            Some(KeyCode::Char(' ')) => self.top = self.top.saturating_add(self.page()),
            key => _ = self.obey(key),
        }
        self.is_free = true;
    }

    fn settle(&mut self, pane: &Pane, height: usize) -> usize {
        if !self.is_free {
            self.top = self.top.min(pane.focus.start).max(pane.focus.end.saturating_sub(height));
        }
        (self.top, self.height) = (self.top.min(pane.height().saturating_sub(height)), height);
        self.top
    }
}

pub(super) struct TitleBar<'a> {
    pub trail: &'a [String],
    pub corner: &'a str,
}

impl TitleBar<'_> {
    /// Drops the first titles if there is no room for all.
    fn draw(&self, frame: &mut Frame, area: Rect) {
        let inner = area.inner(Margin::new(1, 0));
        let corner = shortened(self.corner, usize::from(inner.width) / 3);
        let room = usize::from(inner.width).saturating_sub(display_width(&corner) + 2);
        let mut trails = (0..self.trail.len()).map(|first| self.trail[first..].join(" › "));
        let trail = trails.find(|trail| display_width(trail) <= room);
        let trail = trail.or_else(|| Some(shortened(self.trail.last()?, room))).unwrap_or_default();
        frame.render_widget(Block::new().reversed(), area);
        frame.render_widget(Line::from(trail).bold(), inner);
        frame.render_widget(Line::from(corner).right_aligned(), inner);
    }
}

impl Page {
    pub(super) fn draw(
        &self,
        frame: &mut Frame,
        bar: &TitleBar,
        scrolls: &mut [Scroll],
        paint: Screen,
    ) {
        let room = Room::within(frame.area());
        let [head, foot] = [&self.head, &self.foot].map(|text| Pane::of(text, room.width));
        let keys = rows_of_keys(&self.keys, room.width, paint);
        // In a short window the panes keep a third of the room.
        let most = room.height / 3 + 1;
        let [head_height, foot_height] = [&head, &foot].map(|it| it.height().min(most));
        let tallest = self.panes.iter().map(Pane::height).max().unwrap_or(0);
        let spare =
            (room.height + 1).saturating_sub(head_height + tallest + foot_height + keys.len());
        let rule = usize::from(foot_height > 0);
        let gap = usize::from(spare > rule);
        let rows = |count| Constraint::Length(length(count));
        let [title, below] = Layout::vertical([rows(1), Constraint::Fill(1)]).areas(frame.area());
        let parts = [
            rows(gap),
            rows(head_height),
            Constraint::Fill(1),
            rows(rule + foot_height),
            rows(keys.len()),
        ];
        let [_, head_area, body, foot_area, keys_area] =
            Layout::vertical(parts).horizontal_margin(1).areas(below);
        bar.draw(frame, title);
        frame.render_widget(styled(&head.lines), head_area);
        let widths = self.panes.iter().map(|pane| rows(pane.width));
        let areas = Layout::horizontal(widths).spacing(length(GUTTER)).split(body);
        for ((pane, area), scroll) in self.panes.iter().zip(areas.iter()).zip(scrolls) {
            pane.draw(frame, *area, scroll);
        }
        let ruled =
            Block::new().borders(Borders::TOP).border_style(ratatui::style::Style::new().dim());
        frame.render_widget(styled(&foot.lines), ruled.inner(foot_area));
        frame.render_widget(ruled, foot_area);
        frame.render_widget(styled(&keys), keys_area);
    }

    /// The rows that its panes can have.
    pub fn room_for_panes(&self, room: Room, paint: Screen) -> usize {
        let [head, foot] = [&self.head, &self.foot].map(|text| Pane::of(text, room.width).height());
        let keys = rows_of_keys(&self.keys, room.width, paint).len();
        (room.height + 1).saturating_sub(head + foot + usize::from(foot > 0) + keys)
    }
}

fn rows_of_keys(keys: &[String], width: usize, paint: Screen) -> Vec<String> {
    let mut rows = Vec::<String>::new();
    for words in keys {
        let (key, does) = words.split_once(' ').unwrap_or((words, ""));
        let item = format!("{} {does}", paint.bold(&paint.coloured(key, Color::Cyan)));
        let fits = |row: &&mut String| {
            display_width(row) + BETWEEN_KEYS.len() + display_width(words) <= width
        };
        match rows.last_mut().filter(fits) {
            Some(row) => row.extend([BETWEEN_KEYS, &item]),
            None => rows.push(item),
        }
    }
    rows
}

/// Only colours and emphasis pass: no other escape reaches the terminal.
fn styled(lines: &[String]) -> Text<'static> {
    lines.join("\n").into_text().unwrap_or_default()
}

fn length(count: usize) -> u16 {
    u16::try_from(count).unwrap_or(u16::MAX)
}
