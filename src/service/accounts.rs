//! Signing up, logging in and passwords.
//!
//! Hashing is slow, so it is a step of its own that holds no transaction: a use case takes a
//! password that is already hashed or already checked.

use serde::Serialize;
use sha2::{Digest, Sha256};
use utoipa::ToSchema;

use super::members::{MemberView, find_member, member_view};
use super::{Caller, Club};
use crate::club::login::{LOGIN_LIFE, ResetCode, Token};
use crate::club::member::{Handle, Member};
use crate::club::names::{Field, free_text};
use crate::club::password::{Password, PasswordHash};
use crate::error::{Code, Error, Result, quoted};
use crate::journal::Event;
use crate::store::Tx;

#[derive(Serialize, ToSchema)]
pub struct Login {
    pub token: String,
    pub member: MemberView,
}

/// What entitles someone to sign up.
pub enum Admission {
    /// They can write the file: the first becomes the admin.
    Owner,
    /// They hold the server's one-use link, which is good only while the club has no admin.
    Founder,
    /// They came through a browser, which never makes an admin.
    Visitor { must_give_code: bool, join_code: Option<String> },
}

/// A stored password, waiting to be compared with a typed one.
pub struct Challenge {
    key: String,
    member: Option<Member>,
    hash: Option<PasswordHash>,
}

pub struct CheckedPassword {
    challenge: Challenge,
    is_right: bool,
    stronger_hash: Option<PasswordHash>,
}

pub fn hash_new_password(typed: &str) -> Result<PasswordHash> {
    Password::new(typed)?.hash(rand::random())
}

