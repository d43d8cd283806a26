//! A power cut after any system call of a step, on the disk of `disk.rs`.

use std::collections::BTreeMap;

use crate::disk::{Call, Disk};
use crate::extent::{draws, sample};
use crate::folder::{Files, laid_out};
use crate::harness::{PASSWORD, Run, newcomer, piped};
use crate::record::{RECORDING, Record};
use crate::steps::step;
use crate::strace::traced;
use crate::trial::{COMMANDS, Outcome, REQUESTS, Trial, is_a_login};

/// Gives `judge` each sampled moment, as a number of calls, and what a cut then leaves.
///
/// Right after something is said, all that was not synced is lost. Every other cut keeps a random
/// part of it, and the most is at stake just before a sync ends.
pub fn cut(record: &Record, usual: usize, name: &str, mut judge: impl FnMut(usize, &Files)) {
    let (mut draws, mut cuts) = (draws(name), vec![Vec::new(); 3]);
    for (place, call) in record.calls.iter().enumerate() {
        match call {
            Call::Say(_) => cuts[0].push((place + 1, false)),
            Call::Sync(..) => cuts[1].extend([(place, true); 3]),
            _ => {}
        }
        cuts[2].push((place + 1, true));
    }
    let mut cuts = sample(cuts, usual, &mut draws);
    cuts.sort_unstable();
    let (mut disk, mut done) = (Disk::holding(&record.start), 0);
    for (moment, keeps_some) in cuts {
        record.calls[done..moment].iter().for_each(|call| disk.apply(call));
        done = moment;
        if keeps_some {
            judge(moment, &disk.with_some_of_the_rest(&mut draws));
        } else {
            judge(moment, &disk.with_only_what_was_synced());
        }
    }
}

/// The moment at which a command began to print, or a server to answer.
fn confirmation(trial: &Trial, record: &Record) -> usize {
    let start = if trial.is_on_the_server { "HTTP/1.1 200" } else { "" };
    let confirms = |call: &Call| matches!(call, Call::Say(text) if text.starts_with(start));
    record.calls.iter().position(confirms).unwrap() + 1
}

fn synced_by(record: &Record, moment: usize) -> Files {
    let mut disk = Disk::holding(&record.start);
    record.calls[..moment].iter().for_each(|call| disk.apply(call));
    disk.with_only_what_was_synced()
}

fn judge(trial: &Trial, files: &Files, was_confirmed: bool, moment: usize) -> Outcome {
    let fault = format!("power cut after call {moment}");
    let outcome = trial.judge(&trial.step.among(files), was_confirmed, &fault);
    for (path, login) in trial.made.iter().filter(|(path, _)| is_a_login(path)) {
        assert!(
            !was_confirmed || files.get(path) == Some(login),
            "{trial}, {fault}: the login is lost"
        );
    }
    outcome
}

fn cut_at_the_confirmation(trial: &Trial, record: &Record) -> Outcome {
    let moment = confirmation(trial, record);
    judge(trial, &synced_by(record, moment), true, moment)
}

fn cut_each(name: &str, trials: &[Trial]) {
    let mut tally = BTreeMap::new();
    for trial in trials {
        let mut count = |outcome, was_confirmed| {
            let word = if was_confirmed { "confirmed" } else { "not confirmed" };
            *tally.entry((outcome, word)).or_insert(0) += 1;
        };
        // No sample leaves this one out.
        count(cut_at_the_confirmation(trial, &trial.record), true);
        let confirmed = confirmation(trial, &trial.record);
        cut(&trial.record, 1, &trial.to_string(), |moment, files| {
            count(judge(trial, files, moment >= confirmed, moment), moment >= confirmed);
        });
    }
    println!("{} power cuts {name}: {tally:?}", tally.values().sum::<usize>());
}

#[test]
fn a_power_cut_on_the_command_line_loses_nothing_that_was_confirmed() {
    cut_each("on the command line", &COMMANDS);
}

#[test]
fn a_power_cut_on_the_server_loses_nothing_that_was_confirmed() {
    cut_each("on the server", &REQUESTS);
}

#[test]
fn a_power_cut_keeps_a_first_member_whose_club_is_in_a_new_folder() {
    let (ada, club) = (newcomer(), "--db data/circolo/club.db");
    let line = format!("{club} signup ada --name Ada --password-stdin");
    Run::feeding(piped(&mut traced(&ada, RECORDING, &line)), PASSWORD.as_bytes()).ok();
    let record = Record::of_a_command(&ada, Files::new());
    let said = record.calls.iter().position(|call| matches!(call, Call::Say(_))).unwrap();
    laid_out(&synced_by(&record, said)).ok(&format!("{club} whoami"));
}

/// Cuts a run of `command` as if it had not synced the paths that `is_left_out` picks.
fn cut_without_syncs(command: &str, is_left_out: fn(&str) -> bool) {
    let trial = Trial::of_the_command(step(command));
    let mut record = trial.record.clone();
    for call in &mut record.calls {
        if let Call::Sync(path, covered) = call
            && is_left_out(path.to_str().unwrap())
        {
            *covered = 0;
        }
    }
    cut_at_the_confirmation(&trial, &record);
}

#[test]
#[should_panic(expected = "confirmed, then lost")]
fn the_trial_finds_a_payment_whose_log_was_not_synced() {
    cut_without_syncs("pay", |path| path.starts_with("club.db"));
}

#[test]
#[should_panic(expected = "confirmed, then lost")]
fn the_trial_finds_a_backup_in_a_new_folder_whose_name_was_not_synced() {
    cut_without_syncs("db backup backups/", str::is_empty);
}

#[test]
#[should_panic(expected = "is not whole")]
fn the_trial_finds_a_backup_that_was_renamed_before_it_was_synced() {
    cut_without_syncs("db backup", |path| path.contains("draft"));
}
