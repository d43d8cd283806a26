//! Taking a result out of the standings.

use std::cmp::Reverse;
use std::ops::ControlFlow;

use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use crate::club::member::Member;
use crate::club::names::{Field, free_text};
use crate::club::time::LocalTime;
use crate::club::{GameId, MemberId, TournamentId};
use crate::error::{Error, Result};
use crate::games::standings::Figures;
use crate::games::{Ranking, Status};
use crate::journal::Event;
use crate::service::club_table::set_standings;
use crate::service::{ListCase, Rows, UseCase, Who, Work, feed, ratings};
use crate::store::Tx;
use crate::store::games::GameRow;
use crate::store::matches::{MatchRow, SeatRow};
use crate::store::results::{ResultRow, Source, Void};

#[derive(Serialize, Deserialize, ToSchema)]
pub struct VoidResult {
    /// Of the game, or of the tournament.
    pub id: i64,
    #[schema(value_type = String)]
    pub game: Ranking,
    pub member: String,
    pub status: Status,
    pub score: Option<i64>,
    pub reason: String,
    pub voided_by: String,
    #[schema(value_type = String, format = DateTime)]
    pub voided_at: LocalTime,
}

#[derive(Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = Voiding)]
pub struct VoidGame {
    #[serde(skip)]
    pub id: GameId,
    pub reason: String,
}

impl UseCase for VoidGame {
    type Reply = Vec<VoidResult>;
    const WHO: Who = Who::Admin(msg!(only_admin_voids));

    fn work(&self) -> Work<Self> {
        Work::Write(|Self { id, reason }, tx, actor| match tx.game_by_id(*id)? {
            Some((row, _)) if row.matched.is_some() => void_match(tx, actor, &row, reason),
            _ => void(tx, actor, Source::Game(*id), reason),
        })
    }
}

#[derive(Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = Voiding)]
pub struct VoidTournament {
    #[serde(skip)]
    pub id: TournamentId,
    pub reason: String,
}

impl UseCase for VoidTournament {
    type Reply = Vec<VoidResult>;
    const WHO: Who = Who::Admin(msg!(only_admin_voids));

    fn work(&self) -> Work<Self> {
        Work::Write(|Self { id, reason }, tx, actor| {
            void(tx, actor, Source::Tournament(*id), reason)
        })
    }
}

/// `counts` is whether there is a result, and it is not void yet.
pub fn can_void(caller: &Member, counts: bool) -> bool {
    counts && VoidGame::WHO.admits(caller)
}

fn no_result(source: Source) -> Error {
    let (is_game, id) = (matches!(source, Source::Game(_)), source.id().to_string());
    Error::not_found(msg!(void_no_such_result, is_game, id)).hint(msg!(void_check_the_id))
}

fn void_already(source: Source, reason: &str) -> Error {
    let (is_game, id) = (matches!(source, Source::Game(_)), source.id().to_string());
    Error::conflict(msg!(void_already, is_game, id, reason)).hint(msg!(void_see_the_list))
}

/// For all of its players.
fn void_match(tx: &Tx, actor: &Member, row: &GameRow, reason: &str) -> Result<Vec<VoidResult>> {
    let (reason, game) = (free_text(Field::Reason, reason)?, row.id);
    match &row.void_reason {
        Some(reason) => return Err(void_already(Source::Game(game), reason)),
        None if !row.counts() => return Err(no_result(Source::Game(game))),
        None => tx.void_match(game, &reason, actor.id)?,
    }
    for seat in row.matched.iter().flat_map(players) {
        tx.record(actor.id, Event::GameVoided { game, member: seat.member })?;
    }
    tx.record(actor.id, Event::MatchPlayed { game })?;
    ratings::derive_again(tx)?;
    void_seats(tx, game)
}

fn players(row: &MatchRow) -> impl Iterator<Item = &SeatRow> {
    row.seats.iter().filter(|seat| seat.outcome.presence.took_part())
}

fn void_seats(tx: &Tx, id: GameId) -> Result<Vec<VoidResult>> {
    let GameRow { kind, matched, .. } = tx.game_row(id)?;
    let Some(row @ MatchRow { void: Some(void), .. }) = &matched else { return Ok(Vec::new()) };
    let game = Ranking::Game(kind);
    let view = |SeatRow { member, outcome, .. }: &SeatRow| {
        VoidResult::of(tx, (id.0, game, *member), (outcome.status, outcome.score), void.clone())
    };
    players(row).map(view).collect()
}

/// A league's tournament is voided for both of its players.
fn void(tx: &Tx, actor: &Member, source: Source, reason: &str) -> Result<Vec<VoidResult>> {
    let reason = free_text(Field::Reason, reason)?;
    let results = tx.results_of(source)?;
    if results.is_empty() {
        return Err(no_result(source));
    }
    for result in &results {
        if let Some(void) = &result.void {
            return Err(void_already(source, &void.reason));
        }
        tx.void_result(result, &reason, actor.id)?;
        let member = result.member;
        let event = match source {
            Source::Game(game) => Event::GameVoided { game, member },
            Source::Tournament(tournament) => Event::TournamentVoided { tournament, member },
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
}

/// The last one voided comes first.
#[derive(Serialize, Deserialize, IntoParams)]
pub struct ListVoidResults {}

impl ListCase for ListVoidResults {
    type Item = VoidResult;
    const WHO: Who = Who::Member;
    const ROWS: Rows<Self> = Rows::ForMember(|_, tx, _, sink| {
        let mut all = Vec::new();
        tx.each_void_result(&mut |result| {
            all.extend(void_view(tx, result)?);
            Ok(ControlFlow::Continue(()))
        })?;
        for id in tx.void_matches()? {
            all.extend(void_seats(tx, id)?);
        }
        all.sort_by_key(|result| Reverse(result.voided_at));
        feed(all, sink)
    });
}

fn void_view(tx: &Tx, result: ResultRow) -> Result<Option<VoidResult>> {
    let ResultRow { source, ranking, member, entry, .. } = result;
    let view = |void| {
        VoidResult::of(tx, (source.id(), ranking, member), (entry.status, entry.score), void)
    };
    result.void.map(view).transpose()
}

impl VoidResult {
    fn of(
        tx: &Tx,
        (id, game, member): (i64, Ranking, MemberId),
        (status, score): (Status, Option<i64>),
        Void { reason, by, at }: Void,
    ) -> Result<Self> {
        let (member, voided_by) = (tx.member(member)?.handle, tx.member(by)?.handle);
        Ok(Self { id, game, member, status, score, reason, voided_by, voided_at: tx.local(at)? })
    }
}
