//! Italian, Korean and Spanish: who gets which, and what stays the same in all.

mod catalogues;
mod choosing;
mod formats;
mod programs;
mod readers;

use crate::harness::{Run, User, admin, piped};

const OTHERS: [&str; 3] = ["it", "ko", "es"];

/// With these variables set.
fn run_with(user: &User, variables: &[(&str, &str)], line: &str) -> Run {
    Run::of(piped(user.command(line).envs(variables.iter().copied())))
}

/// Ada is the admin, and trip 2 has the bus B1, on which Bo is a member.
fn club() -> (User, User) {
    let ada = admin();
    ada.ok("vehicle add bus B1");
    ada.ok("trip add B1 --at '2027-05-01 08:30' --from Roma --to Ostia");
    let bo = ada.sign_up("bo", "Bo");
    (ada, bo)
}

/// By how it writes that trip's day.
#[track_caller]
fn language_of(text: &str) -> &'static str {
    let days =
        [("en", "2027-05-01"), ("it", "1 mag 2027"), ("ko", "2027/5/1"), ("es", "1 may 2027")];
    let found = Vec::from_iter(days.into_iter().filter(|(_, day)| text.contains(day)));
    assert_eq!(found.len(), 1, "{text}");
    found[0].0
}
