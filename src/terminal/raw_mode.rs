//! The terminal's state while the full screen is up. It is put back however the program ends.

use std::io::{self, Write};
use std::sync::Once;
use std::sync::atomic::{AtomicBool, Ordering};

use crossterm::cursor::{Hide, Show};
use crossterm::event::{DisableBracketedPaste, EnableBracketedPaste};
use crossterm::execute;
use crossterm::terminal::{self, EnterAlternateScreen, LeaveAlternateScreen};

use crate::text::transcript;

/// Changed only while stdout is locked, so that no drawing lands on the restored screen.
static IS_ON: AtomicBool = AtomicBool::new(false);

pub(super) fn enter() -> io::Result<()> {
    static GUARDED: Once = Once::new();
    GUARDED.call_once(leave_on_a_panic_or_signal);
    transcript::begin();
    let mut stdout = io::stdout().lock();
    IS_ON.store(true, Ordering::SeqCst);
    terminal::enable_raw_mode()?;
    execute!(stdout, EnterAlternateScreen, Hide)?;
    // A terminal that cannot mark pasted text sends it as keys.
    let _ = execute!(stdout, EnableBracketedPaste);
    Ok(())
}

/// Does nothing unless it was entered. Failures are ignored: the terminal may be gone.
pub(super) fn leave() {
    transcript::end();
    let mut stdout = io::stdout().lock();
    if IS_ON.swap(false, Ordering::SeqCst) {
        let _ = terminal::disable_raw_mode();
        let _ = execute!(stdout, DisableBracketedPaste);
        let _ = execute!(stdout, Show, LeaveAlternateScreen);
    }
}

pub(super) fn is_on() -> bool {
    IS_ON.load(Ordering::SeqCst)
}

/// Writes a whole drawing at once, unless the terminal has been restored.
pub(super) fn draw(drawing: &[u8]) -> io::Result<()> {
    let mut stdout = io::stdout().lock();
    if is_on() { stdout.write_all(drawing).and_then(|()| stdout.flush()) } else { Ok(()) }
}

/// Ctrl-Z: gives the terminal back until the shell lets the program go on.
pub(super) fn suspend() -> io::Result<()> {
    leave();
    #[cfg(unix)]
    signal_hook::low_level::raise(signal_hook::consts::SIGTSTP)?;
    enter()
}

fn leave_on_a_panic_or_signal() {
    // Before the message is printed, or it would vanish with the screen.
    let print_message = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        leave();
        print_message(panic);
    }));
    #[cfg(unix)]
    {
        use signal_hook::consts::{SIGHUP, SIGQUIT, SIGTERM};
        if let Ok(mut signals) = signal_hook::iterator::Signals::new([SIGHUP, SIGQUIT, SIGTERM]) {
            std::thread::spawn(move || {
                for signal in signals.forever() {
                    leave();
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
            enter().unwrap();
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
