//! The steps that faults are aimed at, and how to tell what a fault left behind.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;
use std::sync::LazyLock;

use base64::Engine;
use rusqlite::types::Value as Cell;
use serde_json::{Value, json};

use crate::harness::{User, admin, newcomer};
use crate::server::{Answer, Client};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Step {
    Booking,
    Moving,
    Swapping,
    Paying,
    /// Every charge is taken back with it.
    CallingOff,
    Importing,
    BackingUp,
    Restoring,
    /// From an empty file to the present format.
    Migrating,
}

/// The server's own daily copy would be taken for the one that a step asks for.
pub const NO_OTHER_BACKUP: &str = "--no-daily-backup";

pub const STEPS: [Step; 9] = {
    use Step::*;
    [Booking, Moving, Swapping, Paying, CallingOff, Importing, BackingUp, Restoring, Migrating]
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Outcome {
    Absent,
    Whole,
}

fn roster() -> String {
    (0..60).fold("id,name\n".to_owned(), |rows, n| format!("{rows}m{n},Member {n}\n"))
}

/// The files of a club with bookings that have fares, an open game and an older backup.
static CLUB: LazyLock<Vec<(&str, Vec<u8>)>> = LazyLock::new(|| {
    let ada = admin();
    ada.write("roster.csv", roster());
    for line in [
        "vehicle add bus Big",
        "vehicle add bus Small --rows 2",
        "db backup older.db",
        "settings currency EUR",
        "trip add Big --at '2027-05-01 08:30' --fare 25",
        &format!("reserve Big {}", "--passenger Guest ".repeat(14)),
        "new poker",
    ] {
        ada.ok(line);
    }
    ["club.db", "older.db", "roster.csv", "ada.token"]
        .map(|name| (name, fs::read(ada.path(name)).unwrap()))
        .into()
});

impl Step {
    pub fn command(self) -> String {
        let command = match self {
            Self::Booking => "reserve Big --passenger Mia --passenger Leo",
            Self::Moving => "move 1 go go go",
            Self::Swapping => "trip swap 3 Big Small",
            Self::Paying => "pay ada 100 --trip 3",
            Self::CallingOff => "trip cancel 3",
            Self::Importing => "member import roster.csv",
            Self::BackingUp => "db backup backups/",
            Self::Restoring => "db restore older.db",
            Self::Migrating => "leaderboard",
        };
        format!("--format json --yes {command}")
    }

    /// The path and the body that ask the server for it, where it has a route.
    pub fn request(self, client: &Client) -> Option<(&'static str, Value)> {
        match self {
            Self::Booking => {
                Some(("/api/bookings", json!({"vehicle": "Big", "passengers": ["Mia", "Leo"]})))
            }
            Self::Moving => {
                Some(("/api/games/1/moves", json!({"turn": 0, "moves": ["go", "go", "go"]})))
            }
            Self::Swapping => {
                let plan = &client
                    .post("/api/trips/3/swap", json!({"old": "Big", "new": "Small"}))
                    .ok()["plan"];
                Some(("/api/trips/3/swap", json!({"old": "Big", "new": "Small", "plan": plan})))
            }
            Self::Paying => {
                Some(("/api/entries", json!({"member": "ada", "amount": "100", "trip": 3})))
            }
            Self::CallingOff => Some(("/api/trips/3", Value::Null)),
            Self::Importing => {
                let file = base64::engine::general_purpose::STANDARD.encode(roster());
                Some(("/api/roster", json!({"file": file, "preview": false})))
            }
            Self::BackingUp => Some(("/api/backups", json!({}))),
            Self::Restoring | Self::Migrating => None,
        }
    }
}

/// One with no body is a DELETE.
pub fn send(client: &Client, (path, body): &(&str, Value)) -> Option<Answer> {
    match body {
        Value::Null => client.try_send("DELETE", path, &[]).ok(),
        _ => client.try_send("POST", path, body.to_string().as_bytes()).ok(),
    }
}

pub type Contents = BTreeMap<String, Vec<Vec<Cell>>>;

/// Every row of every table, less what is random by design. Empty if there is no file.
pub fn contents(path: &Path) -> Contents {
    if !path.exists() {
        return Contents::new();
    }
    let database = rusqlite::Connection::open(path).unwrap();
    let rows = |query: &str| -> Vec<Vec<Cell>> {
        let mut statement = database.prepare(query).unwrap();
        let width = statement.column_count();
        let rows =
            statement.query_map([], |row| (0..width).map(|column| row.get(column)).collect());
        rows.unwrap().map(Result::unwrap).collect()
    };
    let table = |name: Vec<Cell>| {
        let Cell::Text(name) = &name[0] else { unreachable!() };
        let query = match name.as_str() {
            "reset_codes" => "SELECT member FROM reset_codes".to_owned(),
            "settings" => "SELECT * FROM settings WHERE name <> 'club-id'".to_owned(),
            _ => format!("SELECT * FROM {name}"),
        };
        (name.clone(), rows(&query))
    };
    rows("SELECT name FROM sqlite_schema WHERE type = 'table'").into_iter().map(table).collect()
}

/// The contents of each database in a folder, but for the club and its older backup.
fn copies(folder: &Path) -> Vec<Contents> {
    let files = folder.read_dir().into_iter().flatten().map(|entry| entry.unwrap().path());
    let is_copy = |path: &std::path::PathBuf| {
        let name = path.file_name().unwrap().to_string_lossy();
        name.ends_with(".db") && !name.starts_with('.') && name != "club.db" && name != "older.db"
    };
    files.filter(is_copy).map(|path| contents(&path)).collect()
}

/// One step, with what the club holds before and after it when nothing goes wrong.
pub struct Trial {
    pub step: Step,
    before: Contents,
    after: Contents,
}

impl Trial {
    pub fn of(step: Step) -> Self {
        let mut trial = Self { step, before: Contents::new(), after: Contents::new() };
        let ada = trial.fresh_club();
        trial.before = contents(&ada.path("club.db"));
        ada.ok(&step.command());
        trial.after = contents(&ada.path("club.db"));
        assert_eq!(trial.before == trial.after, step == Step::BackingUp);
        trial
    }

    pub fn fresh_club(&self) -> User {
        let ada = newcomer();
        if self.step != Step::Migrating {
            CLUB.iter().for_each(|(name, bytes)| ada.write(name, bytes));
        }
        ada
    }

    /// Fails on anything half done, or if `db check` does.
    pub fn outcome(&self, ada: &User, fault: &str) -> Outcome {
        let context = format!("{:?}, {fault}", self.step);
        // The program itself must be the one to recover from a crash.
        if self.step != Step::Migrating {
            let check = ada.run("db check");
            assert_eq!(check.status, Some(0), "{context}: {check:?}");
        }
        let now = contents(&ada.path("club.db"));
        assert!(now == self.before || now == self.after, "{context}: half done");
        let copies = [copies(&ada.path("")), copies(&ada.path("backups"))].concat();
        assert!(copies.iter().all(|copy| *copy == self.before), "{context}: a copy is not whole");
        let is_whole = now == self.after && (self.step != Step::BackingUp || !copies.is_empty());
        assert!(
            !(is_whole && self.step == Step::Restoring && copies.is_empty()),
            "{context}: nothing was kept aside"
        );
        if is_whole { Outcome::Whole } else { Outcome::Absent }
    }

    /// Also holds that a step that is absent can be done again.
    pub fn judge(&self, ada: &User, was_confirmed: bool, fault: &str) -> Outcome {
        let outcome = self.outcome(ada, fault);
        if outcome == Outcome::Absent {
            assert!(!was_confirmed, "{:?}, {fault}: confirmed, then lost", self.step);
            ada.ok(&self.step.command());
            assert_eq!(self.outcome(ada, fault), Outcome::Whole);
        }
        if self.step == Step::Migrating {
            ada.ok("db check");
        }
        outcome
    }
}
