//! Storing a member's name, details and guardians, for a request or for a roster's row.

use crate::club::MemberId;
use crate::club::details::{Detail, Details, MOST_GUARDIANS};
use crate::club::member::{Handle, Member};
use crate::error::{Error, Result};
use crate::journal::Event;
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

/// The first ID made from `name` that nobody has or had, and that `is_spoken_for` lets by.
pub fn free_handle(tx: &Tx, name: &str, is_spoken_for: impl Fn(&Handle) -> bool) -> Result<Handle> {
    let mut number = 1;
    loop {
        let handle = Handle::made_from(name, number);
        if !is_spoken_for(&handle) && tx.member_by_handle(handle.as_str())?.is_none() {
            return Ok(handle);
        }
        number += 1;
    }
}

/// Stores what differs, and gives that. For a member who was just added, which is event enough.
pub fn set_up(tx: &Tx, member: &Member, new: &Particulars) -> Result<Vec<Detail>> {
    let old = particulars(tx, member)?;
    if new.name != old.name {
        tx.rename_member(member.id, &new.name)?;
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
    if guardians.len() > MOST_GUARDIANS {
        let too_many = msg!(too_many_guardians, most = MOST_GUARDIANS);
        return Err(Error::over_limit(too_many).hint(msg!(name_fewer_guardians)));
    }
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
