//! What is compared of a row and a member, to tell if they are one person.

use std::hash::{DefaultHasher, Hash, Hasher};

use super::damage::is_damaged;
use crate::club::details::Details;
use crate::club::member::Handle;
use crate::club::names::folded;
use crate::words::plain;

/// In a shorter name, one other letter makes another name.
const SHORTEST_MISSPELT: usize = 7;

/// A row or a member, as they are compared.
pub struct Likeness {
    /// Its letters and digits alone.
    pub(super) name: String,
    words: Vec<String>,
    pub(super) is_damaged: bool,
    born: Option<String>,
    email: Option<String>,
    /// Its digits alone.
    phone: Option<String>,
    /// A member's ID, or that which a row would be given; without a namesake's number.
    stem: String,
}

impl Likeness {
    pub fn new(name: &str, handle: Option<&str>, details: &Details) -> Self {
        let bare = plain(name).replace('\'', "");
        let words = bare.split(|sign: char| !sign.is_alphanumeric()).filter(|it| !it.is_empty());
        let words = Vec::from_iter(words.map(str::to_owned));
        let handle = handle.map_or_else(|| Handle::made_from(name, 1).key(), folded);
        let digits = |phone: &str| phone.replace(|sign: char| !sign.is_numeric(), "");
        Self {
            name: if words.is_empty() { bare } else { words.concat() },
            words,
            is_damaged: is_damaged(name),
            born: details.born.map(|born| born.to_string()),
            email: details.email.as_deref().map(folded),
            phone: details.phone.as_deref().map(digits),
            stem: handle.trim_end_matches(|sign: char| sign.is_ascii_digit()).to_owned(),
        }
    }

    pub(super) fn all(&self) -> Option<[Option<&str>; 4]> {
        let [born, email, phone] = self.details();
        Some([Some(&self.name), born, email, phone])
    }

    pub(super) fn details(&self) -> [Option<&str>; 3] {
        [&self.born, &self.email, &self.phone].map(Option::as_deref)
    }

    /// Whether both have each detail, and not the same.
    pub(super) fn differs_from(&self, other: &Self) -> [bool; 3] {
        let (own, others) = (self.details(), other.details());
        [0, 1, 2].map(|it| own[it].zip(others[it]).is_some_and(|(own, other)| own != other))
    }

    /// Two who share one of these may be one person. With each goes whether it holds only
    /// beside a damaged name.
    pub(super) fn clues(&self) -> Vec<(u64, bool)> {
        let mut sorted = self.words.clone();
        sorted.sort();
        let (first, last) = (self.words.first(), self.words.last());
        let mut clues = vec![clue(("name", &self.name))];
        clues.extend(first.map(|_| clue(("words", sorted))));
        let contacts = || [&self.email, &self.phone].into_iter().flatten();
        clues.extend(contacts().map(|contact| clue((contact, first))));
        if let Some(born) = &self.born {
            clues.extend(contacts().chain(&self.words).map(|other| clue((born, other))));
        }
        // Names with numbers, such as those of teams, differ on purpose.
        if !self.name.contains(char::is_numeric) && !self.words.is_empty() {
            clues.extend([clue(("ends", first, last)), clue(("stem", &self.stem))]);
            let letters = Vec::from_iter(self.name.chars());
            if letters.len() >= SHORTEST_MISSPELT {
                let without = |gap| letters.iter().enumerate().filter(move |(it, _)| *it != gap);
                let spelt = |gap| String::from_iter(without(gap).map(|(_, letter)| letter));
                clues.extend((0..=letters.len()).map(|gap| clue(("spelt", spelt(gap)))));
            }
        }
        let weak = self.details().into_iter().flatten().map(|detail| (clue(detail), true));
        clues.into_iter().map(|clue| (clue, false)).chain(weak).collect()
    }
}

fn clue(facts: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    facts.hash(&mut hasher);
    hasher.finish()
}
