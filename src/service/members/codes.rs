//! The one-use codes with which members set a password.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::find::find_member;
use crate::club::login::{CODE_LIFE, ResetCode};
use crate::club::member::Member;
use crate::club::time::LocalTime;
use crate::error::Result;
use crate::journal::Event;
use crate::service::{Finish, Steps, UseCase, Who, Work};
use crate::store::Tx;

#[derive(Serialize, Deserialize, ToSchema)]
pub struct IssuedCode {
    pub id: String,
    pub name: String,
    pub code: String,
    #[schema(value_type = String, format = DateTime)]
    pub expires_at: LocalTime,
}

/// Replaces any earlier code. The member's password, if any, works until the code is used.
pub fn issue_code(tx: &Tx, member: &Member) -> Result<IssuedCode> {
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
