//! Single keys on a screen of their own, and the terminal put back however the program leaves it.

use std::io::{self, IsTerminal, Write};
use std::sync::Once;

use crossterm::cursor::MoveTo;
use crossterm::event::{self, Event, KeyCode, KeyEventKind, KeyModifiers};
use crossterm::queue;
use crossterm::style::Print;
use crossterm::terminal::{self, Clear, ClearType};

use super::{interrupt, raw_mode};
use crate::error::{Attempt, Result};

pub enum Input {
    /// Letters come in lower case. Ctrl-D comes as Escape.
    Key(KeyCode),
    Resized,
}

/// While this lives, keys are read as they are pressed, without echo.
pub struct Keyboard(());

impl Keyboard {
    pub fn is_available() -> bool {
        io::stdin().is_terminal()
            && io::stdout().is_terminal()
            && std::env::var_os("TERM").is_none_or(|name| name != "dumb")
    }

    pub fn take() -> Result<Self> {
        static GUARDED: Once = Once::new();
        GUARDED.call_once(restore_on_every_way_out);
        let keyboard = Self(());
        raw_mode::enter().or_say(|| msg!(cannot_read_single_keys))?;
        Ok(keyboard)
    }

    /// Writes over the last drawing instead of clearing it first, which would flicker.
    pub fn show(&self, text: &str, footnote: &str) -> Result<()> {
        let rows = terminal::size().ok().map(|(_, rows)| rows).filter(|rows| *rows > 0);
        let rows = usize::from(rows.unwrap_or(u16::MAX));
        let mut lines: Vec<&str> = text.lines().collect();
        // A short window loses the footnote, the blank lines, then the top: never the question.
        if lines.len() > rows {
            lines.retain(|line| textwrap::core::display_width(line) > 0);
            lines.drain(..lines.len().saturating_sub(rows));
        }
        lines.extend(footnote.lines().take(rows - lines.len()));
        let text = lines.join(&format!("{}\r\n", Clear(ClearType::UntilNewLine)));
        let mut drawing = Vec::new();
        queue!(drawing, MoveTo(0, 0), Print(text), Clear(ClearType::FromCursorDown))
            .and_then(|()| io::stdout().write_all(&drawing))
            .and_then(|()| io::stdout().flush())
            .or_say(|| msg!(cannot_write_to_the_terminal))
    }

    pub fn next_input(&self) -> Result<Input> {
        loop {
            let key = match event::read().or_say(|| msg!(cannot_read_the_keyboard))? {
                Event::Key(key) if key.kind != KeyEventKind::Release => key,
                Event::Resize(..) => return Ok(Input::Resized),
                _ => continue,
            };
            let code = match (key.code, key.modifiers.contains(KeyModifiers::CONTROL)) {
                (KeyCode::Char('c'), true) => interrupt::exit(),
                (KeyCode::Char('d'), true) => KeyCode::Esc,
                (KeyCode::Char(_), true) => continue,
                (KeyCode::Char(letter), false) => KeyCode::Char(letter.to_ascii_lowercase()),
                (code, _) => code,
            };
            return Ok(Input::Key(code));
        }
    }
}

impl Drop for Keyboard {
    fn drop(&mut self) {
        raw_mode::leave();
    }
}

fn restore_on_every_way_out() {
    interrupt::catch();
    // Before the message is printed, or it would vanish with the screen.
    let print_message = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        raw_mode::leave();
        print_message(panic);
    }));
    #[cfg(unix)]
    {
        use signal_hook::consts::{SIGHUP, SIGQUIT, SIGTERM};
        if let Ok(mut signals) = signal_hook::iterator::Signals::new([SIGHUP, SIGQUIT, SIGTERM]) {
            std::thread::spawn(move || {
                for signal in signals.forever() {
                    raw_mode::leave();
                    let _ = signal_hook::low_level::emulate_default_handler(signal);
                }
            });
        }
    }
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    const IS_CHILD: &str = "CIRCOLO_TEST_PANICS_WITH_THE_KEYBOARD";

    /// The program has no way to make it panic, so this test runs itself again in a terminal.
    #[test]
    fn a_panic_restores_the_terminal_before_its_message() {
        if std::env::var_os(IS_CHILD).is_some() {
            let _keyboard = Keyboard::take().unwrap();
            panic!("on purpose");
        }
        let mut shell = std::process::Command::new("sh");
        shell.args(["-c", r#""$0" --nocapture a_panic_restores_the_terminal; stty -a"#]);
        shell.arg(std::env::current_exe().unwrap()).env(IS_CHILD, "1");
        let shown =
            rexpect::session::spawn_command(shell, Some(60_000)).unwrap().exp_eof().unwrap();
        let (_, after) = shown.split_once("\x1b[?1049l").unwrap();
        assert!(after.contains("on purpose") && after.contains(" icanon"), "{shown}");
    }
}
