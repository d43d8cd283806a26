//! Results, and the standings that are kept in step with them.

use std::ops::ControlFlow;

use serde::Serialize;
use utoipa::ToSchema;

use super::club_table::set_standing;
use super::{Caller, Sink};
use crate::club::MemberId;
use crate::club::names::free_text;
use crate::club::time::LocalTime;
use crate::error::{Error, Result};
use crate::games::standings::{Entry, Figures};
use crate::games::{Ranking, Status};
use crate::store::Tx;
use crate::store::results::ResultRow;
pub use crate::store::results::Source;

#[derive(Serialize, ToSchema)]
pub struct VoidResult {
    /// Of the game, or of the tournament.
    pub id: i64,
    #[schema(value_type = String)]
    pub game: &'static str,
    pub member: String,
    pub status: Status,
    pub score: Option<i64>,
    pub reason: String,
    pub voided_by: String,
    #[schema(value_type = String, format = DateTime)]
    pub voided_at: LocalTime,
}

pub(super) fn enter(
    tx: &Tx,
    ranking: Ranking,
    member: MemberId,
    source: Source,
    entry: Entry,
) -> Result<()> {
    tx.add_result(ranking, member, source, entry)?;
    let mut figures = tx.figures(ranking, member)?;
    figures.add(entry);
    set_standing(tx, ranking, member, &figures)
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
            set_standing(tx, result.ranking, result.member, &after)?;
        }
    }
    Ok(())
}

fn void_view(tx: &Tx, result: ResultRow) -> Result<Option<VoidResult>> {
    let Some(void) = result.void else { return Ok(None) };
    Ok(Some(VoidResult {
        id: match result.source {
            Source::Game(id) => id.0,
            Source::Tournament(id) => id.0,
        },
        game: result.ranking.name(),
        member: tx.member(result.member)?.handle,
        status: result.entry.status,
        score: result.entry.score,
        reason: void.reason,
        voided_by: tx.member(void.by)?.handle,
        voided_at: tx.local(void.at)?,
    }))
}

impl Caller<'_> {
    /// A league's tournament is voided for both of its players.
    pub fn void(&self, source: Source, reason: &str) -> Result<Vec<VoidResult>> {
        self.write(|tx, actor| {
            actor.must_be_admin("void a result")?;
            let reason = free_text("A reason", reason)?;
            let subject = match source {
                Source::Game(id) => format!("game {id}"),
                Source::Tournament(id) => format!("tournament {id}"),
            };
            let results = tx.results_of(source)?;
            if results.is_empty() {
                return Err(Error::not_found(format!("There is no ranked result for {subject}."))
                    .hint("Check the ID. Practice never counts, so it needs no voiding."));
            }
            for result in &results {
                if let Some(void) = &result.void {
                    return Err(Error::conflict(format!(
                        "The result of {subject} is void already: {}",
                        void.reason
                    ))
                    .hint("See what is void with `circolo void list`."));
                }
                tx.void_result(result, &reason, actor.id)?;
                // A best score cannot be taken back by subtraction.
                let mut figures = Figures::default();
                tx.each_entry_of(result.ranking, result.member, &mut |(_, entry)| {
                    figures.add(entry);
                    Ok(ControlFlow::Continue(()))
                })?;
                set_standing(tx, result.ranking, result.member, &figures)?;
            }
            tx.results_of(source)?
                .into_iter()
                .filter_map(|result| void_view(tx, result).transpose())
                .collect()
        })
    }

    /// The last one voided comes first.
    pub fn void_results(&self, sink: Sink<VoidResult>) -> Result<()> {
        self.read(|tx, _| {
            tx.each_void_result(&mut |result| {
                void_view(tx, result)?.map_or(Ok(ControlFlow::Continue(())), &mut *sink)
            })
        })
    }
}
