//! Something to say, not yet put into words.

use chrono::{DateTime, FixedOffset, NaiveDate};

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

#[derive(Clone, Debug, PartialEq)]
pub struct Message(pub(super) Content);

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Content {
    Keyed(&'static Key, Vec<(&'static str, Arg)>),
    Verbatim(String),
    Fact(Box<Arg>),
    /// With what goes between them.
    Several(Vec<Message>, char),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Arg {
    /// Shown as it is: a name, a code, or a number to type back. It can select a variant.
    Text(String),
    /// Its thousands are grouped, and it selects a plural form.
    Count(i64),
    /// With this many digits after the point.
    Decimal(f64, u8),
    /// Like `-1234.50`, which English shows as it is.
    Figure(String),
    /// A figure, and its currency's code.
    Money(String, String),
    Time(DateTime<FixedOffset>),
    Date(NaiveDate),
    /// With the month's whole name.
    DateInWords(NaiveDate),
    WeekdayOf(NaiveDate),
    Message(Box<Message>),
    /// `a, b and c`.
    All(Vec<Arg>),
    /// `a, b or c`.
    Any(Vec<Arg>),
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

    /// One that needs no words around it.
    pub fn of_fact(fact: Arg) -> Self {
        Self(Content::Fact(Box::new(fact)))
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
            Content::Verbatim(_) | Content::Fact(_) => {}
        }
    }
}
