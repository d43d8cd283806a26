//! Checking and setting a password, for the requests that end in a new login.

use super::claimant::{claimant_with_password, failure_key};
use super::logins::{Login, start_login};
use crate::catalogue::Message;
use crate::club::device::Device;
use crate::club::member::Member;
use crate::club::password::{Password, PasswordHash};
use crate::error::{Code, Error, Result};
use crate::journal::Event;
use crate::service::members::{MemberView, find_member, member_view};
use crate::service::repeats::{key_reused, must_be_the_first, to_json};
use crate::service::{Club, Slow, Steps};
use crate::store::Tx;

/// A stored password, waiting to be compared with a typed one.
struct Challenge {
    key: String,
    is_an_address: bool,
    member: Option<Member>,
    hash: Option<PasswordHash>,
}

pub(super) struct CheckedPassword {
    challenge: Challenge,
    is_right: bool,
    stronger_hash: Option<PasswordHash>,
}

pub fn hash_new_password(typed: &str) -> Result<PasswordHash> {
    Password::new(typed)?.hash(rand::random())
}

impl Challenge {
    fn of(tx: &Tx, id: &str) -> Result<Self> {
        let key = failure_key(id);
        tx.failures(&key)?.must_allow_a_try(tx.now)?;
        let member = claimant_with_password(tx, id)?;
        let hash = member.as_ref().map(|member| tx.password_hash(member.id)).transpose()?.flatten();
        Ok(Self { key, is_an_address: id.contains('@'), member, hash })
    }

    /// Takes as long for an ID that has no password, so that timing does not tell who is a member.
    fn check(self, typed: &str) -> Result<CheckedPassword> {
        let password = Password::attempt(typed)?;
        let is_right = match &self.hash {
            Some(hash) => hash.matches(&password),
            None => password.hash(rand::random()).map(|_| false)?,
        };
        let is_due = is_right && self.hash.as_ref().is_some_and(PasswordHash::is_out_of_date);
        let stronger_hash = is_due.then(|| password.hash(rand::random())).transpose()?;
        Ok(CheckedPassword { challenge: self, is_right, stronger_hash })
    }
}

impl CheckedPassword {
    /// A failure is committed, and only then returned.
    pub fn if_right<T>(
        &self,
        club: &Club,
        work: impl FnOnce(&Tx, &Member) -> Result<T>,
    ) -> Result<T> {
        let Challenge { key, is_an_address, member, hash } = &self.challenge;
        club.write(|tx| {
            // Asked again, or tries made side by side would all pass the first check.
            tx.failures(key)?.must_allow_a_try(tx.now)?;
            match member {
                Some(member) if self.is_right && tx.password_hash(member.id)? == *hash => {
                    tx.clear_failures(key)?;
                    work(tx, member).map(Ok)
                }
                _ => count_failure(tx, key, wrong_password(*is_an_address)).map(Err),
            }
        })?
    }

    /// A wrong password and an unknown ID get the same error.
    pub fn log_in(&self, club: &Club, device: Device) -> Result<Login> {
        self.if_right(club, |tx, member| {
            if let Some(hash) = &self.stronger_hash {
                tx.set_password_hash(member.id, hash)?;
            }
            start_login(tx, member, device)
        })
    }
}

impl Steps {
    pub(super) async fn hash(&self, new_password: String) -> Result<PasswordHash> {
        self.slow(Slow::Hash, move |_| hash_new_password(&new_password)).await
    }

    pub(super) async fn check(&self, id: String, password: String) -> Result<CheckedPassword> {
        let challenge =
            self.on_a_reader(move |club| club.read(|tx| Challenge::of(tx, &id))).await?;
        self.slow(Slow::Hash, move |_| challenge.check(&password)).await
    }

    /// Keeps the member's ID for a repeat, and never the token.
    pub(super) async fn save_login(
        &self,
        work: impl Fn(&Club) -> Result<Login> + Send + 'static,
    ) -> Result<Login> {
        let repeat = self.repeat.clone();
        self.on_the_writer(move |club| {
            club.once(repeat.as_ref(), |is_repeat| {
                must_be_the_first(is_repeat)?;
                let login = work(club)?;
                let id = to_json(&login.member.id)?;
                Ok((login, id))
            })
        })
        .await
    }

    /// `first_time` ends in `save_login`, and leaves `password` as the member's. A repeat logs in
    /// with it.
    pub(super) async fn log_in_once(
        &self,
        password: String,
        first_time: impl Future<Output = Result<Login>>,
    ) -> Result<Login> {
        let id = match self.saved_before().await? {
            Some(id) => id,
            None => match first_time.await {
                Ok(login) => return Ok(login),
                // The first of two that were on their way together may have won meanwhile.
                Err(refusal) => self.saved_before().await?.ok_or(refusal)?,
            },
        };
        let (checked, device) = (self.check(id, password).await?, self.origin().device());
        match self.on_the_writer(move |club| checked.log_in(club, device)).await {
            Err(error) if error.code == Code::WrongPassword => Err(key_reused()),
            login => login,
        }
    }
}

impl Club {
    /// For whoever owns the file.
    pub fn reset_password(&self, id: &str, password: &str) -> Result<MemberView> {
        let hash = hash_new_password(password)?;
        self.write(|tx| {
            let member = find_member(tx, id)?;
            tx.record(None, Event::PasswordReset { member: member.id })?;
            member_view(tx, &member, &set_password(tx, &member, &hash)?)
        })
    }
}

pub(super) fn set_password(tx: &Tx, member: &Member, hash: &PasswordHash) -> Result<Member> {
    tx.set_password_hash(member.id, hash)?;
    tx.end_all_access(member.id)?;
    let email = tx.details(member.id)?.email;
    for typed in [&member.handle, &member.name].into_iter().chain(&email) {
        tx.clear_failures(&failure_key(typed))?;
    }
    tx.member(member.id)
}

pub(super) fn count_failure(tx: &Tx, key: &str, mut error: Error) -> Result<Error> {
    if let Some(pause) = tx.add_failure(key)?.pause(tx.now) {
        error.message = Message::sentences([error.message, msg!(next_try_must_wait, pause)]);
    }
    Ok(error)
}

fn wrong_password(is_an_address: bool) -> Error {
    let hint =
        if is_an_address { msg!(shared_address_needs_id) } else { msg!(check_id_and_password) };
    Error::new(Code::WrongPassword, msg!(wrong_password)).hint(hint)
}
