//! Power cuts in a long run of payments, where one change inherits what another left unsynced.

use std::fs;

use serde_json::json;

use crate::disk::Call;
use crate::folder::{files_of, laid_out};
use crate::harness::{PROGRAM, Run, User, admin, piped};
use crate::power_cuts::cut;
use crate::record::{RECORDING, Record};
use crate::server::side_by_side;
use crate::strace::strace;
use crate::trial::must_recover;

const SIDE_BY_SIDE: usize = 6;

fn club() -> User {
    let ada = admin();
    ada.ok("settings currency EUR");
    ada
}

/// A receipt repeats it, which tells which payment was confirmed.
fn note(number: usize) -> String {
    format!("Payment {number}.")
}

fn cut_the_run(name: &str, record: &Record, payments: usize) {
    let everything = record.said_by(record.calls.len());
    assert!((0..payments).all(|number| everything.contains(&note(number))));
    let mut cuts = 0;
    cut(record, 9, name, |moment, files| {
        let (ada, context) = (laid_out(files), format!("{name}, power cut after call {moment}"));
        must_recover(&ada, &context);
        let (database, said) = (ada.database(), record.said_by(moment));
        let mut query = database.prepare("SELECT note FROM cash_book").unwrap();
        let kept: Vec<String> =
            query.query_map([], |row| row.get(0)).unwrap().map(Result::unwrap).collect();
        for note in (0..payments).map(note) {
            let times = kept.iter().filter(|kept| **kept == note).count();
            assert!(times == 1 || (times == 0 && !said.contains(&note)), "{context}: {note}");
        }
        let events = "SELECT count(*) FROM journal WHERE kind = 'cash_entered'";
        let events: u32 = database.query_row(events, [], |row| row.get(0)).unwrap();
        assert_eq!(events as usize, kept.len(), "{context}: half done");
        cuts += 1;
    });
    println!("{cuts} power cuts in {payments} payments {name}, with {} syncs", record.syncs);
}

#[test]
fn a_power_cut_among_commands_loses_no_confirmed_payment() {
    let (ada, payments) = (club(), 5);
    let start = files_of(&ada);
    let pay = |number| format!("\"$0\" --format json pay ada 1 --note '{}'", note(number));
    let script = Vec::from_iter((0..payments).map(pay)).join(" && ");
    Run::of(piped(strace(&ada, RECORDING).args(["-f", "sh", "-c", &script, PROGRAM]))).ok();
    cut_the_run("by commands", &Record::of_a_command(&ada, start), payments);
}

/// Goes on past a checkpoint, so that the log starts over on top of its old frames.
fn record_a_busy_server() -> (Record, usize) {
    let (ada, mut payments) = (club(), 0);
    let size = || fs::metadata(ada.path("club.db")).unwrap().len();
    let first_size = size();
    let record = Record::of_a_server(&ada, |server| {
        let (client, mut rounds_left) = (server.client(&ada), 5);
        while rounds_left > 0 {
            side_by_side(SIDE_BY_SIDE, |place| {
                let note = note(payments + place);
                let body = json!({"member": "ada", "amount": "1", "note": note});
                client.with("idempotency-key", &note).post("/api/entries", body).ok()
            });
            payments += SIDE_BY_SIDE;
            rounds_left -= usize::from(size() > first_size);
        }
    });
    (record, payments)
}

#[test]
fn a_power_cut_among_shared_commits_and_checkpoints_loses_no_confirmed_payment() {
    // Whether requests share a commit is up to the scheduler.
    let has_shared = |(record, payments): &(Record, usize)| record.syncs < *payments;
    let (record, payments) =
        std::iter::repeat_with(record_a_busy_server).take(5).find(has_shared).unwrap();
    let starts_the_log = |call: &&Call| matches!(call, Call::Write(path, Some(0), _) if path.ends_with("club.db-wal"));
    assert!(record.calls.iter().filter(starts_the_log).count() > 1);
    cut_the_run("on a busy server", &record, payments);
}
