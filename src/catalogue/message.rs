//! Something to say, not yet put into words.

use serde::{Deserialize, Deserializer, Serialize, Serializer};
use utoipa::openapi::{RefOr, Schema};
use utoipa::{PartialSchema, ToSchema};

use super::{Arg, Audience};

/// Names a message of the catalogue.
#[derive(Debug, PartialEq)]
pub struct Key {
    pub(super) id: &'static str,
    pub(super) file: usize,
    pub(super) arguments: &'static [&'static str],
}

impl Key {
    /// Whether these are its arguments, in any order.
    pub const fn takes(&self, given: &[&str]) -> bool {
        let mut index = 0;
        while index < self.arguments.len() && is_among(self.arguments[index], given) {
            index += 1;
        }
        index == self.arguments.len() && index == given.len()
    }
}

const fn is_among(name: &str, names: &[&str]) -> bool {
    match names {
        [] => false,
        [first, rest @ ..] => first.eq_ignore_ascii_case(name) || is_among(name, rest),
    }
}

/// In JSON it is a string, in the words that the web uses.
#[derive(Clone, Debug, PartialEq)]
pub struct Message(pub(super) Content);

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Content {
    Keyed(&'static Key, Vec<(&'static str, Arg)>),
    Verbatim(String),
    /// With what goes between them.
    Several(Vec<Message>, char),
}

impl Message {
    /// Use `msg!`.
    pub const fn plain(key: &'static Key) -> Self {
        Self::with(key, Vec::new())
    }

    /// Use `msg!`.
    pub const fn with(key: &'static Key, arguments: Vec<(&'static str, Arg)>) -> Self {
        Self(Content::Keyed(key, arguments))
    }

    /// Words that were chosen elsewhere: by a server, by the system, or by format 1.
    pub fn verbatim(text: impl Into<String>) -> Self {
        Self(Content::Verbatim(text.into()))
    }

    /// Whole sentences, one after the other.
    pub fn sentences(sentences: impl IntoIterator<Item = Self>) -> Self {
        Self(Content::Several(sentences.into_iter().collect(), ' '))
    }

    pub fn lines(lines: impl IntoIterator<Item = Self>) -> Self {
        Self(Content::Several(lines.into_iter().collect(), '\n'))
    }

    /// Gives the argument `name` a new value, here and in the messages within this one.
    pub fn replace_argument(&mut self, name: &str, value: &Arg) {
        match &mut self.0 {
            Content::Keyed(_, arguments) => {
                for (found, argument) in arguments {
                    match argument {
                        _ if *found == name => *argument = value.clone(),
                        Arg::Message(inner) => inner.replace_argument(name, value),
                        _ => {}
                    }
                }
            }
            Content::Several(parts, _) => {
                parts.iter_mut().for_each(|part| part.replace_argument(name, value));
            }
            Content::Verbatim(_) => {}
        }
    }

    pub fn for_terminal(&self) -> String {
        self.worded(Audience::Terminal)
    }
}

impl Serialize for Message {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.worded(Audience::Web))
    }
}

impl<'de> Deserialize<'de> for Message {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer).map(Self::verbatim)
    }
}

impl PartialSchema for Message {
    fn schema() -> RefOr<Schema> {
        String::schema()
    }
}

impl ToSchema for Message {}

// TRANSITIONAL: these three go once every sentence is in the catalogue.
impl std::fmt::Display for Message {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        out.write_str(&self.for_terminal())
    }
}

impl From<String> for Message {
    fn from(text: String) -> Self {
        Self::verbatim(text)
    }
}

impl From<&str> for Message {
    fn from(text: &str) -> Self {
        Self::verbatim(text)
    }
}
