//! What a club knows of its reader's language.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::Club;
use crate::catalogue::Language;
use crate::club::login::Token;
use crate::error::Result;

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct ChosenLanguages {
    /// That of whoever is logged in.
    pub member: Option<Language>,
    pub club: Option<Language>,
}

impl ChosenLanguages {
    /// For a reader whose browser or system is in `devices`.
    pub fn settled(self, devices: Option<Language>) -> Language {
        self.member.or(devices).or(self.club).unwrap_or_default()
    }
}

impl Club {
    /// A login that has ended counts as none.
    pub fn chosen_languages(&self, token: Option<&Token>) -> Result<ChosenLanguages> {
        self.read(|tx| {
            let member = token.map_or(Ok(None), |token| tx.language_of_login(token))?;
            Ok(ChosenLanguages { member, club: tx.clubs_language()? })
        })
    }
}
