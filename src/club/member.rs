use std::str::FromStr;

use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;
use utoipa::ToSchema;

use super::MemberId;
use super::names::{folded, is_invisible, is_path_step};
use super::time::Timestamp;
use crate::catalogue::Message;
use crate::error::{Code, Error, Result, quoted};
use crate::words::{choose, plain};

const MOST_ID_CHARACTERS: usize = 32;
/// Stored in the place of a name that was erased.
pub const FORMER_MEMBER: &str = "Former member";
pub const FORMER_GUEST: &str = "Former guest";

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
    pub fn must_be_admin(&self, refusal: Message) -> Result<()> {
        if self.admin { Ok(()) } else { Err(admins_only(refusal)) }
    }
}

pub fn admins_only(refusal: Message) -> Error {
    Error::forbidden(refusal).hint(msg!(ask_an_admin))
}

pub fn id_taken(handle: &Handle) -> Error {
    Error::new(Code::AlreadyExists, msg!(id_taken, id = quoted(handle.as_str())))
        .hint(msg!(choose_another_id))
}

/// What a list of members is sorted by.
#[derive(Clone, Copy, Default, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "lowercase")]
pub enum MemberOrder {
    #[default]
    Id,
    Name,
}

impl FromStr for MemberOrder {
    type Err = Error;

    fn from_str(typed: &str) -> Result<Self> {
        choose(typed, &[("id", Self::Id), ("name", Self::Name)], |typed| msg!(no_such_order, typed))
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
            msg!(id_is_a_path_step, typed = quoted(&handle.0))
        } else if is_invisible(&handle.0) {
            msg!(id_invisible)
        } else {
            return Ok(handle);
        };
        Err(Error::invalid(fault).hint(msg!(add_a_letter)))
    }

    /// A readable ID, such as `anna.maria.rossi`. From 2 on, `number` tells namesakes apart.
    pub fn made_from(name: &str, number: usize) -> Self {
        let bare = plain(name).replace('\'', "");
        let is_a_gap = |letter: char| !letter.is_alphanumeric() && !is_combining_mark(letter);
        let words: Vec<&str> = bare.split(is_a_gap).filter(|word| !word.is_empty()).collect();
        let ending = if number > 1 { number.to_string() } else { String::new() };
        let room = MOST_ID_CHARACTERS - ending.len();
        let stem = match (words.join("."), &words[..]) {
            (all, [first, .., last]) if all.chars().count() > room => format!("{first}.{last}"),
            (all, _) => all,
        };
        let stem: String = stem.chars().take(room).collect();
        let stem = stem.trim_end_matches('.');
        let whole = Self::new(stem).and_then(|_| Self::new(&format!("{stem}{ending}")));
        whole.unwrap_or_else(|_| Self(format!("m{number}")))
    }

    /// For finding a member, who may have an ID that a new one could not take.
    pub fn existing(typed: &str) -> Result<Self> {
        let most = MOST_ID_CHARACTERS;
        let handle: String = typed.trim().nfc().take(MOST_ID_CHARACTERS + 1).collect();
        // Many scripts spell their letters with marks that have no composed form.
        let is_allowed = |(place, letter): &(usize, char)| {
            letter.is_alphanumeric()
                || "._-".contains(*letter)
                || (*place > 0 && is_combining_mark(*letter))
        };
        let fault = if handle.is_empty() {
            msg!(id_empty)
        } else if handle.chars().count() > MOST_ID_CHARACTERS {
            msg!(id_too_long, typed = quoted(typed), most)
        } else if let Some((_, letter)) = handle.char_indices().find(|letter| !is_allowed(letter)) {
            msg!(id_bad_letter, typed = quoted(typed), letter = quoted(&letter.to_string()))
        } else {
            return Ok(Self(handle));
        };
        Err(Error::invalid(fault).hint(msg!(id_rule, most)))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    pub fn key(&self) -> String {
        folded(&self.0)
    }
}
