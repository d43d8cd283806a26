//! Making and unmaking admins.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::edit::MemberChange;
use super::find::find_member;
use super::views::member_view;
use crate::catalogue::Message;
use crate::club::MemberId;
use crate::club::member::Member;
use crate::error::{Error, Result};
use crate::journal::Event;
use crate::service::work_in_hand::work_in_hand;
use crate::service::{UseCase, Who, Work};
use crate::store::Tx;

/// An admin other than `member`, or the refusal if there is none.
pub fn another_admin(tx: &Tx, member: &Member, refusal: Message) -> Result<MemberId> {
    let other = tx.admins()?.into_iter().find(|admin| *admin != member.id);
    other.ok_or_else(|| Error::conflict(refusal).hint(msg!(promote_another)))
}

#[derive(Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = Role)]
pub struct SetAdmin {
    #[serde(skip)]
    pub id: String,
    pub admin: bool,
}

impl UseCase for SetAdmin {
    type Reply = MemberChange;
    const WHO: Who = Who::Admin(msg!(only_admin_promotes));

    fn work(&self) -> Work<Self> {
        Work::Write(set_admin)
    }
}

fn set_admin(request: &SetAdmin, tx: &Tx, actor: &Member) -> Result<MemberChange> {
    let (member, admin) = (find_member(tx, &request.id)?, request.admin);
    let event = if admin {
        Event::MemberPromoted { member: member.id }
    } else {
        another_admin(tx, &member, msg!(last_admin_keeps_role, id = &member.handle))?;
        Event::MemberDemoted { member: member.id }
    };
    if member.admin != admin {
        tx.set_admin(member.id, admin)?;
        tx.record(actor.id, event)?;
    }
    let member = Member { admin, ..member };
    Ok(MemberChange {
        warnings: Vec::from_iter(work_in_hand(tx, &member)?),
        member: member_view(tx, actor, &member)?,
        changed: Vec::new(),
    })
}
