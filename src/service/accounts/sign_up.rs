//! Joining the club, and who is let in.

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use utoipa::ToSchema;

use super::logins::{Login, start_login};
use super::new_password::NewPassword;
use crate::club::login::Token;
use crate::club::member::{Handle, Member, id_taken};
use crate::club::names::{Field, free_text};
use crate::club::password::PasswordHash;
use crate::error::{Error, Result};
use crate::journal::Event;
use crate::service::{Club, Finish, Origin, Steps, UseCase, Who, Work};
use crate::store::Tx;

#[derive(Clone, Default, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = NewMember)]
pub struct SignUp {
    pub id: String,
    pub name: String,
    pub password: String,
    /// Needed unless the server and the visitor are on the same machine.
    pub join_code: Option<String>,
    /// From the link that the server prints while the club has no admin.
    pub setup_token: Option<String>,
    /// Refuse a new password that is easy to guess. Otherwise the reply warns of it.
    #[serde(default)]
    pub refuse_guessable: bool,
}

impl UseCase for SignUp {
    type Reply = Login;
    const WHO: Who = Who::Anyone;

    fn work(&self) -> Work<Self> {
        Work::InSteps(|request, steps| Box::pin(sign_up(request, steps)))
    }

    fn without_passwords(&self) -> Option<String> {
        Some(format!("{}\n{}", self.id, self.name))
    }
}

/// What entitles someone to sign up.
enum Admission {
    /// They can write the file: the first becomes the admin.
    Owner,
    /// They hold the server's one-use link, which is good only while the club has no admin.
    Founder,
    /// They came through the server, which never makes them an admin.
    Visitor { must_give_code: bool, join_code: Option<String> },
}

async fn sign_up(request: SignUp, steps: Steps) -> Result<Finish<Login>> {
    let SignUp { id, name, password, join_code, setup_token, refuse_guessable } = request;
    let new = NewPassword::vet(&steps, &password, refuse_guessable).await?;
    new.must_suit(&id, &name)?;
    let device = steps.origin().device();
    let first_time = async {
        let admission = Admission::of(steps.origin(), join_code, setup_token.map(Token))?;
        let hash = steps.hash(password.clone()).await?;
        let (handle, name) = (Handle::new(&id)?, free_text(Field::Name, &name)?);
        let join = move |tx: &Tx| {
            admission.check(tx)?;
            start_login(tx, &add_member(tx, &handle, &name, &hash)?, device)
        };
        steps.save_login(move |club| club.write(&join)).await
    };
    let login = steps.log_in_once(password.clone(), first_time).await?;
    Ok(Finish::With(new.warn(login)))
}

/// The first becomes the admin.
pub fn add_member(tx: &Tx, handle: &Handle, name: &str, hash: &PasswordHash) -> Result<Member> {
    let is_first = tx.admins()?.is_empty();
    let added = tx.add_member(handle, name, is_first, Some(hash))?;
    let member = added.ok_or_else(|| id_taken(handle))?;
    tx.record(member.id, Event::SignedUp { member: member.id, admin: is_first })?;
    Ok(member)
}

impl Admission {
    fn of(origin: &Origin, join_code: Option<String>, link: Option<Token>) -> Result<Self> {
        let Origin::Server { is_remote, setup_token, .. } = origin else { return Ok(Self::Owner) };
        match (link, setup_token) {
            (None, _) => Ok(Self::Visitor { must_give_code: *is_remote, join_code }),
            (Some(given), Some(ours)) if given.hash() == ours.hash() => Ok(Self::Founder),
            _ => Err(spent_setup_link()),
        }
    }

    fn check(&self, tx: &Tx) -> Result<()> {
        match (self, tx.admins()?.is_empty()) {
            (Self::Founder, false) => Err(spent_setup_link()),
            (Self::Visitor { .. }, true) => {
                Err(Error::forbidden(msg!(no_admin_yet)).hint(msg!(organiser_signs_up_first)))
            }
            (Self::Visitor { must_give_code: true, join_code }, false) => {
                must_be_the_join_code(tx, join_code.as_deref())
            }
            _ => Ok(()),
        }
    }
}

fn must_be_the_join_code(tx: &Tx, given: Option<&str>) -> Result<()> {
    // Comparing digests takes the same time however much of a guess is right.
    let digest = |code: &str| Sha256::digest(code.trim());
    match tx.setting("join-code")? {
        Some(code) if given.is_some_and(|given| digest(given) == digest(&code)) => Ok(()),
        Some(_) => Err(Error::forbidden(msg!(wrong_join_code)).hint(msg!(ask_for_the_join_code))),
        None => Err(Error::forbidden(msg!(signing_up_closed)).hint(msg!(admin_sets_join_code))),
    }
}

impl Club {
    /// For asking again before the other questions. Only for whoever owns the file.
    pub fn check_id_is_free(&self, id: &str) -> Result<()> {
        let handle = Handle::new(id)?;
        self.read(|tx| {
            tx.member_by_handle(handle.as_str())?.map_or(Ok(()), |_| Err(id_taken(&handle)))
        })
    }
}

fn spent_setup_link() -> Error {
    Error::forbidden(msg!(setup_link_spent)).hint(msg!(log_in_or_restart))
}
