//! Lists the files in `src/web/assets`, so that the server embeds a new one with no edit to its code.

use std::fmt::Write;
use std::path::Path;
use std::{env, fs, io};

const ASSETS: &str = "src/web/assets";

fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("cargo::rerun-if-changed={ASSETS}");
    let mut table = String::new();
    for name in files_under("")? {
        let path = format!("/{ASSETS}/{name}");
        writeln!(
            table,
            "({name:?}, include_bytes!(concat!(env!(\"CARGO_MANIFEST_DIR\"), {path:?}))),"
        )?;
    }
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("assets.rs"), format!("&[{table}]"))?)
}

fn files_under(prefix: &str) -> io::Result<Vec<String>> {
    let mut names = Vec::new();
    for entry in fs::read_dir(Path::new(ASSETS).join(prefix))? {
        let entry = entry?;
        match entry.file_name().to_string_lossy() {
            hidden if hidden.starts_with('.') => {}
            folder if entry.path().is_dir() => {
                names.extend(files_under(&format!("{prefix}{folder}/"))?)
            }
            file => names.push(format!("{prefix}{file}")),
        }
    }
    names.sort();
    Ok(names)
}
