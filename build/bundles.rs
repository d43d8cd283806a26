//! Joins the pages' modules into a few scripts, since each request costs a phone a round trip.
//!
//! A folder that `import("…")` leads into is a bundle. The rest, and all that it imports, is `app`.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;

use serde_json::{Map, Value};

use crate::Result;
use crate::assets::read;
use crate::modules::Module;
use crate::page_words::Words;

const APP: &str = "app";
/// The loader makes it of the words that each bundle brings.
const CATALOGUE: &str = "words/catalogue.js";

type Modules<'a> = BTreeMap<&'a str, Module>;

#[derive(Default)]
pub struct Bundle {
    /// The fields of an object: each module's path, and the function that runs it.
    pub code: String,
    pub words: Map<String, Value>,
}

pub fn of<'a>(paths: &[&'a str], words: &Words) -> Result<BTreeMap<&'a str, Bundle>> {
    let modules = parse(paths)?;
    let lazy = modules.values().flat_map(|module| &module.lazy_imports);
    let lazy_folders = BTreeSet::from_iter(lazy.map(|(_, path)| folder(path)));
    let common = paths.iter().copied().filter(|path| !lazy_folders.contains(folder(path)));
    let in_app = with_imports(common, &modules);
    let bundle_of = |path| if in_app.contains(path) { APP } else { folder(path) };

    let mut bundles = BTreeMap::<_, Bundle>::new();
    for (&path, module) in &modules {
        let mut body = module.body.clone();
        for (written, target) in &module.lazy_imports {
            let needed = with_imports([target.as_str()], &modules).into_iter().map(bundle_of);
            let needed = Vec::from_iter(BTreeSet::from_iter(needed.filter(|name| *name != APP)));
            body = body.replace(written, &format!("circolo.load({target:?}, {needed:?})"));
        }
        let name = if in_app.contains(path) { APP } else { folder(path) };
        let bundle = bundles.entry(name).or_default();
        writeln!(bundle.code, "{path:?}() {{\n{body}\n}},")?;
        bundle.words.extend(words.get(path).cloned().unwrap_or_default());
    }
    let said_by_app = bundles[APP].words.clone();
    for (_, bundle) in bundles.iter_mut().filter(|(name, _)| **name != APP) {
        bundle.words.retain(|id, _| !said_by_app.contains_key(id));
    }
    Ok(bundles)
}

fn parse<'a>(paths: &[&'a str]) -> Result<Modules<'a>> {
    let parse_one = |path| -> Result<Module> {
        let module = Module::parse(path, &read(path)?)?;
        let mut named = module.imports.iter().chain(module.lazy_imports.iter().map(|(_, it)| it));
        if let Some(missing) = named.find(|it| *it != CATALOGUE && !paths.contains(&it.as_str())) {
            return Err(format!("there is no module {missing}").into());
        }
        Ok(module)
    };
    let placed = |&path| Ok((path, parse_one(path).map_err(|fault| format!("{path}: {fault}"))?));
    paths.iter().map(placed).collect()
}

fn folder(path: &str) -> &str {
    path.split('/').next().unwrap_or(path)
}

fn with_imports<'a>(
    first: impl IntoIterator<Item = &'a str>,
    modules: &'a Modules,
) -> BTreeSet<&'a str> {
    let (mut found, mut next) = (BTreeSet::new(), Vec::from_iter(first));
    while let Some(path) = next.pop() {
        if path != CATALOGUE && found.insert(path) {
            next.extend(modules[path].imports.iter().map(String::as_str));
        }
    }
    found
}
