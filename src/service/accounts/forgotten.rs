//! Mailing a code to someone who has forgotten their password.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::claimant::{claimants, forgotten_key};
use crate::club::mail::{HOUR, MailKind, MailStatus};
use crate::club::member::Member;
use crate::error::{Error, Result};
use crate::service::mail::must_allow_asking;
use crate::service::repeats::to_json;
use crate::service::{Club, Done, Finish, Steps, UseCase, Who, Work};
use crate::store::Tx;

/// The reply is the same whether or not anyone is mailed.
#[derive(Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = Forgotten)]
pub struct ForgotPassword {
    /// An email address, an ID or a name.
    pub id: String,
}

impl UseCase for ForgotPassword {
    type Reply = Done;
    const WHO: Who = Who::Anyone;

    fn work(&self) -> Work<Self> {
        Work::InSteps(|request, steps| Box::pin(forgot(request, steps)))
    }
}

async fn forgot(ForgotPassword { id }: ForgotPassword, steps: Steps) -> Result<Finish<Done>> {
    steps.count_as_a_guess().await?;
    let repeat = steps.repeat.clone();
    let ask = move |club: &Club| {
        club.once(repeat.as_ref(), |is_repeat| {
            if !is_repeat {
                club.write(|tx| mail_codes(tx, &id))?;
            }
            Ok((Done {}, to_json(&Done {})?))
        })
    };
    steps.on_the_writer(ask).await.map(Finish::With)
}

fn mail_codes(tx: &Tx, typed: &str) -> Result<()> {
    if !tx.sends_mail()? {
        return Err(Error::conflict(msg!(mail_is_off)).hint(msg!(ask_an_admin_for_a_code)));
    }
    // Every request writes to the disk, so that its time does not tell who is a member.
    tx.add_failure(&forgotten_key(typed))?;
    for member in claimants(tx, typed)? {
        if may_be_mailed(tx, &member)? {
            tx.post_asked_for(MailKind::Password, member.id, None)?;
        }
    }
    Ok(())
}

/// A dependant who has no login does not get one this way.
fn may_be_mailed(tx: &Tx, member: &Member) -> Result<bool> {
    let lately = tx.asked_for(MailKind::Password, member.id, tx.now - HOUR)?;
    Ok(tx.addressee(member.id)?.address.is_some()
        && tx.readers_for(member.id)?.contains(&member.id)
        && lately.iter().all(|mail| mail.status != MailStatus::Waiting)
        && must_allow_asking(tx, MailKind::Password, member.id).is_ok())
}
