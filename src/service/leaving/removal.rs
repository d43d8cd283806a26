//! Removing a member, with what that does to their seats, games and vehicles, and undoing it.

use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use crate::club::member::Member;
use crate::error::{Error, Result};
use crate::journal::Event;
use crate::service::members::{
    MemberView, another_admin, find_member, find_past_or_present_member, member_view,
};
use crate::service::rides::{Change, free_seats_of, hand_over_vehicles};
use crate::service::{UseCase, Who, Work, play};
use crate::store::Tx;

#[derive(Serialize, Deserialize, ToSchema)]
pub struct Removal {
    #[serde(flatten)]
    pub member: MemberView,
    pub games_resigned: usize,
    /// The numbers of the vehicles that passed to `heir`.
    pub vehicles: Vec<String>,
    pub heir: String,
    pub changes: Vec<Change>,
}

/// For refusing before a confirmation is asked for in vain.
#[derive(Serialize, Deserialize, IntoParams)]
pub struct CheckRemoval {
    #[serde(skip)]
    pub id: String,
}

impl UseCase for CheckRemoval {
    type Reply = MemberView;
    const WHO: Who = RemoveMember::WHO;

    fn work(&self) -> Work<Self> {
        Work::Read(|request, tx, actor| {
            let member = find_member(tx, &request.id)?;
            heir_of(tx, actor, &member)?;
            member_view(tx, actor, &member)
        })
    }
}

#[derive(Serialize, Deserialize, IntoParams)]
pub struct RemoveMember {
    #[serde(skip)]
    pub id: String,
}

impl UseCase for RemoveMember {
    type Reply = Removal;
    const WHO: Who = Who::Admin(msg!(only_admin_removes));

    fn work(&self) -> Work<Self> {
        Work::Write(|request, tx, actor| remove(tx, actor, &find_member(tx, &request.id)?))
    }
}

pub(super) fn remove(tx: &Tx, actor: &Member, member: &Member) -> Result<Removal> {
    let heir = heir_of(tx, actor, member)?;
    tx.record(actor.id, Event::MemberRemoved { member: member.id })?;
    let removal = Removal {
        changes: free_seats_of(tx, actor, member)?,
        games_resigned: play::resign_all(tx, actor.id, member.id)?,
        vehicles: hand_over_vehicles(tx, actor.id, member.id, heir.id)?,
        heir: heir.handle,
        member: member_view(tx, actor, member)?,
    };
    tx.end_all_access(member.id)?;
    tx.end_feed(member.id)?;
    tx.mark_member_removed(member.id)?;
    Ok(removal)
}

/// The admin who would get the member's vehicles.
pub(super) fn heir_of(tx: &Tx, actor: &Member, member: &Member) -> Result<Member> {
    let other_admin = another_admin(tx, member, msg!(last_admin_stays, id = &member.handle))?;
    tx.member(if member.id == actor.id { other_admin } else { actor.id })
}

/// They get back their ID, password, details and family. Their seats, vehicles and admin rights may
/// have gone to others, and stay there.
#[derive(Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct RestoreMember {
    #[serde(skip)]
    pub id: String,
}

impl UseCase for RestoreMember {
    type Reply = MemberView;
    const WHO: Who = Who::Admin(msg!(only_admin_restores));

    fn work(&self) -> Work<Self> {
        Work::Write(restore)
    }
}

fn restore(request: &RestoreMember, tx: &Tx, actor: &Member) -> Result<MemberView> {
    let member = not_erased(tx, &request.id)?;
    if !member.removed {
        return Err(Error::conflict(msg!(member_not_removed, name = member.name))
            .hint(msg!(removed_are_listed)));
    }
    tx.restore_member(member.id)?;
    tx.record(actor.id, Event::MemberRestored { member: member.id })?;
    member_view(tx, actor, &tx.member(member.id)?)
}

pub(super) fn not_erased(tx: &Tx, typed: &str) -> Result<Member> {
    let member = find_past_or_present_member(tx, typed)?;
    if tx.is_erased(member.id)? {
        return Err(
            Error::conflict(msg!(member_was_erased, id = member.handle)).hint(msg!(add_them_anew))
        );
    }
    Ok(member)
}
