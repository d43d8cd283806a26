//! Reading, checking and writing board files.

use std::fs;

use serde_json::json;

use crate::games::boards::{LINE, admin_with_small};
use crate::games::goose::{SMALL, as_it_is, copy_case, utf16, winding_board};
use crate::harness::{User, admin, column, newcomer};

const MOST_BYTES: usize = 16 << 20;

fn refusal_of(text: &str, code: &str) -> String {
    let user = newcomer();
    user.write("b.txt", text);
    user.refused("board check b.txt", code)
}

fn read(user: &User, name: &str) -> String {
    fs::read_to_string(user.path(name)).unwrap()
}

#[test]
fn checking_needs_no_login_and_makes_no_database() {
    let user = newcomer();
    copy_case(&user, "small", as_it_is);
    let checked = user.json("board check small.txt");
    assert_eq!((&checked["text"], &checked["tosses"]), (&json!(SMALL), &json!([3, 3, 3, 3])));
    user.write("small4.txt", "2 1");
    assert!(user.run("board check small.txt").stderr.contains("warning: small4.txt: It states 2"));
    assert!(!user.path("club.db").exists());
}

#[test]
fn a_refusal_names_the_line_and_the_row_column_or_run() {
    for (text, fault) in [
        (" \n", "b.txt holds no board."),
        ("\n1 S.1 T$", "line 2: \"1 S.1 T$\" does not begin with ROWS COLUMNS|"),
        ("0 2|", "line 1: The size \"0 2\" is not ROWS COLUMNS"),
        ("2 2|1 S.1 T$", "line 1: Row 2 is missing"),
        ("1 2|1 S.1 T$\n2 E$", "line 2: The board states 1 row, but \"2 E$\" follows"),
        ("3 2|1 S.1 T$\n\n1 E$\n2 E$", "line 3: Row 2 has 1 column, but the board states 2."),
        (
            "1 2|1 S.99999999999999999999 T$",
            "Row 1, run 2 (column 2): \"99999999999999999999 T\" makes the row wider",
        ),
        ("1 4|2 5.1 S.1 Q$", "Row 1, run 3 (column 4): \"Q\" is not a kind"),
        ("1 2|1 S.0 G.1 T$", "Row 1, run 2 (column 2): \"0 G\" is not COUNT KIND"),
        ("1 2|1 S..1 T$", "Row 1, run 2 (column 2): \"\" is not COUNT KIND"),
        ("1 2|1 1.1 T$", "The board has no start (S)."),
        ("1 3|1 S.2 T$", "second target (T) at row 1, column 3; the first is at row 1, column 2"),
        ("1 2|1 S.1 T$\n1 2|2 S$", "line 2: There is a second start"),
    ] {
        let refusal = refusal_of(text, "invalid_input");
        assert!(refusal.contains(fault), "{text}: {refusal}");
    }
}

#[test]
fn a_fork_gap_or_ring_is_drawn_with_its_place_marked() {
    for (text, fault, drawn) in [
        ("2 3|1 S.1 4.1 T$1 E.1 G.1 E$", "forks at row 1, column 2", "1 │    S [+4]    T"),
        (
            "2 3|1 S.1 G.1 E$2 E.1 T$",
            "ends at row 1, column 2, and row 2, column 3",
            "2 │    ·    ·  [T]\n1 │    S  [G]    ·",
        ),
        ("2 2|1 S.1 G$1 J.1 T$", "ring through row 1, column 1", "1 │  [S]    G"),
    ] {
        let refusal = refusal_of(text, "invalid_input");
        assert!(refusal.contains(fault) && refusal.contains(drawn), "{refusal}");
    }
    let large = refusal_of(
        &winding_board(1000, "1").replacen("999 E.1 1$", "500 E.1 J.498 E.1 1$", 1),
        "invalid_input",
    );
    assert!(
        large.contains("forks at row 1, column 501")
            && large.contains("[+1]")
            && large.len() < 2500,
        "{large}"
    );
}

