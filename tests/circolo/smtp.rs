//! An SMTP server on the loopback that takes, refuses or sits on each message as a test tells it.

use std::io::{self, BufRead, BufReader, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::{Arc, Mutex};
use std::thread;

use mail_parser::MessageParser;

/// What it answers in place of the usual.
#[derive(Clone)]
pub enum Answer {
    Say(&'static str),
    /// Until the client hangs up.
    Silence,
    HangUp,
    /// The usual, once the rule is lifted.
    Delay,
}

/// The steps that a rule can be for, besides any command's first letters.
pub const GREETING: &str = "(greeting)";
pub const END_OF_MESSAGE: &str = "(end)";

#[derive(Default)]
struct State {
    rules: Vec<(String, Answer)>,
    /// All that arrived whole, whatever was answered.
    messages: Vec<Received>,
    commands: Vec<String>,
}

#[derive(Clone)]
pub struct Smtp {
    pub port: u16,
    state: Arc<Mutex<State>>,
}

#[derive(Clone, Debug)]
pub struct Received {
    pub recipients: Vec<String>,
    pub raw: String,
    pub subject: String,
    /// With plain line ends.
    pub text: String,
    pub html: String,
}

impl Received {
    fn new(recipients: Vec<String>, raw: String) -> Received {
        let parsed = MessageParser::default().parse(raw.as_bytes()).unwrap();
        assert_eq!(parsed.parts.len(), 3, "{raw}");
        let subject = parsed.subject().unwrap().to_owned();
        let text = parsed.body_text(0).unwrap().replace("\r\n", "\n");
        let html = parsed.body_html(0).unwrap().into_owned();
        Received { recipients, subject, text, html, raw }
    }

    /// Each with its name, unfolded.
    pub fn headers(&self) -> Vec<(String, String)> {
        let head = self.raw.split("\r\n\r\n").next().unwrap().replace("\r\n ", " ");
        let pair = |line: &str| {
            line.split_once(':').map(|(name, value)| (name.to_owned(), value.trim().to_owned()))
        };
        head.lines().map(|line| pair(line).unwrap()).collect()
    }

    /// Empty if there is none.
    pub fn header(&self, name: &str) -> String {
        self.headers().into_iter().find(|(it, _)| it == name).unwrap_or_default().1
    }

    /// What follows this label, to the end of its line.
    #[track_caller]
    pub fn after(&self, label: &str) -> String {
        let (_, rest) = self.text.split_once(label).expect(&self.text);
        rest.lines().next().unwrap().trim().to_owned()
    }
}

impl Smtp {
    pub fn start() -> Smtp {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let server = Smtp { port: listener.local_addr().unwrap().port(), state: Arc::default() };
        let serving = server.clone();
        thread::spawn(move || {
            for stream in listener.incoming().flatten() {
                let serving = serving.clone();
                thread::spawn(move || serving.converse(&stream));
            }
        });
        server
    }

    pub fn url(&self) -> String {
        format!("smtp://127.0.0.1:{}", self.port)
    }

    pub fn on(&self, step: &str, answer: Answer) {
        self.state.lock().unwrap().rules.push((step.to_owned(), answer));
    }

    pub fn behave(&self) {
        self.state.lock().unwrap().rules.clear();
    }

    pub fn count(&self) -> usize {
        self.state.lock().unwrap().messages.len()
    }

    /// Those since the last call.
    pub fn take(&self) -> Vec<Received> {
        std::mem::take(&mut self.state.lock().unwrap().messages)
    }

    pub fn commands(&self) -> Vec<String> {
        self.state.lock().unwrap().commands.clone()
    }

    /// Gives whether it was the usual answer.
    fn answer(&self, mut stream: &TcpStream, step: &str, usual: &str) -> io::Result<bool> {
        let rule = || {
            let state = self.state.lock().unwrap();
            state.rules.iter().find(|(start, _)| step.starts_with(start)).map(|it| it.1.clone())
        };
        loop {
            match rule() {
                None => return write!(stream, "{usual}\r\n").map(|()| true),
                Some(Answer::Say(other)) => return write!(stream, "{other}\r\n").map(|()| false),
                Some(Answer::Delay) => thread::sleep(std::time::Duration::from_millis(10)),
                Some(Answer::Silence) => {
                    io::copy(&mut stream, &mut io::sink())?;
                    return Err(io::ErrorKind::BrokenPipe.into());
                }
                Some(Answer::HangUp) => return Err(io::ErrorKind::BrokenPipe.into()),
            }
        }
    }

    fn converse(&self, stream: &TcpStream) -> io::Result<()> {
        stream.set_nodelay(true)?;
        let (mut lines, mut recipients) = (BufReader::new(stream).lines(), Vec::new());
        self.answer(stream, GREETING, "220 test")?;
        while let Some(line) = lines.next().transpose()? {
            self.state.lock().unwrap().commands.push(line.clone());
            let usual = match line.get(..4).unwrap_or_default() {
                "EHLO" => "250-test\r\n250 AUTH PLAIN",
                "AUTH" => "235 in",
                "DATA" => "354 go on",
                "QUIT" => "221 bye",
                _ => "250 ok",
            };
            let is_usual = self.answer(stream, &line, usual)?;
            if let Some(address) = line.strip_prefix("RCPT TO:").filter(|_| is_usual) {
                recipients.push(address.trim_matches(['<', '>']).to_owned());
            } else if line == "DATA" && is_usual {
                let mut raw = String::new();
                loop {
                    match lines.next().ok_or(io::ErrorKind::UnexpectedEof)??.as_str() {
                        "." => break,
                        line => raw.extend([line.strip_prefix('.').unwrap_or(line), "\r\n"]),
                    }
                }
                let message = Received::new(std::mem::take(&mut recipients), raw);
                self.state.lock().unwrap().messages.push(message);
                self.answer(stream, END_OF_MESSAGE, "250 taken")?;
            }
        }
        Ok(())
    }
}
