//! Running the program under `strace`, which logs its system calls and can make one fail.

use std::fs;
use std::io::{BufRead, BufReader};
use std::process::{Child, Command};

use crate::harness::{PROGRAM, User, piped};
use crate::server::{Server, wait_until};

const LOG: &str = "calls.log";

pub fn strace(user: &User, options: &str) -> Command {
    let mut strace = user.program("strace");
    strace.args(["-o", LOG]).args(options.split_whitespace());
    strace
}

/// Runs `line`, with all its threads.
pub fn traced(user: &User, options: &str, line: &str) -> Command {
    let mut strace = strace(user, options);
    strace.args(["-f", PROGRAM]).args(shlex::split(line).unwrap());
    strace
}

/// Here the process that starts is the program itself, so a signal reaches it.
pub fn traced_from_aside(user: &User, options: &str, line: &str) -> Command {
    traced(user, &format!("-D {options}"), line)
}

pub fn log(user: &User) -> String {
    fs::read_to_string(user.path(LOG)).unwrap_or_default()
}

/// A tracer that stands aside outlives the program. The main thread's end is its last line.
pub fn wait_for_the_end_of(user: &User, process: u32) {
    wait_until(|| {
        let log = log(user);
        let last = log.lines().next_back().unwrap_or_default();
        last.starts_with(&format!("{process} ")) && last.ends_with("+++")
    });
}

/// Traces a server until it is dropped. Calls are counted from now, so its start meets no fault.
pub struct Attached(Child);

impl Attached {
    pub fn to(server: &Server, user: &User, options: &str) -> Self {
        let mut strace =
            piped(&mut strace(user, &format!("{options} -fp {}", server.process.id())));
        let mut said = String::new();
        BufReader::new(strace.stderr.as_mut().unwrap()).read_line(&mut said).unwrap();
        assert!(said.contains(" attached"), "{said}");
        Self(strace)
    }
}

impl Drop for Attached {
    fn drop(&mut self) {
        // On this signal it leaves each thread as it found it.
        let _ = Command::new("sh").args(["-c", &format!("kill -TERM {}", self.0.id())]).status();
        let _ = self.0.wait();
    }
}
