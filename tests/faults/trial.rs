//! A step as it goes when nothing is wrong, and how to tell what a fault left of it.

use std::collections::BTreeSet;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;
use std::sync::{LazyLock, Mutex};
use std::{fmt, fs};

use crate::contents::{
    Contents, blank_renewals, blank_what_is_random, blank_who_won, contents, only_in,
};
use crate::folder::{Files, files_of};
use crate::harness::User;
use crate::record::{RECORDING, Record};
use crate::steps::{STEPS, Step};
use crate::strace::traced;

pub static COMMANDS: LazyLock<Vec<Trial>> = LazyLock::new(|| {
    STEPS.iter().filter(|step| step.command.is_some()).map(Trial::of_the_command).collect()
});

pub static REQUESTS: LazyLock<Vec<Trial>> = LazyLock::new(|| {
    STEPS.iter().filter(|step| step.request.is_some()).map(Trial::of_the_request).collect()
});

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Outcome {
    Absent,
    Whole,
}

pub struct Trial {
    pub step: &'static Step,
    pub is_on_the_server: bool,
    pub record: Record,
    before: Contents,
    pub after: Contents,
    /// The files that it writes beside the club.
    pub made: Files,
}

impl Trial {
    pub fn of_the_command(step: &'static Step) -> Self {
        let user = step.fresh_club();
        step.run(traced(&user, RECORDING, &step.line())).ok();
        Self::new(step, false, Record::of_a_command(&user, step.files.clone()), &user)
    }

    fn of_the_request(step: &'static Step) -> Self {
        let user = step.fresh_club();
        let record = Record::of_a_server(&user, |server| {
            let answer = step.send(&step.client(server, &user)).unwrap();
            assert_eq!(answer.status, 200, "{:?}: {answer:?}", step.request);
        });
        Self::new(step, true, record, &user)
    }

    fn new(step: &'static Step, is_on_the_server: bool, record: Record, user: &User) -> Self {
        let mut made = files_of(user);
        made.retain(|path, bytes| !is_the_club(path) && step.files.get(path) != Some(bytes));
        let before = contents(&step.fresh_club().path("club.db"));
        let mut trial =
            Self { step, is_on_the_server, record, before, after: Contents::new(), made };
        trial.after = trial.comparable(contents(&user.path("club.db")));
        let is_a_change = trial.after != trial.comparable(trial.before.clone());
        assert!(is_a_change || !trial.made.is_empty(), "{trial} writes nothing");
        trial
    }

    fn comparable(&self, mut contents: Contents) -> Contents {
        blank_what_is_random(&mut contents, &self.before);
        if self.is_on_the_server {
            blank_renewals(&mut contents);
        }
        if self.step.is_by_chance {
            blank_who_won(&mut contents);
        }
        contents
    }

    /// For a club that a server has open, or that was closed cleanly. Fails on anything half done.
    pub fn outcome(&self, user: &User, fault: &str) -> Outcome {
        let now = self.comparable(contents(&user.path("club.db")));
        let before = self.comparable(self.before.clone());
        assert!(
            now == before || now == self.after,
            "{self}, {fault}: half done, with {} and without {}",
            only_in(&now, &self.after),
            only_in(&self.after, &now)
        );
        let mut has_every_file = true;
        // A login is random, and is saved after the change that it follows from.
        for (path, bytes) in self.made.iter().filter(|(path, _)| !is_a_login(path)) {
            let path = user.path("").join(path);
            let Ok(found) = fs::read(&path) else {
                has_every_file = false;
                continue;
            };
            let is_a_copy = path.extension().is_some_and(|ending| ending == "db");
            let is_whole = if is_a_copy { contents(&path) == self.before } else { found == *bytes };
            assert!(is_whole, "{self}, {fault}: {path:?} is not whole");
        }
        assert!(now == before || has_every_file, "{self}, {fault}: nothing was kept aside");
        if now == self.after && has_every_file { Outcome::Whole } else { Outcome::Absent }
    }

    /// For a club that no program has open.
    pub fn judge(&self, user: &User, was_confirmed: bool, fault: &str) -> Outcome {
        must_recover(user, &format!("{self}, {fault}"));
        let outcome = self.outcome(user, fault);
        let is_due = was_confirmed || self.step.is_unasked;
        assert!(outcome == Outcome::Whole || !is_due, "{self}, {fault}: confirmed, then lost");
        if let (Outcome::Whole, Some(text)) = (outcome, &self.step.erases) {
            for (path, bytes) in files_of(user).iter().filter(|(path, _)| is_the_club(path)) {
                let is_left = bytes.windows(text.len()).any(|part| part == text.as_bytes());
                assert!(!is_left, "{self}, {fault}: {path:?} still holds {text}");
            }
        }
        outcome
    }

    /// Also holds that a command that is absent can be given again.
    pub fn judge_and_redo(&self, user: &User, was_confirmed: bool, fault: &str) -> Outcome {
        let outcome = self.judge(user, was_confirmed, fault);
        if outcome == Outcome::Absent {
            self.step.run(user.command(&self.step.line())).ok();
            assert_eq!(self.outcome(user, fault), Outcome::Whole, "{self}, {fault}");
        }
        outcome
    }
}

impl fmt::Display for Trial {
    fn fmt(&self, to: &mut fmt::Formatter) -> fmt::Result {
        match (&self.step.request, &self.step.command) {
            (Some([method, path, _]), _) if self.is_on_the_server => write!(to, "{method} {path}"),
            (_, command) => to.write_str(command.as_ref().unwrap()),
        }
    }
}

pub fn summary(trials: &[Trial], name: &str) -> String {
    let writes: usize = trials.iter().map(|trial| trial.record.writes).sum();
    let syncs: usize = trials.iter().map(|trial| trial.record.syncs).sum();
    format!("{} {name}, with {writes} writes and {syncs} syncs", trials.len())
}

fn is_the_club(path: &Path) -> bool {
    path.to_string_lossy().starts_with("club.db")
}

pub fn is_a_login(path: &Path) -> bool {
    path.extension().is_some_and(|ending| ending == "token")
}

/// The program itself must be the one to recover the club, which must then pass `db check`.
pub fn must_recover(user: &User, context: &str) {
    // The check is most of a trial's cost, and most faults leave the very same bytes.
    static SOUND: Mutex<BTreeSet<u64>> = Mutex::new(BTreeSet::new());
    let must_pass = |line| {
        let run = user.run(line);
        assert_eq!(run.status, Some(0), "{context}: {run:?}");
    };
    must_pass("leaderboard");
    let mut hasher = DefaultHasher::new();
    ["club.db", "club.db-wal"].map(|name| fs::read(user.path(name)).ok()).hash(&mut hasher);
    if !SOUND.lock().unwrap().contains(&hasher.finish()) {
        must_pass("db check");
        SOUND.lock().unwrap().insert(hasher.finish());
    }
}
