//! Finding the guardians whom a roster names, in the club or in its own rows.

use std::collections::{HashMap, HashSet};

use super::views::{RosterRow, RosterStatus};
use crate::club::details::MOST_GUARDIANS;
use crate::club::names::{folded, sort_key};
use crate::club::roster::Entry;
use crate::error::{Result, quoted};
use crate::service::members::present_members_called;
use crate::store::Tx;

/// The IDs of the new rows, by the keys of their IDs and of their names.
#[derive(Default)]
struct Newcomers {
    by_id: HashMap<String, String>,
    by_name: HashMap<String, Vec<String>>,
}

/// Fills each row's `guardians`. One who cannot be found, or cannot be one, is a warning.
pub(super) fn find_guardians(tx: &Tx, entries: &[Entry], rows: &mut [RosterRow]) -> Result<()> {
    if entries.iter().all(|entry| entry.guardians.is_empty()) {
        return Ok(());
    }
    let mut newcomers = Newcomers::default();
    for row in rows.iter().filter(|row| row.status == RosterStatus::New) {
        newcomers.by_id.insert(folded(&row.id), row.id.clone());
        newcomers.by_name.entry(sort_key(&row.name)).or_default().push(row.id.clone());
    }
    // Of each dependant with each of their guardians.
    let mut ties = HashSet::new();
    for (row, entry) in rows.iter_mut().zip(entries).filter(|(row, _)| !row.id.is_empty()) {
        if entry.guardians.len() > MOST_GUARDIANS {
            row.warnings.push(msg!(too_many_guardians, most = MOST_GUARDIANS));
            continue;
        }
        for typed in &entry.guardians {
            let Some(id) = newcomers.or_member_called(tx, typed)? else {
                row.warnings.push(msg!(roster_guardian_unknown, typed = quoted(typed)));
                continue;
            };
            let is_mutual = ties.contains(&(id.clone(), row.id.clone()));
            if id == row.id || is_mutual || is_guardian(tx, &row.id, &id)? {
                row.warnings.push(msg!(roster_guardian_unfit, typed = quoted(typed)));
            } else if ties.insert((row.id.clone(), id.clone())) {
                row.guardians.push(id);
            }
        }
    }
    Ok(())
}

impl Newcomers {
    /// The ID, unless there is nobody or more than one.
    fn or_member_called(&self, tx: &Tx, typed: &str) -> Result<Option<String>> {
        if let Some(id) = self.by_id.get(&folded(typed)) {
            return Ok(Some(id.clone()));
        }
        let members = present_members_called(tx, typed)?;
        let named = self.by_name.get(&sort_key(typed)).map_or(&[][..], Vec::as_slice);
        Ok(match (&members[..], named) {
            ([member], _) if named.is_empty() || folded(&member.handle) == folded(typed) => {
                Some(member.handle.clone())
            }
            ([], [id]) => Some(id.clone()),
            _ => None,
        })
    }
}

fn is_guardian(tx: &Tx, guardian: &str, dependant: &str) -> Result<bool> {
    let Some(dependant) = tx.member_by_handle(dependant)? else { return Ok(false) };
    Ok(tx.guardians_of(dependant.id)?.iter().any(|member| member.handle == guardian))
}
