//! The files in `src/web/assets`, each with its name.

use std::fmt::Write;

use crate::{Result, files_under, generate};

const ASSETS: &str = "src/web/assets";

pub fn list() -> Result<()> {
    let mut table = String::new();
    for name in files_under(ASSETS)? {
        let path = format!("/{ASSETS}/{name}");
        writeln!(
            table,
            "({name:?}, include_bytes!(concat!(env!(\"CARGO_MANIFEST_DIR\"), {path:?}))),"
        )?;
    }
    generate("assets.rs", &format!("&[{table}]"))
}
