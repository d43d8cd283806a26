//! Nobody is surprised by what happens to a seat.

mod asking_first;
mod exchanges;
mod large_trips;
mod looking_up;
mod parties;
mod stale;
mod under_way;

use crate::harness::{User, admin};

/// Ada, with these vehicles, such as `bus B1 --rows 2`. Their undated trips count from 1.
fn owner_of(vehicles: &[&str]) -> User {
    let ada = admin();
    for vehicle in vehicles {
        ada.ok(&format!("vehicle add {vehicle}"));
    }
    ada
}

/// Gives each answer at its prompt, on a terminal. Gives all that was shown, on one line.
#[cfg(unix)]
fn converse(user: &User, line: &str, answers: &[(&str, &str)]) -> String {
    let mut terminal = user.terminal(line);
    let mut shown = String::new();
    for (prompt, answer) in answers {
        shown += &terminal.exp_string(prompt).unwrap();
        terminal.send_line(answer).unwrap();
    }
    shown += &terminal.exp_eof().unwrap();
    shown.split_whitespace().collect::<Vec<_>>().join(" ")
}

#[track_caller]
fn assert_says(text: &str, phrases: &[&str]) {
    for phrase in phrases {
        assert!(text.contains(phrase), "{phrase:?} is not in {text:?}");
    }
}
