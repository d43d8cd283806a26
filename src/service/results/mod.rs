//! Results, and the standings that are kept in step with them.

mod list;
mod void;

use std::collections::BTreeMap;

pub use list::{ListResults, RankedResult};
pub(super) use void::can_void;
pub use void::{ListVoidResults, VoidGame, VoidResult, VoidTournament};

use super::club_table::set_standings;
use crate::club::MemberId;
use crate::error::Result;
use crate::games::Ranking;
use crate::games::standings::Entry;
use crate::store::Tx;
use crate::store::results::Source;

/// A league's results come all at once, as each change of a standing shifts the club table.
pub(super) fn enter(
    tx: &Tx,
    ranking: Ranking,
    results: impl IntoIterator<Item = (MemberId, Source, Entry)>,
) -> Result<()> {
    let mut standings = BTreeMap::new();
    for (member, source, entry) in results {
        tx.add_result(ranking, member, source, entry)?;
        let mut figures =
            standings.remove(&member).map_or_else(|| tx.figures(ranking, member), Ok)?;
        figures.add(entry);
        standings.insert(member, figures);
    }
    set_standings(tx, ranking, standings)
}

/// Follows an open game. Once over, a result never changes.
pub(super) fn revise(tx: &Tx, source: Source, entry: Entry) -> Result<()> {
    for result in tx.results_of(source)?.iter().filter(|result| result.entry != entry) {
        tx.update_result(result, entry)?;
        let before = tx.figures(result.ranking, result.member)?;
        let mut after = before;
        after.withdraw_open(result.entry);
        after.add(entry);
        if result.void.is_none() && after != before {
            set_standings(tx, result.ranking, [(result.member, after)])?;
        }
    }
    Ok(())
}
