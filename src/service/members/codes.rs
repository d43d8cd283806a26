//! The one-use codes with which members set a password.

use chrono::Days;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::find::find_member;
use crate::club::login::{CODE_LIFE, ResetCode};
use crate::club::member::Member;
use crate::club::time::{LocalTime, start_of_day};
use crate::error::Result;
use crate::journal::Event;
use crate::service::{Consent, Finish, Steps, UseCase, Who, Work};
use crate::store::Tx;

#[derive(Clone, Serialize, Deserialize, ToSchema)]
pub struct IssuedCode {
    pub id: String,
    pub name: String,
    pub code: String,
    /// The last second of its last day.
    #[schema(value_type = String, format = DateTime)]
    pub expires_at: LocalTime,
}

/// Replaces any earlier code. The member's password, if any, works until the code is used.
pub fn issue_code(tx: &Tx, member: &Member) -> Result<IssuedCode> {
    let code = ResetCode::from_entropy(rand::random());
    let ends = start_of_day(tx.today()? + CODE_LIFE + Days::new(1), tx.zone()?);
    tx.set_reset_code(member.id, &code, ends)?;
    Ok(IssuedCode {
        id: member.handle.clone(),
        name: member.name.clone(),
        code: code.0,
        expires_at: tx.local(ends - 1)?,
    })
}

#[derive(Serialize, Deserialize, ToSchema)]
pub struct IssueResetCode {
    #[serde(skip)]
    pub id: String,
    /// `""` asks before an unused code is replaced; that question's `answers[0]` agrees to it.
    #[serde(default)]
    #[schema(value_type = Option<String>)]
    pub agreed: Consent,
}

impl UseCase for IssueResetCode {
    type Reply = IssuedCode;
    const WHO: Who = Who::Admin(msg!(only_admin_resets));

    fn work(&self) -> Work<Self> {
        Work::InSteps(|request, steps| Box::pin(issue_reset_code(request, steps)))
    }
}

async fn issue_reset_code(request: IssueResetCode, steps: Steps) -> Result<Finish<IssuedCode>> {
    let issue = move |tx: &Tx, actor: &Member, earlier: Option<()>| {
        let member = find_member(tx, &request.id)?;
        // A repeat replaces only the code that was lost with its first reply.
        if earlier.is_none() && tx.has_reset_code(member.id)? {
            request.agreed.covers(vec![msg!(code_would_be_replaced, name = &member.name)])?;
        }
        tx.record(actor.id, Event::ResetCodeIssued { member: member.id })?;
        Ok((issue_code(tx, &member)?, ()))
    };
    steps.save_secret(issue).await.map(Finish::With)
}