#[test]
fn a_board_at_the_limits_is_read_and_one_past_them_is_refused() {
    let user = newcomer();
    user.write("b.txt", winding_board(1000, "-1000000"));
    assert_eq!(user.json("board check b.txt")["squares"], 500_500);
    for (text, limit) in [
        ("1001 2|", "1,000 rows"),
        ("2 1001|", "1,000 columns"),
        ("99999999999999999999999 4000000000|", "1,000 rows"),
        ("1 3|1 S.1 1000001.1 T$", "±1,000,000"),
        ("1 3|1 S.1 -99999999999999999999.1 T$", "±1,000,000"),
    ] {
        assert!(refusal_of(text, "limit_exceeded").contains(limit), "{text}");
    }
    for size in [MOST_BYTES as u64 + 1, 1 << 36] {
        fs::File::create(user.path("b.txt")).unwrap().set_len(size).unwrap();
        assert!(user.refused("board check b.txt", "limit_exceeded").contains("16,777,216 bytes"));
    }
}

#[test]
fn the_last_board_counts_and_a_bad_earlier_line_is_a_warning() {
    let ada = admin_with_small();
    ada.write("many.txt", format!("{SMALL}\n1 2|2 S$\n\n{}\n", LINE.replace('|', "|\n")));
    let run = ada.run("board import many.txt");
    assert!(
        run.stderr.starts_with("warning: many.txt, line 2: There is a second start"),
        "{run:?}"
    );
    assert_eq!(ada.json("board show many")["text"], LINE);
    assert_eq!(ada.json("new goose --file many.txt")["warnings"].as_array().unwrap().len(), 1);
    ada.write("many.txt", "junk\n".repeat(100_000) + LINE);
    assert_eq!(ada.json("board reload many")["warnings"].as_array().unwrap().len(), 21);
}

#[test]
fn writing_appends_a_line_in_the_files_own_encoding_and_line_ends() {
    let ada = admin_with_small();
    let encodings: [fn(&str) -> Vec<u8>; 4] = [
        as_it_is,
        |text| format!("\u{feff}{text}").into(),
        |text| utf16(&format!("\u{feff}{text}"), u16::to_le_bytes),
        |text| utf16(text, u16::to_be_bytes),
    ];
    for encoded in encodings {
        for (old, added) in
            [("A", "\nB\n"), ("A\n", "B\n"), ("A\r\nA", "\r\nB\r\n"), ("A\r", "B\r")]
        {
            let old = old.replace('A', LINE);
            ada.write("out.txt", encoded(&old));
            ada.ok("board write small out.txt");
            assert_eq!(
                fs::read(ada.path("out.txt")).unwrap(),
                encoded(&(old + &added.replace('B', SMALL)))
            );
        }
    }
}

#[test]
fn a_board_remembers_the_file_it_was_last_read_from_or_written_to() {
    let ada = admin_with_small();
    ada.ok(&format!("board set small '{LINE}'"));
    fs::create_dir(ada.path("elsewhere")).unwrap();
    assert!(
        ada.command("board write small")
            .current_dir(ada.path("elsewhere"))
            .output()
            .unwrap()
            .status
            .success()
    );
    assert_eq!(read(&ada, "small.txt"), format!("{SMALL}\n{LINE}\n"));

    ada.ok("board write small new.txt");
    ada.sign_up("bo", "Bo").ok("board write small bos.txt");
    ada.write("new.txt", "1 2|1 T.1 S$");
    assert_eq!(ada.json("board reload small")["text"], "1 2|1 T.1 S$");
    ada.write("new.txt", "1 2|2 S$");
    ada.refused("board reload small", "invalid_input");
    assert_eq!(column(&ada.json("board log small"), "revision"), ["3", "2", "1"]);

    ada.ok("board copy small twin");
    assert!(ada.refused("board reload twin", "conflict").contains("has no file"));
}

