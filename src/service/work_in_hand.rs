//! What someone who hands work on still has to hand on.

use super::collect;
use crate::catalogue::{Arg, Message};
use crate::club::member::Member;
use crate::error::Result;
use crate::store::Tx;

/// The trips ahead that someone who is no admin organises, if there are any.
pub fn work_in_hand(tx: &Tx, member: &Member) -> Result<Option<Message>> {
    const MOST_NAMED: usize = 10;
    if member.admin {
        return Ok(None);
    }
    let mut trips = collect(usize::MAX, |sink| tx.each_trip_after(tx.now, None, sink))?;
    trips.retain(|it| !it.cancelled && it.taken_over_by.is_none() && it.is_organised_by(member));
    let mut named = Vec::from_iter(trips.iter().take(MOST_NAMED).map(|trip| Arg::from(trip.id)));
    if trips.len() > MOST_NAMED {
        named.push(msg!(vehicle_more_trips, count = trips.len() - MOST_NAMED).into());
    }
    let (name, count) = (&member.name, trips.len());
    Ok((count > 0).then(|| msg!(still_organises, name, count, trips = Arg::All(named))))
}