impl Challenge {
    /// Takes as long for an ID that has no password, so that timing does not tell who is a member.
    pub fn check(self, typed: &str) -> Result<CheckedPassword> {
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

impl Club {
    /// For asking again before the other questions; `sign_up` itself has the last word.
    pub fn check_id_is_free(&self, id: &str) -> Result<()> {
        let handle = Handle::new(id)?;
        self.read(|tx| {
            tx.member_by_handle(handle.as_str())?.map_or(Ok(()), |_| Err(id_taken(&handle)))
        })
    }

    pub fn sign_up(
        &self,
        id: &str,
        name: &str,
        hash: &PasswordHash,
        admission: &Admission,
    ) -> Result<Login> {
        let (handle, name) = (Handle::new(id)?, free_text(Field::Name, name)?);
        self.write(|tx| {
            let is_first = tx.admins()?.is_empty();
            match admission {
                Admission::Founder if !is_first => return Err(spent_setup_link()),
                Admission::Visitor { must_give_code, join_code } => {
                    admit_visitor(tx, is_first, *must_give_code, join_code.as_deref())?;
                }
                Admission::Owner | Admission::Founder => {}
            }
            let member = tx
                .add_member(&handle, &name, is_first, Some(hash))?
                .ok_or_else(|| id_taken(&handle))?;
            tx.record(member.id, Event::SignedUp { member: member.id, admin: is_first })?;
            start_login(tx, &member)
        })
    }

    /// Says why an ID cannot log in with a password. A front end that must not tell leaves it out.
    pub fn check_id_can_log_in(&self, id: &str) -> Result<()> {
        self.read(|tx| match find_member(tx, id)? {
            member if member.has_password => Ok(()),
            member => Err(Error::conflict(format!("{} has no password yet.", member.handle)).hint(
                format!(
                    "Set one with the code from an admin: `circolo login {} --code`.",
                    member.handle
                ),
            )),
        })
    }

    pub fn challenge(&self, id: &str) -> Result<Challenge> {
        let handle = Handle::existing(id).map_err(|_| wrong_password())?;
        self.read(|tx| {
            tx.failures(&handle.key())?.must_allow_a_try(tx.now)?;
            let member = tx.member_by_handle(handle.as_str())?;
            let hash =
                member.as_ref().map(|member| tx.password_hash(member.id)).transpose()?.flatten();
            Ok(Challenge { key: handle.key(), member, hash })
        })
    }

    /// A wrong password and an unknown ID get the same error.
    pub fn log_in(&self, checked: &CheckedPassword) -> Result<Login> {
        self.with_right_password(checked, |tx, member| {
            if let Some(hash) = &checked.stronger_hash {
                tx.set_password_hash(member.id, hash)?;
            }
            start_login(tx, member)
        })
    }

    /// For stopping before a new password is asked for in vain.
    pub fn check_password(&self, checked: &CheckedPassword) -> Result<()> {
        self.with_right_password(checked, |_, _| Ok(()))
    }

    /// Ends every login of the member, and starts a new one.
    pub fn change_password(&self, old: &CheckedPassword, new: &PasswordHash) -> Result<Login> {
        self.with_right_password(old, |tx, member| {
            tx.record(member.id, Event::PasswordChanged { member: member.id })?;
            start_login(tx, &set_password(tx, member, new)?)
        })
    }

    pub fn log_in_with_code(&self, id: &str, code: &str, new: &PasswordHash) -> Result<Login> {
        let handle = Handle::existing(id).map_err(|_| wrong_code())?;
        // Counted apart from passwords, so that a code still works for someone who is locked out.
        let key = format!("code:{}", handle.key());
        self.write(|tx| {
            tx.failures(&key)?.must_allow_a_try(tx.now)?;
            match tx.member_by_handle(handle.as_str())? {
                Some(member) if tx.use_reset_code(member.id, &ResetCode(code.to_owned()))? => {
                    tx.clear_failures(&key)?;
                    tx.record(member.id, Event::ResetCodeUsed { member: member.id })?;
                    start_login(tx, &set_password(tx, &member, new)?).map(Ok)
                }
                _ => count_failure(tx, &key, wrong_code()).map(Err),
            }
        })?
    }

    /// For whoever owns the file.
    pub fn reset_password(&self, id: &str, new: &PasswordHash) -> Result<MemberView> {
        self.write(|tx| {
            let member = find_member(tx, id)?;
            tx.record(None, Event::PasswordReset { member: member.id })?;
            member_view(tx, &set_password(tx, &member, new)?)
        })
    }

    pub fn check_id_exists(&self, id: &str) -> Result<()> {
        self.read(|tx| find_member(tx, id).map(drop))
    }

    /// A failure is committed, and only then returned.
    fn with_right_password<T>(
        &self,
        checked: &CheckedPassword,
        work: impl FnOnce(&Tx, &Member) -> Result<T>,
    ) -> Result<T> {
        let Challenge { key, member, hash } = &checked.challenge;
        self.write(|tx| {
            // Asked again, or tries made side by side would all pass the first check.
            tx.failures(key)?.must_allow_a_try(tx.now)?;
            match member {
                Some(member) if checked.is_right && tx.password_hash(member.id)? == *hash => {
                    tx.clear_failures(key)?;
                    work(tx, member).map(Ok)
                }
                _ => count_failure(tx, key, wrong_password()).map(Err),
            }
        })?
    }
}

impl Caller<'_> {
    pub fn whoami(&self) -> Result<MemberView> {
        self.read(member_view)
    }

    /// For a use case that needs a login only over the network.
    pub fn club(&self) -> Result<&Club> {
        self.read(|_, _| Ok(self.club))
    }

    pub fn log_out(&self) -> Result<()> {
        self.club.write(|tx| tx.end_login(&self.token))
    }
}

pub(super) fn start_login(tx: &Tx, member: &Member) -> Result<Login> {
    let token = Token::from_entropy(rand::random());
    tx.add_login(&token, member.id, tx.now + LOGIN_LIFE)?;
    Ok(Login { token: token.0, member: member_view(tx, member)? })
}

fn set_password(tx: &Tx, member: &Member, hash: &PasswordHash) -> Result<Member> {
    tx.set_password_hash(member.id, hash)?;
    tx.end_all_access(member.id)?;
    tx.clear_failures(&Handle::existing(&member.handle)?.key())?;
    tx.member(member.id)
}

fn count_failure(tx: &Tx, key: &str, mut error: Error) -> Result<Error> {
    if let Some(pause) = tx.add_failure(key)?.pause(tx.now) {
        error.message = format!("{error} The next try must wait {pause}.").into();
    }
    Ok(error)
}

fn admit_visitor(tx: &Tx, is_first: bool, must_give_code: bool, given: Option<&str>) -> Result<()> {
    if is_first {
        return Err(Error::forbidden("This club has no admin yet, so nobody can join it.").hint(
            "Its organiser opens the link that `circolo serve` printed, or runs `circolo signup`.",
        ));
    }
    // Comparing digests takes the same time however much of a guess is right.
    let digest = |code: &str| Sha256::digest(code.trim());
    match tx.setting("join-code")? {
        _ if !must_give_code => Ok(()),
        Some(code) if given.is_some_and(|given| digest(given) == digest(&code)) => Ok(()),
        Some(_) => {
            Err(Error::forbidden("Signing up needs the club's join code, and that is not it.")
                .hint("Ask an admin for the join code."))
        }
        None => Err(Error::forbidden("Signing up is closed, because the club has no join code.")
            .hint("An admin sets one with `circolo settings join-code CODE`.")),
    }
}

fn id_taken(handle: &Handle) -> Error {
    Error::new(Code::AlreadyExists, format!("The ID {} is taken.", quoted(handle.as_str())))
        .hint("Choose another, or log in if it is yours.")
}

fn wrong_password() -> Error {
    Error::new(Code::WrongPassword, "Wrong password for that ID.")
        .hint("Check both and try again, or ask an admin for a reset code.")
}

fn wrong_code() -> Error {
    Error::new(Code::WrongPassword, "That code is wrong, used or out of date.")
        .hint("Check the ID and the code, or ask an admin for a new code.")
}

pub fn spent_setup_link() -> Error {
    Error::forbidden("This setup link is wrong or used, or the club has an admin already.")
        .hint("Log in. While there is no admin, the server prints a new link each time it starts.")
}
