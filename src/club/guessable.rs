//! Passwords that an intruder would try first.

use passwords::analyzer::is_common_password;

use super::password::FEWEST_CHARACTERS;
use crate::catalogue::{Arg, Message};
use crate::error::Error;
use crate::words::plain;

const LONGEST_PATTERN: usize = 4;
/// Enough for a year and a mark.
const MOST_DECORATIONS: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Guessable {
    Common,
    Repetitive,
    OwnName,
}

impl Guessable {
    /// `names` are the member's ID and name, as far as they are known.
    pub fn find(password: &str, names: &[&str]) -> Option<Self> {
        Self::for_anyone(password).or_else(|| Self::by_name(password, names))
    }

    /// Reads a long list, so it is no work for a transaction.
    pub fn for_anyone(password: &str) -> Option<Self> {
        let simple = plain(password.trim());
        let stem = simple.trim_end_matches(|letter: char| !letter.is_alphabetic());
        let is_decorated = stem.len() >= FEWEST_CHARACTERS
            && (1..=MOST_DECORATIONS).contains(&(simple.len() - stem.len()));
        if is_common_password(&simple)
            || (simple != password && is_common_password(password))
            || (is_decorated && is_common_password(stem))
        {
            return Some(Self::Common);
        }
        let letters = Vec::from_iter(simple.chars());
        let repeats = |length| letters.iter().zip(letters.iter().skip(length)).all(|(a, b)| a == b);
        (1..=LONGEST_PATTERN).any(repeats).then_some(Self::Repetitive)
    }

    /// Whether little but a number or punctuation is left once the words of `names` are taken out.
    pub fn by_name(password: &str, names: &[&str]) -> Option<Self> {
        let names = plain(&names.join(" "));
        let mut words = Vec::from_iter(names.split(|letter: char| !letter.is_alphanumeric()));
        words.sort_by_key(|word| std::cmp::Reverse(word.len()));
        let whole = plain(password).replace(|letter: char| !letter.is_alphanumeric(), "");
        let rest = words.iter().fold(whole.clone(), |rest, word| rest.replace(word, ""));
        let is_little = rest.len() < FEWEST_CHARACTERS && !rest.contains(char::is_alphabetic);
        (rest != whole && is_little).then_some(Self::OwnName)
    }

    pub fn refusal(self) -> Error {
        Error::invalid(msg!(password_is_guessable, why = Arg::variant(self)))
            .hint(msg!(choose_another_password))
    }

    pub fn warning(self) -> Message {
        let fault = msg!(password_is_guessable, why = Arg::variant(self));
        Message::sentences([fault, msg!(password_is_set_all_the_same)])
    }
}

#[cfg(test)]
mod tests {
    use super::Guessable::{self, Common, OwnName, Repetitive};

    #[test]
    fn only_what_an_intruder_would_try_first_is_guessable() {
        for (password, expected) in [
            ("password", Some(Common)),
            ("PassWord", Some(Common)),
            ("ｐａｓｓｗｏｒｄ", Some(Common)),
            ("Sunshine2027!", Some(Common)),
            ("!QAZ2wsx", Some(Common)),
            ("1234567890", Some(Common)),
            ("xoxxoxxoxxox", Some(Repetitive)),
            ("          ", Some(Repetitive)),
            ("Zoë Müller", Some(OwnName)),
            ("mullerzoe1950!", Some(OwnName)),
            ("zm.42-zm.42", Some(OwnName)),
            ("zoe rides the bus", None),
            ("zoe 8305 1192 7746", None),
            ("83051192", None),
            ("sunshine over tivoli", None),
            ("버스 타고 바다로 가자", None),
        ] {
            assert_eq!(Guessable::find(password, &["zm.42", "Zoë Müller"]), expected, "{password}");
        }
    }
}
