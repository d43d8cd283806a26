//! Adding one member, and correcting one.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::enrol::{HandleMaker, Particulars, change_particulars, particulars, set_up};
use super::find::find_member;
use super::views::{MemberView, member_view};
use crate::catalogue::Message;
use crate::club::MemberId;
use crate::club::born::birth_date;
use crate::club::details::{Detail, Details, MOST_GUARDIANS, email_address, phone_number};
use crate::club::member::{Handle, Member, id_taken};
use crate::club::names::{Field, free_text};
use crate::error::{Error, Result};
use crate::journal::Event;
use crate::service::{Consent, UseCase, Who, Work};
use crate::store::Tx;
use crate::words::read_language;

/// They have no password until they use a code.
#[derive(Clone, Default, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = Newcomer)]
pub struct AddMember {
    /// Made from the name, unless given.
    pub id: Option<String>,
    pub name: String,
    pub email: Option<String>,
    pub phone: Option<String>,
    /// Like `1950-04-23`.
    pub born: Option<String>,
    /// Their IDs or names.
    pub guardians: Option<Vec<String>>,
    /// Like `it`.
    pub language: Option<String>,
    /// `""` asks before adding a namesake; that question's `answers[0]` agrees to it.
    #[serde(default)]
    #[schema(value_type = Option<String>)]
    pub agreed: Consent,
}

/// What is absent stays as it is, and what is empty is cleared.
#[derive(Clone, Default, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = MemberEdit)]
pub struct EditMember {
    #[serde(skip)]
    pub id: String,
    pub name: Option<String>,
    pub email: Option<String>,
    pub phone: Option<String>,
    /// Like `1950-04-23`.
    pub born: Option<String>,
    /// All of them, by ID or name. Only an admin may change them.
    pub guardians: Option<Vec<String>>,
    /// Like `it`.
    pub language: Option<String>,
}

/// A member after a request.
#[derive(Serialize, Deserialize, ToSchema)]
pub struct MemberChange {
    #[serde(flatten)]
    pub member: MemberView,
    pub changed: Vec<Detail>,
    /// What the request's maker may not expect.
    pub warnings: Vec<Message>,
}

impl UseCase for AddMember {
    type Reply = MemberChange;
    const WHO: Who = Who::Admin(msg!(only_admin_adds_members));

    fn work(&self) -> Work<Self> {
        Work::Write(add)
    }
}

fn add(request: &AddMember, tx: &Tx, actor: &Member) -> Result<MemberChange> {
    let AddMember { id, name, email, phone, born, guardians, language, agreed } = request.clone();
    let blank = Particulars {
        name: free_text(Field::Name, &name)?,
        details: Details::default(),
        guardians: Vec::new(),
    };
    let new = EditMember { email, phone, born, guardians, language, ..EditMember::default() }
        .on(tx, blank)?;
    let handle = match id.filter(|id| !id.trim().is_empty()) {
        Some(id) => Handle::new(&id)?,
        None => HandleMaker::default().make(tx, &new.name)?,
    };
    let namesake = tx.members_named(&new.name)?.into_iter().next();
    let member = tx.add_member(&handle, &new.name, false, None)?;
    let member = member.ok_or_else(|| id_taken(&handle).hint(msg!(choose_or_leave_out_id)))?;
    let namesake = namesake.map(|it| msg!(namesake_exists, name = it.name, id = it.handle));
    let warnings = agreed.covers(Vec::from_iter(namesake))?;
    tx.record(actor.id, Event::MemberAdded { member: member.id })?;
    let changed = set_up(tx, &member, &new)?;
    Ok(MemberChange { member: member_view(tx, actor, &member)?, changed, warnings })
}

impl UseCase for EditMember {
    type Reply = MemberChange;
    const WHO: Who = Who::Member;

    fn work(&self) -> Work<Self> {
        Work::Write(edit)
    }
}

fn edit(request: &EditMember, tx: &Tx, actor: &Member) -> Result<MemberChange> {
    let member = find_member(tx, &request.id)?;
    if member.id != actor.id {
        actor.must_be_admin(msg!(only_admin_edits_others))?;
    }
    let old = particulars(tx, &member)?;
    let new = request.on(tx, old.clone())?;
    if member.id == actor.id && new.details.email != old.details.email && tx.sends_mail()? {
        return Err(Error::forbidden(msg!(address_needs_password)).hint(msg!(change_address_apart)));
    }
    if new.guardians != old.guardians {
        actor.must_be_admin(msg!(only_admin_sets_guardians))?;
    }
    let changed = change_particulars(tx, actor, &member, &new)?;
    let member = member_view(tx, actor, &tx.member(member.id)?)?;
    Ok(MemberChange { member, changed, warnings: Vec::new() })
}

impl EditMember {
    fn on(&self, tx: &Tx, old: Particulars) -> Result<Particulars> {
        let today = tx.today()?;
        Ok(Particulars {
            name: self.name.as_ref().map_or(Ok(old.name), |name| free_text(Field::Name, name))?,
            details: Details {
                email: edited(old.details.email, &self.email, email_address)?,
                phone: edited(old.details.phone, &self.phone, phone_number)?,
                born: edited(old.details.born, &self.born, |typed| birth_date(typed, today))?,
                language: edited(old.details.language, &self.language, read_language)?,
            },
            guardians: self.guardians.as_ref().map_or(Ok(old.guardians), |it| found(tx, it))?,
        })
    }
}

fn edited<T>(
    old: Option<T>,
    typed: &Option<String>,
    read: impl Fn(&str) -> Result<T>,
) -> Result<Option<T>> {
    match typed {
        None => Ok(old),
        Some(typed) if typed.trim().is_empty() => Ok(None),
        Some(typed) => read(typed).map(Some),
    }
}

/// Each once.
fn found(tx: &Tx, guardians: &[String]) -> Result<Vec<MemberId>> {
    if guardians.len() > MOST_GUARDIANS {
        let too_many = msg!(too_many_guardians, most = MOST_GUARDIANS);
        return Err(Error::over_limit(too_many).hint(msg!(name_fewer_guardians)));
    }
    let mut ids = Vec::new();
    for typed in guardians.iter().filter(|typed| !typed.trim().is_empty()) {
        let id = find_member(tx, typed)?.id;
        if !ids.contains(&id) {
            ids.push(id);
        }
    }
    Ok(ids)
}
