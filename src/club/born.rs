//! Dates of birth.

use chrono::NaiveDate;

use crate::error::{Error, Result, quoted};

/// Reads a date that was typed by itself.
pub fn birth_date(typed: &str, today: NaiveDate) -> Result<NaiveDate> {
    typed.trim().parse().ok().filter(|date| *date <= today).ok_or_else(|| {
        Error::invalid(msg!(not_a_birth_date, typed = quoted(typed)))
            .hint(msg!(write_a_birth_date_like))
    })
}
