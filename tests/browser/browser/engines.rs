//! Which browser the tests drive, and the programs that stand between them and it.

use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::{env, thread};

use serde_json::Value;

mod chromium;
mod firefox;
mod webkit;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Engine {
    Chromium,
    Firefox,
    WebKit,
}

/// A WebDriver server, and what to ask of it.
pub struct Driver {
    pub address: String,
    pub capabilities: Value,
    _programs: Vec<Program>,
}

/// Killed when dropped.
struct Program(Child);

impl Engine {
    pub fn chosen() -> Engine {
        match env::var("CIRCOLO_BROWSER").as_deref() {
            Err(_) | Ok("chromium") => Engine::Chromium,
            Ok("firefox") => Engine::Firefox,
            Ok("webkit") => Engine::WebKit,
            Ok(other) => panic!("CIRCOLO_BROWSER is chromium, firefox or webkit, not {other:?}"),
        }
    }

    /// The browser keeps its profile and its downloads in this folder.
    pub fn start(self, folder: &Path) -> Driver {
        let try_start = match self {
            Engine::Chromium => chromium::try_start,
            Engine::Firefox => firefox::try_start,
            Engine::WebKit => webkit::try_start,
        };
        // On a busy machine, a driver now and then ends without taking a port.
        let driver = (0..3).find_map(|_| try_start(folder));
        driver.unwrap_or_else(|| panic!("the driver of {self:?} did not start"))
    }
}

impl Program {
    /// Waits for the line of its output in which `find` finds something.
    fn saying(
        command: &mut Command,
        find: impl Fn(&str) -> Option<&str>,
    ) -> Option<(Program, String)> {
        // The pages follow the browser's language, which follows these.
        command
            .env("LANG", "C.UTF-8")
            .env_remove("LC_ALL")
            .env_remove("LC_MESSAGES")
            .env_remove("LANGUAGE");
        let mut program =
            Program(command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap());
        let mut lines =
            BufReader::new(program.0.stdout.take().unwrap()).lines().map_while(Result::ok);
        let found = lines.find_map(|line| find(&line).map(str::to_owned));
        thread::spawn(move || lines.for_each(drop));
        Some((program, found?))
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

pub fn screenshot_folder() -> Option<PathBuf> {
    env::var_os("CIRCOLO_SCREENSHOTS").map(PathBuf::from)
}

fn on_path(names: &[&str]) -> PathBuf {
    let path = env::var_os("PATH").unwrap_or_default();
    let in_folder = |folder: PathBuf| {
        names.iter().map(move |name| folder.join(format!("{name}{}", env::consts::EXE_SUFFIX)))
    };
    let found = env::split_paths(&path).flat_map(in_folder).find(|program| program.is_file());
    found.unwrap_or_else(|| panic!("the browser tests need {} on PATH", names[0]))
}
