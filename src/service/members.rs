//! The roll of members, and what admins do with it.

use serde::Serialize;
use utoipa::ToSchema;

use super::rides::{Change, free_seats_of, hand_over_vehicles};
use super::{Caller, Sink, collect, play};
use crate::club::MemberId;
use crate::club::login::{CODE_LIFE, ResetCode};
use crate::club::member::{Member, MemberOrder};
use crate::club::names::Search;
use crate::club::time::LocalTime;
use crate::error::{Error, Result, quoted};
use crate::journal::Event;
use crate::store::Tx;
use crate::words::nearest;

/// A suggestion is sought among this many names, so that a typo costs little in any club.
pub(super) const MOST_NAMES_COMPARED: usize = 2000;

#[derive(Clone, Serialize, ToSchema)]
#[schema(as = Member)]
pub struct MemberView {
    pub id: String,
    pub name: String,
    pub admin: bool,
    /// False for an imported member who has not used their code yet.
    pub has_password: bool,
    #[schema(value_type = String, format = DateTime)]
    pub joined_at: LocalTime,
}

#[derive(Serialize, ToSchema)]
pub struct Removal {
    #[serde(flatten)]
    pub member: MemberView,
    pub games_resigned: usize,
    /// The numbers of the vehicles that passed to `heir`.
    pub vehicles: Vec<String>,
    pub heir: String,
    pub changes: Vec<Change>,
}

#[derive(Serialize, ToSchema)]
pub struct IssuedCode {
    pub id: String,
    pub name: String,
    pub code: String,
    #[schema(value_type = String, format = DateTime)]
    pub expires_at: LocalTime,
}

pub(super) fn member_view(tx: &Tx, member: &Member) -> Result<MemberView> {
    Ok(MemberView {
        id: member.handle.clone(),
        name: member.name.clone(),
        admin: member.admin,
        has_password: member.has_password,
        joined_at: tx.local(member.joined_at)?,
    })
}

/// Finds a removed member too.
pub(super) fn find_past_or_present_member(tx: &Tx, id: &str) -> Result<Member> {
    if let Some(member) = tx.member_by_handle(id)? {
        return Ok(member);
    }
    let members = match tx.member_by_plain_handle(id)? {
        Some(member) => vec![member],
        None => collect(MOST_NAMES_COMPARED, |sink| tx.each_member(sink))?,
    };
    let hint = match nearest(id, members.iter().map(|member| member.handle.as_str())) {
        Some(handle) => format!("Did you mean {handle}?"),
        None => "Check the spelling. Someone new signs up first.".to_owned(),
    };
    Err(Error::not_found(format!("There is no member with the ID {}.", quoted(id))).hint(hint))
}

pub(super) fn find_member(tx: &Tx, id: &str) -> Result<Member> {
    match find_past_or_present_member(tx, id)? {
        member if member.removed => {
            Err(Error::not_found(format!("{} was removed from the club.", member.handle))
                .hint("They can sign up again under a new ID."))
        }
        member => Ok(member),
    }
}

/// Replaces any earlier code. The member's password, if any, works until the code is used.
pub(super) fn issue_code(tx: &Tx, member: &Member) -> Result<IssuedCode> {
    let code = ResetCode::from_entropy(rand::random());
    let expires_at = tx.now + CODE_LIFE;
    tx.set_reset_code(member.id, &code, expires_at)?;
    Ok(IssuedCode {
        id: member.handle.clone(),
        name: member.name.clone(),
        code: code.0,
        expires_at: tx.local(expires_at)?,
    })
}

/// An admin other than `member`. `done` is "removed" or "demoted".
fn another_admin(tx: &Tx, member: &Member, done: &str) -> Result<MemberId> {
    tx.admins()?.into_iter().find(|admin| *admin != member.id).ok_or_else(|| {
        Error::conflict(format!("{} is the last admin, and cannot be {done}.", member.handle))
            .hint("Promote another member first.")
    })
}

/// The member to remove, and the admin who gets their vehicles.
fn leaver_and_heir(tx: &Tx, actor: &Member, id: &str) -> Result<(Member, Member)> {
    actor.must_be_admin(msg!(only_admin_removes))?;
    let member = find_member(tx, id)?;
    let other_admin = another_admin(tx, &member, "removed")?;
    let heir = tx.member(if member.id == actor.id { other_admin } else { actor.id })?;
    Ok((member, heir))
}

impl Caller<'_> {
    /// Those whose ID and name hold every word of `search`.
    pub fn members(&self, search: &str, order: MemberOrder, sink: Sink<MemberView>) -> Result<()> {
        self.read(|tx, _| {
            let search = Search::new(search)?;
            tx.each_member_found(&search, order, &mut |member| sink(member_view(tx, &member)?))
        })
    }

    pub fn set_admin(&self, id: &str, admin: bool) -> Result<MemberView> {
        self.write(|tx, actor| {
            actor.must_be_admin(msg!(only_admin_promotes))?;
            let member = find_member(tx, id)?;
            if !admin {
                another_admin(tx, &member, "demoted")?;
            }
            tx.set_admin(member.id, admin)?;
            match (member.admin, admin) {
                (false, true) => {
                    _ = tx.record(actor.id, Event::MemberPromoted { member: member.id })?
                }
                (true, false) => {
                    _ = tx.record(actor.id, Event::MemberDemoted { member: member.id })?
                }
                _ => {}
            }
            member_view(tx, &Member { admin, ..member })
        })
    }

    /// For refusing before a confirmation is asked for in vain.
    pub fn check_may_remove(&self, id: &str) -> Result<MemberView> {
        self.read(|tx, actor| member_view(tx, &leaver_and_heir(tx, actor, id)?.0))
    }

    pub fn remove_member(&self, id: &str) -> Result<Removal> {
        self.write(|tx, actor| {
            let (member, heir) = leaver_and_heir(tx, actor, id)?;
            tx.record(actor.id, Event::MemberRemoved { member: member.id })?;
            let removal = Removal {
                changes: free_seats_of(tx, actor, &member)?,
                games_resigned: play::resign_all(tx, actor.id, member.id)?,
                vehicles: hand_over_vehicles(tx, actor.id, member.id, heir.id)?,
                heir: heir.handle,
                member: member_view(tx, &member)?,
            };
            tx.end_all_access(member.id)?;
            tx.mark_member_removed(member.id)?;
            Ok(removal)
        })
    }

    pub fn issue_reset_code(&self, id: &str) -> Result<IssuedCode> {
        self.write(|tx, actor| {
            actor.must_be_admin(msg!(only_admin_resets))?;
            let member = find_member(tx, id)?;
            tx.record(actor.id, Event::ResetCodeIssued { member: member.id })?;
            issue_code(tx, &member)
        })
    }
}
