//! SIGKILL at random moments, which also fall between the system calls.

use std::collections::BTreeMap;
use std::io::Write;
use std::time::{Duration, Instant};

use crate::extent::{draws, sample};
use crate::failing_server::{repeat_and_judge, serve};
use crate::harness::{Run, User};
use crate::steps::step;
use crate::trial::{COMMANDS, REQUESTS, Trial};

const KILLS_A_STEP: usize = 12;

/// Runs the step, and kills the program after `delay` if there is one. Gives whether the step was
/// confirmed, and how long that took.
type Attempt = fn(&Trial, &User, Option<Duration>) -> (bool, Duration);

fn on_the_command_line(trial: &Trial, user: &User, delay: Option<Duration>) -> (bool, Duration) {
    let mut program = user.spawn(&trial.step.line());
    let started = Instant::now();
    // One that reads nothing may have ended already.
    let _ = program.stdin.take().unwrap().write_all(trial.step.input());
    if let Some(delay) = delay {
        std::thread::sleep(delay);
        program.kill().unwrap();
    }
    (!Run::of(program).stdout.is_empty(), started.elapsed())
}

/// Both are killed.
fn beside_a_server(trial: &Trial, user: &User, delay: Option<Duration>) -> (bool, Duration) {
    let _server = serve(user);
    on_the_command_line(trial, user, delay)
}

fn on_the_server(trial: &Trial, user: &User, delay: Option<Duration>) -> (bool, Duration) {
    let mut server = serve(user);
    let client = trial.step.client(&server, user);
    let started = Instant::now();
    let answer = std::thread::scope(|scope| {
        if let Some(delay) = delay {
            let process = &mut server.process;
            scope.spawn(move || {
                std::thread::sleep(delay);
                process.kill().unwrap();
            });
        }
        trial.step.send(&client)
    });
    (answer.map(|answer| answer.ok()).is_some(), started.elapsed())
}

/// The check writes nothing, so it rightly reports an erasure that was cut short before its scrub.
fn check_as_found(user: &User, may_await_a_scrub: bool) {
    let check = user.run("db check --format csv");
    let problems = Vec::from_iter(check.stdout.lines().skip(1));
    let awaits_a_scrub =
        matches!(problems[..], [only] if only.contains("not yet out of the file's bytes"));
    if !(may_await_a_scrub && awaits_a_scrub) {
        check.ok();
    }
}

fn kill_at_random(name: &str, trials: &[Trial], usual: usize, attempt: Attempt) {
    let (mut draws, mut tally) = (draws(name), BTreeMap::new());
    let kills = trials.iter().map(|trial| vec![trial; KILLS_A_STEP]).collect();
    for trial in sample(kills, usual, &mut draws) {
        let (_, whole_time) = attempt(trial, &trial.step.fresh_club(), None);
        let (user, delay) =
            (trial.step.fresh_club(), whole_time.mul_f64(draws.below(1100) as f64 / 1000.0));
        let (was_confirmed, _) = attempt(trial, &user, Some(delay));
        let fault = format!("killed after {delay:?}");
        // The check must also cope with a log that nothing has recovered yet.
        if !trial.step.is_unasked {
            check_as_found(&user, trial.step.erases.is_some() && !was_confirmed);
        }
        let outcome = if trial.is_on_the_server {
            let outcome = trial.judge(&user, was_confirmed, &fault);
            let server = serve(&user);
            let client = trial.step.client(&server, &user);
            repeat_and_judge(trial, &user, server, &client, &fault);
            outcome
        } else {
            trial.judge_and_redo(&user, was_confirmed, &fault)
        };
        let word = if was_confirmed { "confirmed" } else { "not confirmed" };
        *tally.entry((outcome, word)).or_insert(0) += 1;
    }
    println!("{} kills {name}: {tally:?}", tally.values().sum::<usize>());
}

#[test]
fn a_kill_on_the_command_line_loses_nothing_and_leaves_nothing_half_done() {
    kill_at_random("on the command line", &COMMANDS, 16, on_the_command_line);
}

#[test]
fn a_kill_of_the_server_loses_nothing_and_leaves_nothing_half_done() {
    kill_at_random("of the server", &REQUESTS, 8, on_the_server);
}

#[test]
fn a_kill_of_a_restore_and_the_server_beside_it_leaves_one_club_or_the_other() {
    let restore = Trial::of_the_command(step("db restore"));
    kill_at_random("of a restore beside a server", &[restore], 2, beside_a_server);
}
