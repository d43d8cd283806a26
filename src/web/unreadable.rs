//! Why a request cannot be read, in plain words. A member who typed 1.5 in a form sees them.
//!
//! The parsers give their reasons only as text, which names Rust's types.

use super::failure::Failure;
use crate::error::{Error, quoted};

/// Part of a parser's reason, and what the value must be instead.
const EXPECTATIONS: [(&str, &str); 13] = [
    ("expected u", "a whole number, neither negative nor too large"),
    ("expected i", "a whole number"),
    ("to a `i", "a whole number"),
    ("invalid digit", "a whole number, neither negative nor too large"),
    ("cannot parse integer", "a whole number"),
    ("number too ", "a number that is not so large"),
    ("number out of range", "a number that is not so large"),
    ("expected a string", "text"),
    ("expected a boolean", "true or false"),
    ("`true` or `false`", "true or false"),
    ("expected a sequence", "a list"),
    ("expected a map", "an object"),
    ("expected struct", "an object"),
];

pub fn unreadable(part: &str, cause: &str) -> Failure {
    let error = Error::invalid(format!("The request's {part} cannot be read: {cause}."));
    error.hint("Correct it, then try again.").into()
}

/// `rejection` is axum's, such as `Failed to …: rounds: invalid type: …, expected u64 at line 1 column 9`.
pub fn rejected(part: &str, rejection: &str) -> Failure {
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
    let cause = if reason.starts_with("missing field") {
        format!("{} is missing", first_quoted())
    } else if reason.starts_with("unknown field") {
        format!("{} is not one of its fields", first_quoted())
    } else if reason.starts_with("duplicate field") {
        format!("{} is given twice", first_quoted())
    } else if rejection.starts_with("Failed to parse") && !reason.starts_with("number") {
        format!("it is not well-formed JSON, at line {position}")
    } else if let Some((_, wanted)) =
        EXPECTATIONS.iter().find(|(sign, _)| expectation.contains(sign))
    {
        format!("{value} must be {wanted}")
    } else if let Some(wanted) = expectation.strip_prefix("expected ") {
        format!("{value} must be {}", wanted.replace('`', ""))
    } else {
        "it is not well-formed".to_owned()
    };
    unreadable(part, &cause)
}
