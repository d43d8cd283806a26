//! The secrets in the addresses of members' calendar feeds.

use rusqlite::params;

use crate::club::MemberId;
use crate::error::Result;
use crate::store::Tx;

impl Tx<'_> {
    pub fn feed_secret(&self, member: MemberId) -> Result<Option<String>> {
        self.first(sql!("feeds/of_member"), [member], |row| Ok(row.get(0)?))
    }

    pub fn owner_of_feed(&self, secret: &str) -> Result<Option<MemberId>> {
        self.first(sql!("feeds/member"), [secret], |row| Ok(row.get(0)?))
    }

    pub fn set_feed_secret(&self, member: MemberId, secret: &str) -> Result<()> {
        self.run(sql!("feeds/set"), params![member, secret]).map(drop)
    }

    pub fn end_feed(&self, member: MemberId) -> Result<()> {
        self.run(sql!("feeds/delete"), [member]).map(drop)
    }
}
