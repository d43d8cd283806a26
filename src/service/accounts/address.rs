//! Changing one's own email address in a club that sends mail, where an address can set a password.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::log_in::check_own;
use crate::catalogue::Language;
use crate::club::details::email_address;
use crate::club::login::ResetCode;
use crate::club::mail::{HOUR, MailKind};
use crate::club::member::Member;
use crate::error::{Error, Result};
use crate::service::mail::{MailSettings, must_allow_asking, must_send_mail};
use crate::service::members::{change_particulars, particulars};
use crate::service::repeats::to_json;
use crate::service::{Club, Finish, Steps, UseCase, Who, Work};
use crate::store::Tx;
use crate::store::mail::MailedCode;

/// The new address is mailed a code, and takes the old one's place when that is used.
#[derive(Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = AddressChange)]
pub struct ChangeAddress {
    /// An empty one clears it at once.
    pub email: String,
    pub password: String,
}

impl UseCase for ChangeAddress {
    type Reply = MailSettings;
    const WHO: Who = Who::Member;

    fn work(&self) -> Work<Self> {
        Work::InSteps(|request, steps| Box::pin(change(request, steps)))
    }

    fn without_passwords(&self) -> Option<String> {
        Some(self.email.clone())
    }
}

async fn change(request: ChangeAddress, steps: Steps) -> Result<Finish<MailSettings>> {
    let new =
        (!request.email.trim().is_empty()).then(|| email_address(&request.email)).transpose()?;
    steps.read(|tx, _| must_send_mail(tx)).await?;
    let (checked, repeat) = (check_own(&steps, request.password).await?, steps.repeat.clone());
    let ask = move |club: &Club| {
        club.once(repeat.as_ref(), |is_repeat| {
            checked.if_right(club, |tx, member| {
                if is_repeat { Ok(()) } else { ask_for(tx, member, new.as_deref()) }
            })?;
            Ok(((), to_json(&())?))
        })
    };
    steps.on_the_writer(ask).await?;
    Ok(Finish::reading(MailSettings::of))
}

fn ask_for(tx: &Tx, member: &Member, new: Option<&str>) -> Result<()> {
    let is_the_present_one = new == tx.details(member.id)?.email.as_deref();
    // Only the last wish can be confirmed.
    tx.withdraw_mailed_codes(member.id)?;
    match new {
        _ if is_the_present_one => Ok(()),
        None => set_address(tx, member, None),
        Some(_) => {
            must_allow_asking(tx, MailKind::Address, member.id)?;
            tx.post_asked_for(MailKind::Address, member.id, new)
        }
    }
}

fn set_address(tx: &Tx, member: &Member, address: Option<String>) -> Result<()> {
    let mut new = particulars(tx, member)?;
    new.details.email = address;
    change_particulars(tx, member, member, &new).map(drop)
}

/// Whose code it is, and the address that it confirms.
fn wish_of(tx: &Tx, code: &str) -> Result<(Member, String)> {
    let found = tx.mailed_code(&ResetCode(code.to_owned()))?;
    let wish = found.and_then(|it| Some((it.member, it.address?)));
    let (member, address) = wish.ok_or_else(wrong_code)?;
    Ok((tx.member(member)?, address))
}

fn wrong_code() -> Error {
    Error::not_found(msg!(address_code_unknown)).hint(msg!(ask_for_the_address_again))
}

/// The code stays for an hour, so that a second press is told that it is done. It can do no more:
/// any later change of address or password withdraws it.
fn confirm(tx: &Tx, member: &Member, address: String, code: &str) -> Result<()> {
    if tx.details(member.id)?.email.as_ref() == Some(&address) {
        return Ok(());
    }
    set_address(tx, member, Some(address.clone()))?;
    let kept = MailedCode { member: member.id, address: Some(address) };
    tx.withdraw_mailed_codes(member.id)?;
    tx.add_mailed_code(&ResetCode(code.to_owned()), &kept, HOUR)
}

#[derive(Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = AddressCode)]
pub struct ConfirmAddress {
    pub code: String,
}

impl UseCase for ConfirmAddress {
    type Reply = MailSettings;
    const WHO: Who = Who::Member;

    fn work(&self) -> Work<Self> {
        Work::Write(|request, tx, caller| {
            let (member, address) = wish_of(tx, &request.code)?;
            if member.id != caller.id {
                return Err(wrong_code());
            }
            confirm(tx, caller, address, &request.code)?;
            MailSettings::of(tx, caller)
        })
    }
}

/// The code, from a message's link, stands in for a login. Each gives the address.
impl Club {
    /// With the language of the member who wants it.
    pub fn address_to_confirm(&self, code: &str) -> Result<(String, Option<Language>)> {
        self.read(|tx| {
            let (member, address) = wish_of(tx, code)?;
            Ok((address, tx.details(member.id)?.language))
        })
    }

    pub fn confirm_address(&self, code: &str) -> Result<String> {
        self.write(|tx| {
            let (member, address) = wish_of(tx, code)?;
            confirm(tx, &member, address.clone(), code).map(|()| address)
        })
    }
}
