//! What the server makes the pages of: the bundles, one style sheet, and the pictures.

use std::fmt::Write;
use std::fs;

use serde_json::Value;

use crate::catalogue::languages;
use crate::modules::without_comments;
use crate::{Result, bundles, files_under, generate, page_words};

pub const ASSETS: &str = "src/web/assets";
/// Scripts that are no modules.
const PLAIN_SCRIPTS: [&str; 3] = ["loader.js", "browser-check.js", "outdated.js"];
/// It imports the others, in the order in which they apply.
const STYLES: &str = "app.css";

pub fn read(name: &str) -> Result<String> {
    Ok(fs::read_to_string(format!("{ASSETS}/{name}"))?)
}

pub fn prepare() -> Result<()> {
    let names = files_under(ASSETS)?;
    let (mut modules, mut sheets, mut pictures) = (Vec::new(), Vec::new(), String::new());
    for name in names.iter().map(String::as_str) {
        match name.rsplit('.').next() {
            _ if PLAIN_SCRIPTS.contains(&name) => generate(name, &without_comments(&read(name)?)?)?,
            Some("js") => modules.push(name),
            Some("css") => sheets.push(name),
            Some("html") => {}
            _ => {
                let path = format!("/{ASSETS}/{name}");
                let path = format!("concat!(env!(\"CARGO_MANIFEST_DIR\"), {path:?})");
                writeln!(pictures, "({name:?}, include_bytes!({path})),")?;
            }
        }
    }
    let (english, mut translations, mut table) =
        (page_words::compile()?, String::new(), String::new());
    for code in languages()?.iter().skip(1) {
        let words = Value::from(page_words::translated(&english, code)?).to_string();
        writeln!(translations, "({code:?}, {words:?}),")?;
    }
    generate("translations.rs", &format!("&[{translations}]"))?;
    for (name, bundle) in bundles::of(&modules, &english)? {
        let (code, words) = (bundle.code, Value::from(bundle.words).to_string());
        writeln!(table, "Bundle {{ name: {name:?}, code: {code:?}, words: {words:?} }},")?;
    }
    generate("bundles.rs", &format!("&[{table}]"))?;
    generate("pictures.rs", &format!("&[{pictures}]"))?;
    generate(STYLES, &joined(sheets)?)
}

fn joined(mut sheets: Vec<&str>) -> Result<String> {
    let mut all = String::new();
    for line in without_comments(&read(STYLES)?)?.lines() {
        let name = line.strip_prefix("@import \"./").and_then(|it| it.strip_suffix("\";"));
        let name = name.filter(|name| sheets.contains(name));
        let name = name.ok_or(format!("{STYLES}: `{line}` imports no further style sheet"))?;
        all += &without_comments(&read(name)?)?;
        sheets.retain(|other| *other != name);
    }
    match sheets.iter().find(|name| **name != STYLES) {
        Some(name) => Err(format!("{STYLES} does not import {name}").into()),
        None => Ok(all),
    }
}
