//! Finding the member whom someone names.

use crate::club::member::Member;
use crate::error::{Error, Result, quoted};
use crate::service::collect;
use crate::store::Tx;
use crate::words::nearest;

/// A suggestion is sought among this many names, so that a typo costs little in any club.
pub const MOST_NAMES_COMPARED: usize = 2000;

/// Finds a removed member too.
pub fn find_past_or_present_member(tx: &Tx, id: &str) -> Result<Member> {
    if let Some(member) = tx.member_by_handle(id)? {
        return Ok(member);
    }
    let members = match tx.member_by_plain_handle(id)? {
        Some(member) => vec![member],
        None => collect(MOST_NAMES_COMPARED, |sink| tx.each_member(sink))?,
    };
    let hint = match nearest(id, members.iter().map(|member| member.handle.as_str())) {
        Some(name) => msg!(did_you_mean, name),
        None => msg!(check_the_member),
    };
    Err(Error::not_found(msg!(no_such_member, id = quoted(id))).hint(hint))
}

pub fn find_member(tx: &Tx, id: &str) -> Result<Member> {
    match find_past_or_present_member(tx, id)? {
        member if member.removed => {
            Err(Error::not_found(msg!(member_was_removed, id = member.handle))
                .hint(msg!(sign_up_anew)))
        }
        member => Ok(member),
    }
}
