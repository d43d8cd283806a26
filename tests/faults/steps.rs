//! Reads `steps.txt`, and plays its story once to give each step the folder that it starts from.

use std::fs;
use std::process::Command;
use std::sync::LazyLock;

use base64::Engine;
use serde_json::Value;

use crate::folder::{Files, files_of, laid_out};
use crate::harness::{NOW, Run, User, fixture, newcomer, piped};
use crate::server::{Answer, Client, Server};

pub const SERVE: &str = "serve --listen 127.0.0.1:0 --format json --no-daily-backup";

pub static STEPS: LazyLock<Vec<Step>> = LazyLock::new(play_the_story);

#[derive(Default)]
pub struct Step {
    member: String,
    pub command: Option<String>,
    input: String,
    /// The method, the path and the body.
    pub request: Option<[String; 3]>,
    now: String,
    fixture: Option<String>,
    pub erases: Option<String>,
    pub is_unasked: bool,
    pub is_by_chance: bool,
    pub files: Files,
}

/// The first whose command starts so.
pub fn step(command: &str) -> &'static Step {
    STEPS.iter().find(|it| it.command.as_ref().is_some_and(|it| it.starts_with(command))).unwrap()
}

impl Step {
    fn read(text: &str, now: &str) -> Self {
        let mut lines = text.lines().map(str::trim);
        let (member, command) = lines.next().unwrap().split_once(':').unwrap();
        let command = command.strip_prefix(' ').map(str::to_owned);
        let mut step = Self { member: member.into(), command, now: now.into(), ..Self::default() };
        for line in lines {
            match line.split_once(' ').unwrap_or((line, "")) {
                ("types", typed) => step.input += &format!("{typed}\n"),
                ("at", time) => step.now = time.into(),
                ("from", fixture) => step.fixture = Some(fixture.into()),
                ("erases", text) => step.erases = Some(text.into()),
                ("unasked", "") => step.is_unasked = true,
                ("by", "chance") => step.is_by_chance = true,
                (method @ ("POST" | "PUT" | "PATCH" | "DELETE"), rest) => {
                    let (path, body) = rest.split_once(' ').unwrap_or((rest, ""));
                    step.request = Some([method, path, body].map(str::to_owned));
                }
                _ => panic!("steps.txt: {line}"),
            }
        }
        step
    }

    /// Its member, at its time, in a new folder that holds these files.
    pub fn among(&self, files: &Files) -> User {
        laid_out(files).other(&self.member).at(&self.now)
    }

    pub fn fresh_club(&self) -> User {
        self.among(&self.files)
    }

    pub fn line(&self) -> String {
        format!("--format json --yes {}", self.command.as_ref().unwrap())
    }

    /// `command` runs `line`, perhaps under another program.
    pub fn run(&self, mut command: Command) -> Run {
        Run::feeding(piped(&mut command), self.input.as_bytes())
    }

    pub fn input(&self) -> &[u8] {
        self.input.as_bytes()
    }

    /// Every request has the same key, so each after the first is a repeat.
    pub fn client(&self, server: &Server, user: &User) -> Client {
        let client =
            if user.token_file().exists() { server.client(user) } else { server.visitor() };
        client.with("idempotency-key", "the step")
    }

    /// `None` if the server died first.
    pub fn send(&self, client: &Client) -> Option<Answer> {
        let [method, path, body] = self.request.as_ref().unwrap();
        client.try_send(method, path, body.as_bytes()).ok()
    }
}

fn play_the_story() -> Vec<Step> {
    let roster = (0..60).fold("id,name\n".to_owned(), |rows, n| format!("{rows}m{n},Member {n}\n"));
    let ada = newcomer();
    ada.write("roster.csv", &roster);
    ada.write("line.txt", "1 5|1 S.1 G.1 2.1 T.1 E$");
    let roster = base64::engine::general_purpose::STANDARD.encode(roster);

    let mut texts = Vec::<String>::new();
    for line in include_str!("steps.txt").lines() {
        match line.chars().next() {
            None | Some('#') => {}
            Some(' ') => texts.last_mut().unwrap().extend(["\n", line]),
            Some(_) => texts.push(line.into()),
        }
    }
    let (mut now, mut printed) = (NOW.to_owned(), Value::Null);
    let play = |text: String| {
        let mut text = text
            .replace("ROSTER", &roster)
            .replace("CODE", printed["code"].as_str().unwrap_or_default());
        if text.contains("NOTICE") {
            let newest = "SELECT max(change) FROM notices";
            let newest: i64 = ada.database().query_row(newest, [], |row| row.get(0)).unwrap();
            text = text.replace("NOTICE", &newest.to_string());
        }
        let mut step = Step::read(&text, &now);
        now.clone_from(&step.now);
        if let Some(name) = &step.fixture {
            step.files.insert("club.db".into(), fs::read(fixture(name)).unwrap());
            return step;
        }
        step.files = files_of(&ada);
        if step.command.is_some() {
            let run = step.run(ada.other(&step.member).at(&now).command(&step.line()));
            printed = serde_json::from_str(&run.ok()).unwrap();
        }
        step
    };
    texts.into_iter().map(play).collect()
}
