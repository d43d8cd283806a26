use std::str::FromStr;

use serde::Deserialize;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;
use utoipa::ToSchema;

use super::MemberId;
use super::names::{folded, is_invisible, is_path_step};
use super::time::Timestamp;
use crate::error::{Error, Result, quoted};
use crate::words::choose;

const MOST_ID_CHARACTERS: usize = 32;

#[derive(Clone, Debug)]
pub struct Member {
    pub id: MemberId,
    /// What members call their ID.
    pub handle: String,
    pub name: String,
    pub admin: bool,
    pub has_password: bool,
    pub joined_at: Timestamp,
    pub removed: bool,
}

impl Member {
    /// `to` finishes the sentence "Only an admin may …".
    pub fn must_be_admin(&self, to: &str) -> Result<()> {
        if self.admin {
            return Ok(());
        }
        Err(Error::forbidden(format!("Only an admin may {to}."))
            .hint("Ask one of the club's admins."))
    }
}

/// What a list of members is sorted by.
#[derive(Clone, Copy, Default, Deserialize, ToSchema)]
#[serde(rename_all = "lowercase")]
pub enum MemberOrder {
    #[default]
    Id,
    Name,
}

impl FromStr for MemberOrder {
    type Err = Error;

    fn from_str(typed: &str) -> Result<Self> {
        choose("order", typed, &[("id", Self::Id), ("name", Self::Name)])
    }
}

/// A well-formed member ID.
#[derive(Clone, Debug)]
pub struct Handle(String);

impl Handle {
    /// For a new member.
    pub fn new(typed: &str) -> Result<Self> {
        let handle = Self::existing(typed)?;
        let fault = if is_path_step(&handle.0) {
            format!("An ID cannot be {}.", quoted(&handle.0))
        } else if is_invisible(&handle.0) {
            "An ID cannot be made of invisible characters alone.".to_owned()
        } else {
            return Ok(handle);
        };
        Err(Error::invalid(fault).hint("Add a letter or a digit."))
    }

    /// For finding a member, who may have an ID that a new one could not take.
    pub fn existing(typed: &str) -> Result<Self> {
        let rule = || {
            format!(
                "An ID is 1 to {MOST_ID_CHARACTERS} letters, digits, dots, underscores or hyphens."
            )
        };
        let handle: String = typed.trim().nfc().take(MOST_ID_CHARACTERS + 1).collect();
        // Many scripts spell their letters with marks that have no composed form.
        let is_allowed = |(place, letter): &(usize, char)| {
            letter.is_alphanumeric()
                || "._-".contains(*letter)
                || (*place > 0 && is_combining_mark(*letter))
        };
        let fault = if handle.is_empty() {
            "The ID is empty.".to_owned()
        } else if handle.chars().count() > MOST_ID_CHARACTERS {
            format!("The ID {} is longer than {MOST_ID_CHARACTERS} characters.", quoted(typed))
        } else if let Some((_, letter)) = handle.char_indices().find(|letter| !is_allowed(letter)) {
            format!("The ID {} cannot hold {}.", quoted(typed), quoted(&letter.to_string()))
        } else {
            return Ok(Self(handle));
        };
        Err(Error::invalid(fault).hint(rule()))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    pub fn key(&self) -> String {
        folded(&self.0)
    }
}
