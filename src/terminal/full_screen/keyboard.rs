//! Keys are read by a thread of their own, so that Ctrl-C works while the program is busy.

use std::io;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use crossterm::cursor::{Hide, MoveTo};
use crossterm::event::{self, Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};
use crossterm::queue;
use crossterm::style::Print;
use crossterm::terminal::{Clear, ClearType};

use crate::error::{Attempt, Result};
use crate::terminal::{interrupt, language, raw_mode};

/// A key that takes longer than this is seen to be worked on.
const PATIENCE: Duration = Duration::from_millis(400);

static BUSY_SINCE: Mutex<Option<Instant>> = Mutex::new(None);
/// The screen is not as it was last drawn.
static IS_SPOILT: AtomicBool = AtomicBool::new(false);

pub enum Input {
    /// Ctrl-D comes as Escape.
    Key(KeyEvent),
    Pasted(String),
    Idle,
}

impl Input {
    /// A key without Ctrl or Alt. Letters come in lower case.
    pub fn code(&self) -> Option<KeyCode> {
        match self {
            Self::Key(key) if (key.modifiers - KeyModifiers::SHIFT).is_empty() => Some(
                key.code.as_char().map_or(key.code, |it| KeyCode::Char(it.to_ascii_lowercase())),
            ),
            _ => None,
        }
    }
}

pub(super) struct Keyboard(Receiver<io::Result<Event>>);

impl Keyboard {
    pub fn listen() -> Self {
        let (sender, receiver) = channel();
        std::thread::spawn(move || {
            if let Err(error) = pass_keys_on(&sender) {
                let _ = sender.send(Err(error));
            }
        });
        Self(receiver)
    }

    /// `None` asks only for a new drawing.
    pub fn next(&self, pause: Option<Duration>) -> Result<Option<Input>> {
        let event = match self.0.recv_timeout(pause.unwrap_or(Duration::MAX)) {
            Ok(event) => event,
            Err(RecvTimeoutError::Timeout) => return Ok(Some(Input::Idle)),
            Err(RecvTimeoutError::Disconnected) => Err(io::ErrorKind::UnexpectedEof.into()),
        };
        let key = match event.or_say(|| msg!(cannot_read_the_keyboard))? {
            Event::Key(key) if key.kind != KeyEventKind::Release => key,
            Event::Paste(text) => return Ok(Some(Input::Pasted(text))),
            Event::Resize(..) => return Ok(spoilt()),
            _ => return Ok(None),
        };
        let key = match with_control(&key) {
            Some('d') => KeyCode::Esc.into(),
            // Enter, if it was typed before the screen was up.
            Some('j') => KeyCode::Enter.into(),
            Some('h') => KeyCode::Backspace.into(),
            Some('l') => return Ok(spoilt()),
            Some('z') => {
                raw_mode::suspend().or_say(|| msg!(cannot_read_single_keys))?;
                return Ok(spoilt());
            }
            _ => key,
        };
        *busy_since() = Some(Instant::now());
        Ok(Some(Input::Key(key)))
    }

    /// Before a drawing. Gives whether all of it must be written anew.
    pub fn take_the_screen_back(&self) -> bool {
        *busy_since() = None;
        IS_SPOILT.swap(false, Ordering::SeqCst)
    }
}

fn spoilt() -> Option<Input> {
    IS_SPOILT.store(true, Ordering::SeqCst);
    None
}

fn busy_since() -> MutexGuard<'static, Option<Instant>> {
    BUSY_SINCE.lock().unwrap_or_else(PoisonError::into_inner)
}

fn with_control(key: &KeyEvent) -> Option<char> {
    key.code.as_char().filter(|_| key.modifiers == KeyModifiers::CONTROL)
}

fn pass_keys_on(sender: &Sender<io::Result<Event>>) -> io::Result<()> {
    loop {
        match event::poll(PATIENCE / 2)?.then(event::read).transpose()? {
            Some(Event::Key(key)) if with_control(&key) == Some('c') => interrupt::obey(),
            Some(event) => {
                // It may have to wait for a look at the club.
                busy_since().get_or_insert_with(Instant::now);
                sender.send(Ok(event)).map_err(io::Error::other)?;
            }
            None => {}
        }
        let mut busy_since = busy_since();
        if busy_since.take_if(|since| since.elapsed() > PATIENCE).is_some() {
            language::spoken().speak(say_working);
        }
    }
}

/// Leaves the cursor on the last row, where a progress bar can be drawn.
pub fn lend_the_last_row() {
    if raw_mode::is_on() {
        *busy_since() = None;
        say_working();
    }
}

fn say_working() {
    let last_row = crossterm::terminal::size().map_or(0, |(_, rows)| rows.saturating_sub(1));
    let (mut drawing, start) = (Vec::new(), MoveTo(0, last_row));
    let words = Print(format!(" {}", say!(screen_is_working)));
    let _ = queue!(drawing, Hide, start, Clear(ClearType::CurrentLine), words, start)
        .and_then(|()| raw_mode::draw(&drawing));
    spoilt();
}
