//! Who sent a request, and who may.

use super::club::Club;
use crate::catalogue::Message;
use crate::club::device::Device;
use crate::club::login::Token;
use crate::club::member::{Member, admins_only};
use crate::error::{Code, Error, Result};
use crate::store::{Access, Tx};

/// Who may make a request. What depends on a record, such as a trip's organisers, its use case checks.
#[derive(Clone, PartialEq)]
pub enum Who {
    Anyone,
    /// Whoever can open the file, and over the network any member.
    Insider,
    Member,
    /// With what the others are told.
    Admin(Message),
}

impl Who {
    pub fn admits(&self, member: &Member) -> bool {
        member.admin || !matches!(self, Self::Admin(_))
    }

    pub fn admit(&self, is_admin: bool) -> Result<()> {
        match self {
            Self::Admin(refusal) if !is_admin => Err(admins_only(refusal.clone())),
            _ => Ok(()),
        }
    }
}

#[derive(Clone)]
pub struct Sender {
    pub token: Option<Token>,
    pub origin: Origin,
}

#[derive(Clone)]
pub enum Origin {
    /// They can write the file, so the club is theirs.
    File,
    Server {
        /// Whether they may be anywhere but at the server's own machine.
        is_remote: bool,
        /// Of the link that the server printed, if the club had no admin when it started.
        setup_token: Option<Token>,
        device: Device,
    },
}

impl Origin {
    pub fn device(&self) -> Device {
        match self {
            Self::File => Device::TERMINAL,
            Self::Server { device, .. } => *device,
        }
    }
}

impl Sender {
    /// One transaction, within which the login is checked.
    pub(super) fn transact<T>(
        &self,
        club: &Club,
        who: &Who,
        access: Access,
        work: impl FnOnce(&Tx, &Member) -> Result<T>,
    ) -> Result<T> {
        club.transact(access, |tx| work(tx, &self.admitted(tx, who)?))
    }

    pub(super) fn admitted(&self, tx: &Tx, who: &Who) -> Result<Member> {
        let token = self.token.as_ref().ok_or_else(not_logged_in)?;
        let member = tx.member_logged_in(token)?.ok_or_else(|| {
            Error::new(Code::LoginRequired, msg!(login_ended)).hint(msg!(log_in_again))
        })?;
        who.admit(member.admin).map(|()| member)
    }

    /// For work that is the same whoever asks.
    pub(super) fn must_be_among(&self, tx: &Tx, who: &Who) -> Result<()> {
        match (who, &self.origin) {
            (Who::Anyone, _) | (Who::Insider, Origin::File) => Ok(()),
            _ => self.admitted(tx, who).map(drop),
        }
    }
}

pub fn not_logged_in() -> Error {
    Error::new(Code::LoginRequired, msg!(not_logged_in)).hint(msg!(log_in_or_join))
}
