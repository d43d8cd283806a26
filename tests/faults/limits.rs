//! Each limit of the command line: at it, just above it and far above it, with little memory and time.

use crate::harness::{PROGRAM, Run, User, admin, piped};

fn capped(ada: &User, line: &str, input: &str) -> Run {
    let mut command = ada.program("prlimit");
    command.args(["--data=268435456", "--cpu=20", PROGRAM, "--format", "json", "--yes"]);
    Run::feeding(piped(command.args(shlex::split(line).unwrap())), input.as_bytes())
}

#[track_caller]
fn assert_refused_naming(run: Run, limit: u64) {
    assert!(matches!(run.status, Some(1 | 2)), "{limit}: {run:?}");
    assert!(run.stderr.replace(',', "").contains(&limit.to_string()), "{limit}: {run:?}");
}

/// `run` tries a size. `far` is as far above the limit as the system will pass on.
#[track_caller]
fn holds(limit: u64, far: u64, run: impl Fn(u64) -> Run) {
    assert_refused_naming(run(far), limit);
    assert_refused_naming(run(limit + 1), limit);
    run(limit).ok();
}

fn times(text: &str, count: u64) -> String {
    text.repeat(count as usize)
}

#[test]
fn the_limits_of_members_and_text_hold() {
    let ada = admin();
    let sign_up = |id: &str, name: &str, password: &str| {
        capped(&ada.other("new"), &format!("signup {id} --name {name} --password-stdin"), password)
    };
    holds(32, 100_000, |size| sign_up(&times("i", size), "Name", "a good password"));
    holds(100, 100_000, |size| sign_up("named", &times("n", size), "a good password"));
    holds(1024, 60_000, |size| sign_up("wordy", "Name", &times("p", size)));
    holds(100, 100_000, |size| capped(&ada, &format!("new poker --seed {}", times("s", size)), ""));
    holds(65_536, 100 << 20, |size| capped(&ada, "", &times(" ", size)));
    holds(10_000, 200_000, |size| {
        ada.write(
            "roster.csv",
            (0..size).fold("id,name\n".to_owned(), |rows, n| rows + &format!("m{n},M\n")),
        );
        capped(&ada, "member import roster.csv --preview", "")
    });
}

#[test]
fn the_limits_of_a_season_hold() {
    let ada = admin();
    let run = |line: String| capped(&ada, &line, "");
    holds(100, u64::MAX, |size| run(format!("vehicle add bus Long --layout o*{size}")));
    holds(40, 100_000, |size| {
        run(format!("vehicle add bus Wide --layout o{}", times("_", size - 1)))
    });
    ada.ok("trip add Long --at '2027-05-01 06:00'");
    holds(4000, 100_000, |size| run(format!("trip edit 3 --about {}", times("a", size))));
    holds(1000, u32::MAX.into(), |size| run(format!("trip edit 3 --most-seats {size}")));
    holds(20, 5000, |size| {
        let stops = (0..size).map(|stop| format!(" --stop '07:00 S{stop}'"));
        run(format!("trip edit 3{}", String::from_iter(stops)))
    });
    holds(104, u32::MAX.into(), |size| {
        run(format!("trip copy 3 --at '2027-05-08 06:00' --weeks {size}"))
    });
}

#[test]
fn the_limits_of_sheets_and_details_hold() {
    let ada = admin();
    let preview = |text: String| {
        ada.write("roster.csv", text);
        capped(&ada, "member import roster.csv --preview", "")
    };
    holds(1000, 1_000_000, |size| preview(format!("name{}\nBo\n", times(",x", size - 1))));
    holds(20_000, 1_000_000, |size| preview(format!("name,x\nBo\n{}", times(",1\n", size - 2))));
    holds(500_000, 2_000_000, |size| {
        let row = |cells: u64| format!("{}\n", times(",1", cells));
        let (rest, last) = ((size - 1000) / 999, (size - 1000) % 999);
        let rows = times(&row(999), rest - 1);
        preview(format!("name{}Bo{}{rows}{}", row(999), row(998), row(last)))
    });
    let rows = (0..100).map(|number| format!("m{number},M\n"));
    ada.write("roster.csv", format!("id,name\n{}", String::from_iter(rows)));
    ada.ok("member import roster.csv --yes");
    let naming = |command: &str, flag: &str, count: u64| {
        let flags = String::from_iter((0..count).map(|number| format!(" --{flag} m{number}")));
        capped(&ada, &format!("{command}{flags}"), "")
    };
    holds(8, 10_000, |size| naming("member edit", "guardian", size));
    ada.ok("vehicle add bus B1");
    ada.ok("trip add B1 --at '2027-05-01 08:30'");
    holds(20, 10_000, |size| naming("trip organisers 2 --remove ada", "add", size));
}

