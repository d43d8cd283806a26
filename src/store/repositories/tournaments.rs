use std::ops::ControlFlow;

use rusqlite::params;

use crate::club::time::Timestamp;
use crate::club::{MemberId, TournamentId};
use crate::error::Result;
use crate::games::cards::{Contest, Naming};
use crate::games::draws::Seed;
use crate::games::standings::Entry;
use crate::games::tournament::{Plan, Rounds, Tally};
use crate::store::{Row, Sink, Tx, errors};

pub struct TournamentRow {
    pub id: TournamentId,
    pub plan: Plan,
    pub ranked: bool,
    /// The first tournament of its league. A league's tournaments have consecutive IDs.
    pub league: Option<TournamentId>,
    pub run_by: MemberId,
    pub first: MemberId,
    /// `None` is the house.
    pub second: Option<MemberId>,
    pub tally: Tally,
    pub played_at: Timestamp,
    pub void_reason: Option<String>,
}

impl TournamentRow {
    /// The results that it gives: the first player's, and in a league the second's too.
    pub fn entries(&self) -> impl Iterator<Item = (MemberId, Entry)> {
        let counted = [Some(self.first), self.second.filter(|_| self.league.is_some())];
        (counted.into_iter().flatten().zip(self.tally.entries())).filter(|_| self.ranked)
    }
}

fn tournament_row(row: &Row) -> Result<TournamentRow> {
    let id = row.get("id")?;
    let text = |column| row.get::<_, String>(column);
    let count = |column| -> Result<u64> { Ok(row.get::<_, i64>(column)?.try_into().unwrap_or(0)) };
    let read_plan = || -> Result<Plan> {
        let trump = row.get::<_, Option<String>>("trump")?.map(|suit| suit.parse()).transpose()?;
        Ok(Plan {
            contest: Contest::new(text("game")?.parse()?, trump, row.get("ace_high")?)?,
            dealing: text("deal")?.parse()?,
            rounds: Rounds::new(count("rounds")?)?,
            seed: Seed::new(&text("seed")?)?,
        })
    };
    Ok(TournamentRow {
        id,
        plan: read_plan().map_err(|_| errors::damaged(msg!(damage_tournament, id)))?,
        ranked: row.get("ranked")?,
        league: row.get("league")?,
        run_by: row.get("run_by")?,
        first: row.get("first_player")?,
        second: row.get("second_player")?,
        tally: Tally {
            wins: [count("first_wins")?, count("second_wins")?],
            draws: count("draws")?,
        },
        played_at: row.get("played_at")?,
        void_reason: row.get("void_reason")?,
    })
}

impl Tx<'_> {
    pub fn next_tournament_id(&self) -> Result<TournamentId> {
        self.one(sql!("tournaments/next_id"), [], |row| Ok(row.get(0)?))
    }

    pub fn add_tournament(&self, row: &TournamentRow) -> Result<()> {
        let TournamentRow { plan, tally, .. } = row;
        let values = params![
            row.id,
            plan.contest.name().as_str(),
            plan.contest.trump().map(|suit| suit.name(Naming::English)),
            plan.contest.is_ace_high(),
            plan.dealing.as_str(),
            plan.rounds.get() as i64,
            plan.seed.as_str(),
            row.ranked,
            row.league,
            row.run_by,
            row.first,
            row.second,
            tally.wins[0] as i64,
            tally.wins[1] as i64,
            tally.draws as i64,
            row.played_at
        ];
        self.run(sql!("tournaments/insert"), values).map(drop)
    }

    pub fn tournament(&self, id: TournamentId) -> Result<Option<TournamentRow>> {
        let found = self.first(sql!("tournaments/from_id"), [id], tournament_row)?;
        Ok(found.filter(|row| row.id == id))
    }

    /// Oldest first.
    pub fn each_tournament_from(&self, id: TournamentId, sink: Sink<TournamentRow>) -> Result<()> {
        self.each(sql!("tournaments/from_id"), [id], tournament_row, sink)
    }

    /// Newest first: everyone's, or those that `player` played in.
    pub fn each_tournament(
        &self,
        player: Option<MemberId>,
        sink: Sink<TournamentRow>,
    ) -> Result<()> {
        let Some(player) = player else {
            return self.each(sql!("tournaments/list"), [], tournament_row, sink);
        };
        self.each(sql!("tournaments/of_player"), [player], |row| self.tournament_named(row), sink)
    }

    /// The first tournament of each league, newest first.
    pub fn each_league(&self, sink: Sink<TournamentRow>) -> Result<()> {
        self.each(sql!("tournaments/leagues"), [], |row| self.tournament_named(row), sink)
    }

    /// A league opens with its first player meeting each of the others.
    pub fn league_players(&self, opening: &TournamentRow) -> Result<Vec<MemberId>> {
        let mut players = vec![opening.first];
        let pair = |row: &Row| {
            Ok((
                (row.get("league")?, row.get("first_player")?),
                row.get::<_, Option<_>>("second_player")?,
            ))
        };
        self.each(sql!("tournaments/pairs_from"), [opening.id], pair, &mut |(start, second)| {
            if start != (opening.league, opening.first) {
                return Ok(ControlFlow::Break(()));
            }
            players.extend::<Option<MemberId>>(second);
            Ok(ControlFlow::Continue(()))
        })?;
        Ok(players)
    }

    /// The tournament whose ID is in the row.
    fn tournament_named(&self, row: &Row) -> Result<TournamentRow> {
        self.one(sql!("tournaments/from_id"), [row.get::<_, TournamentId>(0)?], tournament_row)
    }
}
