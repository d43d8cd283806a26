//! Why a request cannot be read.

use std::fmt::{self, Display};

use serde::de;

use crate::catalogue::{Arg, Message};
use crate::error::{Error, quoted};

/// Of a request.
#[derive(Clone, Copy, Debug)]
pub enum Part {
    Body,
    Path,
    Query,
}

/// What a value must be.
#[derive(Clone, Copy, Debug)]
pub enum Kind {
    Count,
    Whole,
    Text,
    Truth,
    List,
    Object,
    AsDescribed,
}

#[derive(Debug)]
pub enum Fault {
    BadJson {
        line: usize,
    },
    Missing(&'static str),
    Unknown(String),
    Twice(&'static str),
    WrongKind {
        field: String,
        kind: Kind,
    },
    NotAmong {
        field: String,
        choices: &'static [&'static str],
    },
    /// A type's own refusal. Its `expecting` may name a variant of `field_of_wrong_kind`.
    Refused {
        field: Option<String>,
        expecting: String,
    },
}

impl From<Part> for Arg {
    fn from(part: Part) -> Self {
        Self::variant(part)
    }
}

pub fn unreadable(cause: Message) -> Error {
    Error::invalid(cause).hint(msg!(correct_it))
}

impl Fault {
    /// Names the field, unless one within it is named.
    pub fn of_field(mut self, name: &str) -> Self {
        if let Self::Refused { field, .. } = &mut self {
            field.get_or_insert_with(|| name.to_owned());
        }
        self
    }

    pub fn in_the(self, part: Part) -> Error {
        unreadable(match self {
            Self::BadJson { line } => msg!(request_bad_json, part, line),
            Self::Missing(field) => msg!(field_missing, part, field = quoted(field)),
            Self::Unknown(field) => msg!(field_unknown, part, field = quoted(&field)),
            Self::Twice(field) => msg!(field_twice, part, field = quoted(field)),
            Self::WrongKind { field, kind } => {
                msg!(field_of_wrong_kind, part, field = quoted(&field), kind = Arg::variant(kind))
            }
            Self::NotAmong { field, choices } => {
                let choices = Arg::any(choices.iter().copied());
                msg!(field_not_among, part, field = quoted(&field), choices)
            }
            Self::Refused { field: Some(field), expecting } => {
                msg!(field_of_wrong_kind, part, field = quoted(&field), kind = expecting)
            }
            Self::Refused { field: None, .. } => msg!(request_malformed, part),
        })
    }
}

impl de::Error for Fault {
    fn custom<T: Display>(expecting: T) -> Self {
        Self::Refused { field: None, expecting: expecting.to_string() }
    }

    fn missing_field(field: &'static str) -> Self {
        Self::Missing(field)
    }

    fn unknown_field(field: &str, _: &'static [&'static str]) -> Self {
        Self::Unknown(field.to_owned())
    }

    fn duplicate_field(field: &'static str) -> Self {
        Self::Twice(field)
    }
}

impl std::error::Error for Fault {}

/// serde asks for this, and nobody reads it.
impl Display for Fault {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{self:?}")
    }
}
