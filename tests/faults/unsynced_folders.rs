//! Some shares can sync a file, but not its folder.

use std::fs;

use crate::harness::{PROGRAM, Run, User, admin, piped};

/// Runs a command for which every sync of the folder `share` fails.
fn on_a_share(user: &User, line: &str) {
    let mut strace = user.program("strace");
    strace.args(["-o", "calls.log", "-e", "trace=fsync", "--inject=fsync:error=EINVAL", "-P"]);
    strace.arg(user.path("share")).arg(PROGRAM).args(shlex::split(line).unwrap());
    Run::of(piped(&mut strace)).ok();
    assert!(fs::read_to_string(user.path("calls.log")).unwrap().contains("INJECTED"), "{line}");
}

#[test]
fn a_finished_file_stands_and_old_backups_are_still_deleted() {
    let ada = admin();
    fs::create_dir(ada.path("share")).unwrap();
    for day in 1..=3 {
        on_a_share(&ada.at(&format!("2027-04-0{day} 10:00")), "db backup share --keep 2");
    }
    assert_eq!(fs::read_dir(ada.path("share")).unwrap().count(), 2);
    ada.ok("db check --db share/club-2027-04-03T100000Z.db");
    for (line, file) in [
        ("db export share", "share/members.csv"),
        ("board backup classic share/board.txt", "share/board.txt"),
        ("demo --scale 0 --out share/demo.db", "share/demo.db"),
    ] {
        on_a_share(&ada, line);
        assert!(ada.path(file).is_file(), "{file}");
    }
}
