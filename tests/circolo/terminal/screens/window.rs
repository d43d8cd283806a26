//! The program in a window of 80×24, as a person would see it.

use std::fs::File;
use std::io::{Read, Write};
use std::num::NonZeroU16;
use std::process::Command;
use std::sync::{Arc, Condvar, Mutex};
use std::time::Duration;

use rexpect::process::PtyProcess;
use rustix::termios::{Winsize, tcsetwinsize};

use crate::harness::User;

const PATIENCE: Duration = Duration::from_secs(60);

pub struct Window {
    _process: PtyProcess,
    keyboard: File,
    emulator: Arc<(Mutex<vt100::Parser>, Condvar)>,
}

fn size(length: u16) -> NonZeroU16 {
    NonZeroU16::new(length).unwrap()
}

impl Window {
    /// It has drawn its first screen.
    pub fn open(user: &User, line: &str) -> Self {
        Self::of(user.command(line))
    }

    pub fn of(command: Command) -> Self {
        let window = Self::running(command);
        window.wait_until("the full screen", |screen| {
            screen.alternate_screen() && !screen.contents().is_empty()
        });
        window
    }

    pub fn running(command: Command) -> Self {
        let mut process = PtyProcess::new(command).unwrap();
        process.set_kill_timeout(Some(1000));
        let (keyboard, mut output) =
            (process.get_file_handle().unwrap(), process.get_file_handle().unwrap());
        let emulator =
            Arc::new((Mutex::new(vt100::Parser::new(size(24), size(80), 0)), Condvar::new()));
        let fed = Arc::clone(&emulator);
        std::thread::spawn(move || {
            let mut bytes = [0; 1 << 16];
            while let Ok(count @ 1..) = output.read(&mut bytes) {
                fed.0.lock().unwrap().process(&bytes[..count]);
                fed.1.notify_all();
            }
        });
        let mut window = Self { _process: process, keyboard, emulator };
        window.resize(80, 24);
        window
    }

    pub fn resize(&mut self, columns: u16, rows: u16) {
        self.emulator.0.lock().unwrap().screen_mut().set_size(size(rows), size(columns));
        let size = Winsize { ws_row: rows, ws_col: columns, ws_xpixel: 0, ws_ypixel: 0 };
        tcsetwinsize(&self.keyboard, size).unwrap();
    }

    pub fn send(&mut self, keys: &str) {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
    }

    /// Gives the screen that shows `expected`. After Escape it must be something new, or the next
    /// key could be read as one with Alt.
    #[track_caller]
    pub fn press(&mut self, keys: &str, expected: &str) -> String {
        self.send(keys);
        self.shows(expected)
    }

    #[track_caller]
    pub fn shows(&self, expected: &str) -> String {
        self.wait_until(expected, |screen| screen.contents().contains(expected)).contents()
    }

    #[track_caller]
    pub fn stops_showing(&self, gone: &str) {
        self.wait_until(&format!("the end of {gone}"), |screen| !screen.contents().contains(gone));
    }

    /// Gives the screen once that holds and the drawing has stopped, so that none is half read.
    #[track_caller]
    pub fn wait_until(&self, what: &str, holds: impl Fn(&vt100::Screen) -> bool) -> vt100::Screen {
        let (parser, changed) = &*self.emulator;
        let waited =
            changed.wait_timeout_while(parser.lock().unwrap(), PATIENCE, |it| !holds(it.screen()));
        let mut seen = waited.unwrap().0.screen().clone();
        assert!(holds(&seen), "waited in vain for {what:?}:\n{}", seen.contents());
        loop {
            let parser = parser.lock().unwrap();
            let (next, waited) = changed.wait_timeout(parser, Duration::from_millis(20)).unwrap();
            let is_still_so = holds(next.screen());
            if is_still_so {
                seen = next.screen().clone();
            }
            if waited.timed_out() || !is_still_so {
                return seen;
            }
        }
    }
}
