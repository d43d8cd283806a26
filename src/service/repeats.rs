//! Applying a request once, however often it is sent.

use serde::Serialize;
use serde::de::DeserializeOwned;
use sha2::{Digest, Sha256};

use super::Club;
use crate::club::MemberId;
use crate::club::login::Token;
use crate::error::{Code, Error, Result, crashed};
use crate::store::Tx;
use crate::store::replies::{Hash, KeptReply};

/// A request that its sender gave a key, by which a repeat is known.
#[derive(Clone)]
pub struct KeyedRequest {
    pub key: String,
    /// Of all that the request asks for.
    pub hash: Hash,
    /// `None` when signing up or logging in.
    pub token: Option<Token>,
}

impl KeyedRequest {
    fn member(&self, tx: &Tx) -> Result<Option<MemberId>> {
        let member = self.token.as_ref().map(|token| tx.member_logged_in(token)).transpose()?;
        Ok(member.flatten().map(|member| member.id))
    }

    /// Each member has keys of their own. So has a login that has ended, and so have all visitors.
    fn stored_key(&self, member: Option<MemberId>) -> Hash {
        let sender = match (member, &self.token) {
            (Some(member), _) => format!("member {member}"),
            (None, Some(token)) => format!("login {}", hex::encode(token.hash())),
            (None, None) => "visitor".to_owned(),
        };
        Sha256::digest(format!("{sender}\n{}", self.key)).into()
    }

    fn kept(&self, tx: &Tx, member: Option<MemberId>) -> Result<Option<KeptReply>> {
        match tx.kept_reply(&self.stored_key(member))? {
            Some(kept) if kept.request != self.hash => Err(key_reused()),
            kept => Ok(kept),
        }
    }
}

pub(super) fn key_reused() -> Error {
    Error::new(Code::KeyReused, msg!(key_reused)).hint(msg!(use_a_new_key))
}

/// Stops the work of a repeat. Whoever gets this error looks the first reply up.
pub fn must_be_the_first(is_repeat: bool) -> Result<()> {
    if is_repeat {
        return Err(Error::conflict(msg!(carried_out_before)).hint(msg!(look_at_its_result)));
    }
    Ok(())
}

pub(super) fn to_json(note: &impl Serialize) -> Result<Vec<u8>> {
    serde_json::to_vec(note).map_err(|_| crashed())
}

pub(super) fn from_json<Note: DeserializeOwned>(kept: &[u8]) -> Result<Note> {
    serde_json::from_slice(kept).map_err(|_| crashed())
}

impl Club {
    /// What was kept when the request was first carried out, if it was.
    pub fn first_reply(&self, request: &KeyedRequest) -> Result<Option<Vec<u8>>> {
        self.read(|tx| {
            let kept = request.kept(tx, request.member(tx)?)?;
            let body = kept.map(|kept| tx.reply_body(&kept)).transpose()?;
            // An erasure empties them all.
            must_be_the_first(body.as_ref().is_some_and(Vec::is_empty)).map(|()| body)
        })
    }

    /// `work` is told whether this is a repeat, and gives its outcome and what to keep for one.
    /// That is kept in the same transaction. A refusal is not kept, so it can be tried again.
    pub fn once<T, Kept: AsRef<[u8]>>(
        &self,
        request: Option<&KeyedRequest>,
        work: impl FnOnce(bool) -> Result<(T, Kept)>,
    ) -> Result<T> {
        let Some(request) = request else { return Ok(work(false)?.0) };
        self.write(|tx| {
            let member = request.member(tx)?;
            let is_repeat = request.kept(tx, member)?.is_some();
            let (outcome, kept) = match work(is_repeat) {
                // What a refusal wrote stays, or wrong passwords would not be counted.
                Err(refusal) if refusal.is_about_input() => return Ok(Err(refusal)),
                done => done?,
            };
            if !is_repeat {
                tx.keep_reply(&request.stored_key(member), &request.hash, kept.as_ref())?;
                if member.is_some() && request.member(tx)?.is_none() {
                    // The request ended its own login, which is all that its repeat will have.
                    tx.keep_reply(&request.stored_key(None), &request.hash, kept.as_ref())?;
                }
            }
            Ok(Ok(outcome))
        })?
    }
}
