use std::path::Path;

use crate::error::{Error, Result, quoted};

/// The system would take `https://host/club.db` for a file in a folder called `https:`.
pub fn must_not_be_a_url(path: &Path) -> Result<()> {
    let typed = path.to_string_lossy();
    // One letter before the colon is a drive.
    let is_scheme = |start: &str| {
        start.len() > 1
            && start.starts_with(|letter: char| letter.is_ascii_alphabetic())
            && start.chars().all(|letter| letter.is_ascii_alphanumeric() || "+-.".contains(letter))
    };
    if !typed.trim_start().split_once("://").is_some_and(|(start, _)| is_scheme(start)) {
        return Ok(());
    }
    Err(Error::invalid(msg!(path_is_a_url, typed = quoted(&typed))).hint(msg!(give_a_local_path)))
}
