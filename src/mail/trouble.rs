//! Why a message did not go.

use super::server_url::MailServer;
use crate::catalogue::{Arg, Message};
use crate::error::{Code, Error};

/// What a server says of an address that it cannot take, for when this program finds so first.
pub const UNFIT_ADDRESS: u16 = 553;
const LOGIN_NEEDED: u16 = 530;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stage {
    Connect,
    Secure,
    LogIn,
    Sender,
    Recipient,
    Message,
}

pub struct Trouble {
    pub stage: Stage,
    /// The server's status, if it answered.
    pub status: Option<u16>,
    pub cause: Message,
}

impl Trouble {
    pub fn is_about_one_message(&self) -> bool {
        matches!(self.stage, Stage::Recipient | Stage::Message) && self.status != Some(LOGIN_NEEDED)
    }

    pub fn is_for_good(&self) -> bool {
        self.status.is_some_and(|status| status >= 500)
    }

    pub fn explained(&self, server: &MailServer) -> Error {
        let (stage, server) = (Arg::variant(self.stage), server.to_string());
        let message = msg!(smtp_failed, stage = &stage, server, cause = &self.cause);
        Error::new(Code::Unreachable, message).hint(msg!(smtp_advice, stage))
    }
}
