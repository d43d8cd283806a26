//! A full disk, a failing disk or a kill at one chosen system call.

use circolo::internals::Seed;

use crate::harness::{PROGRAM, Run, User, piped};
use crate::is_thorough;
use crate::server::Server;
use crate::trial::{NO_OTHER_BACKUP, Outcome, STEPS, Step, Trial, send};

/// Runs the command under `strace`, and gives how often it made the call too.
pub fn traced(ada: &User, line: &str, call: &str, injection: Option<&str>) -> (Run, usize) {
    let mut strace = ada.program("strace");
    strace.args(["-o", "calls.log", "-e", &format!("trace={call}")]);
    strace.args(injection.map(|injection| format!("--inject={call}:{injection}")));
    let run = Run::of(piped(strace.arg(PROGRAM).args(shlex::split(line).unwrap())));
    (
        run,
        std::fs::read_to_string(ada.path("calls.log"))
            .unwrap()
            .matches(&format!("{call}("))
            .count(),
    )
}

/// `injection` is given the number of the call to fail. `judge` sees each run that did not finish.
fn fail_each(call: &str, injection: impl Fn(usize) -> String, judge: impl Fn(Run, Outcome)) {
    let (mut tried, mut stopped) = (0, 0);
    for trial in STEPS.map(Trial::of) {
        let (_, calls) = traced(&trial.fresh_club(), &trial.step.command(), call, None);
        let mut places: Vec<usize> = (1..=calls).collect();
        assert!(calls > 0, "{:?} never calls {call}", trial.step);
        if !is_thorough() {
            Seed::new(&injection(0)).unwrap().draws(call, 0).shuffle(&mut places);
            places.truncate(5);
        }
        for injection in places.into_iter().map(&injection) {
            let ada = trial.fresh_club();
            let (run, _) = traced(&ada, &trial.step.command(), call, Some(&injection));
            let outcome = trial.judge(&ada, !run.stdout.is_empty(), &format!("{call}:{injection}"));
            tried += 1;
            if run.status != Some(0) {
                stopped += 1;
                judge(run, outcome);
            }
        }
    }
    assert!(stopped > 0, "no fault took effect");
    println!(
        "{call}:{}: {tried} faults, of which {stopped} stopped the command",
        injection(0).replace("=0", "=N")
    );
}

fn assert_names_the_disk(run: Run) {
    let code = if run.stderr.contains("disk_full") { "disk_full" } else { "io" };
    let said = run.refused(code);
    assert!(said.contains("disk") && !said.contains("corrupt"), "{said}");
}

#[test]
fn a_full_disk_is_named_and_changes_nothing() {
    fail_each(
        "pwrite64",
        |place| format!("error=ENOSPC:when={place}+"),
        |run, outcome| {
            assert_eq!(outcome, Outcome::Absent, "{run:?}");
            assert_names_the_disk(run);
        },
    );
}

#[test]
fn a_failing_write_is_named_and_changes_nothing() {
    fail_each(
        "pwrite64",
        |place| format!("error=EIO:when={place}"),
        |run, outcome| {
            assert_eq!(outcome, Outcome::Absent, "{run:?}");
            assert_names_the_disk(run);
        },
    );
}

#[test]
fn a_write_that_the_disk_does_not_confirm_is_named_and_is_whole_or_absent() {
    fail_each(
        "fsync",
        |place| format!("error=EIO:when={place}"),
        |run, _| assert_names_the_disk(run),
    );
}

#[test]
fn a_kill_at_any_write_leaves_nothing_half_done() {
    for call in ["pwrite64", "fsync"] {
        fail_each(
            call,
            |place| format!("signal=KILL:when={place}"),
            |run, _| assert_eq!(run.status, None),
        );
    }
}

#[test]
fn a_limit_on_file_size_is_an_error_and_not_a_crash() {
    let trial = Trial::of(Step::Importing);
    let ada = trial.fresh_club();
    let mut limited = ada.program("prlimit");
    limited.args(["--fsize=1024", PROGRAM]).args(shlex::split(&trial.step.command()).unwrap());
    assert_names_the_disk(Run::of(piped(&mut limited)));
    assert_eq!(trial.judge(&ada, false, "no file may grow"), Outcome::Absent);
}

#[test]
fn a_server_whose_writes_fail_says_so_and_works_again_once_there_is_room() {
    for trial in STEPS.map(Trial::of).into_iter().filter(|trial| trial.step != Step::Migrating) {
        let ada = trial.fresh_club();
        let server = Server::start_with(&ada, NO_OTHER_BACKUP);
        let client = server.client(&ada);
        let Some(request) = trial.step.request(&client) else { continue };
        let limit_files_to = |bytes: &str| {
            let limit = [format!("--pid={}", server.process.id()), format!("--fsize={bytes}:")];
            Run::of(piped(ada.program("prlimit").args(limit))).ok()
        };

        limit_files_to("4096");
        let refusal = send(&client, &request).unwrap();
        assert!(
            refusal.status >= 500 && refusal.text.contains("disk"),
            "{:?}: {refusal:?}",
            trial.step
        );
        client.get("/api/trips/3/seats").ok();
        assert_eq!(trial.outcome(&ada, "no room on the server"), Outcome::Absent);

        limit_files_to("unlimited");
        send(&client, &request).unwrap().ok();
        assert_eq!(trial.outcome(&ada, "room again on the server"), Outcome::Whole);
    }
}
