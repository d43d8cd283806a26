//! Upgrading a large club of an older format, beside backing it up.
//!
//! Run with `cargo bench --bench upgrade -- FILE`. The work is done on copies in FILE's folder.

#[path = "common/process.rs"]
mod process;

use std::fs::{self, File};
use std::process::Command;

use anyhow::{Context, Result, ensure};

use crate::process::measure;

const RUNS: usize = 3;
const MOST_MIB: f64 = 100.0;

fn main() -> Result<()> {
    let file = std::env::args().skip(1).find(|argument| argument != "--bench");
    let Some(file) = file else {
        println!("Skipped: name a club of an older format, as docs/performance.md says.");
        return Ok(());
    };
    let file = std::path::absolute(file)?;
    println!(
        "{:>10}{:>10}{:>7}{:>10}{:>11}",
        "backup, s", "upgrade", "ratio", "peak MiB", "file, MiB"
    );
    for run in 1..=RUNS {
        let folder = tempfile::tempdir_in(file.parent().context("no folder")?)?;
        let club = folder.path().join("club.db");
        fs::copy(&file, &club)?;
        File::open(&club)?.sync_all()?;
        let circolo = |line: &str| {
            let mut command = Command::new(env!("CARGO_BIN_EXE_circolo"));
            command.args(line.split(' ')).current_dir(&folder).env("CIRCOLO_DB", &club);
            command.env("CIRCOLO_TOKEN_FILE", "login");
            measure(command)
        };
        let (backup, upgrade) = (circolo("db backup copy.db")?.seconds, circolo("leaderboard")?);
        let mut names = fs::read_dir(&folder)?.flatten().map(|entry| entry.file_name());
        let kept_a_copy = names.any(|name| name.to_string_lossy().starts_with("club-format-"));
        ensure!(kept_a_copy, "{} needed no upgrade", file.display());
        let (seconds, peak, size) = (upgrade.seconds, upgrade.peak(), fs::metadata(&club)?.len());
        println!(
            "{backup:>10.1}{seconds:>10.1}{:>7.1}{peak:>10}{:>11}",
            seconds / backup,
            size >> 20
        );
        ensure!(upgrade.peak_mib.is_none_or(|peak| peak < MOST_MIB), "it took {peak} MiB");
        if run == RUNS {
            circolo("db check")?;
        }
    }
    Ok(())
}
