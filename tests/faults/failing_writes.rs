//! A full disk, a failing disk or a kill at one chosen system call of a command.

use crate::fault::{Fault, Tally};
use crate::harness::{PROGRAM, Run, piped};
use crate::steps::step;
use crate::strace::traced;
use crate::trial::{COMMANDS, Outcome, Trial, summary};

pub fn assert_names_the_disk(run: Run) {
    let code = if run.stderr.contains("disk_full") { "disk_full" } else { "io" };
    let said = run.refused(code);
    let is_named = said.contains("disk") || said.contains("Input/output error");
    assert!(is_named && !said.contains("corrupt"), "{said}");
}

#[test]
fn a_command_that_meets_a_fault_names_the_disk_and_leaves_nothing_half_done() {
    let mut tally = Tally::default();
    for trial in COMMANDS.iter() {
        let step = trial.step;
        for fault in Fault::sample(&trial.record, 1, &trial.to_string()) {
            let (user, name) = (step.fresh_club(), format!("{fault:?}"));
            let run = step.run(traced(&user, &fault.options(), &step.line()));
            let outcome = trial.judge_and_redo(&user, !run.stdout.is_empty(), &name);
            tally.add(fault, run.status == Some(0));
            assert!(run.status.is_some() || fault.kind.is_a_kill(), "{trial}, {name}: {run:?}");
            if run.status.is_some_and(|status| status != 0) {
                // Only a sync that fails leaves the program in doubt.
                if fault.kind.is_at_a_write() && !step.is_unasked {
                    assert_eq!(outcome, Outcome::Absent, "{trial}, {name}: {run:?}");
                }
                assert_names_the_disk(run);
            }
        }
    }
    tally.report(&summary(&COMMANDS, "commands"));
}

#[test]
fn a_limit_on_file_size_is_an_error_and_not_a_crash() {
    let trial = Trial::of_the_command(step("member import"));
    let ada = trial.step.fresh_club();
    let mut limited = ada.program("prlimit");
    limited.args(["--fsize=1024", PROGRAM]).args(shlex::split(&trial.step.line()).unwrap());
    assert_names_the_disk(Run::of(piped(&mut limited)));
    assert_eq!(trial.judge_and_redo(&ada, false, "no file may grow"), Outcome::Absent);
}
