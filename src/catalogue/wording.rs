//! Putting a message into words. A file of the catalogue is parsed when it is first needed.

use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use super::language::LANGUAGES;
use super::message::Content;
use super::pseudo::pseudo_language;
use super::{Arg, Key, Language, Message, cldr};

const FILES: usize = LANGUAGES[0].1.len();
const HELP_FILE: usize = 0;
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
            Content::Fact(fact) => fact.worded(audience),
            Content::Several(parts, gap) => {
                Vec::from_iter(parts.iter().map(|part| part.worded(audience)))
                    .join(&gap.to_string())
            }
        }
    }
}

impl Message {
    /// The words that it lists, in every language. What is typed never depends on the locale.
    pub fn words_to_type(&self) -> Vec<String> {
        let lists = Vec::from_iter(Language::all().map(|it| it.speak(|| self.for_terminal())));
        lists.iter().flat_map(|list| list.split_whitespace()).map(str::to_owned).collect()
    }
}

impl Language {
    /// As those who speak it call it.
    pub fn name(self) -> String {
        self.speak(|| msg!(language_name).for_terminal())
    }
}

fn bundle(language: Language, file: usize) -> &'static Bundle {
    static BUNDLES: [[OnceLock<Bundle>; FILES]; LANGUAGES.len()] =
        [const { [const { OnceLock::new() }; FILES] }; LANGUAGES.len()];
    BUNDLES[language.0][file].get_or_init(|| parsed(language, LANGUAGES[language.0].1[file]))
}

/// In English if the current language lacks it, so that half a translation can be tried.
fn in_some_language(
    file: usize,
    word: impl Fn(&'static Bundle) -> Option<String>,
) -> Option<String> {
    word(bundle(Language::current(), file)).or_else(|| word(bundle(Language::ENGLISH, file)))
}

fn from_catalogue(key: &Key, arguments: &[(&str, Arg)], audience: Audience) -> String {
    let values: FluentArgs =
        arguments.iter().map(|(name, argument)| (*name, argument.value(audience))).collect();
    let words = in_some_language(key.file, |bundle| {
        let message = bundle.get_message(key.id)?;
        let special = message.get_attribute("terminal").filter(|_| audience == Audience::Terminal);
        let pattern = special.map(|special| special.value()).or(message.value())?;
        Some(bundle.format_pattern(pattern, Some(&values), &mut Vec::new()).into_owned())
    });
    // The build has checked the English file, the message and its arguments.
    words.unwrap_or_else(|| key.id.to_owned())
}

/// A command's help, or that of one of its arguments. These are found by name, and a test checks
/// that none is missing.
pub fn help_text(id: &str, attribute: Option<&str>) -> Option<String> {
    in_some_language(HELP_FILE, |help| {
        let message = help.get_message(id)?;
        let pattern =
            attribute.map_or(message.value(), |name| Some(message.get_attribute(name)?.value()));
        Some(help.format_pattern(pattern?, None, &mut Vec::new()).into_owned())
    })
}

fn parsed(language: Language, source: &str) -> Bundle {
    let mut bundle = Bundle::new_concurrent(language.code().parse().into_iter().collect());
    // Terminals would show the marks that isolate an argument, and scripts would trip on them.
    bundle.set_use_isolating(false);
    bundle.set_transform(pseudo_language());
    bundle.set_formatter(Some(|value, _| match value {
        FluentValue::Number(number) => Some(cldr::number(&number.value.to_string())),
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
    pub fn for_terminal(&self) -> String {
        self.worded(Audience::Terminal)
    }

    fn worded(&self, audience: Audience) -> String {
        let each = |items: &[Self]| Vec::from_iter(items.iter().map(|item| item.worded(audience)));
        match self {
            Self::Text(text) => text.clone(),
            Self::Message(message) => message.worded(audience),
            Self::Count(count) => cldr::number(&count.to_string()),
            Self::Decimal(number, digits) => {
                cldr::number(&format!("{number:.*}", usize::from(*digits)))
            }
            Self::Figure(digits) => cldr::figure(digits),
            Self::Money(digits, currency) => cldr::money(digits, currency),
            Self::Time(time) => {
                let (date, clock) = (time.date_naive(), time.format("%H:%M").to_string());
                msg!(moment, weekday = cldr::short_weekday(date), date, clock).worded(audience)
            }
            Self::Date(date) => cldr::date(*date),
            Self::DateInWords(date) => cldr::date_in_words(*date),
            Self::WeekdayOf(date) => cldr::weekday(*date),
            Self::All(items) => cldr::all_of(&each(items)),
            Self::Any(items) => cldr::any_of(&each(items)),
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

/// For a phrase that starts a sentence.
fn capitalised(phrase: &str) -> String {
    let mut letters = phrase.chars();
    letters.next().map(|first| first.to_uppercase().chain(letters).collect()).unwrap_or_default()
}
