//! Names and other free text.

use caseless::Caseless;
use unicode_normalization::UnicodeNormalization;

use crate::error::{Error, Result, is_unprintable, quoted};

pub const MOST_TEXT_CHARACTERS: usize = 100;

/// Checks free text, and drops the spaces around it. `what` starts a sentence: "A name".
pub fn free_text(what: &str, typed: &str) -> Result<String> {
    let text = typed.trim_matches(|space: char| space.is_whitespace() && !space.is_control());
    let rule = || format!("Use 1 to {MOST_TEXT_CHARACTERS} ordinary characters.");
    if text.is_empty() {
        Err(Error::invalid(format!("{what} cannot be empty.")).hint(rule()))
    } else if text.chars().nth(MOST_TEXT_CHARACTERS).is_some() {
        Err(Error::over_limit(format!("{what} is at most {MOST_TEXT_CHARACTERS} characters long."))
            .hint("Shorten it."))
    } else if text.chars().any(is_unprintable) {
        Err(Error::invalid(format!(
            "{what} cannot hold control characters, as {} does.",
            quoted(text)
        ))
        .hint(rule()))
    } else {
        Ok(text.to_owned())
    }
}

/// The same for texts that differ only in case or Unicode normal form. It is stored, as a key.
pub fn folded(text: &str) -> String {
    text.nfd().default_case_fold().nfkd().default_case_fold().nfkc().collect()
}
