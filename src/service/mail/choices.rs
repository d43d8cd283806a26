//! How much mail each member wants.

use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use crate::catalogue::Language;
use crate::club::MemberId;
use crate::club::mail::{MailChoice, MailKind, MailStatus};
use crate::club::member::Member;
use crate::error::{Error, Result};
use crate::journal::Event;
use crate::service::members::find_member;
use crate::service::{Club, UseCase, Who, Work};
use crate::store::Tx;

#[derive(Serialize, Deserialize, ToSchema)]
pub struct MailSettings {
    pub member: String,
    pub name: String,
    /// Whether the club sends mail at all.
    pub on: bool,
    pub choice: MailChoice,
    pub address: Option<String>,
    /// The address that they asked for, until it is confirmed.
    pub new_address: Option<String>,
}

impl MailSettings {
    pub(in crate::service) fn of(tx: &Tx, member: &Member) -> Result<Self> {
        let (addressee, kind) = (tx.addressee(member.id)?, MailKind::Address);
        let asked = tx.asked_for(kind, member.id, tx.now - kind.life())?.pop();
        let has_a_code = tx.has_code_for_an_address(member.id)?;
        let open = asked.filter(|mail| mail.status == MailStatus::Waiting || has_a_code);
        let wish = open.and_then(|mail| mail.address);
        Ok(Self {
            member: member.handle.clone(),
            name: member.name.clone(),
            on: tx.sends_mail()?,
            choice: addressee.choice,
            new_address: wish.filter(|new| Some(new) != addressee.address.as_ref()),
            address: addressee.address,
        })
    }
}

fn own_or_as_admin(tx: &Tx, caller: &Member, id: &str) -> Result<Member> {
    let member = find_member(tx, id)?;
    if member.id != caller.id {
        caller.must_be_admin(msg!(only_admin_chooses_for_others))?;
    }
    Ok(member)
}

#[derive(Serialize, Deserialize, IntoParams)]
pub struct ShowMailChoice {
    #[serde(skip)]
    pub id: String,
}

impl UseCase for ShowMailChoice {
    type Reply = MailSettings;
    const WHO: Who = Who::Member;

    fn work(&self) -> Work<Self> {
        Work::Read(|it, tx, caller| MailSettings::of(tx, &own_or_as_admin(tx, caller, &it.id)?))
    }
}

#[derive(Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = MailWish)]
pub struct ChooseMail {
    #[serde(skip)]
    pub id: String,
    pub choice: MailChoice,
}

impl UseCase for ChooseMail {
    type Reply = MailSettings;
    const WHO: Who = Who::Member;

    fn work(&self) -> Work<Self> {
        Work::Write(|request, tx, actor| {
            let member = own_or_as_admin(tx, actor, &request.id)?;
            choose(tx, Some(actor.id), member.id, request.choice)?;
            MailSettings::of(tx, &member)
        })
    }
}

fn choose(tx: &Tx, by: Option<MemberId>, member: MemberId, choice: MailChoice) -> Result<()> {
    if tx.addressee(member)?.choice != choice {
        tx.choose_mail(member, choice)?;
        tx.record(by, Event::MailChosen { member, choice })?;
    }
    Ok(())
}

fn holder_of(tx: &Tx, key: &str) -> Result<MemberId> {
    tx.member_to_unsubscribe(key)?.ok_or_else(|| {
        Error::not_found(msg!(unsubscribe_link_unknown)).hint(msg!(choose_mail_under_me))
    })
}

/// The key, from a message's link, stands in for a login.
impl Club {
    /// Gives its holder's language.
    pub fn check_unsubscribe_key(&self, key: &str) -> Result<Option<Language>> {
        self.read(|tx| Ok(tx.details(holder_of(tx, key)?)?.language))
    }

    pub fn unsubscribe(&self, key: &str) -> Result<()> {
        self.write(|tx| choose(tx, None, holder_of(tx, key)?, MailChoice::None))
    }
}
