//! The roll of members, and what admins do with it.

use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::{Finish, ListCase, Rows, Steps, UseCase, Who, Work, collect};
use crate::catalogue::Message;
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

#[derive(Clone, Serialize, Deserialize, ToSchema)]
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

#[derive(Serialize, Deserialize, ToSchema)]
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
        Some(name) => msg!(did_you_mean, name),
        None => msg!(check_the_member),
    };
    Err(Error::not_found(msg!(no_such_member, id = quoted(id))).hint(hint))
}

pub(super) fn find_member(tx: &Tx, id: &str) -> Result<Member> {
    match find_past_or_present_member(tx, id)? {
        member if member.removed => {
            Err(Error::not_found(msg!(member_was_removed, id = member.handle))
                .hint(msg!(sign_up_anew)))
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

/// An admin other than `member`, or the refusal if there is none.
pub(super) fn another_admin(tx: &Tx, member: &Member, refusal: Message) -> Result<MemberId> {
    let other = tx.admins()?.into_iter().find(|admin| *admin != member.id);
    other.ok_or_else(|| Error::conflict(refusal).hint(msg!(promote_another)))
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
}

impl ListCase for ListMembers {
    type Item = MemberView;
    const WHO: Who = Who::Member;
    const ROWS: Rows<Self> = Rows::ForMember(|request, tx, _, sink| {
        let search = Search::new(&request.search)?;
        tx.each_member_found(&search, request.order, &mut |member| sink(member_view(tx, &member)?))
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
        Work::Read(|request, tx, _| member_view(tx, &find_member(tx, &request.id)?))
    }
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
    type Reply = MemberView;
    const WHO: Who = Who::Admin(msg!(only_admin_promotes));

    fn work(&self) -> Work<Self> {
        Work::Write(set_admin)
    }
}

fn set_admin(request: &SetAdmin, tx: &Tx, actor: &Member) -> Result<MemberView> {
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
    member_view(tx, &Member { admin, ..member })
}

#[derive(Serialize, Deserialize, ToSchema)]
pub struct IssueResetCode {
    #[serde(skip)]
    pub id: String,
}

impl UseCase for IssueResetCode {
    type Reply = IssuedCode;
    const WHO: Who = Who::Admin(msg!(only_admin_resets));

    fn work(&self) -> Work<Self> {
        Work::InSteps(|request, steps| Box::pin(issue_reset_code(request, steps)))
    }
}

async fn issue_reset_code(request: IssueResetCode, steps: Steps) -> Result<Finish<IssuedCode>> {
    let issue = move |tx: &Tx, actor: &Member, _: Option<()>| {
        let member = find_member(tx, &request.id)?;
        tx.record(actor.id, Event::ResetCodeIssued { member: member.id })?;
        Ok((issue_code(tx, &member)?, ()))
    };
    steps.save_secret(issue).await.map(Finish::With)
}
