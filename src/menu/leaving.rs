//! Leaving the club.

use super::Choice;

pub(super) const CHOICES: &[Choice] = &[];
