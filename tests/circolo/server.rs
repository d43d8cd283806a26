//! Starts `circolo serve` on a free port, and talks to it.

use std::fmt;
use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Command, Stdio};
use std::sync::Barrier;
use std::thread;
use std::time::{Duration, Instant};

use flate2::read::GzDecoder;
use serde_json::Value;
use ureq::http::{HeaderMap, Request};

use crate::harness::{User, workbook_text};

/// Killed when dropped.
pub struct Server {
    /// `http://127.0.0.1:PORT`, with no slash at the end.
    pub url: String,
    /// The one-use link, while the club has no admin.
    pub setup_url: Option<String>,
    pub process: Child,
    /// Keeps the club's folder from being deleted.
    user: User,
}

/// Someone who sends requests, each with the same headers.
#[derive(Clone)]
pub struct Client {
    agent: ureq::Agent,
    url: String,
    headers: Vec<(String, String)>,
}

pub struct Answer {
    pub status: u16,
    pub headers: HeaderMap,
    /// Of a workbook, its cells.
    pub text: String,
    /// As they came, compressed or not.
    pub bytes: Vec<u8>,
}

const LOG: &str = "server.log";
const PATIENCE: Duration = Duration::from_secs(60);

/// Runs `work` for each number below `count`, all starting at the same moment.
pub fn side_by_side<T: Send>(count: usize, work: impl Fn(usize) -> T + Sync) -> Vec<T> {
    let (start, work) = (&Barrier::new(count), &work);
    thread::scope(|scope| {
        let spawn = |number| {
            scope.spawn(move || {
                start.wait();
                work(number)
            })
        };
        let threads: Vec<_> = (0..count).map(spawn).collect();
        threads.into_iter().map(|thread| thread.join().unwrap()).collect()
    })
}

#[track_caller]
pub fn wait_until(is_so: impl Fn() -> bool) {
    let started = Instant::now();
    while !is_so() {
        assert!(started.elapsed() < PATIENCE, "it never happened");
        thread::sleep(Duration::from_millis(5));
    }
}

/// Reads only that far.
pub fn status_of(reply: &mut TcpStream) -> String {
    let mut line = [0; "HTTP/1.1 200".len()];
    reply.read_exact(&mut line).unwrap();
    String::from_utf8_lossy(&line["HTTP/1.1 ".len()..]).into_owned()
}

impl Server {
    /// Serves this user's club, at this user's time.
    pub fn start(user: &User) -> Server {
        Self::start_with(user, "")
    }

    pub fn start_with(user: &User, flags: &str) -> Server {
        Self::spawn(
            user,
            user.command(&format!("serve --listen 127.0.0.1:0 --format json {flags}")),
        )
    }

    /// `command` runs `serve` with `--format json`.
    pub fn spawn(user: &User, mut command: Command) -> Server {
        let log = user.path(LOG);
        let command = command.stdin(Stdio::null()).stdout(Stdio::piped());
        let mut process = command.stderr(File::create(&log).unwrap()).spawn().unwrap();
        let mut line = String::new();
        BufReader::new(process.stdout.take().unwrap()).read_line(&mut line).unwrap();
        let started: Value = serde_json::from_str(&line)
            .unwrap_or_else(|_| panic!("the server did not start: {:?}", fs::read_to_string(&log)));
        let text = |field: &str| started[field].as_str().map(str::to_owned);
        Server {
            url: text("url").unwrap(),
            setup_url: text("setup_url"),
            process,
            user: user.clone(),
        }
    }

    /// For saying what no HTTP client would.
    pub fn connect(&self) -> TcpStream {
        let stream = TcpStream::connect(self.url.trim_start_matches("http://")).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        stream
    }

    /// Sends a request such as `GET /api/me`, and leaves its reply unread.
    pub fn ask(&self, token: &str, route: &str, body: &Value) -> TcpStream {
        let (mut stream, body) = (self.connect(), body.to_string());
        let request = format!(
            "{route} HTTP/1.1\r\nauthorization: Bearer {token}\r\nconnection: close\r\n\
             content-type: application/json\r\ncontent-length: {}\r\n\r\n{body}",
            body.len()
        );
        stream.write_all(request.as_bytes()).unwrap();
        stream
    }

