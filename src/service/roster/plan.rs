//! Working out what an import does with each row.

use std::collections::{HashMap, HashSet};

use super::guardians::find_guardians;
use super::request::ImportRoster;
use super::views::{DetailChange, RosterRow, RosterStatus};
use crate::club::MemberId;
use crate::club::details::{Detail, Details};
use crate::club::member::Member;
use crate::club::roster::{Entry, Likeness, Verdict, identify};
use crate::error::{Error, Result};
use crate::service::members::{HandleMaker, Viewer, find_past_or_present_member};
use crate::store::Tx;

/// Who a row is.
#[derive(Clone)]
enum Person {
    Nobody,
    New,
    Known(Member),
    OneOf(Vec<Member>),
    /// The row with this number.
    SameAs(usize),
}

pub(super) fn plan(
    tx: &Tx,
    actor: &Member,
    entries: &[Entry],
    request: &ImportRoster,
) -> Result<Vec<RosterRow>> {
    let people = people(tx, entries, request)?;
    let given = || entries.iter().filter_map(|entry| entry.handle.as_ref());
    let (mut maker, viewer) = (HandleMaker::avoiding(given()), Viewer::new(tx, actor)?);
    let mut rows = Vec::new();
    for (entry, person) in entries.iter().zip(&people) {
        let mut row = blank_row(entry);
        match person {
            Person::Nobody => {}
            Person::New => {
                let handle = entry.handle.clone().map_or_else(|| maker.make(tx, &row.name), Ok)?;
                (row.status, row.id) = (RosterStatus::New, handle.as_str().to_owned());
            }
            Person::Known(member) => {
                row.status = match member {
                    Member { removed: true, .. } => RosterStatus::Removed,
                    Member { has_password: false, .. } if request.new_codes => {
                        RosterStatus::NewCode
                    }
                    _ => RosterStatus::Member,
                };
                row.id = member.handle.clone();
                row.name_in_club = Some(member.name.clone()).filter(|name| *name != entry.name);
            }
            Person::OneOf(members) => {
                row.status = RosterStatus::Doubtful;
                let views = members.iter().map(|member| viewer.view(tx, member));
                row.candidates = views.collect::<Result<_>>()?;
            }
            Person::SameAs(other) => {
                row.status = RosterStatus::Doubtful;
                row.warnings.push(msg!(roster_row_repeats, row = other.to_string()));
            }
        }
        rows.push(row);
    }
    find_guardians(tx, entries, &mut rows)?;
    for ((row, entry), person) in rows.iter_mut().zip(entries).zip(&people) {
        if let Person::Known(member @ Member { removed: false, .. }) = person {
            row.changes = changes(tx, member, entry, &row.guardians)?;
            row.updated = request.update && !row.changes.is_empty();
        }
    }
    Ok(rows)
}

fn blank_row(entry: &Entry) -> RosterRow {
    let Details { email, phone, born, .. } = entry.details.clone();
    RosterRow {
        row: entry.row,
        id: String::new(),
        name: entry.name.clone(),
        status: RosterStatus::Skipped,
        name_in_club: None,
        code: None,
        expires_at: None,
        email,
        phone,
        born,
        guardians: Vec::new(),
        changes: Vec::new(),
        updated: false,
        candidates: Vec::new(),
        warnings: entry.warnings.clone(),
    }
}

/// An empty cell clears nothing, and a damaged name replaces none.
fn changes(
    tx: &Tx,
    member: &Member,
    entry: &Entry,
    guardians: &[String],
) -> Result<Vec<DetailChange>> {
    let (old, new) = (tx.details(member.id)?, entry.details.clone());
    let old_guardians = Vec::from_iter(tx.guardians_of(member.id)?.into_iter().map(|it| it.handle));
    let listed = |ids: &[String]| Some(ids.join(", ")).filter(|list| !list.is_empty());
    let name = Some(entry.name.clone()).filter(|_| !entry.is_damaged);
    let all = [
        (Detail::Name, Some(member.name.clone()), name),
        (Detail::Email, old.email, new.email),
        (Detail::Phone, old.phone, new.phone),
        (Detail::Born, old.born.map(|it| it.to_string()), new.born.map(|it| it.to_string())),
        (Detail::Guardians, listed(&old_guardians), listed(guardians)),
    ];
    let change = |(detail, old, new): (Detail, Option<String>, Option<String>)| {
        new.filter(|new| Some(new) != old.as_ref()).map(|new| DetailChange { detail, old, new })
    };
    Ok(all.into_iter().filter_map(change).collect())
}

/// By their IDs, then as the request says, and then by their likeness.
fn people(tx: &Tx, entries: &[Entry], request: &ImportRoster) -> Result<Vec<Person>> {
    let mut chosen = HashMap::<usize, _>::from_iter(request.matches.iter().map(|it| (it.row, it)));
    let (mut people, mut open, mut claims) = (Vec::new(), Vec::new(), HashMap::new());
    for (place, entry) in entries.iter().enumerate() {
        let person = match &entry.handle {
            Some(id) => tx.member_by_handle(id.as_str())?.map_or(Person::New, Person::Known),
            None if entry.name.is_empty() => Person::Nobody,
            None => match chosen.remove(&entry.row).map(|choice| &choice.id) {
                Some(Some(id)) => Person::Known(find_past_or_present_member(tx, id)?),
                choice => {
                    open.push((place, choice.is_some()));
                    Person::New
                }
            },
        };
        if let Person::Known(member) = &person
            && let Some(other) = claims.insert(member.id, entry.row)
        {
            let (one, other, id) = (other.to_string(), entry.row.to_string(), &member.handle);
            return Err(Error::invalid(msg!(roster_member_twice, one, other, id))
                .hint(msg!(match_another_member)));
        }
        people.push(person);
    }
    if let Some(row) = chosen.into_keys().min() {
        return Err(Error::invalid(msg!(roster_row_needs_no_match, row = row.to_string()))
            .hint(msg!(take_rows_from_the_preview)));
    }
    if !open.is_empty() {
        let found = by_likeness(tx, entries, &open, &claims.into_keys().collect())?;
        open.iter().zip(found).for_each(|((place, _), person)| people[*place] = person);
    }
    Ok(people)
}

/// `open` has the places of the entries, each with whether it was said to be new.
fn by_likeness(
    tx: &Tx,
    entries: &[Entry],
    open: &[(usize, bool)],
    claimed: &HashSet<MemberId>,
) -> Result<Vec<Person>> {
    let mut members = tx.members_with_details()?;
    members.retain(|(member, _)| !claimed.contains(&member.id));
    members.sort_by_key(|(member, _)| member.removed);
    let known =
        members.iter().map(|(it, details)| Likeness::new(&it.name, Some(&it.handle), details));
    let entry = |row: usize| &entries[open[row].0];
    let rows =
        (0..open.len()).map(|row| Likeness::new(&entry(row).name, None, &entry(row).details));
    let is_new = Vec::from_iter(open.iter().map(|(_, is_new)| *is_new));
    let member = |place: usize| members[place].0.clone();
    let verdicts = identify(&Vec::from_iter(rows), &is_new, &Vec::from_iter(known));
    let person = |verdict| match verdict {
        Verdict::New => Person::New,
        Verdict::Is(place) => Person::Known(member(place)),
        Verdict::MayBe(places) => Person::OneOf(places.into_iter().map(member).collect()),
        Verdict::Repeats(row) => Person::SameAs(entry(row).row),
    };
    Ok(verdicts.into_iter().map(person).collect())
}
