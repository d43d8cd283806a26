//! Whom someone claims to be when they log in: by ID, by email address, or by name.

use sha2::{Digest, Sha256};

use crate::club::member::{Handle, Member};
use crate::club::names::folded;
use crate::error::Result;
use crate::store::Tx;

/// What wrong tries are counted by. It follows from the text alone, so that a pause does not tell
/// whose address that is. Only an ID is stored as it was typed.
pub(in crate::service) fn failure_key(typed: &str) -> String {
    match Handle::existing(typed) {
        Ok(handle) => handle.key(),
        Err(_) => format!("hash:{}", hex::encode(Sha256::digest(folded(typed.trim())))),
    }
}

/// Codes are counted apart from passwords, so that one still works for someone who is locked out.
pub(in crate::service) fn code_failure_key(typed: &str) -> String {
    format!("code:{}", failure_key(typed))
}

/// Asking for a code by mail is counted apart from both, and pauses nothing.
pub(in crate::service) fn forgotten_key(typed: &str) -> String {
    format!("forgotten:{}", failure_key(typed))
}

/// Everyone whom `typed` could mean.
pub(super) fn claimants(tx: &Tx, typed: &str) -> Result<Vec<Member>> {
    if let Some(member) = tx.member_by_handle(typed)? {
        return Ok(vec![member]);
    }
    if typed.contains('@') {
        return tx.members_at_address(typed);
    }
    // Accents count here, or each way to spell them would bring five more tries.
    let mut named = tx.members_named(typed)?;
    named.retain(|member| failure_key(&member.name) == failure_key(typed));
    Ok(named)
}

/// The one of them who has a password, if just one has.
pub(super) fn claimant_with_password(tx: &Tx, typed: &str) -> Result<Option<Member>> {
    let mut able = claimants(tx, typed)?;
    able.retain(|member| member.has_password);
    Ok(able.pop().filter(|_| able.is_empty()))
}
