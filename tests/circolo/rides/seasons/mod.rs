//! Floors, stops, booking rules, copies, cars and cancelled trips.

mod calling_off;
mod cars;
mod floors;
mod particulars;
mod rules;
mod rush;
mod ski_season;
mod sundays;

use crate::harness::{User, admin, column, says};

/// Ada is the admin, and Bo and Cy are members. Her bus B1 is on trip 2, on Saturday 1 May.
fn outing(layout: &str, flags: &str) -> (User, User, User) {
    let ada = admin();
    let (bo, cy) = (ada.sign_up("bo", "Bo"), ada.sign_up("cy", "Cy"));
    ada.ok(&format!("vehicle add bus B1 --layout {layout}"));
    ada.ok(&format!("trip add B1 --at '2027-05-01 06:30' --from Square --to Como {flags}"));
    (ada, bo, cy)
}

/// Of trip 2, seat by seat.
fn passengers(user: &User) -> Vec<String> {
    column(&user.json("seats --trip 2"), "passenger")
}

/// Of trip 2, in order.
fn waiting(user: &User) -> Vec<String> {
    let mut all = user.json("reservations --trip 2");
    all.as_array_mut().unwrap().retain(|booking| booking["status"] == "waiting");
    column(&all, "passenger")
}

fn notices(user: &User) -> String {
    column(&user.json("notices"), "text").join("\n")
}

/// The command is refused as bad input or as past a limit, in words that name the cause.
#[track_caller]
fn is_refused_for(user: &User, line: &str, cause: &str) {
    let run = user.run(&format!("--format json {line}"));
    let is_bad = ["invalid_input", "limit_exceeded"].iter().any(|code| run.stderr.contains(code));
    assert!(run.status == Some(1) && is_bad, "{line}: {run:?}");
    says(&run.stderr, cause);
}
