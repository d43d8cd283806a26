//! Logging in, and changing one's own password.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::claimant::{claimants, code_failure_key};
use super::logins::{Login, start_login};
use super::new_password::NewPassword;
use super::passwords::{CheckedPassword, count_failure, set_password};
use crate::club::login::ResetCode;
use crate::club::member::Member;
use crate::error::{Code, Error, Result};
use crate::journal::Event;
use crate::service::members::find_member;
use crate::service::{Club, Done, Finish, Steps, UseCase, Who, Work};
use crate::store::Tx;

#[derive(Default, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = Credentials)]
pub struct LogIn {
    /// Or an email address or a name that belongs to just one member with a password.
    pub id: String,
    /// With `code`, the new password.
    pub password: String,
    /// A reset code, from an admin or by mail.
    pub code: Option<String>,
    /// Refuse a new password that is easy to guess. Otherwise the reply warns of it.
    #[serde(default)]
    pub refuse_guessable: bool,
}

impl UseCase for LogIn {
    type Reply = Login;
    const WHO: Who = Who::Anyone;

    fn work(&self) -> Work<Self> {
        Work::InSteps(|request, steps| Box::pin(log_in(request, steps)))
    }

    fn without_passwords(&self) -> Option<String> {
        Some(self.id.clone())
    }
}

async fn log_in(request: LogIn, steps: Steps) -> Result<Finish<Login>> {
    let LogIn { id, password, code, refuse_guessable } = request;
    let device = steps.origin().device();
    let Some(code) = code else {
        let first_time = async {
            let checked = steps.check(id, password.clone()).await?;
            steps.save_login(move |club| checked.log_in(club, device)).await
        };
        return steps.log_in_once(password.clone(), first_time).await.map(Finish::With);
    };
    let new = NewPassword::vet(&steps, &password, refuse_guessable).await?;
    let first_time = async {
        let (new, hash) = (new.clone(), steps.hash(password.clone()).await?);
        let log_in = move |tx: &Tx, member: &Member| {
            new.must_suit(&member.handle, &member.name)?;
            start_login(tx, &set_password(tx, member, &hash)?, device)
        };
        steps.save_login(move |club| redeem(club, &id, &code, &log_in)).await
    };
    let login = steps.log_in_once(password.clone(), first_time).await?;
    Ok(Finish::With(new.warn(login)))
}

/// If `log_in` refuses, the code stays good.
fn redeem(
    club: &Club,
    id: &str,
    code: &str,
    log_in: impl Fn(&Tx, &Member) -> Result<Login>,
) -> Result<Login> {
    let wrong_code =
        || Error::new(Code::WrongPassword, msg!(wrong_code)).hint(msg!(check_id_and_code));
    let (key, code) = (code_failure_key(id), ResetCode(code.to_owned()));
    club.write(|tx| {
        tx.failures(&key)?.must_allow_a_try(tx.now)?;
        let mailed = tx.mailed_code(&code)?.filter(|it| it.address.is_none());
        let mailed_to = mailed.map(|it| it.member);
        // Where a family shares an address, the code tells whose it is.
        for member in claimants(tx, id)? {
            if mailed_to == Some(member.id) || tx.use_reset_code(member.id, &code)? {
                tx.clear_failures(&key)?;
                tx.record(member.id, Event::ResetCodeUsed { member: member.id })?;
                return log_in(tx, &member).map(Ok);
            }
        }
        count_failure(tx, &key, wrong_code()).map(Err)
    })?
}

/// Ends every login of the member, and starts a new one.
#[derive(Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = PasswordChange)]
pub struct ChangePassword {
    pub old_password: String,
    pub password: String,
    /// Refuse a new password that is easy to guess. Otherwise the reply warns of it.
    #[serde(default)]
    pub refuse_guessable: bool,
}

impl UseCase for ChangePassword {
    type Reply = Login;
    const WHO: Who = Who::Member;

    fn work(&self) -> Work<Self> {
        Work::InSteps(|request, steps| Box::pin(change_password(request, steps)))
    }

    fn without_passwords(&self) -> Option<String> {
        Some(String::new())
    }
}

async fn change_password(request: ChangePassword, steps: Steps) -> Result<Finish<Login>> {
    let ChangePassword { old_password, password, refuse_guessable } = request;
    let new = NewPassword::vet(&steps, &password, refuse_guessable).await?;
    let device = steps.origin().device();
    let first_time = async {
        let old = check_own(&steps, old_password).await?;
        let (new, hash) = (new.clone(), steps.hash(password.clone()).await?);
        let change = move |club: &Club| {
            old.if_right(club, |tx, member| {
                new.must_suit(&member.handle, &member.name)?;
                tx.record(member.id, Event::PasswordChanged { member: member.id })?;
                start_login(tx, &set_password(tx, member, &hash)?, device)
            })
        };
        steps.save_login(change).await
    };
    let login = steps.log_in_once(password.clone(), first_time).await?;
    Ok(Finish::With(new.warn(login)))
}

/// For stopping before a new password is asked for in vain. A wrong one counts as a failed login.
#[derive(Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = PasswordCheck)]
pub struct CheckPassword {
    pub password: String,
}

impl UseCase for CheckPassword {
    type Reply = Done;
    const WHO: Who = Who::Member;

    fn work(&self) -> Work<Self> {
        Work::InSteps(|request, steps| Box::pin(check_password(request, steps)))
    }
}

async fn check_password(request: CheckPassword, steps: Steps) -> Result<Finish<Done>> {
    let checked = check_own(&steps, request.password).await?;
    steps.on_the_writer(move |club| checked.if_right(club, |_, _| Ok(Finish::With(Done {})))).await
}

pub(super) async fn check_own(steps: &Steps, password: String) -> Result<CheckedPassword> {
    let id = steps.read(|_, actor| Ok(actor.handle.clone())).await?;
    steps.check(id, password).await
}

/// Only for whoever owns the file: a server must not tell who is a member.
impl Club {
    pub fn check_id_exists(&self, id: &str) -> Result<()> {
        self.read(|tx| known(tx, id).map(drop))
    }

    /// Fails with `Code::Conflict` for a member who has no password yet.
    pub fn check_id_can_log_in(&self, id: &str) -> Result<()> {
        self.read(|tx| match &known(tx, id)? {
            Some(member) if !member.has_password => {
                Err(Error::conflict(msg!(member_has_no_password, id = &member.handle))
                    .hint(msg!(set_password_with_code, id = &member.handle)))
            }
            _ => Ok(()),
        })
    }
}

/// Whose address it is, and whether it is anyone's, is told to nobody before the password.
fn known(tx: &Tx, id: &str) -> Result<Option<Member>> {
    if id.contains('@') {
        return Ok(None);
    }
    match find_member(tx, id) {
        Err(error) if error.code == Code::Ambiguous => Ok(None),
        found => found.map(Some),
    }
}
