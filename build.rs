//! Lists the files in `src/web/assets`, so that the server embeds a new one with no edit to its code.
//! It also sets how the program is linked.

use std::fmt::Write;
use std::path::Path;
use std::{env, fs, io};

const ASSETS: &str = "src/web/assets";

fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("cargo::rerun-if-changed={ASSETS}");
    link_at_a_fixed_address()?;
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

/// A program that may be loaded anywhere has its pointers patched at every start. The time-zone tables
/// hold tens of thousands, and patching them takes a quarter of a short command's time. The price is that
/// the program's own address is not random; those of its heap, stack and libraries still are.
fn link_at_a_fixed_address() -> Result<(), env::VarError> {
    let is_static =
        env::var("CARGO_CFG_TARGET_FEATURE").is_ok_and(|all| all.contains("crt-static"));
    if env::var("TARGET")? == "x86_64-unknown-linux-gnu" && !is_static {
        println!("cargo::rustc-link-arg-bins=-no-pie");
    }
    Ok(())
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
