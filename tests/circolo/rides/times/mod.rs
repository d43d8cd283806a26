//! Time zones, spellings of a time, and calendars.

mod calendars;
mod edits;
mod spellings;
mod upgrades;
mod zones;

use crate::harness::{User, admin, column};

/// Ada is the admin of a club in `zone`, with the bus B1. Bo is a member.
fn club_in(zone: &str) -> (User, User) {
    let ada = admin();
    ada.ok(&format!("settings time-zone {zone}"));
    ada.ok("vehicle add bus B1");
    let bo = ada.sign_up("bo", "Bo");
    (ada, bo)
}

/// Of every dated trip, earliest first.
fn departures(user: &User) -> Vec<String> {
    let mut times = column(&user.json("trip list --history"), "at");
    times.retain(|at| at != "-");
    times
}

/// Newest first, one a line.
fn notices(user: &User) -> String {
    column(&user.json("notices"), "text").join("\n")
}

/// Of each event in the calendar.
fn property(user: &User, name: &str) -> Vec<String> {
    let (calendar, start) = (user.ok("trip calendar").replace("\r\n ", ""), format!("{name}:"));
    calendar.lines().filter_map(|line| line.strip_prefix(&start)).map(str::to_owned).collect()
}