    /// Has no login.
    pub fn visitor(&self) -> Client {
        let config = ureq::Agent::config_builder().http_status_as_error(false).proxy(None).build();
        Client { agent: config.into(), url: self.url.clone(), headers: Vec::new() }
    }

    /// Uses the login that this user has on the command line.
    pub fn client(&self, user: &User) -> Client {
        self.visitor().bearing(&user.token())
    }

    #[cfg(unix)]
    pub fn signal(&self, name: &str) {
        let line = format!("kill -{name} {}", self.process.id());
        assert!(Command::new("sh").args(["-c", &line]).status().unwrap().success());
    }

    /// Waits for a clean end, and gives the log.
    #[cfg(unix)]
    pub fn ended(mut self) -> String {
        let status = self.process.wait().unwrap();
        let log = self.log();
        assert!(status.success() && !log.contains("panicked"), "{status}: {log}");
        log
    }

    pub fn log(&self) -> String {
        fs::read_to_string(self.user.path(LOG)).unwrap()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

impl Client {
    pub fn with(&self, name: &str, value: &str) -> Client {
        let mut client = self.clone();
        client.headers.retain(|(other, _)| other != name);
        client.headers.push((name.to_owned(), value.to_owned()));
        client
    }

    pub fn bearing(&self, token: &str) -> Client {
        self.with("authorization", &format!("Bearer {token}"))
    }

    pub fn get(&self, path: &str) -> Answer {
        self.send("GET", path, Value::Null)
    }

    pub fn post(&self, path: &str, body: Value) -> Answer {
        self.send("POST", path, body)
    }

    /// A `null` body is left out.
    pub fn send(&self, method: &str, path: &str, body: Value) -> Answer {
        let body = if body.is_null() { String::new() } else { body.to_string() };
        self.try_send(method, path, body.as_bytes()).unwrap()
    }

    pub fn try_send(&self, method: &str, path: &str, body: &[u8]) -> Result<Answer, ureq::Error> {
        let mut request = Request::builder().method(method).uri(format!("{}{path}", self.url));
        for (name, value) in &self.headers {
            request = request.header(name, value);
        }
        if self.headers.iter().all(|(name, _)| name != "content-type") {
            request = request.header("content-type", "application/json");
        }
        let (head, mut body) = self.agent.run(request.body(body).unwrap())?.into_parts();
        let bytes = body.read_to_vec()?;
        let text = match bytes[..] {
            [b'P', b'K', ..] => workbook_text(&bytes),
            [0x89, b'P', b'N', b'G', ..] => String::new(),
            [_, ..] if head.headers.contains_key("content-encoding") => {
                io::read_to_string(GzDecoder::new(&bytes[..])).unwrap()
            }
            _ => String::from_utf8(bytes.clone()).unwrap(),
        };
        Ok(Answer { status: head.status.as_u16(), headers: head.headers, text, bytes })
    }
}

impl fmt::Debug for Answer {
    fn fmt(&self, to: &mut fmt::Formatter) -> fmt::Result {
        write!(to, "{} {:?} {}", self.status, self.headers, self.text)
    }
}

impl Answer {
    #[track_caller]
    pub fn ok(self) -> Value {
        assert_eq!(self.status, 200, "{self:?}");
        serde_json::from_str(&self.text).unwrap()
    }

    /// Gives the message and the hint.
    #[track_caller]
    pub fn refused(self, status: u16, code: &str) -> String {
        assert_eq!(
            (self.status, self.header("content-type")),
            (status, "application/json"),
            "{self:?}"
        );
        let error = &serde_json::from_str::<Value>(&self.text).unwrap()["error"];
        assert_eq!(error["code"], code, "{self:?}");
        format!("{} {}", error["message"].as_str().unwrap(), error["hint"].as_str().unwrap())
    }

    /// Empty if there is none.
    pub fn header(&self, name: &str) -> &str {
        self.headers.get(name).map_or("", |value| value.to_str().unwrap())
    }
}
