//! Finding the member whom someone names: by their ID, or else by their whole name.

use crate::catalogue::Arg;
use crate::club::member::Member;
use crate::club::names::Search;
use crate::error::{Code, Error, Result, quoted};
use crate::service::collect;
use crate::store::Tx;
use crate::words::nearest;

/// A suggestion is sought among this many names, so that a typo costs little in any club.
pub const MOST_NAMES_COMPARED: usize = 2000;
const MOST_NAMESAKES_OFFERED: usize = 20;

/// The one with this ID, or else all with this name.
pub fn present_members_called(tx: &Tx, typed: &str) -> Result<Vec<Member>> {
    match tx.member_by_handle(typed)? {
        Some(member) if !member.removed => Ok(vec![member]),
        _ => tx.members_named(typed),
    }
}

/// Finds a removed member too.
pub fn find_past_or_present_member(tx: &Tx, typed: &str) -> Result<Member> {
    find_among(tx, typed, || {
        Ok([tx.members_named(typed)?, tx.removed_members_named(typed)?].concat())
    })
}

pub fn find_member(tx: &Tx, typed: &str) -> Result<Member> {
    let named = || match tx.members_named(typed)? {
        present if present.is_empty() => tx.removed_members_named(typed),
        present => Ok(present),
    };
    match find_among(tx, typed, named)? {
        member if member.removed => {
            Err(Error::not_found(msg!(member_was_removed, id = &member.handle))
                .hint(msg!(admin_can_restore, id = member.handle)))
        }
        member => Ok(member),
    }
}

fn find_among(tx: &Tx, typed: &str, named: impl Fn() -> Result<Vec<Member>>) -> Result<Member> {
    if let Some(member) = tx.member_by_handle(typed)? {
        return Ok(member);
    }
    let mut named = named()?;
    if named.len() > 1 {
        return Err(namesakes(typed, named));
    }
    named.pop().map_or_else(|| Err(no_such_member(tx, typed)?), Ok)
}

fn namesakes(typed: &str, all: Vec<Member>) -> Error {
    let message = msg!(name_is_shared, count = all.len(), name = quoted(typed));
    let answers = Vec::from_iter(all.into_iter().take(MOST_NAMESAKES_OFFERED).map(|it| it.handle));
    let hint = msg!(give_one_of_their_ids, ids = Arg::any(&answers));
    Error { answers, ..Error::new(Code::Ambiguous, message).hint(hint) }
}

fn no_such_member(tx: &Tx, typed: &str) -> Result<Error> {
    let members = match tx.member_by_plain_handle(typed)? {
        Some(member) => vec![member],
        None => collect(MOST_NAMES_COMPARED, |sink| tx.each_member(sink))?,
    };
    let names = || members.iter().map(|member| member.name.as_str());
    let in_part = || {
        let search = Search::new(typed).ok().filter(|search| search.clue().len() > 2)?;
        names().find(|name| search.finds(&[name]))
    };
    let near = nearest(typed, members.iter().map(|member| member.handle.as_str()))
        .or_else(|| nearest(typed, names()))
        .or_else(in_part);
    let hint = near.map_or(msg!(check_the_member), |name| msg!(did_you_mean, name));
    Ok(Error::not_found(msg!(no_such_member, id = quoted(typed))).hint(hint))
}
