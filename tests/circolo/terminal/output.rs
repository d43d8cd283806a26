//! What every command shares: formats, help, usage errors and where files go.

use unicode_width::UnicodeWidthStr;

use crate::harness::{PASSWORD, Run, User, admin, column, newcomer, piped};

fn with_passengers(names: &[&str]) -> User {
    let ada = admin();
    ada.ok("vehicle add bus B1 --rows 20");
    let mut command = ada.command("reserve B1");
    command.args(names.iter().map(|name| format!("--passenger={name}")));
    Run::of(piped(&mut command)).ok();
    ada
}

#[test]
fn tables_line_up_with_korean_names_and_emoji() {
    let table = with_passengers(&["김민준", "Mia 🎉", "👨‍👩‍👧 Rossi", "Zoe\u{308}"]).ok("reservations");
    let starts: Vec<usize> =
        table.lines().skip(2).map(|line| line[..line.rfind("booked").unwrap()].width()).collect();
    assert_eq!(starts, [table.find("Status").unwrap(); 4], "{table}");
}

#[test]
fn a_csv_cell_never_runs_as_a_formula_and_a_number_stays_a_number() {
    let names = ["=1+1", "+x", "-x", "@x", "＝x", "a,\"b\"", "'; DROP TABLE bookings; --"];
    let ada = with_passengers(&names);
    let text = ada.ok("reservations --format CSV");
    let cells: Vec<String> = csv::Reader::from_reader(text.as_bytes())
        .records()
        .map(|row| row.unwrap()[4].to_owned())
        .collect();
    assert_eq!(cells, ["'=1+1", "'+x", "'-x", "'@x", "'＝x", names[5], names[6]]);
    assert_eq!(column(&ada.json("reservations"), "passenger"), names);
    ada.ok("new poker");
    assert!(ada.ok("leaderboard poker --format csv").contains("ada,Ada,-1,1"));
}

#[test]
fn a_table_shows_fifty_rows_and_json_and_csv_show_all() {
    let ada = with_passengers(&["Guest"; 60]);
    let rows = |line: &str| ada.ok(line).matches("Guest").count();
    assert_eq!(
        ["", "--format json", "--format csv"].map(|format| rows(&format!("reservations {format}"))),
        [50, 60, 60]
    );
    assert_eq!(
        ["", "--format json", "--format csv"]
            .map(|format| rows(&format!("{format} reservations --limit 7"))),
        [7; 3]
    );
    assert!(ada.ok("reservations").contains("first 50 rows; there are more"));
    assert!(!ada.ok("reservations --limit 60").contains("there are more"));
    assert_eq!(rows("seats B1 --limit 7"), 60);
}

#[test]
fn an_empty_list_has_its_shape_and_a_refusal_prints_no_result() {
    let ada = admin();
    assert_eq!(ada.ok("vehicle list --format json"), "[]\n");
    assert!(ada.ok("vehicle list --format csv").starts_with("number,kind,rows,columns,owner"));
    for format in ["table", "json", "csv"] {
        let run = ada.run(&format!("reservations B9 --format {format}"));
        assert_eq!((run.status, run.stdout.as_str()), (Some(1), ""));
    }
    assert_eq!(
        ada.run("seats B9").stderr,
        "error: There is no vehicle \"B9\".\nhint: The club has no vehicles yet: add one first.\n"
    );
}

#[test]
fn wrong_usage_exits_with_two_and_suggests_a_near_miss() {
    let user = newcomer();
    assert!(user.refused("reserv B1", "usage").contains("'reserve'"));
    assert!(user.refused("new mastermnd", "usage").contains("'mastermind'"));
    for line in [
        "reserve",
        "trip",
        "trip edit 1",
        "games --limit 0",
        "show x",
        "login ada --password hunter22",
    ] {
        user.refused(line, "usage");
    }
    assert!(!user.run("'\u{1b}]0;title\u{7}'").stderr.contains('\u{1b}'));
    assert!(!user.path("club.db").exists());
}

