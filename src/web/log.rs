//! The log, on stderr. A thread of its own writes it, so a slow reader holds up no request.

use std::io::{self, Write};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use super::lock::locked;
use super::pool;
use crate::error::Result;

const PAUSE: Duration = Duration::from_millis(50);
const MOST_UNWRITTEN_BYTES: usize = 4 << 20;

#[derive(Default)]
struct Unwritten(Mutex<Lines>);

#[derive(Default)]
struct Lines {
    text: Vec<u8>,
    left_out: usize,
}

/// Dropping it writes the last lines.
pub struct Log {
    stop: Sender<()>,
    stopped: Receiver<()>,
}

pub fn start() -> Result<Log> {
    let unwritten = Arc::new(Unwritten::default());
    // This fails only if a log has been started before, and that one goes on.
    let _ =
        tracing_subscriber::fmt().with_target(false).with_writer(Arc::clone(&unwritten)).try_init();
    let ((stop, stopping), (done, stopped)) = (mpsc::channel(), mpsc::channel());
    pool::spawn("log", move || {
        while stopping.recv_timeout(PAUSE) == Err(RecvTimeoutError::Timeout) {
            unwritten.pass_on();
        }
        unwritten.pass_on();
        let _ = done.send(());
    })?;
    Ok(Log { stop, stopped })
}

impl Unwritten {
    fn pass_on(&self) {
        let Lines { text, left_out } = std::mem::take(&mut *locked(&self.0));
        let _ = io::stderr().write_all(&text);
        if left_out > 0 {
            tracing::warn!("{left_out} lines are left out, because the log was read too slowly");
        }
    }
}

impl Write for &Unwritten {
    fn write(&mut self, line: &[u8]) -> io::Result<usize> {
        match &mut *locked(&self.0) {
            lines if lines.text.len() < MOST_UNWRITTEN_BYTES => lines.text.extend_from_slice(line),
            lines => lines.left_out += 1,
        }
        Ok(line.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl Drop for Log {
    fn drop(&mut self) {
        let _ = self.stop.send(());
        let _ = self.stopped.recv_timeout(Duration::from_secs(1));
    }
}
