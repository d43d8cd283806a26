//! Saying first what a request would do that its maker may not expect.

use serde::Deserialize;

use crate::error::{Code, Error, Result};
use crate::words::grouped;

/// So that a question can be read, and sent back in a request.
const MOST_SENTENCES: usize = 8;

#[derive(Clone, Default, PartialEq, Eq, Deserialize)]
#[serde(from = "Option<String>")]
pub enum Consent {
    /// There is nobody to ask: the request goes on, with warnings.
    #[default]
    Assumed,
    /// The request goes on if this is just what it would ask, and else asks that.
    To(String),
}

impl From<Option<String>> for Consent {
    fn from(agreed: Option<String>) -> Self {
        agreed.map_or(Self::Assumed, Self::To)
    }
}

impl Consent {
    /// From someone who can be asked, and has not been yet.
    pub fn to_nothing() -> Self {
        Self::To(String::new())
    }

    /// Takes what the request would do, in sentences, and gives those that nobody has seen.
    pub(super) fn covers(&self, surprises: Vec<String>) -> Result<Vec<String>> {
        let Self::To(agreed) = self else { return Ok(surprises) };
        let mut question = surprises[..surprises.len().min(MOST_SENTENCES)].join("\n");
        if surprises.len() > MOST_SENTENCES {
            let more = grouped(surprises.len() - MOST_SENTENCES);
            question.push_str(&format!("\nThe same goes for {more} more."));
        }
        if question.is_empty() || question == *agreed {
            return Ok(Vec::new());
        }
        Err(Error::new(Code::NeedsConfirmation, question)
            .hint("Nothing has changed yet. Agree to this to go on."))
    }
}
