//! Taking a result out of the standings.

use std::ops::ControlFlow;

use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use crate::club::member::Member;
use crate::club::names::{Field, free_text};
use crate::club::time::LocalTime;
use crate::club::{GameId, TournamentId};
use crate::error::{Error, Result};
use crate::games::standings::Figures;
use crate::games::{Ranking, Status};
use crate::journal::Event;
use crate::service::club_table::set_standings;
use crate::service::{ListCase, Rows, UseCase, Who, Work};
use crate::store::Tx;
use crate::store::results::{ResultRow, Source};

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
        Work::Write(|Self { id, reason }, tx, actor| void(tx, actor, Source::Game(*id), reason))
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

/// A league's tournament is voided for both of its players.
fn void(tx: &Tx, actor: &Member, source: Source, reason: &str) -> Result<Vec<VoidResult>> {
    let reason = free_text(Field::Reason, reason)?;
    let (is_game, id) = (matches!(source, Source::Game(_)), source.id().to_string());
    let results = tx.results_of(source)?;
    if results.is_empty() {
        return Err(
            Error::not_found(msg!(void_no_such_result, is_game, id)).hint(msg!(void_check_the_id))
        );
    }
    for result in &results {
        if let Some(void) = &result.void {
            return Err(Error::conflict(msg!(void_already, is_game, id, reason = &void.reason))
                .hint(msg!(void_see_the_list)));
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
        tx.each_void_result(&mut |result| {
            void_view(tx, result)?.map_or(Ok(ControlFlow::Continue(())), &mut *sink)
        })
    });
}

fn void_view(tx: &Tx, result: ResultRow) -> Result<Option<VoidResult>> {
    let Some(void) = result.void else { return Ok(None) };
    Ok(Some(VoidResult {
        id: result.source.id(),
        game: result.ranking,
        member: tx.member(result.member)?.handle,
        status: result.entry.status,
        score: result.entry.score,
        reason: void.reason,
        voided_by: tx.member(void.by)?.handle,
        voided_at: tx.local(void.at)?,
    }))
}
