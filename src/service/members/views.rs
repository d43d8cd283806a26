//! Members as others see them.

use std::ops::ControlFlow;

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::find::find_member;
use crate::catalogue::Language;
use crate::club::MemberId;
use crate::club::details::Details;
use crate::club::member::{Member, MemberOrder};
use crate::club::names::Search;
use crate::club::time::LocalTime;
use crate::error::Result;
use crate::service::{ListCase, Rows, UseCase, Who, Work};
use crate::store::Tx;

/// The details are `null` for all but that member, their guardians and the admins.
#[derive(Clone, Serialize, Deserialize, ToSchema)]
#[schema(as = Member)]
pub struct MemberView {
    pub id: String,
    pub name: String,
    pub admin: bool,
    /// False for a dependant, or anyone else who has not used a code yet.
    pub has_password: bool,
    #[schema(value_type = String, format = DateTime)]
    pub joined_at: LocalTime,
    pub email: Option<String>,
    pub phone: Option<String>,
    pub born: Option<NaiveDate>,
    /// Their IDs.
    pub guardians: Option<Vec<String>>,
    /// Its code, if they have chosen one.
    pub language: Option<Language>,
}

/// The member who asks, and whose details they may see.
pub struct Viewer {
    id: MemberId,
    admin: bool,
    dependants: Vec<MemberId>,
}

impl Viewer {
    pub fn new(tx: &Tx, member: &Member) -> Result<Self> {
        let dependants = tx.dependants_of(member.id)?.iter().map(|it| it.id).collect();
        Ok(Self { id: member.id, admin: member.admin, dependants })
    }

    pub fn sees_details_of(&self, member: MemberId) -> bool {
        self.admin || self.id == member || self.dependants.contains(&member)
    }

    pub fn view(&self, tx: &Tx, member: &Member) -> Result<MemberView> {
        let (Details { email, phone, born, language }, guardians) =
            if self.sees_details_of(member.id) {
                let guardians = tx.guardians_of(member.id)?.into_iter().map(|it| it.handle);
                (tx.details(member.id)?, Some(guardians.collect()))
            } else {
                Default::default()
            };
        Ok(MemberView {
            id: member.handle.clone(),
            name: member.name.clone(),
            admin: member.admin,
            has_password: member.has_password,
            joined_at: tx.local(member.joined_at)?,
            email,
            phone,
            born,
            guardians,
            language,
        })
    }
}

pub fn member_view(tx: &Tx, viewer: &Member, member: &Member) -> Result<MemberView> {
    Viewer::new(tx, viewer)?.view(tx, member)
}

#[derive(Default, Serialize, Deserialize, IntoParams)]
pub struct ListMembers {
    /// Only those whose ID and name hold each of these words, whatever the case and accents.
    #[serde(default)]
    #[param(max_length = 100)]
    pub search: String,
    /// What the list is sorted by; the ID unless set.
    #[serde(default)]
    #[param(inline)]
    pub order: MemberOrder,
    /// Those who were removed and could be restored, by name; for admins.
    #[serde(default)]
    pub removed: bool,
}

impl ListCase for ListMembers {
    type Item = MemberView;
    const WHO: Who = Who::Member;
    const ROWS: Rows<Self> = Rows::ForMember(|request, tx, actor, sink| {
        let (search, viewer) = (Search::new(&request.search)?, Viewer::new(tx, actor)?);
        let mut show = |member: Member| sink(viewer.view(tx, &member)?);
        if !request.removed {
            return tx.each_member_found(&search, request.order, &mut show);
        }
        actor.must_be_admin(msg!(only_admin_lists_removed))?;
        tx.each_removed_member(&mut |member| match search.finds(&[&member.handle, &member.name]) {
            true => show(member),
            false => Ok(ControlFlow::Continue(())),
        })
    });
}

#[derive(Serialize, Deserialize, IntoParams)]
pub struct ShowMember {
    #[serde(skip)]
    pub id: String,
}

impl UseCase for ShowMember {
    type Reply = MemberView;
    const WHO: Who = Who::Member;

    fn work(&self) -> Work<Self> {
        Work::Read(|request, tx, actor| member_view(tx, actor, &find_member(tx, &request.id)?))
    }
}
