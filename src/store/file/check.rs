//! The queries behind `db check`. They state the rules again, apart from the code that keeps them.

use rusqlite::{Connection, params_from_iter};

use crate::club::{GameId, MemberId, TournamentId};
use crate::error::Result;
use crate::games::standings::Entry;
use crate::games::{Ranking, Record};
use crate::store::games::{GameRow, game_with_record};
use crate::store::{Row, Sink, Store, Tx};

/// A query that gives one sentence for each breach. It may take the present time as `?1`.
pub struct Rule {
    pub area: &'static str,
    query: &'static str,
}

pub const RULES: &[Rule] = &[
    Rule { area: "file", query: sql!("check/lost_references") },
    Rule { area: "members", query: sql!("check/no_admin") },
    Rule { area: "members", query: sql!("check/left_by_removed_members") },
    Rule { area: "rides", query: sql!("check/seats_off_the_map") },
    Rule { area: "rides", query: sql!("check/vehicles_off_the_trip") },
    Rule { area: "rides", query: sql!("check/shared_seats") },
    Rule { area: "rides", query: sql!("check/waiting_in_vain") },
    Rule { area: "rides", query: sql!("check/bookings_on_closed_trips") },
    Rule { area: "rides", query: sql!("check/bookings_of_removed_members") },
    Rule { area: "rides", query: sql!("check/bookings_without_history") },
    Rule { area: "rides", query: sql!("check/removed_vehicles_ahead") },
    Rule { area: "standings", query: sql!("check/misdated_results") },
    Rule { area: "boards", query: sql!("check/missing_revisions") },
];

/// A game whose row cannot be read is `None`.
pub type StoredGame = (GameId, Option<(GameRow, Record)>);

impl Tx<'_> {
    pub fn each_breach(&self, rule: &Rule, sink: Sink<String>) -> Result<()> {
        let now = params_from_iter(rule.query.contains("?1").then_some(self.now));
        self.each(rule.query, now, |row| Ok(row.get(0)?), sink)
    }

    /// Compares the tables, indexes and views with those of a new club. More of them do no harm.
    pub fn schema_faults(&self) -> Result<Vec<String>> {
        let new = Store::blank()?;
        let schema = |connection: &Connection| -> Result<Vec<[String; 3]>> {
            let mut statement = connection.prepare(sql!("check/schema"))?;
            let rows =
                statement.query_map([], |row| Ok([row.get(0)?, row.get(1)?, row.get(2)?]))?;
            Ok(rows.collect::<rusqlite::Result<_>>()?)
        };
        let found = schema(self.connection)?;
        let fault = |[kind, name, sql]: [String; 3]| match found.iter().find(|it| it[1] == name) {
            Some([.., found]) if found.split_whitespace().eq(sql.split_whitespace()) => None,
            Some(_) => Some(format!("The {kind} {name} was altered.")),
            None => Some(format!("The {kind} {name} is missing.")),
        };
        Ok(schema(&new.connection)?.into_iter().filter_map(fault).collect())
    }

    pub fn last_game_id(&self) -> Result<GameId> {
        self.one(sql!("check/last_game"), [], |row| Ok(row.get(0)?))
    }

    pub fn each_stored_game(&self, sink: Sink<StoredGame>) -> Result<()> {
        self.each(
            sql!("check/games"),
            [],
            |row| Ok((row.get("id")?, game_with_record(row).ok())),
            sink,
        )
    }

    pub fn each_tournament_id(&self, sink: Sink<TournamentId>) -> Result<()> {
        self.each(sql!("check/tournaments"), [], |row| Ok(row.get(0)?), sink)
    }

    /// Leaves out what is void.
    pub fn each_entry(&self, sink: Sink<(Ranking, MemberId, Entry)>) -> Result<()> {
        let read = |row: &Row| {
            let entry = Entry {
                status: row.get("status")?,
                score: row.get("score")?,
                moves: row.get("moves")?,
            };
            Ok((row.get("game")?, row.get("member")?, entry))
        };
        self.each(sql!("check/entries"), [], read, sink)
    }
}
