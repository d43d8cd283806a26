//! What each member wants mailed, and the keys and codes that their mail carries.

use rusqlite::params;

use crate::club::MemberId;
use crate::club::login::{ResetCode, Token};
use crate::club::mail::{Addressee, MailChoice};
use crate::club::time::Timestamp;
use crate::error::Result;
use crate::store::Tx;

pub struct MailedCode {
    pub member: MemberId,
    /// The new address that it confirms. With none, it sets a password.
    pub address: Option<String>,
}

impl Tx<'_> {
    pub fn addressee(&self, member: MemberId) -> Result<Addressee> {
        self.one(sql!("mail/addressee"), [member], |row| {
            Ok(Addressee { address: row.get("address")?, choice: row.get("choice")? })
        })
    }

    pub fn choose_mail(&self, member: MemberId, choice: MailChoice) -> Result<()> {
        self.run(sql!("mail/choose"), params![member, choice]).map(drop)
    }

    /// The one that they have, or else `new`.
    pub fn unsubscribe_key(&self, member: MemberId, new: &Token) -> Result<String> {
        self.one(sql!("mail/unsubscribe_key"), params![member, new.0], |row| Ok(row.get(0)?))
    }

    pub fn member_to_unsubscribe(&self, key: &str) -> Result<Option<MemberId>> {
        self.first(sql!("mail/by_unsubscribe_key"), [key], |row| Ok(row.get(0)?))
    }

    pub fn add_mailed_code(&self, code: &ResetCode, of: &MailedCode, life: i64) -> Result<()> {
        self.run(sql!("mail/delete_codes"), params![of.member, self.now])?;
        let values = params![code.hash(), of.member, of.address, self.now + life];
        self.run(sql!("mail/add_code"), values).map(drop)
    }

    pub fn mailed_code(&self, code: &ResetCode) -> Result<Option<MailedCode>> {
        self.first(sql!("mail/code"), params![code.hash(), self.now], |row| {
            Ok(MailedCode { member: row.get("member")?, address: row.get("address")? })
        })
    }

    pub fn has_code_for_an_address(&self, member: MemberId) -> Result<bool> {
        self.one(sql!("mail/has_address_code"), params![member, self.now], |row| Ok(row.get(0)?))
    }

    /// Those that were mailed, and those that are still to be.
    pub fn withdraw_mailed_codes(&self, member: MemberId) -> Result<()> {
        self.run(sql!("mail/delete_codes"), params![member, Timestamp::MAX])?;
        self.run(sql!("outbox/withdraw"), [member]).map(drop)
    }

    /// Nothing that went to the member's address so far works any more.
    pub(super) fn disown_address(&self, member: MemberId) -> Result<()> {
        self.run(sql!("mail/forget_unsubscribe_key"), [member])?;
        self.withdraw_mailed_codes(member)
    }
}
