//! Two copies of one club get the same commands: one on its file, and one through its server.

use std::fs;

use crate::harness::{PASSWORD, Run, User, fixture, newcomer};

/// Refusals, and questions that a script cannot answer, for Ada and then for Bo.
const MISTAKES: &str = "
    member show nobody; member promote zed2; member demote ada; member remove ada; member reset ..
    member import missing.csv; member import sample.txt; settings nmae; settings time-zone Mars
    vehicle add bus B1; vehicle add bus B8 --rows 101; vehicle remove B99; vehicle remove B1
    trip add B1 --at yesterday; trip add B1 --at '2020-01-01 10:00'; trip cancel 999; trip edit 2 --to X
    trip extend 6 B99; trip swap 6 B99 B1; trip manifest 999; reserve B99; reserve B1 99Z
    reserve B1 1A; reserve B1 1A; reserve B1 --for nobody; cancel --booking 9999; cancel B1 5D
    reseat B1 1A 1A; seats B99; reservations --trip 999; move 999 go; move 2 nonsense; hint 2; undo 2
    show 2 --turn 999; resign 1; new puzzle --tiles 1; new goose --board nowhere; new goose --file missing.txt
    new poker --secret RGBY; results --member nobody; leaderboard --since never; void game 999 --reason X
    tournament run briscola --rounds 5; tournament show 999; tournament league highest ada --rounds 5
    board show smal; board set classic '1 2|1 S.1 T$'; board copy classic small; board square small 99,99
    board import missing.txt; board restore small --revision 99; log --member nobody; log --trip 999";
const MORE: &str = "
    log; log --member bo; trip calendar; trip manifest 6 --html; trip list --history; games --open
    new goose --file sample.txt; board import sample.txt --name fresh; board write fresh; board reload fresh
    board copy fresh second; board set second '1 3|1 S.1 4.1 T$'; board square second 1,2 G; board backup second second.txt; board write second
    board restore second --from sample.txt; board log second; reservations --mine; tournament show 1 --show-rounds
    member list --limit 1; reservations --history --limit 2";
const MENU: &str =
    "3\n3\n4\nB1\n2\n12가 3456\nZoe\n6\n10\n5\nl\nclub\nh\ns\npoker\n\n\nt\n4\n6\nr\n2\nq\n4\n5\n";

struct Twins {
    file: User,
    remote: User,
}

impl Twins {
    fn of_the_sample_club() -> Twins {
        let copy = |user: User| {
            user.write("club.db", fs::read(fixture("formats/1.db")).unwrap());
            // A server never tells a path of its own machine.
            user.database().execute("UPDATE boards SET file = NULL", []).unwrap();
            user.write("roster.csv", "id,name\nzed,Zed\n");
            fs::copy(fixture("goose/sample.txt"), user.path("sample.txt")).unwrap();
            user
        };
        Twins { file: copy(newcomer().on_the_file()), remote: copy(newcomer().through_a_server()) }
    }

    fn log_in(&self, id: &str) -> Twins {
        let twins = Twins { file: self.file.other(id), remote: self.remote.other(id) };
        twins.agree_on(&format!("login {id} --password-stdin"), PASSWORD).ok();
        twins
    }

    #[track_caller]
    fn agree_on(&self, line: &str, input: &str) -> Run {
        let outcome = |user: &User| {
            let Run { status, stdout, stderr } = user.feed(line, input);
            let folder = user.path("");
            let plain = |text: String| without_chance(&text.replace(folder.to_str().unwrap(), ""));
            (status, plain(stdout), plain(stderr))
        };
        let on_the_file = outcome(&self.file);
        assert_eq!(outcome(&self.remote), on_the_file, "{line}");
        let (status, stdout, stderr) = on_the_file;
        Run { status, stdout, stderr }
    }
}

/// Reset codes and calendar keys are drawn at random.
fn without_chance(text: &str) -> String {
    let is_a_code = |word: &str| word.split('-').map(str::len).eq([4; 4]);
    let parts = text.split_inclusive(|letter: char| !letter.is_alphanumeric() && letter != '-');
    let is_random = |part: &str| {
        is_a_code(part.trim_end_matches(|end: char| !end.is_alphanumeric())) || part.ends_with('@')
    };
    parts.filter(|part| !is_random(part)).collect()
}

fn lines(list: &str) -> impl Iterator<Item = &str> {
    list.split([';', '\n']).map(str::trim).filter(|line| !line.is_empty())
}

fn promised_commands_agree_in(format: &str) {
    let ada = Twins::of_the_sample_club().log_in("ada");
    let promised = fs::read_to_string(fixture("interface/commands.txt")).unwrap();
    let uses_the_club =
        |line: &&str| !["db ", "cards ", "solve "].iter().any(|it| line.starts_with(it));
    for line in lines(MORE).chain(promised.lines().filter(uses_the_club)) {
        let line = line.replace("--rounds 2", "--rounds 2 --seed same");
        // The game that `MORE` starts takes the ID that the promised commands expect to be next.
        let line = line.replace(" 16", " 17").replace(" 14", " 15").replace(" 13", " 14");
        let line = format!("--yes --format {format} {line}");
        // Each club draws a daily deal of its own, and the IDs of its logins.
        if ["new puzzle --daily", "resign 17", " logins"].iter().any(|it| line.ends_with(it)) {
            ada.file.ok(&line);
            ada.remote.ok(&line);
        } else {
            ada.agree_on(&line, "").ok();
        }
    }
}

#[test]
fn every_command_prints_the_same_tables() {
    promised_commands_agree_in("table");
}

#[test]
fn every_command_prints_the_same_json() {
    promised_commands_agree_in("json");
}

#[test]
fn every_command_prints_the_same_csv() {
    promised_commands_agree_in("csv");
}

#[test]
fn every_refusal_is_the_same_with_its_hint_and_its_exit_status() {
    let club = Twins::of_the_sample_club();
    for (id, format) in [("ada", "table"), ("bo", "json")] {
        let member = club.log_in(id);
        let run = |line| member.agree_on(&format!("--format {format} {line}"), "").status;
        let refused = lines(MISTAKES).map(run).filter(|status| *status != Some(0)).count();
        assert!(refused + 4 >= lines(MISTAKES).count(), "only {refused} were refused");
    }
}

#[test]
fn the_menu_is_the_same() {
    let shown = Twins::of_the_sample_club().log_in("ada").agree_on("", MENU).ok();
    assert!(shown.contains("Booked: Zoe has seat 1A") && shown.contains("Logged out."), "{shown}");
}
