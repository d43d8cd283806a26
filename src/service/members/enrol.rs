//! Storing a member's name, details and guardians, for a request or for a roster's row.

use std::collections::{HashMap, HashSet};

use crate::club::MemberId;
use crate::club::details::{Detail, Details};
use crate::club::member::{Handle, Member};
use crate::error::{Error, Result};
use crate::journal::Event;
use crate::journal::sentences::renamed;
use crate::store::Tx;

/// All of a member that can be edited, each part checked by itself already.
#[derive(Clone, Debug, PartialEq)]
pub struct Particulars {
    pub name: String,
    pub details: Details,
    pub guardians: Vec<MemberId>,
}

impl Particulars {
    pub fn differences(&self, other: &Self) -> Vec<Detail> {
        let all = [
            (Detail::Name, self.name != other.name),
            (Detail::Email, self.details.email != other.details.email),
            (Detail::Phone, self.details.phone != other.details.phone),
            (Detail::Born, self.details.born != other.details.born),
            (Detail::Guardians, self.guardians != other.guardians),
            (Detail::Language, self.details.language != other.details.language),
        ];
        all.into_iter().filter_map(|(detail, differs)| differs.then_some(detail)).collect()
    }
}

pub fn particulars(tx: &Tx, member: &Member) -> Result<Particulars> {
    Ok(Particulars {
        name: member.name.clone(),
        details: tx.details(member.id)?,
        guardians: tx.guardians_of(member.id)?.iter().map(|guardian| guardian.id).collect(),
    })
}

/// Makes IDs that nobody has or had, and none twice.
#[derive(Default)]
pub struct HandleMaker {
    /// By their keys.
    spoken_for: HashSet<String>,
    /// The last number tried for each first choice, so that many namesakes cost no more than few.
    tried: HashMap<String, usize>,
}

impl HandleMaker {
    pub fn avoiding<'a>(handles: impl Iterator<Item = &'a Handle>) -> Self {
        Self { spoken_for: handles.map(Handle::key).collect(), ..Self::default() }
    }

    pub fn make(&mut self, tx: &Tx, name: &str) -> Result<Handle> {
        let number = self.tried.entry(Handle::made_from(name, 1).key()).or_default();
        loop {
            *number += 1;
            let handle = Handle::made_from(name, *number);
            if self.spoken_for.insert(handle.key())
                && tx.member_by_handle(handle.as_str())?.is_none()
            {
                return Ok(handle);
            }
        }
    }
}

/// Stores what differs, and gives that. For a member who was just added, which is event enough.
pub fn set_up(tx: &Tx, member: &Member, new: &Particulars) -> Result<Vec<Detail>> {
    let old = particulars(tx, member)?;
    if new.name != old.name {
        tx.rename_member(member.id, &new.name)?;
        // Format 1's sentences do not say which of two namesakes they mean.
        if !tx.members_named(&old.name)?.iter().any(|other| other.name == old.name) {
            tx.rewrite_sentences(|sentence| renamed(sentence, &old.name, &new.name))?;
        }
    }
    if new.details != old.details {
        tx.set_details(member.id, &new.details)?;
    }
    if new.guardians != old.guardians {
        must_be_fit_guardians(tx, member, &new.guardians)?;
        tx.set_guardians(member.id, &new.guardians)?;
    }
    Ok(old.differences(new))
}

/// The journal says which details changed, and never to what.
pub fn change_particulars(
    tx: &Tx,
    actor: &Member,
    member: &Member,
    new: &Particulars,
) -> Result<Vec<Detail>> {
    let changed = set_up(tx, member, new)?;
    if !changed.is_empty() {
        tx.record(actor.id, Event::MemberEdited { member: member.id, changed: changed.clone() })?;
    }
    Ok(changed)
}

fn must_be_fit_guardians(tx: &Tx, member: &Member, guardians: &[MemberId]) -> Result<()> {
    let (name, dependants) = (&member.name, tx.dependants_of(member.id)?);
    let fault = if guardians.contains(&member.id) {
        msg!(own_guardian, name)
    } else if let Some(dependant) = dependants.iter().find(|it| guardians.contains(&it.id)) {
        msg!(guardian_is_dependant, guardian = &dependant.name, name)
    } else {
        return Ok(());
    };
    Err(Error::invalid(fault).hint(msg!(choose_another_guardian)))
}
