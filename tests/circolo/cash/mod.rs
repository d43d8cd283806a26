//! Fares, the cash book and the door.

mod amounts;
mod book;
mod door;
mod fares;
mod model;

use crate::harness::{User, admin, says};

const FARES: &str = "--fare member=25 --fare guest=30 --fare child=12.50";
/// Cancelling is no longer free at the harness's `NOW`.
const TOO_LATE: &str = "--free-until '2027-03-31 12:00'";

/// Ada is the admin, and Bo and Cy are members. Her bus B1 has four seats, and is on trip 2.
fn outing(flags: &str) -> (User, User, User) {
    let ada = admin();
    let (bo, cy) = (ada.sign_up("bo", "Bo"), ada.sign_up("cy", "Cy"));
    ada.ok("settings currency eur");
    ada.ok("vehicle add bus B1 --rows 2 --columns 2");
    ada.ok(&format!("trip add B1 --at '2027-05-01 08:30' {FARES} {flags}"));
    (ada, bo, cy)
}

/// Like `bo 25.00, cy -5.00`.
fn owing(user: &User, flags: &str) -> String {
    let balances = user.json(&format!("balances {flags}"));
    let line = |it: &serde_json::Value| format!("{} {}", it["member"], it["owes"]).replace('"', "");
    Vec::from_iter(balances.as_array().unwrap().iter().map(line)).join(", ")
}
