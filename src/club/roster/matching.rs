//! Finding who the rows with no ID are. The outcome does not depend on the order of the rows.

use std::collections::HashMap;
use std::hash::Hash;

use super::likeness::Likeness;

const MOST_CANDIDATES: usize = 5;
/// For one clue, so that thousands of namesakes cost no more than a few.
const MOST_FOLLOWED: usize = 20;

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
