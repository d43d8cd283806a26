//! A full disk, a failing disk or a kill at one chosen system call of a server.

use std::io::Read;

use crate::extent::{draws, sample};
use crate::failing_writes::assert_names_the_disk;
use crate::fault::{Fault, Tally};
use crate::harness::{Run, User, piped};
use crate::server::{Answer, Client, Server};
use crate::steps::SERVE;
use crate::strace::{Attached, traced_from_aside};
use crate::trial::{COMMANDS, Outcome, REQUESTS, Trial, summary};

pub fn serve(user: &User) -> Server {
    Server::spawn(user, user.command(SERVE))
}

fn must_still_read(server: &Server, user: &User) {
    server.client(&user.other("ada")).get("/api/vehicles").ok();
}

fn assert_blames_the_disk(answer: &Answer, context: &str) {
    let is_named = answer.text.contains("disk") && !answer.text.contains("corrupt");
    assert!(answer.status >= 500 && is_named, "{context}: {answer:?}");
}

/// Whatever became of the first try, repeats with its key must leave exactly one change.
pub fn repeat_and_judge(trial: &Trial, user: &User, server: Server, client: &Client, fault: &str) {
    for _ in 0..2 {
        let answer = trial.step.send(client).unwrap();
        assert_eq!(answer.status, 200, "{trial}, {fault}: {answer:?}");
    }
    assert!(!server.log().contains("panicked"), "{trial}, {fault}: {}", server.log());
    drop(server);
    trial.judge(user, true, fault);
}

/// Gives whether the request succeeded.
fn meet(trial: &Trial, fault: Fault) -> bool {
    let (step, user, name) = (trial.step, trial.step.fresh_club(), format!("{fault:?}"));
    let mut server = serve(&user);
    let tracer = Attached::to(&server, &user, &fault.options());
    let answer = step.send(&step.client(&server, &user));
    assert!(answer.is_some() || fault.kind.is_a_kill(), "{trial}, {name}: {}", server.log());
    if answer.is_some() {
        must_still_read(&server, &user);
        drop(tracer);
    } else {
        // It may hold its locks until every thread has ended.
        server.process.wait().unwrap();
        server = serve(&user);
    }
    let outcome = trial.outcome(&user, &name);
    if let Some(answer) = &answer {
        if answer.status == 200 {
            assert_eq!(outcome, Outcome::Whole, "{trial}, {name}: confirmed, then lost");
        } else {
            assert_blames_the_disk(answer, &format!("{trial}, {name}"));
            assert_eq!(outcome, Outcome::Absent, "{trial}, {name}: refused, yet done");
        }
    }
    let client = step.client(&server, &user);
    repeat_and_judge(trial, &user, server, &client, &name);
    answer.is_some_and(|answer| answer.status == 200)
}

#[test]
fn a_server_that_meets_a_fault_goes_on_or_restarts_and_repeats_make_one_change() {
    let mut tally = Tally::default();
    for trial in REQUESTS.iter() {
        for fault in Fault::sample(&trial.record, 1, &trial.to_string()) {
            tally.add(fault, meet(trial, fault));
        }
    }
    tally.report(&summary(&REQUESTS, "requests"));
}

#[test]
fn a_server_that_meets_a_fault_as_it_starts_leaves_nothing_half_done() {
    let mut tally = Tally::default();
    for trial in COMMANDS.iter().filter(|trial| trial.step.is_unasked) {
        for fault in Fault::sample(&trial.record, 3, &format!("serve, {trial}")) {
            let user = trial.step.fresh_club();
            let mut server = piped(&mut traced_from_aside(&user, &fault.options(), SERVE));
            let has_started = server.stdout.as_mut().unwrap().read_exact(&mut [0]).is_ok();
            if has_started {
                server.kill().unwrap();
            }
            let run = Run::of(server);
            if !has_started && !fault.kind.is_a_kill() {
                assert_names_the_disk(run);
            }
            trial.judge(&user, has_started, &format!("serve, {fault:?}"));
            tally.add(fault, has_started);
        }
    }
    tally.report("starting a server");
}

#[test]
fn a_server_whose_files_may_not_grow_says_so_and_works_again_once_they_may() {
    for trial in sample(vec![REQUESTS.iter().collect()], 4, &mut draws("file size")) {
        let user = trial.step.fresh_club();
        let server = serve(&user);
        let client = trial.step.client(&server, &user);
        let limit_files_to = |bytes: &str| {
            let limit = [format!("--pid={}", server.process.id()), format!("--fsize={bytes}:")];
            Run::of(piped(user.program("prlimit").args(limit))).ok()
        };

        limit_files_to("4096");
        assert_blames_the_disk(&trial.step.send(&client).unwrap(), &trial.to_string());
        must_still_read(&server, &user);
        assert_eq!(trial.outcome(&user, "no room"), Outcome::Absent);

        limit_files_to("unlimited");
        repeat_and_judge(trial, &user, server, &client, "room again");
    }
}
