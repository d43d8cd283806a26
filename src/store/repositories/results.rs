use std::ops::Range;

use rusqlite::params;

use crate::club::time::Timestamp;
use crate::club::{GameId, MemberId, TournamentId};
use crate::error::Result;
use crate::games::Ranking;
use crate::games::standings::Entry;
use crate::store::{Row, Sink, Tx};

/// What a result came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Game(GameId),
    Tournament(TournamentId),
}

impl Source {
    pub fn id(self) -> i64 {
        match self {
            Self::Game(id) => id.0,
            Self::Tournament(id) => id.0,
        }
    }
}

pub struct ResultRow {
    id: i64,
    pub ranking: Ranking,
    pub member: MemberId,
    pub source: Source,
    pub entry: Entry,
    pub void: Option<Void>,
}

pub struct ResultDetails {
    pub result: ResultRow,
    pub at: Timestamp,
    /// Whether its game went on as practice after a hint or an undo.
    pub is_helped: bool,
    pub is_in_play: bool,
    pub is_daily: bool,
}

#[derive(Clone, PartialEq)]
pub struct Void {
    pub reason: String,
    pub by: MemberId,
    pub at: Timestamp,
}

fn entry(row: &Row) -> Result<Entry> {
    Ok(Entry { status: row.get("status")?, score: row.get("score")?, moves: row.get("moves")? })
}

fn result(row: &Row) -> Result<ResultRow> {
    Ok(ResultRow {
        id: row.get("id")?,
        ranking: row.get("game")?,
        member: row.get("member")?,
        source: match row.get("saved_game")? {
            Some(game) => Source::Game(game),
            None => Source::Tournament(row.get("tournament")?),
        },
        entry: entry(row)?,
        void: void(row)?,
    })
}

pub(super) fn void(row: &Row) -> Result<Option<Void>> {
    let void = |reason| Ok(Void { reason, by: row.get("voided_by")?, at: row.get("voided_at")? });
    row.get::<_, Option<String>>("void_reason")?.map(void).transpose()
}

fn details(row: &Row) -> Result<ResultDetails> {
    Ok(ResultDetails {
        result: result(row)?,
        at: row.get("at")?,
        is_helped: row.get("helped")?,
        is_in_play: row.get("in_play")?,
        is_daily: row.get("daily")?,
    })
}

pub(super) fn member_and_entry(row: &Row) -> Result<(MemberId, Entry)> {
    Ok((row.get("member")?, entry(row)?))
}

impl Tx<'_> {
    pub fn add_result(
        &self,
        ranking: Ranking,
        member: MemberId,
        source: Source,
        entry: Entry,
    ) -> Result<()> {
        let (game, tournament) = match source {
            Source::Game(id) => (Some(id), None),
            Source::Tournament(id) => (None, Some(id)),
        };
        let values = params![
            ranking,
            member,
            self.now,
            game,
            tournament,
            entry.status,
            entry.score,
            entry.moves
        ];
        self.run(sql!("results/insert"), values).map(drop)
    }

    pub fn update_result(&self, result: &ResultRow, entry: Entry) -> Result<()> {
        self.run(sql!("results/update"), params![result.id, entry.status, entry.score, entry.moves])
            .map(drop)
    }

    pub fn void_result(&self, result: &ResultRow, reason: &str, by: MemberId) -> Result<()> {
        self.run(sql!("results/void"), params![result.id, reason, by, self.now]).map(drop)
    }

    /// None for practice, and two for a league's tournament.
    pub fn results_of(&self, source: Source) -> Result<Vec<ResultRow>> {
        match source {
            Source::Game(id) => self.all(sql!("results/of_game"), [id], result),
            Source::Tournament(id) => self.all(sql!("results/of_tournament"), [id], result),
        }
    }

    /// Newest first, void or not.
    pub fn each_result(
        &self,
        ranking: Option<Ranking>,
        member: Option<MemberId>,
        period: &Range<Timestamp>,
        sink: Sink<ResultDetails>,
    ) -> Result<()> {
        let Range { start, end } = period;
        let (query, values) = match (ranking, member) {
            (None, None) => (sql!("results/list"), params![start, end]),
            (Some(_), None) => (sql!("results/list_by_game"), params![start, end, ranking]),
            (None, Some(_)) => (sql!("results/list_by_member"), params![start, end, member]),
            _ => (sql!("results/list_by_standing"), params![start, end, ranking, member]),
        };
        self.each(query, values, details, sink)
    }

    pub fn each_void_result(&self, sink: Sink<ResultRow>) -> Result<()> {
        self.each(sql!("results/voided"), [], result, sink)
    }

    /// Leaves out what is void.
    pub fn each_entry_of(
        &self,
        ranking: Ranking,
        member: MemberId,
        sink: Sink<(MemberId, Entry)>,
    ) -> Result<()> {
        self.each(sql!("results/of_member"), params![ranking, member], member_and_entry, sink)
    }

    /// Leaves out what is void.
    pub fn each_entry_during(
        &self,
        ranking: Ranking,
        period: &Range<Timestamp>,
        sink: Sink<(MemberId, Entry)>,
    ) -> Result<()> {
        self.each(
            sql!("results/between"),
            params![ranking, period.start, period.end],
            member_and_entry,
            sink,
        )
    }
}
