//! Runs the examples of the README and the manual.
//!
//! Each page gets a new club in which Ada is logged in. Every `$ ` line of a `console` block must
//! succeed and print what follows it, where a line `…` stands for any lines. In a `console varies`
//! block only success is checked. `CIRCOLO_REWRITE_MANUAL=1` writes the real output into the pages.

use std::fs;
use std::path::{Path, PathBuf};

use crate::harness::{PROGRAM, Run, User, admin, piped};

fn pages() -> Vec<PathBuf> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let manual = root.join("docs").read_dir().unwrap().map(|entry| entry.unwrap().path());
    manual
        .filter(|path| path.extension().is_some_and(|kind| kind == "md"))
        .chain([root.join("README.md")])
        .collect()
}

fn run(user: &User, line: &str) -> Vec<String> {
    let path = format!(
        "{}:{}",
        Path::new(PROGRAM).parent().unwrap().display(),
        std::env::var("PATH").unwrap()
    );
    let mut shell = user.program("sh");
    let run = Run::of(piped(shell.env("PATH", path).args(["-c", &format!("exec 2>&1; {line}")])));
    assert_eq!(run.status, Some(0), "{line}\n{}", run.stdout);
    let folder = user.path("").display().to_string();
    run.stdout.lines().map(|line| line.trim_end().replace(&folder, "")).collect()
}

fn agrees(shown: &[&str], printed: &[String]) -> bool {
    match (shown.split_first(), printed.split_first()) {
        (Some((&"…", rest)), _) => {
            (0..=printed.len()).any(|skipped| agrees(rest, &printed[skipped..]))
        }
        (Some((first, rest)), Some((line, others))) => {
            first.trim_end() == line && agrees(rest, others)
        }
        (shown, printed) => shown.is_none() && printed.is_none(),
    }
}

/// The page as it would be with true output.
fn with_real_output(page: &str) -> String {
    let ada = admin();
    run(&ada, &format!("cp -R '{}' fixtures", crate::harness::fixture("")));
    let (mut real, mut fence) = (String::new(), "");
    let mut lines = page.lines().peekable();
    while let Some(line) = lines.next() {
        real += &format!("{line}\n");
        fence = line.strip_prefix("```").unwrap_or(fence);
        let Some(command) = line.strip_prefix("$ ").filter(|_| fence.starts_with("console")) else {
            continue;
        };
        let is_output = |line: &&str| !line.starts_with("$ ") && !line.starts_with("```");
        let shown: Vec<&str> = std::iter::from_fn(|| lines.next_if(is_output)).collect();
        let printed = run(&ada, command);
        if fence == "console varies" || agrees(&shown, &printed) {
            real.extend(shown.iter().map(|line| format!("{line}\n")));
        } else {
            real.extend(printed.iter().map(|line| format!("{line}\n")));
        }
    }
    real
}

#[test]
fn every_example_runs_and_prints_what_is_shown() {
    let mut examples = 0;
    for path in pages() {
        let page = fs::read_to_string(&path).unwrap();
        if !page.contains("```console") {
            continue;
        }
        examples += page.matches("\n$ ").count();
        let real = with_real_output(&page);
        if std::env::var_os("CIRCOLO_REWRITE_MANUAL").is_some() {
            fs::write(&path, &real).unwrap();
        } else if let Some((shown, printed)) =
            page.lines().zip(real.lines()).find(|(shown, printed)| shown != printed)
        {
            panic!("{} shows\n{shown}\nwhere the program prints\n{printed}", path.display());
        }
    }
    assert!(examples > 0);
}

#[test]
fn every_link_leads_to_a_file() {
    for path in pages() {
        let page = fs::read_to_string(&path).unwrap();
        for link in page.split("](").skip(1).filter_map(|rest| rest.split([')', '#']).next()) {
            let is_found =
                link.starts_with("https://") || path.parent().unwrap().join(link).exists();
            assert!(is_found, "{} links to {link}", path.display());
        }
    }
}
