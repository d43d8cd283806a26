//! The ratings: kept up as matches end, and derived again from all of them.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::ops::Range;

use super::period::ALL_TIME;
use crate::club::MemberId;
use crate::club::time::Timestamp;
use crate::error::Result;
use crate::games::Status;
use crate::games::ratings::{Finish, Rating, rate};
use crate::store::Tx;
use crate::store::matches::MatchRow;

type Ratings = BTreeMap<MemberId, Rating>;

/// A seat's win, draw or loss counts as soon as it has one, and the rating when the match is over.
fn add(ratings: &mut Ratings, results: &[(MemberId, Status)], finishes: &[(MemberId, Finish)]) {
    for (member, status) in results {
        ratings.entry(*member).or_default().count(*status);
    }
    let before =
        finishes.iter().map(|(member, finish)| (*ratings.entry(*member).or_default(), *finish));
    let after = rate(&Vec::from_iter(before));
    ratings.extend(finishes.iter().map(|(member, _)| *member).zip(after));
}

/// Follows one change of a match that counts.
pub(super) fn follow(tx: &Tx, before: &MatchRow, after: &MatchRow) -> Result<()> {
    let (mut ratings, mut results, mut finishes) = (Ratings::new(), Vec::new(), Vec::new());
    for (old, new) in before.seats.iter().zip(&after.seats) {
        if new.outcome.is_settled() && new.outcome != old.outcome {
            ratings.insert(new.member, tx.rating(new.member)?);
            results.extend((!old.outcome.is_settled()).then_some((new.member, new.outcome.status)));
            finishes.extend(Finish::of(&new.outcome).map(|it| (new.member, it)));
        }
    }
    add(&mut ratings, &results, &finishes);
    ratings.iter().try_for_each(|(member, rating)| tx.set_rating(*member, rating))
}

/// Everyone starts afresh, and only the matches begun in the period count.
pub(super) fn derived(tx: &Tx, period: &Range<Timestamp>) -> Result<Ratings> {
    let mut ratings = Ratings::new();
    for seats in tx.counted_seats(period)?.chunk_by(|one, other| one.game == other.game) {
        let results = Vec::from_iter(seats.iter().map(|seat| (seat.member, seat.outcome.status)));
        let finishes = Vec::from_iter(
            seats.iter().filter_map(|seat| Some((seat.member, Finish::of(&seat.outcome)?))),
        );
        add(&mut ratings, &results, &finishes);
    }
    Ok(ratings)
}

/// Each rating rests on the opponents', so taking one match out can change them all.
pub(super) fn derive_again(tx: &Tx) -> Result<()> {
    tx.clear_ratings()?;
    derived(tx, &ALL_TIME)?.iter().try_for_each(|(member, rating)| tx.set_rating(*member, rating))
}

/// With no period, those that are kept.
pub(super) fn best_first(
    tx: &Tx,
    period: Option<&Range<Timestamp>>,
) -> Result<Vec<(MemberId, Rating)>> {
    let mut ratings = match period {
        Some(period) => Vec::from_iter(derived(tx, period)?),
        None => tx.ratings()?,
    };
    ratings.sort_by_key(|(member, rating)| (Reverse(rating.points()), *member));
    Ok(ratings)
}