#[test]
fn the_limits_of_rides_hold() {
    let ada = admin();
    let run = |line: String| capped(&ada, &line, "");
    holds(100, u32::MAX.into(), |size| run(format!("vehicle add bus Long --rows {size}")));
    holds(26, u32::MAX.into(), |size| run(format!("vehicle add bus Wide --columns {size}")));
    holds(100, 20_000, |size| run(format!("reserve Long {}", times("--passenger G ", size))));

    (0..60).for_each(|n| drop(ada.ok(&format!("vehicle add taxi T{n}"))));
    let taxis = |count| (0..count).map(|n| format!("T{} ", n % 60)).collect::<String>();
    holds(50, 20_000, |size| run(format!("trip add {} --at '2027-05-01 08:30'", taxis(size))));

    let queue = |size| run(format!("reserve T59 --wait {}", times("--passenger G ", size)));
    for size in [1].into_iter().chain([100; 9]).chain([99]) {
        queue(size).ok();
    }
    assert_refused_naming(queue(100), 1000);
    assert_refused_naming(queue(2), 1000);
    queue(1).ok();
}

#[test]
fn the_limits_of_games_hold() {
    let ada = admin();
    let run = |line: String| capped(&ada, &line, "");
    ada.ok("new mastermind");
    holds(1000, 50_000, |size| run(format!("move 1 {}", times("RGBY ", size))));
    holds(1024, u32::MAX.into(), |size| {
        run(format!("tournament run highest --rounds 10 --threads {size}"))
    });
    holds(4096, 100 << 20, |size| {
        capped(&ada, "cards value poker", &format!("AS AH 7D 4C 2S{}", times(" ", size - 14)))
    });

    ada.write(
        "roster.csv",
        (0..200).fold("id,name\n".to_owned(), |rows, n| rows + &format!("m{n},M\n")),
    );
    ada.ok("member import roster.csv --yes");
    let members = |count| (0..count).map(|n| format!("m{n} ")).collect::<String>();
    holds(100, 20_000, |size| {
        run(format!("tournament league highest --rounds 1 {}", members(size)))
    });

    // Running these at their limits would take an hour.
    for (limit, command) in [
        (1_000_000_000_000, "tournament run highest --rounds"),
        (10_000_000, "demo --out demo.db --scale"),
    ] {
        for size in [limit + 1, u64::MAX] {
            assert_refused_naming(run(format!("{command} {size}")), limit);
        }
    }
}

#[test]
fn the_limits_of_boards_hold() {
    let ada = admin();
    let check = |text: String| {
        ada.write("board.txt", text);
        capped(&ada, "board check board.txt", "")
    };
    holds(1000, u64::MAX, |size| check(format!("1 {size}|1 S.{} 0.1 T$", size - 2)));
    holds(1000, u64::MAX, |size| {
        check(format!("{size} 1|1 S${}1 T$", times("1 0$", size.min(5000) - 2)))
    });
    holds(1_000_000, u64::MAX, |size| check(format!("1 3|1 S.1 -{size}.1 T$")));
    holds(10_000, 500_000, |size| {
        ada.write("snake.txt", snake(size));
        capped(&ada, &format!("board import snake.txt --name snake{size}"), "").ok();
        capped(&ada, &format!("board analyze snake{size}"), "")
    });
}

/// A board whose track winds through this many squares, 999 to a row and one to join it to the next.
fn snake(squares: u64) -> String {
    let mut rows = vec![vec!["E"; 999]; squares.div_ceil(1000) as usize * 2];
    for square in 0..squares as usize {
        let (lap, along) = (square / 1000, square % 1000);
        let column = if lap % 2 == 0 { along.min(998) } else { 998 - along.min(998) };
        let last = squares as usize - 1;
        rows[lap * 2 + along / 999][column] = if square == 0 {
            "S"
        } else if square == last {
            "T"
        } else {
            "0"
        };
    }
    let text: String = rows.iter().map(|row| format!("1 {}$", row.join(".1 "))).collect();
    format!("{} 999|{text}", rows.len())
}

#[test]
fn a_file_past_its_limit_is_refused_unread() {
    let ada = admin();
    for (limit, command, start) in
        [(16 << 20, "board check", "1 2|1 S.1 T$"), (4 << 20, "member import", "id,name\nbo,Bo")]
    {
        holds(limit, 1 << 36, |size| {
            ada.write("file.txt", format!("{start}{}", times(" ", limit - start.len() as u64)));
            std::fs::File::options()
                .write(true)
                .open(ada.path("file.txt"))
                .unwrap()
                .set_len(size)
                .unwrap();
            capped(&ada, &format!("{command} file.txt"), "")
        });
        assert_refused_naming(capped(&ada, &format!("{command} /dev/zero"), ""), limit);
    }
}
