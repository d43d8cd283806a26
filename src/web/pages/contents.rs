//! What the build has prepared, made into the files that a browser gets.

use std::borrow::Cow;

use serde_json::{Map, Value, json};

use super::assets::Assets;
use crate::catalogue::{Language, pseudo_language};

/// Modules, as `build/bundles.rs` joins them, and as JSON the messages that they say.
struct Bundle {
    name: &'static str,
    code: &'static str,
    words: &'static str,
}

const BUNDLES: &[Bundle] = include!(concat!(env!("OUT_DIR"), "/bundles.rs"));
/// For each language but English, its code and all that the pages say in it, as JSON.
const TRANSLATIONS: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/translations.rs"));
const PICTURES: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/pictures.rs"));
const STYLES: &str = include_str!(concat!(env!("OUT_DIR"), "/app.css"));
const LOADER: &str = include_str!(concat!(env!("OUT_DIR"), "/loader.js"));
const BROWSER_CHECK: &str = include_str!(concat!(env!("OUT_DIR"), "/browser-check.js"));
pub const OUTDATED: &str = include_str!(concat!(env!("OUT_DIR"), "/outdated.js"));
const WORKER: &str = include_str!("../worker/service-worker.js");
/// Modules are strict without saying so.
const STRICT: &str = "\"use strict\";\n";

/// A file comes after those whose addresses it holds.
pub fn assets() -> Assets {
    let mut assets = Assets::default();
    PICTURES.iter().for_each(|(name, content)| assets.add(name, *content));
    assets.add("app.css", STYLES);
    assets.add("browser-check.js", BROWSER_CHECK);
    let (mut app, mut addresses) = (String::new(), Map::new());
    for bundle in BUNDLES {
        let script = assets.linked(&bundle.script());
        if bundle.name == "app" {
            app = script;
        } else {
            let file = format!("{}.js", bundle.name);
            assets.add(&file, format!("{STRICT}{script}"));
            addresses.insert(bundle.name.to_owned(), assets.address(&file).into());
        }
    }
    for (code, words) in TRANSLATIONS {
        let (name, file) = (format!("words-{code}"), translation_file(code));
        let module = format!("{name:?}() {{ return {words}; }}");
        assets.add(&file, format!("circolo.define({name:?}, {{}}, {{ {module} }});\n"));
        addresses.insert(name, assets.address(&file).into());
    }
    let names = Map::from_iter(Language::all().map(|it| (it.code().into(), it.name().into())));
    let start = format!("circolo.start({}, {});", json!(addresses), json!(names));
    assets.add("app.js", format!("{STRICT}{LOADER}{app}{start}\n"));
    assets
}

fn translation_file(code: &str) -> String {
    format!("words-{code}.js")
}

/// Its address. English has none, as each bundle brings its own.
pub fn translation(assets: &Assets, language: Language) -> Option<&str> {
    (language != Language::ENGLISH).then(|| assets.address(&translation_file(language.code())))
}

pub fn worker(assets: &Assets) -> String {
    // The phone itself keeps the icon on its home screen.
    let files = Vec::from_iter(assets.addresses().filter(|address| !address.ends_with(".png")));
    format!(
        "const RELEASE = {};\nconst FILES = {};\n{WORKER}",
        json!(assets.release()),
        json!(files)
    )
}

impl Bundle {
    fn script(&self) -> String {
        let in_pseudo_language = pseudo_language().and_then(|disguised| {
            let mut messages = serde_json::from_str(self.words).ok()?;
            rewrite_text(&mut messages, disguised);
            Some(messages.to_string())
        });
        let words = in_pseudo_language.as_deref().unwrap_or(self.words);
        format!("circolo.define({:?}, {words}, {{\n{}}});\n", self.name, self.code)
    }
}

/// A message's text is the strings in its lists. Other strings name arguments and variants.
fn rewrite_text(value: &mut Value, rewritten: fn(&str) -> Cow<'_, str>) {
    match value {
        Value::Array(parts) => parts.iter_mut().for_each(|part| match part {
            Value::String(text) => *text = rewritten(text).into_owned(),
            _ => rewrite_text(part, rewritten),
        }),
        Value::Object(fields) => fields.values_mut().for_each(|it| rewrite_text(it, rewritten)),
        _ => {}
    }
}
