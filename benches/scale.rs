//! Whole commands on a large demo club, beside a club a tenth of its size and the `sqlite3` shell.
//!
//! Run with `cargo bench --bench scale -- [FOLDER] [SCALE]`. The clubs are made in FOLDER, and kept
//! there for runs within a week; with no FOLDER they are thrown away. SCALE is 1000000 unless given.
//! The contestants take turns, so that other work on the machine weighs on all alike.

#[path = "common/process.rs"]
mod process;

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode, Stdio};

use anyhow::{Context, Result, ensure};
use serde_json::Value;

use crate::process::measure;

const PROGRAM: &str = env!("CARGO_BIN_EXE_circolo");
const TURNS: usize = 201;
const TURNS_OF_A_LIST: usize = 5;
const MOST_SLOWDOWN: f64 = 1.2;
const MOST_OVER_SHELL: f64 = 1.5;
const MOST_MIB: f64 = 100.0;
/// For ten times the data. Looking a row up costs a little more in a larger index.
const MOST_GROWTH: f64 = 15.0;

const READS: [&str; 9] = [
    "seats B1",
    "games --open",
    "reservations --mine",
    "leaderboard",
    "leaderboard mastermind",
    "leaderboard goose",
    "leaderboard poker",
    "leaderboard puzzle",
    "leaderboard tournament",
];
/// These read more rows in a larger club.
const LISTS: [&str; 24] = [
    "member list",
    "member list --search rossi",
    "member show bruno",
    "member data bruno",
    "vehicle list",
    "trip list",
    "trip list --history",
    "reservations",
    "balances",
    "statement bruno",
    "announcements",
    "mail list",
    "mail list --unreached",
    "member list --removed",
    "log --member bruno",
    "games --member bruno",
    "games --matches",
    "results poker --member bruno",
    "results poker --since 2000-01-01 --until 2000-12-31",
    "leaderboard poker --since 2000-01-01",
    "leaderboard mastermind --daily",
    "leaderboard matches",
    "leaderboard club",
    "season list",
];
const LONG_WORK: [&str; 6] = [
    "reservations --history --format json",
    "reservations --history --format csv",
    "statement --everyone --format csv",
    "db export output",
    "db backup output",
    "db check",
];

struct Club {
    file: PathBuf,
    scratch: tempfile::TempDir,
}

fn main() -> Result<ExitCode> {
    let mut arguments = std::env::args().skip(1).filter(|argument| argument != "--bench");
    let throwaway = tempfile::tempdir()?;
    let folder =
        std::path::absolute(arguments.next().map_or(throwaway.path().into(), PathBuf::from))?;
    let scale: u64 = arguments.next().map_or(Ok(1_000_000), |scale| scale.parse())?;
    fs::create_dir_all(&folder)?;
    let clubs = [Club::ready(&folder, scale / 10)?, Club::ready(&folder, scale)?];
    if [everyday_commands(&clubs)?, lists(&clubs)?, long_work(&clubs)?].contains(&false) {
        println!("\nA target was missed.");
        return Ok(ExitCode::FAILURE);
    }
    Ok(ExitCode::SUCCESS)
}

fn everyday_commands([small, large]: &[Club; 2]) -> Result<bool> {
    println!(
        "Milliseconds, lower quartile of {TURNS} runs. Targets: large/small {MOST_SLOWDOWN}, large/shell {MOST_OVER_SHELL}."
    );
    println!(
        "{:<26}{:>8}{:>8}{:>8}{:>13}{:>13}",
        "", "small", "large", "shell", "large/small", "large/shell"
    );
    let shell = || {
        let mut shell = Command::new("sqlite3");
        shell.arg(&large.file).arg("SELECT count(*) FROM sqlite_schema");
        Ok(measure(shell).context("This benchmark needs the sqlite3 shell")?.seconds)
    };
    let mut is_met = true;
    for line in READS {
        let [small, large, shell] =
            in_turns(TURNS, [&|| small.time(line), &|| large.time(line), &shell])?;
        let (slowdown, over_shell) = (large / small, large / shell);
        println!(
            "{line:<26}{small:>8.2}{large:>8.2}{shell:>8.2}{slowdown:>13.2}{over_shell:>13.2}"
        );
        is_met &= slowdown <= MOST_SLOWDOWN && over_shell <= MOST_OVER_SHELL;
    }
    type Write = fn(&Club) -> Result<f64>;
    for (name, write) in [("reserve", Club::time_a_booking as Write), ("move", Club::time_a_move)] {
        let [small, large] = in_turns(TURNS, [&|| write(small), &|| write(large)])?;
        println!("{name:<26}{small:>8.2}{large:>8.2}{:>21.2}", large / small);
        is_met &= large / small <= MOST_SLOWDOWN;
    }
    Ok(is_met)
}