#[test]
fn every_command_s_help_has_an_example_that_parses() {
    fn check(command: &clap::Command) {
        let help = command.get_after_help().map(ToString::to_string).unwrap_or_default();
        let examples: Vec<&str> = help
            .lines()
            .filter_map(|line| line.find("circolo ").map(|start| &line[start..]))
            .collect();
        assert!(
            help.starts_with("Example") && !examples.is_empty(),
            "{} has no example",
            command.get_name()
        );
        for example in examples {
            let words = shlex::split(example)
                .unwrap()
                .into_iter()
                .take_while(|word| ![">", "<", "|"].contains(&word.as_str()));
            circolo::internals::command_line()
                .try_get_matches_from(words)
                .unwrap_or_else(|error| panic!("{example}: {error}"));
        }
        command.get_subcommands().for_each(check);
    }
    check(&circolo::internals::command_line());
}

#[test]
fn completions_man_pages_and_the_path_need_no_database() {
    let user = newcomer();
    for shell in ["bash", "zsh", "fish", "powershell"] {
        assert!(user.ok(&format!("completions {shell}")).contains("reservations"));
    }
    user.ok("man pages");
    assert!(
        std::fs::read_to_string(user.path("pages/circolo-trip-swap.1")).unwrap().contains("dry")
    );
    assert!(user.ok("db path --db other.db").ends_with("other.db\n"));
    assert!(user.json("db path")["path"].as_str().unwrap().ends_with("club.db"));
    assert!(!user.path("club.db").exists());
}

#[cfg(target_os = "linux")]
#[test]
fn the_default_files_are_private_and_each_database_has_its_own_login() {
    use std::os::unix::fs::PermissionsExt;
    let user = newcomer();
    let run = |line: &str| {
        let mut command = user.command(line);
        Run::feeding(
            piped(command.env_remove("CIRCOLO_DB").env_remove("CIRCOLO_TOKEN_FILE")),
            PASSWORD.as_bytes(),
        )
        .ok()
    };
    run("signup ada --name Ada --password-stdin");
    run("signup bo --name Bo --password-stdin --db second.db");
    assert_eq!(
        (run("whoami").as_str(), run("whoami --db ./second.db").as_str()),
        ("Ada (ada, admin)\n", "Bo (bo, admin)\n")
    );

    let mode = |path: std::path::PathBuf| path.metadata().unwrap().permissions().mode() & 0o777;
    assert_eq!(mode(user.path(".local/share/circolo/club.db")), 0o600);
    assert_eq!(mode(user.path(".local/share/circolo")), 0o700);
    let logins = user.path(".local/state/circolo/logins").read_dir().unwrap();
    assert_eq!(logins.map(|login| mode(login.unwrap().path())).collect::<Vec<_>>(), [0o600; 2]);
}

#[cfg(unix)]
#[test]
fn a_terminal_gets_colour_unless_refused_and_tables_that_fit() {
    let ada = with_passengers(&[&"Bartholomew ".repeat(8), &"김".repeat(60)]);
    let on_terminal = |line: &str, no_colour: &str| {
        let mut command = ada.program("sh");
        command.env("NO_COLOR", no_colour).args([
            "-c",
            &format!("stty cols 64 rows 24; exec \"$0\" {line}"),
            crate::harness::PROGRAM,
        ]);
        let options = rexpect::session::Options::new().timeout_ms(Some(60_000));
        rexpect::session::spawn_with_options(command, options).unwrap().exp_eof().unwrap()
    };
    let refusal = on_terminal("reserve B1 1A --yes", "1");
    assert!(refusal.lines().all(|line| line.len() <= 64), "{refusal}");
    assert_eq!(refusal.matches("Bartholomew").count(), 8, "no word is broken");
    for line in ["reservations", "seats B1"] {
        assert!(on_terminal(line, "").contains('\u{1b}'));
        assert!(!ada.ok(line).contains('\u{1b}'));
        let plain = crate::harness::as_utf8(&on_terminal(line, "1"));
        assert!(
            plain.contains("김")
                && !plain.contains('\u{1b}')
                && plain.lines().all(|line| line.width() <= 64),
            "{plain}"
        );
    }
}

#[cfg(unix)]
#[test]
fn columns_close_up_before_a_date_is_wrapped() {
    let ada = admin();
    ada.ok("tournament run briscola --trump hearts --rounds 1000000");
    let mut command = ada.program("sh");
    command.env("NO_COLOR", "1").args([
        "-c",
        "stty cols 80 rows 24; exec \"$0\" tournament list",
        crate::harness::PROGRAM,
    ]);
    let shown = rexpect::session::spawn_command(command, Some(60_000)).unwrap().exp_eof().unwrap();
    assert!(shown.lines().count() == 3 && shown.contains("2027-04-01"), "{shown}");
}
