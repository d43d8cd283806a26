//! Drives the real program on a real database in a folder of its own.

use std::collections::HashMap;
use std::io::{BufRead, BufReader, Write};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::sync::{Arc, Mutex};

use serde_json::Value;
use sha2::{Digest, Sha256};
use tempfile::TempDir;

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_circolo");
pub const PASSWORD: &str = "correct horse";
/// A Thursday. Every test club is in Europe/Rome, and its clock stands still.
pub const NOW: &str = "2027-04-01T12:00:00+02:00";

/// Someone at a terminal, with a login file of their own.
#[derive(Clone)]
pub struct User {
    // Fields are dropped in order: the servers stop before their folder goes.
    /// One for each time on the clock, or `None` for someone who works on the file.
    servers: Option<Arc<Mutex<HashMap<String, OwnServer>>>>,
    folder: Arc<TempDir>,
    id: String,
    now: String,
}

struct OwnServer {
    process: Child,
    url: String,
}

impl Drop for OwnServer {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

/// With this variable set, the same tests run with `CIRCOLO_CLUB` in place of the file.
pub fn is_through_a_server() -> bool {
    std::env::var_os("CIRCOLO_TEST_THROUGH_A_SERVER").is_some()
}

#[derive(Debug)]
pub struct Run {
    pub status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

/// Someone who has not signed up, before there is a database.
pub fn newcomer() -> User {
    let (servers, folder) = (is_through_a_server().then(Arc::default), TempDir::new().unwrap());
    User { servers, folder: Arc::new(folder), id: "ada".to_owned(), now: NOW.to_owned() }
}

/// Ada, logged in as the admin of a new club.
pub fn admin() -> User {
    newcomer().sign_up("ada", "Ada")
}

pub fn fixture(path: &str) -> String {
    format!("{}/fixtures/{path}", env!("CARGO_MANIFEST_DIR"))
}

/// One field of every item of a JSON list, as text; `null` is `-`.
pub fn column(list: &Value, field: &str) -> Vec<String> {
    let text = |value: &Value| match value {
        Value::Null => "-".to_owned(),
        Value::String(text) => text.clone(),
        other => other.to_string(),
    };
    list.as_array().unwrap().iter().map(|item| text(&item[field])).collect()
}

/// Every sheet: a line for each row, with `|` between its cells. It must have no formula.
pub fn workbook_text(bytes: &[u8]) -> String {
    use calamine::{Data, Reader, Xlsx};
    let mut book = Xlsx::new(std::io::Cursor::new(bytes)).unwrap();
    let text = |cell: &Data| match cell {
        Data::DateTime(time) => format!("<{}>", time.as_datetime().unwrap()),
        Data::String(text) => text.clone(),
        Data::Empty => String::new(),
        other => format!("<{other}>"),
    };
    let mut lines = Vec::new();
    for (name, cells) in book.worksheets() {
        assert_eq!(book.worksheet_formula(&name).unwrap().used_cells().count(), 0);
        lines.extend(cells.rows().map(|row| Vec::from_iter(row.iter().map(text)).join("|")));
    }
    lines.join("\n")
}

impl User {
    /// Another member of the same club, logged in.
    pub fn sign_up(&self, id: &str, name: &str) -> User {
        let user = self.other(id);
        user.feed(
            &format!("signup {id} --name '{name}' --password-stdin"),
            format!("{PASSWORD}\n"),
        )
        .ok();
        user
    }

    /// Someone else at the same club, with whatever login is kept under this name.
    pub fn other(&self, id: &str) -> User {
        User { id: id.to_owned(), ..self.clone() }
    }

    /// The same person at another time; `""` is the real time.
    pub fn at(&self, now: &str) -> User {
        User { now: now.to_owned(), ..self.clone() }
    }

    /// For what only the file's owner can do or is told, in a test that runs both ways.
    pub fn on_the_file(&self) -> User {
        User { servers: None, ..self.clone() }
    }

    /// From now on, with a server of their own.
    pub fn through_a_server(&self) -> User {
        User { servers: Some(self.servers.clone().unwrap_or_default()), ..self.clone() }
    }

    /// A path in the folder that commands run in.
    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        std::fs::write(self.path(name), contents).unwrap();
    }

    pub fn token_file(&self) -> PathBuf {
        self.path(&format!("{}.token", self.id))
    }

    pub fn token(&self) -> String {
        std::fs::read_to_string(self.token_file()).unwrap().trim().to_owned()
    }

    /// For looking behind the program's back, or doing damage.
    pub fn database(&self) -> rusqlite::Connection {
        let connection = rusqlite::Connection::open(self.path("club.db")).unwrap();
        connection.busy_timeout(std::time::Duration::from_secs(10)).unwrap();
        connection
    }

    /// `line` is split into arguments as a shell would.
    pub fn command(&self, line: &str) -> Command {
        let mut command = self.program(PROGRAM);
        command.args(shlex::split(line).unwrap());
        command.envs(self.server_url().map(|url| ("CIRCOLO_CLUB", url)));
        command
    }

    /// A club's first member signs up on the file, and only then is its server started.
    fn server_url(&self) -> Option<String> {
        let mut servers = self.servers.as_ref()?.lock().unwrap();
        let has_members = || self.database().query_row("SELECT 1 FROM members", [], |_| Ok(()));
        if servers.is_empty() && !(self.path("club.db").exists() && has_members().is_ok()) {
            return None;
        }
        let server = servers.entry(self.now.clone()).or_insert_with(|| self.start_own_server());
        // The login may be from the file, or from the server of another time.
        if let Ok(token) = std::fs::read_to_string(self.token_file()) {
            let label = format!("{} {}\n", hex::encode(Sha256::digest(token.trim())), server.url);
            self.write("label", label);
            std::fs::rename(self.path("label"), self.token_file().with_added_extension("club"))
                .unwrap();
        }
        Some(server.url.clone())
    }

