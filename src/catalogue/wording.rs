//! Putting a message into words. A file of the catalogue is parsed when it is first needed.

use std::borrow::Cow;
use std::sync::{LazyLock, OnceLock};

use chrono::{DateTime, Datelike, FixedOffset};
use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use super::message::Content;
use super::numbers::grouped;
use super::{Arg, Key, Message};

const SOURCES: &[&str] = include!(concat!(env!("OUT_DIR"), "/sources.rs"));
/// Fluent holds numbers as floats, which are exact up to here.
const LARGEST_EXACT: u64 = 1 << 53;

type Bundle = FluentBundle<FluentResource>;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Audience {
    /// Gets a message's `.terminal` form if it has one, which may name a command or a flag.
    Terminal,
    Web,
}

impl Message {
    pub fn for_terminal(&self) -> String {
        self.worded(Audience::Terminal)
    }

    pub fn worded(&self, audience: Audience) -> String {
        match &self.0 {
            Content::Keyed(key, arguments) => from_catalogue(key, arguments, audience),
            Content::Verbatim(text) => text.clone(),
            Content::Several(parts, gap) => {
                Vec::from_iter(parts.iter().map(|part| part.worded(audience)))
                    .join(&gap.to_string())
            }
        }
    }
}

fn from_catalogue(key: &Key, arguments: &[(&str, Arg)], audience: Audience) -> String {
    static BUNDLES: [OnceLock<Bundle>; SOURCES.len()] = [const { OnceLock::new() }; SOURCES.len()];
    let bundle = BUNDLES[key.file].get_or_init(|| parsed(SOURCES[key.file]));
    let pattern = bundle.get_message(key.id).and_then(|message| {
        let special = message.get_attribute("terminal").filter(|_| audience == Audience::Terminal);
        special.map(|special| special.value()).or(message.value())
    });
    // The build has checked the file, the message and its arguments.
    let Some(pattern) = pattern else { return key.id.to_owned() };
    let values: FluentArgs =
        arguments.iter().map(|(name, argument)| (*name, argument.value(audience))).collect();
    bundle.format_pattern(pattern, Some(&values), &mut Vec::new()).into_owned()
}

/// A command's help, or that of one of its arguments. These are found by name, and a test checks
/// that none is missing.
pub fn help_text(id: &str, attribute: Option<&str>) -> Option<String> {
    static HELP: LazyLock<Bundle> =
        LazyLock::new(|| parsed(include_str!("../../locales/en/terminal/help.ftl")));
    let message = HELP.get_message(id)?;
    let pattern =
        attribute.map_or(message.value(), |name| Some(message.get_attribute(name)?.value()));
    Some(HELP.format_pattern(pattern?, None, &mut Vec::new()).into_owned())
}

fn parsed(source: &str) -> Bundle {
    let mut bundle = Bundle::new_concurrent("en".parse().into_iter().collect());
    // Terminals would show the marks that isolate an argument, and scripts would trip on them.
    bundle.set_use_isolating(false);
    bundle.set_transform(pseudo_language());
    bundle.set_formatter(Some(|value, _| match value {
        FluentValue::Number(number) => Some(grouped(number.value)),
        _ => None,
    }));
    let _ = bundle.add_function("CAPITALISED", |given, _| match given {
        [FluentValue::String(phrase)] => capitalised(phrase).into(),
        _ => FluentValue::Error,
    });
    bundle.add_resource_overriding(
        FluentResource::try_new(source.to_owned()).unwrap_or_else(|(readable, _)| readable),
    );
    bundle
}

impl Arg {
    /// By itself, as in a cell of a table.
    pub fn worded(&self, audience: Audience) -> String {
        match self {
            Self::Text(text) => text.clone(),
            Self::Count(count) => grouped(count),
            Self::Decimal(number, digits) => grouped(format!("{number:.*}", usize::from(*digits))),
            Self::Time(time) => moment(*time).worded(audience),
            Self::Message(message) => message.worded(audience),
            Self::All(items) => listed(items, audience, |rest, last| msg!(list_all, rest, last)),
            Self::Any(items) => listed(items, audience, |rest, last| msg!(list_any, rest, last)),
        }
    }

    fn value(&self, audience: Audience) -> FluentValue<'_> {
        match self {
            Self::Text(text) => text.as_str().into(),
            Self::Count(count) if count.unsigned_abs() <= LARGEST_EXACT => (*count).into(),
            _ => self.worded(audience).into(),
        }
    }
}

fn moment(time: DateTime<FixedOffset>) -> Message {
    let (date, clock) = (time.format("%Y-%m-%d").to_string(), time.format("%H:%M").to_string());
    msg!(moment, weekday = Arg::variant(time.weekday()), date, clock)
}

fn listed(items: &[Arg], audience: Audience, end: fn(String, &Arg) -> Message) -> String {
    match items {
        [] => String::new(),
        [only] => only.worded(audience),
        [rest @ .., last] => {
            let rest = Vec::from_iter(rest.iter().map(|item| item.worded(audience)));
            end(rest.join(&msg!(list_gap).worded(audience)), last).worded(audience)
        }
    }
}

/// For a phrase that starts a sentence.
fn capitalised(phrase: &str) -> String {
    let mut letters = phrase.chars();
    letters.next().map(|first| first.to_uppercase().chain(letters).collect()).unwrap_or_default()
}

/// With `CIRCOLO_PSEUDO_LANGUAGE` set, every letter of the catalogue takes a look-alike's place,
/// so that a test can find the words that bypass it.
pub fn pseudo_language() -> Option<fn(&str) -> Cow<'_, str>> {
    static IS_ON: LazyLock<bool> = LazyLock::new(|| {
        std::env::var_os("CIRCOLO_PSEUDO_LANGUAGE").is_some_and(|it| !it.is_empty())
    });
    const PLAIN: &str = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
    const ODD: &str = "áƀçđéƒĝĥíĵķĺḿñóṕɋŕśţúṽŵẋýžÁƁÇĐÉƑĜĤÍĴĶĹḾÑÓṔɊŔŚŢÚṼŴẊÝŽ";
    fn disguised(text: &str) -> Cow<'_, str> {
        let odd = |letter| PLAIN.find(letter).and_then(|at| ODD.chars().nth(at)).unwrap_or(letter);
        text.chars().map(odd).collect()
    }
    IS_ON.then_some(disguised)
}
