//! Embeds the pages' files and the catalogue, so that a new one needs no edit to any list.

mod assets;
mod bundles;
mod catalogue;
mod modules;
mod page_words;
mod script_calls;

use std::path::Path;
use std::{env, fs, io};

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

fn main() {
    let steps = [catalogue::declare, assets::prepare];
    if let Err(error) = steps.iter().try_for_each(|step| step()) {
        error.to_string().lines().for_each(|line| println!("cargo::error={line}"));
    }
}

/// Their paths from `root`, in order. The build runs again when one changes.
fn files_under(root: &str) -> io::Result<Vec<String>> {
    println!("cargo::rerun-if-changed={root}");
    let (mut names, mut folders) = (Vec::new(), vec![String::new()]);
    while let Some(prefix) = folders.pop() {
        for entry in fs::read_dir(Path::new(root).join(&prefix))? {
            let entry = entry?;
            match entry.file_name().to_string_lossy() {
                hidden if hidden.starts_with('.') => {}
                folder if entry.path().is_dir() => folders.push(format!("{prefix}{folder}/")),
                file => names.push(format!("{prefix}{file}")),
            }
        }
    }
    names.sort();
    Ok(names)
}

/// For the crate to include.
fn generate(name: &str, contents: &str) -> Result<()> {
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join(name), contents)?)
}
