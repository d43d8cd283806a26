//! What limits the messages that a member asks for.

use crate::club::MemberId;
use crate::club::mail::{HOUR, MOST_ASKED_FOR, MailKind};
use crate::error::{Code, Error, Result};
use crate::store::Tx;

pub fn mail_is_off() -> Error {
    Error::conflict(msg!(mail_is_off)).hint(msg!(turn_mail_on))
}

pub fn must_send_mail(tx: &Tx) -> Result<()> {
    if tx.sends_mail()? { Ok(()) } else { Err(mail_is_off()) }
}

pub fn must_allow_asking(tx: &Tx, kind: MailKind, member: MemberId) -> Result<()> {
    match &tx.asked_for(kind, member, tx.now - HOUR)?[..] {
        all @ [first, ..] if all.len() >= MOST_ASKED_FOR as usize => {
            let refusal =
                Error::new(Code::TooManyAttempts, msg!(asked_for_too_many, most = MOST_ASKED_FOR));
            Err(refusal.hint(msg!(try_in_an_hour)).waiting(first.at + HOUR - tx.now))
        }
        _ => Ok(()),
    }
}
