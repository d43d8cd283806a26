//! Finding who the rows with no ID are. The outcome does not depend on the order of the rows.

use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};

use super::damage::is_damaged;
use crate::club::details::Details;
use crate::club::member::Handle;
use crate::club::names::folded;
use crate::words::plain;

const MOST_CANDIDATES: usize = 5;
/// For one clue, so that thousands of namesakes cost no more than a few.
const MOST_FOLLOWED: usize = 20;
/// In a shorter name, one other letter makes another name.
const SHORTEST_MISSPELT: usize = 7;

/// A row or a member, as they are compared.
pub struct Likeness {
    /// Its letters and digits alone.
    name: String,
    words: Vec<String>,
    is_damaged: bool,
    born: Option<String>,
    email: Option<String>,
    /// Its digits alone.
    phone: Option<String>,
    /// A member's ID, or that which a row would be given; without a namesake's number.
    stem: String,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Verdict {
    New,
    /// The member at this place.
    Is(usize),
    /// One of the members at these places, or someone new.
    MayBe(Vec<usize>),
    /// The row at this place says just the same.
    Repeats(usize),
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

    fn all(&self) -> Option<[Option<&str>; 4]> {
        let [born, email, phone] = self.details();
        Some([Some(&self.name), born, email, phone])
    }

    fn details(&self) -> [Option<&str>; 3] {
        [&self.born, &self.email, &self.phone].map(Option::as_deref)
    }

    /// Whether both have each detail, and not the same.
    fn differs_from(&self, other: &Self) -> [bool; 3] {
        let (own, others) = (self.details(), other.details());
        [0, 1, 2].map(|it| own[it].zip(others[it]).is_some_and(|(own, other)| own != other))
    }

    /// Two who share one of these may be one person. With each goes whether it holds only
    /// beside a damaged name.
    fn clues(&self) -> Vec<(u64, bool)> {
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

struct Pairing<'a> {
    rows: &'a [Likeness],
    members: &'a [Likeness],
    verdicts: Vec<Option<Verdict>>,
    is_taken: Vec<bool>,
}

/// A row that `is_new` is matched only with a member who is just like it, so that adding it can
/// be repeated. Of members who are just alike, the first is taken first.
pub fn identify(rows: &[Likeness], is_new: &[bool], members: &[Likeness]) -> Vec<Verdict> {
    let (verdicts, is_taken) = (vec![None; rows.len()], vec![false; members.len()]);
    let mut pairing = Pairing { rows, members, verdicts, is_taken };
    for (rows, members) in pairing.groups(Likeness::all) {
        rows.iter().zip(&members).for_each(|(row, member)| pairing.pair(*row, *member));
        for (place, &row) in rows.iter().enumerate().skip(members.len()) {
            let repeat = (place > 0).then_some(Verdict::Repeats(rows[0]));
            pairing.verdicts[row] = is_new[row].then_some(Verdict::New).or(repeat);
        }
    }
    for detail in 0..3 {
        pairing.pair_the_only_ones(|it| Some((&it.name, it.details()[detail]?)), |[born, ..]| born);
    }
    pairing.pair_the_only_ones(
        |it| Some(&it.name).filter(|_| !it.is_damaged),
        |[born, email, phone]| born || (email && phone),
    );
    pairing.with_doubts()
}

impl<'a> Pairing<'a> {
    fn open_rows(&self) -> impl Iterator<Item = (usize, &'a Likeness)> {
        self.rows.iter().enumerate().filter(|(place, _)| self.verdicts[*place].is_none())
    }

    fn free_members(&self) -> impl Iterator<Item = (usize, &'a Likeness)> {
        self.members.iter().enumerate().filter(|(place, _)| !self.is_taken[*place])
    }

    /// The open rows that share a key, each with the free members who have it too.
    fn groups<K: Hash + Eq>(
        &self,
        key: impl Fn(&'a Likeness) -> Option<K>,
    ) -> Vec<(Vec<usize>, Vec<usize>)> {
        let mut groups = HashMap::<K, (Vec<usize>, Vec<usize>)>::new();
        for (place, key) in self.open_rows().filter_map(|(place, it)| Some((place, key(it)?))) {
            groups.entry(key).or_default().0.push(place);
        }
        for (place, member) in self.free_members() {
            if let Some((_, members)) = key(member).and_then(|key| groups.get_mut(&key)) {
                members.push(place);
            }
        }
        groups.into_values().collect()
    }

    fn pair(&mut self, row: usize, member: usize) {
        (self.verdicts[row], self.is_taken[member]) = (Some(Verdict::Is(member)), true);
    }

    fn pair_the_only_ones<K: Hash + Eq>(
        &mut self,
        key: impl Fn(&'a Likeness) -> Option<K>,
        speaks_against: fn([bool; 3]) -> bool,
    ) {
        for (rows, members) in self.groups(key) {
            if let (&[row], &[member]) = (&rows[..], &members[..])
                && !speaks_against(self.rows[row].differs_from(&self.members[member]))
            {
                self.pair(row, member);
            }
        }
    }

    /// A row that is still open is in doubt if it has a clue in common with a free member.
    fn with_doubts(self) -> Vec<Verdict> {
        let sought = self.open_rows().flat_map(|(_, row)| row.clues());
        let mut holders = HashMap::<u64, Vec<usize>>::from_iter(sought.map(|(it, _)| (it, vec![])));
        let is_any_open = !holders.is_empty();
        for (place, member) in self.free_members().filter(|_| is_any_open) {
            for (clue, _) in member.clues() {
                if let Some(found) = holders.get_mut(&clue).filter(|it| it.len() < MOST_FOLLOWED) {
                    found.push(place);
                }
            }
        }
        let judge = |row: &Likeness| {
            let mut candidates = Vec::new();
            for (clue, is_weak) in row.clues() {
                for &place in holders.get(&clue).into_iter().flatten() {
                    let member = &self.members[place];
                    let is_of_another_age = row.differs_from(member)[0] && row.name != member.name;
                    let counts = !is_weak || row.is_damaged || member.is_damaged;
                    if counts && !is_of_another_age && !candidates.contains(&place) {
                        candidates.push(place);
                    }
                }
            }
            candidates.truncate(MOST_CANDIDATES);
            if candidates.is_empty() { Verdict::New } else { Verdict::MayBe(candidates) }
        };
        let verdicts = self.verdicts.iter().zip(self.rows);
        verdicts.map(|(verdict, row)| verdict.clone().unwrap_or_else(|| judge(row))).collect()
    }
}
