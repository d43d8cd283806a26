//! What the club keeps on a member besides their ID and name.

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::names::{Field, free_text};
use crate::catalogue::{Arg, Language, Message};
use crate::error::{Error, Result, is_unprintable, quoted};

pub const MOST_GUARDIANS: usize = 8;
/// What mail servers take.
const MOST_EMAIL_BYTES: usize = 254;
const FEWEST_PHONE_DIGITS: usize = 3;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Details {
    pub email: Option<String>,
    pub phone: Option<String>,
    pub born: Option<NaiveDate>,
    pub language: Option<Language>,
}

/// What an edit can change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Detail {
    Name,
    Email,
    Phone,
    Born,
    Guardians,
    Language,
}

impl Detail {
    pub fn title(self) -> Message {
        msg!(detail_name, detail = Arg::variant(self))
    }
}

/// Checks one address, with no name around it.
pub fn email_address(typed: &str) -> Result<String> {
    let address = typed.trim();
    if address.len() > MOST_EMAIL_BYTES {
        let too_long = msg!(email_too_long, most = MOST_EMAIL_BYTES);
        return Err(Error::over_limit(too_long).hint(msg!(write_an_email_like)));
    }
    let is_foreign = |sign: char| {
        sign.is_whitespace() || is_unprintable(sign) || "@<>()[],;:\\\"".contains(sign)
    };
    let is_sound = |part: &str| !part.contains(is_foreign) && !part.split('.').any(str::is_empty);
    match address.split_once('@') {
        Some((name, domain)) if is_sound(name) && is_sound(domain) && domain.contains('.') => {
            Ok(address.to_owned())
        }
        _ => Err(Error::invalid(msg!(not_an_email, typed = quoted(address)))
            .hint(msg!(write_an_email_like))),
    }
}

/// A phone is kept as typed, with its zeros, spaces and any note such as `(evenings)`.
pub fn phone_number(typed: &str) -> Result<String> {
    let phone = free_text(Field::Phone, typed)?;
    if phone.chars().filter(|sign| sign.is_numeric()).count() < FEWEST_PHONE_DIGITS {
        let (typed, fewest) = (quoted(&phone), FEWEST_PHONE_DIGITS);
        return Err(Error::invalid(msg!(not_a_phone, typed, fewest)).hint(msg!(write_a_phone_like)));
    }
    Ok(phone)
}
