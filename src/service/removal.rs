//! Removing a member, with what that does to their seats, games and vehicles.

use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::members::{MemberView, another_admin, find_member, member_view};
use super::rides::{Change, free_seats_of, hand_over_vehicles};
use super::{UseCase, Who, Work, play};
use crate::club::member::Member;
use crate::error::Result;
use crate::journal::Event;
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
            member_view(tx, actor, &leaver_and_heir(tx, actor, &request.id)?.0)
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
        Work::Write(remove_member)
    }
}

fn remove_member(request: &RemoveMember, tx: &Tx, actor: &Member) -> Result<Removal> {
    let (member, heir) = leaver_and_heir(tx, actor, &request.id)?;
    tx.record(actor.id, Event::MemberRemoved { member: member.id })?;
    let removal = Removal {
        changes: free_seats_of(tx, actor, &member)?,
        games_resigned: play::resign_all(tx, actor.id, member.id)?,
        vehicles: hand_over_vehicles(tx, actor.id, member.id, heir.id)?,
        heir: heir.handle,
        member: member_view(tx, actor, &member)?,
    };
    tx.end_all_access(member.id)?;
    tx.mark_member_removed(member.id)?;
    Ok(removal)
}

/// The member to remove, and the admin who gets their vehicles.
fn leaver_and_heir(tx: &Tx, actor: &Member, id: &str) -> Result<(Member, Member)> {
    let member = find_member(tx, id)?;
    let other_admin = another_admin(tx, &member, msg!(last_admin_stays, id = &member.handle))?;
    let heir = tx.member(if member.id == actor.id { other_admin } else { actor.id })?;
    Ok((member, heir))
}
