//! SIGKILL at random moments.

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use circolo::internals::Seed;

use crate::harness::{Run, User};
use crate::is_thorough;
use crate::server::Server;
use crate::trial::{NO_OTHER_BACKUP, STEPS, Step, Trial, send};

/// Runs the step, and kills the program after `delay` if there is one. Gives whether the step was
/// confirmed, and how long that took.
type Attempt = fn(Step, &User, Option<Duration>) -> (bool, Duration);

fn on_the_command_line(step: Step, ada: &User, delay: Option<Duration>) -> (bool, Duration) {
    let mut program = ada.spawn(&step.command());
    let started = Instant::now();
    if let Some(delay) = delay {
        std::thread::sleep(delay);
        program.kill().unwrap();
    }
    (!Run::of(program).stdout.is_empty(), started.elapsed())
}

/// A restore has no route: it runs beside the server, and both are killed.
fn on_the_server(step: Step, ada: &User, delay: Option<Duration>) -> (bool, Duration) {
    if step == Step::Migrating {
        let mut server = ada.spawn("serve --listen 127.0.0.1:0");
        let started = Instant::now();
        match delay {
            Some(delay) => std::thread::sleep(delay),
            None => std::io::Read::read_exact(server.stdout.as_mut().unwrap(), &mut [0]).unwrap(),
        }
        server.kill().unwrap();
        return (!Run::of(server).stdout.is_empty(), started.elapsed());
    }
    let mut server = Server::start_with(ada, NO_OTHER_BACKUP);
    let client = server.client(ada);
    let Some(request) = step.request(&client) else { return on_the_command_line(step, ada, delay) };
    let started = Instant::now();
    let answer = std::thread::scope(|scope| {
        if let Some(delay) = delay {
            let process = &mut server.process;
            scope.spawn(move || {
                std::thread::sleep(delay);
                process.kill().unwrap();
            });
        }
        send(&client, &request)
    });
    (answer.map(|answer| answer.ok()).is_some(), started.elapsed())
}

fn kill_at_random(name: &str, attempt: Attempt) {
    let kills_a_step = if is_thorough() { 143 } else { 6 };
    let mut draws = Seed::new(name).unwrap().draws("kills", 0);
    let mut tally = BTreeMap::new();
    for trial in STEPS.map(Trial::of) {
        let mut usual: Vec<Duration> =
            (0..3).map(|_| attempt(trial.step, &trial.fresh_club(), None).1).collect();
        usual.sort();
        for _ in 0..kills_a_step {
            let (ada, delay) =
                (trial.fresh_club(), usual[1].mul_f64(draws.below(1100) as f64 / 1000.0));
            let (was_confirmed, _) = attempt(trial.step, &ada, Some(delay));
            let outcome = trial.judge(&ada, was_confirmed, &format!("killed after {delay:?}"));
            *tally
                .entry((outcome, if was_confirmed { "confirmed" } else { "not confirmed" }))
                .or_insert(0) += 1;
        }
    }
    println!("{} kills {name}: {tally:?}", kills_a_step * STEPS.len());
}

#[test]
fn a_kill_on_the_command_line_loses_nothing_and_leaves_nothing_half_done() {
    kill_at_random("on the command line", on_the_command_line);
}

#[test]
fn a_kill_of_the_server_loses_nothing_and_leaves_nothing_half_done() {
    kill_at_random("of the server", on_the_server);
}