#[test]
fn a_backup_replaces_a_file_only_after_a_confirmation_and_can_be_restored() {
    let ada = admin_with_small();
    ada.write("safe.txt", "precious");
    ada.refused("board backup small safe.txt", "needs_confirmation");
    assert_eq!(read(&ada, "safe.txt"), "precious");
    assert!(ada.json("board show small")["file"].as_str().unwrap().ends_with("small.txt"));
    ada.ok("board backup small safe.txt --yes");
    assert_eq!(read(&ada, "safe.txt"), format!("{SMALL}\n"));
    ada.ok("board square small 1,2 J");
    let restored = ada.json("board restore small --from safe.txt");
    assert_eq!((&restored["revision"], &restored["text"]), (&json!(3), &json!(SMALL)));
    ada.ok("board backup classic fresh.txt");
    assert_eq!(ada.json("board check fresh.txt")["squares"], 64);
}

#[test]
fn a_refused_write_leaves_the_file_and_the_board_as_they_were() {
    let ada = admin_with_small();
    let before = ada.json("board show small");
    ada.write("locked.txt", LINE);
    let mut permissions = fs::metadata(ada.path("locked.txt")).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(ada.path("locked.txt"), permissions).unwrap();
    for command in ["write", "backup --yes"] {
        ada.refused(&format!("board {command} small locked.txt"), "io");
        ada.refused(&format!("board {command} small missing/file.txt"), "not_found");
        ada.refused(&format!("board {command} small ."), "io");
        assert!(
            ada.refused(&format!("board {command} small club.db"), "invalid_input")
                .contains("database")
        );
    }
    ada.write("full.txt", vec![b'\n'; MOST_BYTES - 10]);
    ada.refused("board write small full.txt", "limit_exceeded");
    assert_eq!(
        (read(&ada, "locked.txt").as_str(), read(&ada, "full.txt").len()),
        (LINE, MOST_BYTES - 10)
    );
    assert_eq!(ada.json("board show small"), before);
}

#[cfg(unix)]
#[test]
fn a_write_that_runs_out_of_room_leaves_the_old_file_whole() {
    let ada = admin_with_small();
    // The limit leaves room for the database's own files, but not for this one.
    let old = format!("{LINE}\n").repeat(100_000);
    ada.write("long.txt", &old);
    let script =
        "trap '' XFSZ; ulimit -f 1000; exec \"$0\" --format json board write small long.txt";
    let limited =
        crate::harness::piped(ada.program("sh").args(["-c", script, crate::harness::PROGRAM]));
    assert!(crate::harness::Run::of(limited).refused("disk_full").contains("long.txt"));
    assert!(read(&ada, "long.txt") == old);
    let names: Vec<_> =
        fs::read_dir(ada.path(".")).unwrap().map(|entry| entry.unwrap().file_name()).collect();
    assert!(!names.iter().any(|name| name.to_string_lossy().starts_with(".tmp")), "{names:?}");
}

#[test]
fn appends_to_one_file_at_the_same_time_lose_no_line() {
    let ada = admin_with_small();
    let writers = Vec::from_iter((0..6).map(|_| ada.spawn("board write small shared.txt")));
    writers.into_iter().for_each(|writer| drop(crate::harness::Run::of(writer).ok()));
    assert_eq!(read(&ada, "shared.txt"), format!("{SMALL}\n").repeat(6));
}

#[test]
fn a_file_named_through_a_server_is_remembered_only_for_whoever_named_it() {
    let ada = admin().on_the_file();
    ada.write("small.txt", SMALL);
    ada.ok("board import small.txt");
    let bo = ada.sign_up("bo", "Bo").through_a_server();
    ada.ok("member promote bo");
    assert_eq!(bo.json("board show small")["file"], json!(null));
    bo.refused("board write small", "conflict");

    bo.ok("board write small bos.txt");
    bo.ok("board write SMALL");
    ada.ok("board write small");
    assert_eq!(read(&ada, "bos.txt"), format!("{SMALL}\n{SMALL}\n"));
    assert_eq!(read(&ada, "small.txt"), format!("{SMALL}\n{SMALL}\n"));
    bo.refused("board backup small club.db-wal --yes", "invalid_input");
}
