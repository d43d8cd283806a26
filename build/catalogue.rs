//! One constant for each message in `locales/en`, which `msg!` checks its arguments against.
//! The compiler warns of a constant that nothing uses, and so of a message that nothing says.

use std::collections::{BTreeSet, HashMap};
use std::fmt::Write;
use std::fs;
use std::path::Path;

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Message, Pattern, PatternElement};

use crate::{Result, files_under, generate};

pub const ENGLISH: &str = "locales/en";
/// Its messages are found by the names of the commands.
const HELP: &str = "terminal/help.ftl";
/// The one attribute that a message may have: how the terminal says it.
const TERMINAL: &str = "terminal";
const FUNCTIONS: [&str; 1] = ["CAPITALISED"];

/// The folders of `locales`, English first.
pub fn languages() -> Result<Vec<String>> {
    let files = files_under("locales")?;
    let folders = files.iter().filter_map(|name| Some(name.split_once('/')?.0.to_owned()));
    let mut codes = Vec::from_iter(BTreeSet::from_iter(folders));
    codes.sort_by_key(|code| code != "en");
    Ok(codes)
}

/// For each language its code, and its text of each of `files`. What it lacks is said in English.
fn embed(files: &[String]) -> Result<()> {
    let mut table = String::new();
    for code in languages()? {
        writeln!(table, "({code:?}, &[")?;
        for path in files.iter().map(|name| format!("locales/{code}/{name}")) {
            if !Path::new(&path).exists() {
                writeln!(table, "\"\",")?;
                continue;
            }
            File::parse(&path, &fs::read_to_string(&path)?)?;
            writeln!(table, "include_str!(concat!(env!(\"CARGO_MANIFEST_DIR\"), \"/{path}\")),")?;
        }
        writeln!(table, "]),")?;
    }
    generate("languages.rs", &format!("&[{table}]"))
}

pub fn declare() -> Result<()> {
    let (mut keys, mut file_of) = (String::new(), HashMap::new());
    let mut files = files_under(ENGLISH)?;
    files.retain(|name| !name.starts_with("pages/"));
    // The program looks for the help in the first.
    files.sort_by_key(|name| name != HELP);
    embed(&files)?;
    for (index, name) in files.iter().enumerate().skip(1) {
        let path = format!("{ENGLISH}/{name}");
        let source = fs::read_to_string(&path)?;
        let file = File::parse(&path, &source)?;
        let mut referred_to = BTreeSet::new();
        let mut declared = Vec::new();
        for message in &file.messages {
            let id = message.id.name;
            if let Some(other) = file_of.insert(id.to_owned(), name) {
                return Err(format!("{path}: {id} is in {other} too").into());
            }
            let needs = file.needs_of(message)?;
            referred_to.extend(needs.messages);
            declared.push((id, Vec::from_iter(needs.arguments)));
        }
        for (id, arguments) in declared {
            let is_a_part = if referred_to.contains(id) { "#[allow(dead_code)] " } else { "" };
            writeln!(
                keys,
                "{is_a_part}pub const {id}: &Key = \
                 &Key {{ id: {id:?}, file: {index}, arguments: &{arguments:?} }};"
            )?;
        }
    }
    generate("keys.rs", &keys)
}

pub struct File<'a> {
    path: &'a str,
    pub messages: Vec<Message<&'a str>>,
}

/// What a message takes, with those that it refers to.
#[derive(Default)]
pub struct Needs<'a> {
    pub arguments: BTreeSet<&'a str>,
    pub messages: BTreeSet<&'a str>,
}

impl<'a> File<'a> {
    pub fn parse(path: &'a str, source: &'a str) -> Result<Self> {
        let resource = fluent_syntax::parser::parse_runtime(source).map_err(|(_, errors)| {
            let line = source[..errors[0].pos.start].matches('\n').count() + 1;
            format!("{path}, line {line}: {}", errors[0])
        })?;
        let messages = resource.body.into_iter().filter_map(|entry| match entry {
            Entry::Message(message) => Some(message),
            _ => None,
        });
        Ok(Self { path, messages: messages.collect() })
    }

    pub fn needs_of(&self, message: &Message<&'a str>) -> Result<Needs<'a>> {
        let mut needs = Needs::default();
        self.add_message(message, &mut needs)
            .map_err(|fault| format!("{}: {} {fault}", self.path, message.id.name))?;
        Ok(needs)
    }

    fn add_message(&self, message: &Message<&'a str>, needs: &mut Needs<'a>) -> Result<()> {
        self.add_pattern(message.value.as_ref().ok_or("has no text")?, needs)?;
        message.attributes.iter().try_for_each(|attribute| match attribute.id.name {
            TERMINAL => self.add_pattern(&attribute.value, needs),
            other => Err(format!("has the unknown attribute .{other}").into()),
        })
    }

    fn add_pattern(&self, pattern: &Pattern<&'a str>, needs: &mut Needs<'a>) -> Result<()> {
        pattern.elements.iter().try_for_each(|element| match element {
            PatternElement::Placeable { expression } => self.add_expression(expression, needs),
            PatternElement::TextElement { .. } => Ok(()),
        })
    }

    fn add_expression(&self, found: &Expression<&'a str>, needs: &mut Needs<'a>) -> Result<()> {
        match found {
            Expression::Inline(inline) => self.add_inline(inline, needs),
            Expression::Select { selector, variants } => {
                self.add_inline(selector, needs)?;
                variants.iter().try_for_each(|variant| self.add_pattern(&variant.value, needs))
            }
        }
    }

    fn add_inline(&self, found: &InlineExpression<&'a str>, needs: &mut Needs<'a>) -> Result<()> {
        match found {
            InlineExpression::StringLiteral { .. } | InlineExpression::NumberLiteral { .. } => {}
            InlineExpression::VariableReference { id } => drop(needs.arguments.insert(id.name)),
            InlineExpression::Placeable { expression } => self.add_expression(expression, needs)?,
            InlineExpression::FunctionReference { id, arguments }
                if FUNCTIONS.contains(&id.name) =>
            {
                arguments.positional.iter().try_for_each(|it| self.add_inline(it, needs))?;
            }
            // Each file is parsed only when it is needed, so it must stand alone.
            InlineExpression::MessageReference { id, attribute: None } => {
                let other = self.messages.iter().find(|other| other.id.name == id.name);
                let other = other.ok_or(format!("refers to {}, not in this file", id.name))?;
                if needs.messages.insert(id.name) {
                    self.add_message(other, needs)?;
                }
            }
            _ => return Err("uses a term, an attribute or an unknown function".into()),
        }
        Ok(())
    }
}
