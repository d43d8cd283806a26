use rusqlite::params;

use crate::club::MemberId;
use crate::club::time::Timestamp;
use crate::error::Result;
use crate::store::{Row, Sink, Tx};

fn notice(row: &Row) -> Result<(Timestamp, String)> {
    Ok((row.get(0)?, row.get(1)?))
}

impl Tx<'_> {
    pub fn add_notice(&self, member: MemberId, text: &str) -> Result<()> {
        self.run(sql!("notices/insert"), params![member, self.now, text]).map(drop)
    }

    pub fn each_notice(&self, member: MemberId, sink: Sink<(Timestamp, String)>) -> Result<()> {
        self.each(sql!("notices/list"), [member], notice, sink)
    }

    pub fn unseen_notices(&self, member: MemberId) -> Result<Vec<(Timestamp, String)>> {
        self.all(sql!("notices/unseen"), [member], notice)
    }

    pub fn mark_notices_seen(&self, member: MemberId) -> Result<()> {
        self.run(sql!("notices/mark_seen"), [member]).map(drop)
    }
}