fn lists([small, large]: &[Club; 2]) -> Result<bool> {
    println!(
        "\nMilliseconds, lower quartile of {TURNS_OF_A_LIST} runs. Target: large/small {MOST_GROWTH} for ten times the data."
    );
    println!("{:<54}{:>8}{:>8}{:>13}", "", "small", "large", "large/small");
    let mut is_met = true;
    for line in LISTS {
        let [small, large] =
            in_turns(TURNS_OF_A_LIST, [&|| small.time(line), &|| large.time(line)])?;
        println!("{line:<54}{small:>8.1}{large:>8.1}{:>13.1}", large / small);
        is_met &= large / small <= MOST_GROWTH;
    }
    Ok(is_met)
}

/// Each contestant's lower quartile, in milliseconds: a busy machine only ever adds time.
fn in_turns<const N: usize>(
    turns: usize,
    contestants: [&dyn Fn() -> Result<f64>; N],
) -> Result<[f64; N]> {
    let mut times = [(); N].map(|()| Vec::new());
    for turn in 0..turns {
        for index in (0..N).map(|place| (turn + place) % N) {
            times[index].push(contestants[index]()?);
        }
    }
    Ok(times.map(|mut times| {
        times.sort_by(f64::total_cmp);
        times[turns / 4] * 1e3
    }))
}

fn long_work(clubs: &[Club; 2]) -> Result<bool> {
    println!(
        "\nSeconds, one run. Targets: large/small {MOST_GROWTH} for ten times the data, {MOST_MIB} MiB."
    );
    println!("{:<38}{:>8}{:>8}{:>13}{:>10}", "", "small", "large", "large/small", "peak MiB");
    let mut is_met = true;
    for line in LONG_WORK {
        let [small, large] = clubs.each_ref().map(|club| {
            let usage = measure(club.command(line));
            let output = club.scratch.path().join("output");
            let _ = fs::remove_dir_all(&output).or_else(|_| fs::remove_file(&output));
            usage
        });
        let (small, usage) = (small?.seconds, large?);
        let (large, peak, peak_mib) = (usage.seconds, usage.peak(), usage.peak_mib);
        println!("{line:<38}{small:>8.2}{large:>8.2}{:>13.1}{peak:>10}", large / small);
        is_met &= large / small <= MOST_GROWTH && peak_mib.is_none_or(|peak| peak < MOST_MIB);
    }
    Ok(is_met)
}

impl Club {
    /// Made if need be, with its admin logged in.
    fn ready(folder: &Path, scale: u64) -> Result<Self> {
        let club = Self {
            file: folder.join(format!("demo-{scale}.db")),
            scratch: tempfile::tempdir_in(folder)?,
        };
        if !club.file.exists() {
            let mut demo = club.command(&format!("demo --scale {scale} --out"));
            demo.arg(&club.file);
            println!("Made a club of scale {scale} in {:.0} s.", measure(demo)?.seconds);
        }
        let mut login = club.command("login ada --password-stdin");
        let mut login = login.stdin(Stdio::piped()).stdout(Stdio::null()).spawn()?;
        login.stdin.take().context("no pipe")?.write_all(b"circolo-demo\n")?;
        ensure!(login.wait()?.success(), "cannot log in to {}", club.file.display());
        Ok(club)
    }

    fn command(&self, line: &str) -> Command {
        let mut command = Command::new(PROGRAM);
        command
            .args(line.split(' '))
            .current_dir(self.scratch.path())
            .env("CIRCOLO_DB", &self.file);
        command.env("CIRCOLO_TOKEN_FILE", self.scratch.path().join("login"));
        command
    }

    fn time(&self, line: &str) -> Result<f64> {
        Ok(measure(self.command(line))?.seconds)
    }

    /// Frees the seat again, so that the bus never fills.
    fn time_a_booking(&self) -> Result<f64> {
        let seconds = self.time("reserve B1 5D --passenger Guest")?;
        self.time("cancel B1 5D").map(|_| seconds)
    }

    /// In a ranked game, which is then resigned so that the open games stay as many.
    fn time_a_move(&self) -> Result<f64> {
        let started = self.command("new poker --format json").output()?;
        let id = &serde_json::from_slice::<Value>(&started.stdout)?["id"];
        let seconds = self.time(&format!("move {id} go"))?;
        self.time(&format!("resign {id} --yes")).map(|_| seconds)
    }
}