    fn start_own_server(&self) -> OwnServer {
        let mut command = self.program(PROGRAM);
        command.args("serve --listen 127.0.0.1:0 --no-daily-backup --format json".split(' '));
        let command = command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::null());
        let (mut process, mut line) = (command.spawn().unwrap(), String::new());
        BufReader::new(process.stdout.take().unwrap()).read_line(&mut line).unwrap();
        let started: Value = serde_json::from_str(&line).unwrap();
        OwnServer { process, url: started["url"].as_str().unwrap().to_owned() }
    }

    /// Any program, in this user's folder and environment.
    pub fn program(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command
            .current_dir(self.folder.path())
            .env("CIRCOLO_DB", self.path("club.db"))
            .env("CIRCOLO_TOKEN_FILE", self.token_file())
            .env("CIRCOLO_NOW", &self.now)
            .env("HOME", self.folder.path())
            .env("TZ", "Europe/Rome")
            .env("LANG", "C.UTF-8")
            .env("TERM", "xterm");
        for name in [
            "NO_COLOR",
            "XDG_DATA_HOME",
            "XDG_STATE_HOME",
            "CIRCOLO_CLUB",
            "CIRCOLO_MAIL_URL",
            "CIRCOLO_PLAIN",
            "CIRCOLO_LANGUAGE",
            "LC_ALL",
            "LC_MESSAGES",
        ] {
            command.env_remove(name);
        }
        command
    }

    /// Started, with every stream a pipe.
    pub fn spawn(&self, line: &str) -> Child {
        piped(&mut self.command(line))
    }

    pub fn feed(&self, line: &str, input: impl AsRef<[u8]>) -> Run {
        Run::feeding(self.spawn(line), input.as_ref())
    }

    pub fn run(&self, line: &str) -> Run {
        Run::of(self.spawn(line))
    }

    /// The stdout of a command that must succeed.
    #[track_caller]
    pub fn ok(&self, line: &str) -> String {
        self.run(line).ok()
    }

    #[track_caller]
    pub fn json(&self, line: &str) -> Value {
        serde_json::from_str(&self.ok(&format!("--format json {line}"))).unwrap()
    }

    /// What a command gives with `--format xlsx`.
    #[track_caller]
    pub fn workbook(&self, line: &str) -> Vec<u8> {
        let output = self.spawn(&format!("--format xlsx {line}")).wait_with_output().unwrap();
        assert!(output.status.success(), "{line}: {}", String::from_utf8_lossy(&output.stderr));
        output.stdout
    }

    /// The message of a command that must be refused with this code.
    #[track_caller]
    pub fn refused(&self, line: &str, code: &str) -> String {
        self.run(&format!("--format json {line}")).refused(code)
    }

    /// On a pseudo-terminal, line by line.
    #[cfg(unix)]
    pub fn terminal(&self, line: &str) -> rexpect::session::PtySession {
        let mut command = self.command(line);
        command.env("NO_COLOR", "1").env("CIRCOLO_PLAIN", "1");
        rexpect::session::spawn_command(command, Some(60_000)).unwrap()
    }
}

pub fn piped(command: &mut Command) -> Child {
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

impl Run {
    pub fn of(child: Child) -> Run {
        let output = child.wait_with_output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        let run = Run {
            status: output.status.code(),
            stdout: text(output.stdout),
            stderr: text(output.stderr),
        };
        assert!(!run.stderr.contains("panicked"), "{run:?}");
        run
    }

    pub fn feeding(mut child: Child, input: &[u8]) -> Run {
        let mut stdin = child.stdin.take().unwrap();
        std::thread::scope(|scope| {
            // The program may rightly stop reading before the end.
            scope.spawn(move || stdin.write_all(input).ok());
            Run::of(child)
        })
    }

    #[track_caller]
    pub fn ok(self) -> String {
        assert_eq!(self.status, Some(0), "{self:?}");
        self.stdout
    }

    /// For a command run with `--format json`. Gives the message and the hint.
    #[track_caller]
    pub fn refused(self, code: &str) -> String {
        assert_eq!(self.status, Some(if code == "usage" { 2 } else { 1 }), "{self:?}");
        let reply: Value = serde_json::from_str(self.stderr.lines().last().unwrap()).unwrap();
        assert_eq!(reply["error"]["code"], code, "{self:?}");
        format!(
            "{} {}",
            reply["error"]["message"].as_str().unwrap(),
            reply["error"]["hint"].as_str().unwrap()
        )
    }
}

/// A Mastermind secret, read from the database as no player could.
pub fn secret_of(user: &User, game: i64) -> String {
    let setup: String = user
        .database()
        .query_row("SELECT setup FROM games WHERE id = ?1", [game], |row| row.get(0))
        .unwrap();
    setup[..4].to_owned()
}

/// A pseudo-terminal session reads each byte as one character.
#[cfg(unix)]
pub fn as_utf8(bytes_as_characters: &str) -> String {
    let bytes: Option<Vec<u8>> =
        bytes_as_characters.chars().map(|byte| u8::try_from(byte).ok()).collect();
    bytes
        .and_then(|bytes| String::from_utf8(bytes).ok())
        .unwrap_or_else(|| bytes_as_characters.to_owned())
}

#[track_caller]
pub fn says(text: &str, part: &str) {
    assert!(text.contains(part), "{part:?} is not in:\n{text}");
}
