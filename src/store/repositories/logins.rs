use rusqlite::params;

use super::members::member;
use crate::club::MemberId;
use crate::club::device::Device;
use crate::club::login::{FAILURE_MEMORY, Failures, OpenLogin, ResetCode, Token};
use crate::club::member::Member;
use crate::club::time::Timestamp;
use crate::error::Result;
use crate::store::Tx;

impl Tx<'_> {
    pub fn add_login(
        &self,
        token: &Token,
        member: MemberId,
        expires_at: Timestamp,
        device: Device,
    ) -> Result<()> {
        self.run(sql!("logins/delete_expiring"), params![member, self.now])?;
        let login = params![token.hash(), member, expires_at, device.program, device.system];
        self.run(sql!("logins/insert"), login).map(drop)
    }

    pub fn member_logged_in(&self, token: &Token) -> Result<Option<Member>> {
        self.first(sql!("logins/member"), params![token.hash(), self.now], member)
    }

    pub fn end_login(&self, token_hash: [u8; 32]) -> Result<()> {
        self.run(sql!("logins/delete"), [token_hash]).map(drop)
    }

    /// Changes whenever a login ends before its time.
    pub fn count_ended_logins(&self) -> Result<i64> {
        self.one(sql!("logins/count_ended"), [], |row| Ok(row.get(0)?))
    }

    /// `None` if it has ended.
    pub fn end_of_login(&self, token: &Token) -> Result<Option<Timestamp>> {
        self.first(sql!("logins/end"), params![token.hash(), self.now], |row| Ok(row.get(0)?))
    }

    /// Ends the member's logins and withdraws their codes.
    pub fn end_all_access(&self, member: MemberId) -> Result<()> {
        self.withdraw_mailed_codes(member)?;
        self.run(sql!("logins/delete_expiring"), params![member, Timestamp::MAX])?;
        self.run(sql!("logins/delete_code"), [member]).map(drop)
    }

    pub fn failures(&self, key: &str) -> Result<Failures> {
        let failures = self.first(sql!("logins/failures"), [key], |row| {
            Ok(Failures { count: row.get("failures")?, last_at: row.get("last_at")? })
        })?;
        Ok(failures
            .filter(|failures| failures.last_at >= self.now - FAILURE_MEMORY)
            .unwrap_or_default())
    }

    pub fn add_failure(&self, key: &str) -> Result<Failures> {
        let failures = Failures { count: self.failures(key)?.count + 1, last_at: self.now };
        self.run(sql!("logins/forget_failures"), [self.now - FAILURE_MEMORY])?;
        self.run(sql!("logins/set_failures"), params![key, failures.count, failures.last_at])?;
        Ok(failures)
    }

    pub fn clear_failures(&self, key: &str) -> Result<()> {
        self.run(sql!("logins/clear_failures"), [key]).map(drop)
    }

    pub fn set_reset_code(
        &self,
        member: MemberId,
        code: &ResetCode,
        expires_at: Timestamp,
    ) -> Result<()> {
        self.run(sql!("logins/set_code"), params![member, code.hash(), expires_at]).map(drop)
    }

    /// Whether the code was valid. If so, it is deleted.
    pub fn use_reset_code(&self, member: MemberId, code: &ResetCode) -> Result<bool> {
        Ok(self.run(sql!("logins/use_code"), params![member, code.hash(), self.now])? > 0)
    }

    pub fn has_reset_code(&self, member: MemberId) -> Result<bool> {
        self.one(sql!("logins/has_code"), params![member, self.now], |row| Ok(row.get(0)?))
    }

    /// The newest first.
    pub fn logins_of(&self, member: MemberId) -> Result<Vec<OpenLogin>> {
        self.all(sql!("logins/of_member"), params![member, self.now], |row| {
            Ok(OpenLogin {
                token_hash: row.get("token_hash")?,
                expires_at: row.get("expires_at")?,
                device: Device { program: row.get("program")?, system: row.get("system")? },
            })
        })
    }
}
