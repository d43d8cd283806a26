//! Reading answers from stdin, a line at a time.

use std::io::{self, BufRead, ErrorKind, Read};

use crossterm::terminal;

use super::{interrupt, report};
use crate::error::{Attempt, Code, Error, Result};

const LONGEST_ANSWER: u64 = 64 * 1024;

/// A terminal hands over a line at a time, so none waits unseen in the buffer of stdin.
#[cfg(unix)]
pub fn has_input_within_a_second() -> bool {
    use rustix::event::{PollFd, PollFlags, Timespec, poll};
    let stdin = io::stdin();
    let second = Timespec { tv_sec: 1, tv_nsec: 0 };
    let ready = poll(&mut [PollFd::new(&stdin, PollFlags::IN)], Some(&second));
    !matches!(ready, Ok(0) | Err(rustix::io::Errno::INTR))
}

#[cfg(not(unix))]
pub fn has_input_within_a_second() -> bool {
    crossterm::event::poll(std::time::Duration::from_secs(1)).unwrap_or(true)
}

fn end_of_input() -> Error {
    Error::new(Code::EndOfInput, msg!(input_ended_unanswered)).hint(msg!(nothing_more_was_changed))
}

pub fn read_line() -> Result<String> {
    let mut bytes = Vec::new();
    io::stdin()
        .lock()
        .take(LONGEST_ANSWER + 1)
        .read_until(b'\n', &mut bytes)
        .or_say(|| msg!(input_not_read))?;
    if bytes.is_empty() {
        return Err(end_of_input());
    }
    // Neither of these is asked again: what follows could not be trusted to start a line.
    if bytes.len() as u64 > LONGEST_ANSWER {
        return Err(Error::new(Code::Io, msg!(answer_line_too_long, most = LONGEST_ANSWER))
            .hint(msg!(give_one_answer_a_line)));
    }
    if bytes.contains(&0) {
        return Err(Error::new(Code::Io, msg!(input_is_not_text)).hint(msg!(send_it_as_utf8)));
    }
    let line = String::from_utf8(bytes)
        .map_err(|_| Error::invalid(msg!(input_line_is_not_utf8)).hint(msg!(send_it_as_utf8)))?;
    Ok(line.trim_start_matches('\u{feff}').trim_end_matches(['\n', '\r']).to_owned())
}

pub fn hidden_line(question: &str) -> Result<String> {
    interrupt::catch();
    // The echo goes off before the question appears, or a quick answer would show.
    terminal::enable_raw_mode().or_say(|| msg!(cannot_hide_the_password))?;
    report::write(&format!("{} ", say!(prompt, question)));
    let config = rpassword::ConfigBuilder::new().input_reader(io::stdin()).output_discard().build();
    let password = rpassword::read_password_with_config(config);
    terminal::disable_raw_mode().or_say(|| msg!(cannot_restore_the_terminal))?;
    if password.as_ref().is_err_and(|error| error.kind() == ErrorKind::Interrupted) {
        interrupt::exit();
    }
    report::line("");
    match password {
        Err(error) if error.kind() == ErrorKind::UnexpectedEof => Err(end_of_input()),
        password => password.or_say(|| msg!(cannot_read_the_password)),
    }
}
