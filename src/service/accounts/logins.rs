//! A login, from its start to its end.

use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use crate::catalogue::Message;
use crate::club::device::Device;
use crate::club::login::{LOGIN_LIFE, Token};
use crate::club::member::Member;
use crate::error::Result;
use crate::service::members::{MemberView, member_view};
use crate::service::{Done, Finish, Steps, UseCase, Who, Work};
use crate::store::Tx;

#[derive(Serialize, Deserialize, ToSchema)]
pub struct Login {
    pub token: String,
    pub member: MemberView,
    /// If the password that was just set is easy to guess.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub warning: Option<Message>,
}

pub(super) fn start_login(tx: &Tx, member: &Member, device: Device) -> Result<Login> {
    let token = Token::from_entropy(rand::random());
    tx.add_login(&token, member.id, tx.now + LOGIN_LIFE, device)?;
    Ok(Login { token: token.0, member: member_view(tx, member, member)?, warning: None })
}

#[derive(Serialize, Deserialize, IntoParams)]
pub struct WhoAmI {}

impl UseCase for WhoAmI {
    type Reply = MemberView;
    const WHO: Who = Who::Member;

    fn work(&self) -> Work<Self> {
        Work::Read(|_, tx, actor| member_view(tx, actor, actor))
    }
}

#[derive(Serialize, Deserialize, ToSchema)]
pub struct LogOut {}

impl UseCase for LogOut {
    type Reply = Done;
    const WHO: Who = Who::Member;

    fn work(&self) -> Work<Self> {
        Work::InSteps(|_, steps| Box::pin(log_out(steps)))
    }
}

async fn log_out(steps: Steps) -> Result<Finish<Done>> {
    let token = steps.sender.token.clone();
    let end = move |tx: &Tx, _: &Member| {
        token.iter().try_for_each(|token| tx.end_login(token.hash())).map(|()| Done {})
    };
    steps.once(steps.save(end)).await.map(Finish::With)
}
