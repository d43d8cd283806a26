//! The journal: what it records, and the log, history and notices that are read from it.

mod events;
mod log;
mod wording;

use crate::harness::{User, admin, column};

/// Ada is the admin. Bo and Cy are members, and trip 2 has the bus B1, with two seats.
fn club() -> (User, User, User) {
    let ada = admin();
    let (bo, cy) = (ada.sign_up("bo", "Bo"), ada.sign_up("cy", "Cy"));
    ada.ok("vehicle add bus B1 --rows 1 --columns 2");
    ada.ok("trip add B1 --at '2027-05-01 08:30' --from Rome --to Tivoli");
    (ada, bo, cy)
}

/// One field of each entry that `log` gives with these options, oldest first.
fn logged(admin: &User, options: &str, field: &str) -> Vec<String> {
    column(&admin.json(&format!("log {options}")), field).into_iter().rev().collect()
}
