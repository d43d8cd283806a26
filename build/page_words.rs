//! The messages that the pages' scripts say, as JSON for `words/say.js`.
//! The build fails on an unknown message, on wrong arguments, and on a page's message left unsaid.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use fluent_syntax::ast::{
    Expression, InlineExpression, Message, Pattern, PatternElement, VariantKey,
};
use fluent_syntax::unicode::unescape_unicode_to_string;
use serde_json::{Map, Value, json};

use crate::assets::ASSETS;
use crate::catalogue::{ENGLISH, File};
use crate::script_calls::calls_in;
use crate::{Result, files_under};

const PAGES: &str = "locales/en/pages/";

/// For each script, by its path from the pages' folder, the messages that it says.
pub type Words = BTreeMap<String, Map<String, Value>>;

/// The path and the text of each.
fn read_all(root: &str, extension: &str) -> Result<Vec<(String, String)>> {
    let names = files_under(root)?.into_iter().filter(|name| name.ends_with(extension));
    let paths = names.map(|name| format!("{root}/{name}"));
    paths.map(|path| Ok((path.clone(), fs::read_to_string(path)?))).collect()
}

pub fn compile() -> Result<Words> {
    let sources = read_all(ENGLISH, ".ftl")?;
    let files = sources.iter().map(|(path, source)| Ok((path, File::parse(path, source)?)));
    let files = files.collect::<Result<Vec<_>>>()?;
    let (mut known, mut unsaid, mut faults) = (BTreeMap::new(), BTreeMap::new(), Vec::new());
    for (path, file) in &files {
        for message in &file.messages {
            let id = message.id.name;
            if let Some((other, ..)) = known.insert(id, (path, file, message)) {
                faults.push(format!("{path}: {id} is in {other} too"));
            }
            if path.starts_with(PAGES) {
                unsaid.insert(id, path);
            }
        }
    }

    let mut words = Words::new();
    for (script, source) in read_all(ASSETS, ".js")? {
        let compiled = words.entry(script[ASSETS.len() + 1..].to_owned()).or_default();
        for call in calls_in(&source) {
            let (id, place) = (call.id, format!("{script}, line {}", call.line));
            let Some((_, file, message)) = known.get(id) else {
                faults.push(format!("{place}: there is no message {id}"));
                continue;
            };
            let needs = file.needs_of(message)?;
            if needs.arguments != BTreeSet::from_iter(call.arguments) {
                faults.push(format!("{place}: {id} takes {:?}", needs.arguments));
            }
            unsaid.retain(|other, _| *other != id && !needs.messages.contains(other));
            let parts = Compiler { file, within: Vec::new() }.message(message);
            compiled.insert(id.to_owned(), parts.map_err(|fault| format!("{id} {fault}"))?.into());
        }
    }
    faults.extend(unsaid.iter().map(|(id, path)| format!("{path}: no page says {id}")));
    if !faults.is_empty() {
        return Err(faults.join("\n").into());
    }
    Ok(words)
}

/// Those of `words` that a language has, in that language.
pub fn translated(words: &Words, language: &str) -> Result<Map<String, Value>> {
    let said = BTreeSet::from_iter(words.values().flat_map(Map::keys).map(String::as_str));
    let mut compiled = Map::new();
    for (path, source) in read_all(&format!("locales/{language}"), ".ftl")? {
        let file = &File::parse(&path, &source)?;
        for message in file.messages.iter().filter(|message| said.contains(message.id.name)) {
            let (id, parts) =
                (message.id.name, Compiler { file, within: Vec::new() }.message(message));
            let parts = parts.map_err(|fault| format!("{path}: {id} {fault}"))?;
            compiled.insert(id.to_owned(), parts.into());
        }
    }
    Ok(compiled)
}

/// Makes a message a list of the parts that `shapes/catalogue.d.ts` describes. Messages that it
/// refers to are written out in it.
struct Compiler<'a> {
    file: &'a File<'a>,
    within: Vec<&'a str>,
}

impl<'a> Compiler<'a> {
    fn message(&mut self, message: &Message<&'a str>) -> Result<Vec<Value>> {
        if self.within.contains(&message.id.name) {
            return Err("refers to itself".into());
        }
        self.within.push(message.id.name);
        let parts = self.pattern(message.value.as_ref().ok_or("has no text")?);
        self.within.pop();
        parts
    }

    fn pattern(&mut self, pattern: &Pattern<&'a str>) -> Result<Vec<Value>> {
        let mut parts = Vec::new();
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { value } => parts.push(json!(value)),
                PatternElement::Placeable { expression } => {
                    parts.extend(self.expression(expression)?);
                }
            }
        }
        Ok(parts)
    }

    fn expression(&mut self, expression: &Expression<&'a str>) -> Result<Vec<Value>> {
        match expression {
            Expression::Inline(inline) => self.inline(inline),
            Expression::Select {
                selector: InlineExpression::VariableReference { id },
                variants,
            } => {
                let (mut choices, mut otherwise) = (Map::new(), "");
                for variant in variants {
                    let (VariantKey::Identifier { name: key }
                    | VariantKey::NumberLiteral { value: key }) = variant.key;
                    choices.insert(key.to_owned(), self.pattern(&variant.value)?.into());
                    if variant.default {
                        otherwise = key;
                    }
                }
                Ok(vec![json!({ "select": id.name, "variants": choices, "otherwise": otherwise })])
            }
            Expression::Select { .. } => Err("selects by something other than an argument".into()),
        }
    }

    fn inline(&mut self, inline: &InlineExpression<&'a str>) -> Result<Vec<Value>> {
        use InlineExpression::*;
        Ok(match inline {
            StringLiteral { value } => vec![json!(unescape_unicode_to_string(value))],
            NumberLiteral { value } => vec![json!(value)],
            VariableReference { id } => vec![json!({ "argument": id.name })],
            Placeable { expression } => self.expression(expression)?,
            FunctionReference { id, arguments } if id.name == "CAPITALISED" => {
                let phrase = arguments.positional.first().ok_or("capitalises nothing")?;
                vec![json!({ "capitalised": self.inline(phrase)? })]
            }
            MessageReference { id, .. } => {
                let other = self.file.messages.iter().find(|other| other.id.name == id.name);
                self.message(other.ok_or("refers to a message in another file")?)?
            }
            _ => return Err("uses what the pages cannot format".into()),
        })
    }
}
