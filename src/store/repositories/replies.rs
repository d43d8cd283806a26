use rusqlite::params;

use crate::club::time::DAY;
use crate::error::Result;
use crate::store::Tx;

pub type Hash = [u8; 32];

const REPLY_LIFE: i64 = DAY;

/// Its body, which may be large, is read separately.
pub struct KeptReply {
    id: i64,
    pub request: Hash,
}

impl Tx<'_> {
    pub fn kept_reply(&self, key: &Hash) -> Result<Option<KeptReply>> {
        self.first(sql!("replies/by_key"), params![key, self.now - REPLY_LIFE], |row| {
            Ok(KeptReply { id: row.get("id")?, request: row.get("request_hash")? })
        })
    }

    pub fn reply_body(&self, reply: &KeptReply) -> Result<Vec<u8>> {
        self.one(sql!("replies/body"), [reply.id], |row| Ok(row.get(0)?))
    }

    pub fn keep_reply(&self, key: &Hash, request: &Hash, body: &[u8]) -> Result<()> {
        self.run(sql!("replies/forget_some"), [self.now - REPLY_LIFE])?;
        self.run(sql!("replies/insert"), params![key, request, self.now, body]).map(drop)
    }
}
