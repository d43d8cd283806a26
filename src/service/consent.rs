//! Saying first what a request would do that its maker may not expect.

use std::fmt::Debug;

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::catalogue::Message;
use crate::error::{Code, Error, Result};

/// So that a question can be read.
const MOST_SENTENCES: usize = 8;

#[derive(Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Option<String>", into = "Option<String>")]
pub enum Consent {
    /// There is nobody to ask: the request goes on, with warnings.
    #[default]
    Assumed,
    /// The request goes on if this is the answer to what it would ask, and else asks that.
    To(String),
}

impl From<Option<String>> for Consent {
    fn from(agreed: Option<String>) -> Self {
        agreed.map_or(Self::Assumed, Self::To)
    }
}

impl From<Consent> for Option<String> {
    fn from(consent: Consent) -> Self {
        match consent {
            Consent::Assumed => None,
            Consent::To(answer) => Some(answer),
        }
    }
}

/// Stands for these facts. A message counts by its ID and arguments, not by its words.
pub(super) fn digest(facts: impl IntoIterator<Item = impl Debug>) -> String {
    let mut digest = Sha256::new();
    facts.into_iter().for_each(|fact| digest.update(format!("{fact:?}")));
    hex::encode(&digest.finalize()[..8])
}

impl Consent {
    /// From someone who can be asked, and has not been yet.
    pub fn to_nothing() -> Self {
        Self::To(String::new())
    }

    pub fn is_assumed(&self) -> bool {
        *self == Self::Assumed
    }

    /// A yes to a question that `covers` put.
    pub fn to(question: &Error) -> Self {
        Self::To(question.answers.first().cloned().unwrap_or_default())
    }

    /// Takes what the request would do, in sentences, and gives those that nobody has seen.
    pub(super) fn covers(&self, mut surprises: Vec<Message>) -> Result<Vec<Message>> {
        let Self::To(agreed) = self else { return Ok(surprises) };
        let answer = digest(&surprises);
        if surprises.is_empty() || answer == *agreed {
            return Ok(Vec::new());
        }
        if surprises.len() > MOST_SENTENCES {
            let count = surprises.drain(MOST_SENTENCES..).count();
            surprises.push(msg!(consent_more, count));
        }
        let question = Error::new(Code::NeedsConfirmation, Message::lines(surprises));
        Err(Error { answers: vec![answer], ..question.hint(msg!(consent_agree)) })
    }
}
