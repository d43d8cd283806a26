//! Upgrading the sample club of format 1, stopped at every one of its writes.

use std::fs;

use crate::contents::contents;
use crate::harness::{Run, User, fixture, newcomer, piped};
use crate::strace::{log, traced};

const UPGRADE: &str = "--format json leaderboard";

fn released_club() -> User {
    let ada = newcomer();
    ada.write("club.db", fs::read(fixture("formats/1.db")).unwrap());
    ada
}

/// Gives how many of the faults left the club in the old format.
fn fail_every(call: &str, fault: &str) -> usize {
    let ada = released_club();
    let before = contents(&ada.path("club.db"));
    let run = Run::of(piped(&mut traced(&ada, &format!("--trace={call}"), UPGRADE)));
    let calls = log(&ada).matches(&format!("{call}(")).count();
    let (table, after) = (run.ok(), contents(&ada.path("club.db")));
    assert!(before != after);
    ada.ok("db check");

    let is_left_as_it_was = |place: &usize| {
        let (ada, injection) = (released_club(), format!("{fault}:when={place}"));
        let options = format!("--trace={call} --inject={call}:{injection}");
        let run = Run::of(piped(&mut traced(&ada, &options, UPGRADE)));
        // A copy is read, so that the program itself must be the one to recover the club.
        for ending in ["", "-wal", "-journal"] {
            let _ = fs::copy(
                ada.path(&format!("club.db{ending}")),
                ada.path(&format!("left.db{ending}")),
            );
        }
        let left = contents(&ada.path("left.db"));
        assert!(
            left == after || (left == before && run.stdout.is_empty()),
            "{call}:{injection}: half done"
        );
        assert_eq!(ada.ok(UPGRADE), table, "{call}:{injection}");
        assert!(contents(&ada.path("club.db")) == after, "{call}:{injection}: not whole");
        assert!(contents(&ada.path("club-format-1.db")) == before, "{call}:{injection}: no copy");
        left == before
    };
    let undone = (1..=calls).filter(is_left_as_it_was).count();
    println!("upgrading, {call}:{fault}: {calls} faults, of which {undone} left format 1");
    undone
}

#[test]
fn a_kill_at_every_write_leaves_the_old_club_or_the_whole_new_one() {
    assert!(fail_every("pwrite64", "signal=KILL") > 0);
    assert!(fail_every("fsync", "signal=KILL") > 0);
}

#[test]
fn a_full_disk_at_every_write_leaves_the_old_club_or_the_whole_new_one() {
    assert!(fail_every("pwrite64", "error=ENOSPC") > 0);
}
