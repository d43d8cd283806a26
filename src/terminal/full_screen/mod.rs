//! The terminal as one screen, redrawn in place: a title bar, a page, and the keys that apply.

mod conversation;
mod field;
mod keyboard;
mod listing;
mod page;
mod picker;

use std::cell::{Cell, RefCell};
use std::io::{self, IsTerminal, Write};
use std::time::Duration;

use ratatui::backend::CrosstermBackend;
use ratatui::layout::Rect;
use ratatui::{TerminalOptions, Viewport};

pub use self::conversation::{Manner, Question, gone_back};
use self::keyboard::Keyboard;
pub use self::keyboard::{Input, lend_the_last_row};
pub use self::listing::{Entry, Listing, Section};
use self::page::TitleBar;
pub use self::page::{Page, Pane, Room, Scroll};
pub use self::picker::{Picked, Picker};
use super::{interrupt, raw_mode};
use crate::error::{Attempt, Result};
use crate::text::{Screen, transcript};

pub struct FullScreen {
    pub paint: Screen,
    canvas: RefCell<ratatui::Terminal<CrosstermBackend<Drawing>>>,
    keyboard: Keyboard,
    /// The titles of the screens that lead here.
    trail: RefCell<Vec<String>>,
    member: RefCell<String>,
    is_cut_off: Cell<bool>,
    /// What the present conversation has shown, and been answered.
    said: RefCell<String>,
    /// What was printed since the last answer.
    news: RefCell<String>,
}

/// One frame, which is written whole.
#[derive(Default)]
struct Drawing(Vec<u8>);

impl Write for Drawing {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        raw_mode::draw(&std::mem::take(&mut self.0))
    }
}

impl FullScreen {
    pub(super) fn is_available() -> bool {
        io::stdin().is_terminal()
            && io::stdout().is_terminal()
            && std::env::var_os("TERM").is_none_or(|name| name != "dumb")
    }

    pub(super) fn open(paint: Screen) -> Result<Self> {
        // The size is given at each drawing, since a serial line reports none.
        let options = TerminalOptions { viewport: Viewport::Fixed(Rect::ZERO) };
        let backend = CrosstermBackend::new(Drawing::default());
        let canvas = ratatui::Terminal::with_options(backend, options);
        let canvas = RefCell::new(canvas.or_say(|| msg!(cannot_write_to_the_terminal))?);
        interrupt::catch();
        let entered = raw_mode::enter().inspect_err(|_| raw_mode::leave());
        entered.or_say(|| msg!(cannot_read_single_keys))?;
        transcript::set_width(Room::within(window()).width);
        Ok(Self {
            paint,
            canvas,
            keyboard: Keyboard::listen(),
            trail: RefCell::default(),
            member: RefCell::default(),
            is_cut_off: Cell::new(false),
            said: RefCell::default(),
            news: RefCell::default(),
        })
    }

    pub(super) fn close(&self) {
        raw_mode::leave();
    }

    pub fn room(&self) -> Room {
        Room::within(window())
    }

    /// For the title bar.
    pub fn name_the_member(&self, name: &str) {
        name.clone_into(&mut self.member.borrow_mut());
    }

    /// Whether the club could not be reached, so that what is shown may be old.
    pub fn set_cut_off(&self, is_cut_off: bool) {
        self.is_cut_off.set(is_cut_off);
    }

    /// Draws the page that `compose` makes for the room there is, and waits for a key. With
    /// `looks_every`, that long without one is `Input::Idle`.
    pub fn show(
        &self,
        scrolls: &mut [Scroll],
        looks_every: Option<Duration>,
        compose: impl Fn(Room) -> Page,
    ) -> Result<Input> {
        /// A look at a silent server holds the keys up, so it must be rare.
        const WHILE_CUT_OFF: Duration = Duration::from_secs(10);
        let pause = looks_every.map(|it| if self.is_cut_off.get() { WHILE_CUT_OFF } else { it });
        loop {
            self.draw(scrolls, &compose).or_say(|| msg!(cannot_write_to_the_terminal))?;
            if let Some(input) = self.keyboard.next(pause)? {
                return Ok(input);
            }
        }
    }

    fn draw(&self, scrolls: &mut [Scroll], compose: impl Fn(Room) -> Page) -> io::Result<()> {
        let (window, mut canvas) = (window(), self.canvas.borrow_mut());
        if self.keyboard.take_the_screen_back() || canvas.get_frame().area() != window {
            canvas.resize(window)?;
        }
        let room = Room::within(window);
        transcript::set_width(room.width);
        let page = compose(room);
        let corner = match self.is_cut_off.get() {
            true => say!(screen_is_cut_off),
            false => self.member.borrow().clone(),
        };
        let bar = TitleBar { trail: &self.trail.borrow(), corner: &corner };
        canvas.draw(|frame| page.draw(frame, &bar, scrolls, self.paint)).map(drop)
    }

    /// What was printed, and has not been answered by a key.
    pub fn news(&self) -> String {
        let mut news = self.news.borrow_mut();
        news.push_str(&transcript::take());
        news.trim_matches('\n').to_owned()
    }

    pub fn take_news(&self) -> String {
        let news = self.news();
        self.news.borrow_mut().clear();
        news
    }
}

fn window() -> Rect {
    let (columns, rows) = Screen::of(&io::stdout()).size.unwrap_or((80, 24));
    let [columns, rows] = [columns, rows].map(|it| u16::try_from(it).unwrap_or(u16::MAX));
    Rect::new(0, 0, columns, rows)
}
