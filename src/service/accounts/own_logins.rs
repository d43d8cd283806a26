//! Seeing where one is logged in, and ending the logins elsewhere.

use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use crate::catalogue::Message;
use crate::club::login::{OpenLogin, Token};
use crate::club::member::Member;
use crate::club::time::LocalTime;
use crate::error::{Error, Result, quoted};
use crate::service::{Finish, Steps, UseCase, Who, Work};
use crate::store::Tx;

#[derive(Serialize, Deserialize, ToSchema)]
pub struct HeldLogin {
    /// Such as "Firefox on Android", by that program's own word.
    pub device: Message,
    #[schema(value_type = String, format = DateTime)]
    pub started_at: LocalTime,
    #[schema(value_type = String, format = DateTime)]
    pub expires_at: LocalTime,
}

impl HeldLogin {
    pub(in crate::service) fn of(tx: &Tx, login: &OpenLogin) -> Result<Self> {
        Ok(Self {
            device: login.device.title(),
            started_at: tx.local(login.started_at())?,
            expires_at: tx.local(login.expires_at)?,
        })
    }
}

#[derive(Serialize, Deserialize, ToSchema)]
pub struct OwnLogin {
    pub id: String,
    /// Whether it is the one that asks.
    pub current: bool,
    #[serde(flatten)]
    pub held: HeldLogin,
}

#[derive(Serialize, Deserialize, IntoParams)]
pub struct ListLogins {}

impl UseCase for ListLogins {
    type Reply = Vec<OwnLogin>;
    const WHO: Who = Who::Member;

    fn work(&self) -> Work<Self> {
        Work::InSteps(|_, steps| Box::pin(list(steps)))
    }
}

async fn list(steps: Steps) -> Result<Finish<Vec<OwnLogin>>> {
    let own = own_hash(&steps);
    Ok(Finish::reading(move |tx, member| {
        let mut logins = tx.logins_of(member.id)?;
        logins.sort_by_key(|login| Some(login.token_hash) != own);
        let view = |login: &OpenLogin| {
            let current = Some(login.token_hash) == own;
            Ok(OwnLogin { id: login.id(), current, held: HeldLogin::of(tx, login)? })
        };
        logins.iter().map(view).collect()
    }))
}

#[derive(Serialize, Deserialize, ToSchema)]
pub struct EndedLogins {
    pub ended: usize,
}

#[derive(Serialize, Deserialize, IntoParams)]
pub struct EndLogin {
    #[serde(skip)]
    pub id: String,
}

impl UseCase for EndLogin {
    type Reply = EndedLogins;
    const WHO: Who = Who::Member;

    fn work(&self) -> Work<Self> {
        Work::InSteps(|request, steps| Box::pin(end_one(request, steps)))
    }
}

async fn end_one(EndLogin { id }: EndLogin, steps: Steps) -> Result<Finish<EndedLogins>> {
    let own = own_hash(&steps);
    let end = move |tx: &Tx, member: &Member| {
        let is_meant = |login: &OpenLogin| login.id().eq_ignore_ascii_case(id.trim());
        match tx.logins_of(member.id)?.into_iter().find(is_meant) {
            Some(login) if Some(login.token_hash) == own => {
                Err(Error::conflict(msg!(login_is_this_one)).hint(msg!(log_out_instead)))
            }
            Some(login) => tx.end_login(login.token_hash).map(|()| EndedLogins { ended: 1 }),
            None => Err(Error::not_found(msg!(no_such_login, id = quoted(&id)))
                .hint(msg!(look_at_your_logins))),
        }
    };
    steps.once(steps.save(end)).await.map(Finish::With)
}

#[derive(Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct EndOtherLogins {}

impl UseCase for EndOtherLogins {
    type Reply = EndedLogins;
    const WHO: Who = Who::Member;

    fn work(&self) -> Work<Self> {
        Work::InSteps(|_, steps| Box::pin(end_others(steps)))
    }
}

async fn end_others(steps: Steps) -> Result<Finish<EndedLogins>> {
    let own = own_hash(&steps);
    let end = move |tx: &Tx, member: &Member| {
        let mut others = tx.logins_of(member.id)?;
        others.retain(|login| Some(login.token_hash) != own);
        others.iter().try_for_each(|login| tx.end_login(login.token_hash))?;
        Ok(EndedLogins { ended: others.len() })
    };
    steps.once(steps.save(end)).await.map(Finish::With)
}

fn own_hash(steps: &Steps) -> Option<[u8; 32]> {
    steps.sender.token.as_ref().map(Token::hash)
}
