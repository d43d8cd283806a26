//! How members hear: notices, announcements, live events, mail and calendar feeds.

mod addresses;
mod announcements;
mod delivery;
mod feeds;
mod letters;
mod live;
mod notices;

use serde_json::Value;

use crate::harness::{Run, User, admin, column, piped};
use crate::server::Server;
use crate::smtp::{Received, Smtp};

const SITE: &str = "https://club.example.org";

/// Ada is the admin. Bo and Cy are members, and trip 2 has the bus B1, with four seats.
fn club() -> (User, User, User) {
    let ada = admin();
    let (bo, cy) = (ada.sign_up("bo", "Bo"), ada.sign_up("cy", "Cy"));
    ada.ok("vehicle add bus B1 --rows 2 --columns 2");
    ada.ok("trip add B1 --at '2027-05-01 08:30' --from Rome --to Tivoli --stop '08:45 Station'");
    (ada, bo, cy)
}

/// The same with mail on. Bo has an address, and Cy only a phone.
fn mailing_club() -> (User, User, User, Smtp) {
    let (ada, bo, cy) = club();
    ada.ok("member edit --email ada@example.org");
    ada.ok("member edit bo --email bo@example.org --phone 0601");
    ada.ok("member edit cy --phone 0602");
    ada.ok(&format!("settings public-url {SITE}"));
    ada.ok("settings name Alpini");
    ada.ok("settings mail-from club@example.org");
    (ada, bo, cy, Smtp::start())
}

fn with_mail(user: &User, url: &str, line: &str) -> std::process::Command {
    let mut command = user.on_the_file().command(line);
    command.env("CIRCOLO_MAIL_URL", url);
    command
}

fn send_with(user: &User, url: &str, flags: &str) -> Run {
    Run::of(piped(&mut with_mail(user, url, &format!("mail send --format json {flags}"))))
}

/// The tally of a `mail send`.
#[track_caller]
fn round(user: &User, smtp: &Smtp) -> Value {
    serde_json::from_str(&send_with(user, &smtp.url(), "").ok()).unwrap()
}

/// What a `mail send` delivers.
#[track_caller]
fn sent(user: &User, smtp: &Smtp) -> Vec<Received> {
    round(user, smtp);
    smtp.take()
}

#[track_caller]
fn one_sent(user: &User, smtp: &Smtp) -> Received {
    let [one] = sent(user, smtp).try_into().unwrap();
    one
}

/// Each as `recipient: subject`.
fn subjects(messages: &[Received]) -> Vec<String> {
    messages.iter().map(|it| format!("{}: {}", it.recipients.join(","), it.subject)).collect()
}

/// Oldest first.
fn statuses(admin: &User) -> Vec<String> {
    column(&admin.json("mail list"), "status").into_iter().rev().collect()
}

fn mailing_server(user: &User, smtp: &Smtp) -> Server {
    Server::spawn(user, with_mail(user, &smtp.url(), "serve --listen 127.0.0.1:0 --format json"))
}

fn path_of(link: &str) -> &str {
    link.trim_matches(['<', '>']).strip_prefix(SITE).unwrap()
}
