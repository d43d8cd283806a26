//! Why a request cannot be read, in plain words. A member who typed 1.5 in a form sees them.
//!
//! The parsers give their reasons only as text, which names Rust's types.

use super::failure::Failure;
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
#[derive(Debug)]
enum Kind {
    Count,
    Whole,
    Smaller,
    Text,
    Truth,
    List,
    Object,
}

/// Part of a parser's reason, and what the value must be instead.
const EXPECTATIONS: [(&str, Kind); 13] = [
    ("expected u", Kind::Count),
    ("expected i", Kind::Whole),
    ("to a `i", Kind::Whole),
    ("invalid digit", Kind::Count),
    ("cannot parse integer", Kind::Whole),
    ("number too ", Kind::Smaller),
    ("number out of range", Kind::Smaller),
    ("expected a string", Kind::Text),
    ("expected a boolean", Kind::Truth),
    ("`true` or `false`", Kind::Truth),
    ("expected a sequence", Kind::List),
    ("expected a map", Kind::Object),
    ("expected struct", Kind::Object),
];

impl From<Part> for Arg {
    fn from(part: Part) -> Self {
        Self::variant(part)
    }
}

pub fn unreadable(cause: Message) -> Failure {
    Error::invalid(cause).hint(msg!(correct_it)).into()
}

/// `rejection` is axum's, such as `Failed to …: rounds: invalid type: …, expected u64 at line 1 column 9`.
pub fn rejected(part: Part, rejection: &str) -> Failure {
    let account = rejection.split_once(": ").map_or(rejection, |(_, account)| account);
    let (field, reason) = match account.split_once(": ") {
        Some((field, reason)) if !field.contains(' ') => (Some(field), reason),
        _ => (None, account),
    };
    let (reason, position) = reason.rsplit_once(" at line ").unwrap_or((reason, "1"));
    let first_quoted = || quoted(reason.split('`').nth(1).unwrap_or_default());
    let value = field.map_or_else(first_quoted, quoted);
    // What was sent is quoted first, and may hold any of the words that are looked for.
    let expectation = reason.rfind("expected ").map_or(reason, |start| &reason[start..]);
    unreadable(if reason.starts_with("missing field") {
        msg!(field_missing, part, field = first_quoted())
    } else if reason.starts_with("unknown field") {
        msg!(field_unknown, part, field = first_quoted())
    } else if reason.starts_with("duplicate field") {
        msg!(field_twice, part, field = first_quoted())
    } else if rejection.starts_with("Failed to parse") && !reason.starts_with("number") {
        msg!(request_bad_json, part, line = position)
    } else if let Some((_, kind)) = EXPECTATIONS.iter().find(|(sign, _)| expectation.contains(sign))
    {
        msg!(field_of_wrong_kind, part, field = value, kind = Arg::variant(kind))
    } else if let Some(wanted) = expectation.strip_prefix("expected ") {
        msg!(field_not_as_wanted, part, field = value, wanted = wanted.replace('`', ""))
    } else {
        msg!(request_malformed, part)
    })
}
