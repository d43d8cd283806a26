//! Results, and the standings that are kept in step with them.

use std::collections::BTreeMap;
use std::ops::ControlFlow;

use serde::Serialize;
use utoipa::ToSchema;

use super::club_table::set_standings;
use super::leaderboards::Period;
use super::members::find_past_or_present_member;
use super::{Caller, Sink};
use crate::club::MemberId;
use crate::club::names::{Field, free_text};
use crate::club::time::{LocalTime, Timestamp};
use crate::error::{Code, Error, Result};
use crate::games::standings::{Entry, Figures, Measure};
use crate::games::{Ranking, Status};
use crate::journal::Event;
use crate::store::Tx;
pub use crate::store::results::Source;
use crate::store::results::{ResultDetails, ResultRow};

#[derive(Default)]
pub struct ResultFilter {
    pub ranking: Option<Ranking>,
    pub member: Option<String>,
    pub period: Period,
    /// A field of this member's standing in this game: only the results behind it are wanted.
    pub figure: Option<String>,
}

/// What the tables count of a game or a tournament. It shows nothing of an open game's position.
#[derive(Serialize, ToSchema)]
pub struct RankedResult {
    /// Of the game, or of the tournament.
    pub id: i64,
    #[schema(value_type = String)]
    pub game: Ranking,
    pub member: String,
    pub name: String,
    pub status: Status,
    /// For an open game, what resigning would score. For a tournament, the rounds won.
    pub score: Option<i64>,
    /// Nothing for a tournament.
    pub moves: Option<i64>,
    /// Whether a hint or an undo ended it here, and play went on as practice.
    pub helped: bool,
    /// Whether the game is still open, so that only its owner can see it.
    pub in_play: bool,
    #[schema(value_type = String, format = DateTime)]
    pub started_at: LocalTime,
    /// Why an admin voided it.
    pub void_reason: Option<String>,
}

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

impl ResultFilter {
    fn measure(&self) -> Result<Option<Measure>> {
        let Some(figure) = &self.figure else { return Ok(None) };
        let ranking = self.ranking.filter(|_| self.member.is_some()).ok_or_else(|| {
            Error::new(Code::Usage, "A figure is one member's, in one game.")
                .hint("Name the game and the member too.")
        })?;
        ranking.table().measure(figure).map(Some)
    }
}

fn ranked_view(tx: &Tx, details: ResultDetails) -> Result<RankedResult> {
    let ResultDetails { result, at, is_helped, is_in_play } = details;
    let member = tx.member(result.member)?;
    Ok(RankedResult {
        id: result.source.id(),
        game: result.ranking,
        member: member.handle,
        name: member.name,
        status: result.entry.status,
        score: result.entry.score,
        moves: (result.ranking != Ranking::Tournament).then_some(result.entry.moves),
        helped: is_helped,
        in_play: is_in_play,
        started_at: tx.local(at)?,
        void_reason: result.void.map(|void| void.reason),
    })
}

fn void_view(tx: &Tx, result: ResultRow) -> Result<Option<VoidResult>> {
    let Some(void) = result.void else { return Ok(None) };
    Ok(Some(VoidResult {
        id: result.source.id(),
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
    /// Newest first. Void results are among them, unless they are those behind a figure.
    pub fn results(&self, filter: &ResultFilter, sink: Sink<RankedResult>) -> Result<()> {
        self.read(|tx, _| {
            let measure = filter.measure()?;
            let member = filter.member.as_ref().map(|id| find_past_or_present_member(tx, id));
            let member = member.transpose()?.map(|member| member.id);
            let period = filter.period.times(tx)?.unwrap_or(Timestamp::MIN..Timestamp::MAX);
            let each = |sink: Sink<_>| tx.each_result(filter.ranking, member, &period, sink);
            let Some(measure) = measure else {
                return each(&mut |details| sink(ranked_view(tx, details)?));
            };
            let mut figures = Figures::default();
            each(&mut |ResultDetails { result, .. }| {
                if result.void.is_none() {
                    figures.add(result.entry);
                }
                Ok(ControlFlow::Continue(()))
            })?;
            each(&mut |details| match &details.result {
                ResultRow { void: None, entry, .. } if measure.rests_on(*entry, &figures) => {
                    sink(ranked_view(tx, details)?)
                }
                _ => Ok(ControlFlow::Continue(())),
            })
        })
    }

    /// A league's tournament is voided for both of its players.
    pub fn void(&self, source: Source, reason: &str) -> Result<Vec<VoidResult>> {
        self.write(|tx, actor| {
            actor.must_be_admin(msg!(only_admin_voids))?;
            let reason = free_text(Field::Reason, reason)?;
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
                let member = result.member;
                let event = match source {
                    Source::Game(game) => Event::GameVoided { game, member },
                    Source::Tournament(tournament) => {
                        Event::TournamentVoided { tournament, member }
                    }
                };
                tx.record(actor.id, event)?;
                // A best score cannot be taken back by subtraction.
                let mut figures = Figures::default();
                tx.each_entry_of(result.ranking, result.member, &mut |(_, entry)| {
                    figures.add(entry);
                    Ok(ControlFlow::Continue(()))
                })?;
                set_standings(tx, result.ranking, [(result.member, figures)])?;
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
