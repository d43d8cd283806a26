//! Saved tournaments, which every member may see.

use serde::Serialize;
use utoipa::ToSchema;

use crate::club::TournamentId;
use crate::club::time::LocalTime;
use crate::error::{Error, Result};
use crate::games::cards::{ContestName, Suit};
use crate::games::tournament::{Dealing, Plan, Tally};
use crate::service::members::find_past_or_present_member;
use crate::service::{Caller, Sink};
use crate::store::Tx;
use crate::store::tournaments::TournamentRow;

#[derive(Serialize, ToSchema)]
#[schema(as = Tournament)]
pub struct TournamentView {
    pub id: TournamentId,
    pub game: ContestName,
    pub rounds: u64,
    /// The rounds that the first and the second player won.
    #[schema(value_type = Vec<u64>)]
    pub wins: [u64; 2],
    pub draws: u64,
    /// 1 or 2, or nothing for a tie.
    pub winner: Option<u8>,
    /// A member's ID.
    pub first: String,
    pub first_name: String,
    pub first_wins: u64,
    /// A member's ID, or nothing for the house.
    pub second: Option<String>,
    pub second_name: Option<String>,
    pub second_wins: u64,
    pub deal: Dealing,
    pub trump: Option<Suit>,
    pub ace_high: bool,
    /// Given as the seed of another tournament, it deals the same rounds.
    pub seed: String,
    pub ranked: bool,
    /// The first tournament of its league.
    pub league: Option<TournamentId>,
    pub run_by: String,
    #[schema(value_type = String, format = DateTime)]
    pub played_at: LocalTime,
    /// Why an admin voided its result.
    pub void_reason: Option<String>,
    /// Deals the rounds again.
    #[serde(skip)]
    pub plan: Plan,
}

impl TournamentView {
    pub fn tally(&self) -> Tally {
        Tally { wins: self.wins, draws: self.draws }
    }
}

pub(super) fn view(tx: &Tx, row: TournamentRow) -> Result<TournamentView> {
    let TournamentRow { plan, tally, .. } = row;
    let first = tx.member(row.first)?;
    let second = row.second.map(|id| tx.member(id)).transpose()?;
    let (second, second_name) = second.map(|member| (member.handle, member.name)).unzip();
    Ok(TournamentView {
        id: row.id,
        game: plan.contest.name(),
        rounds: plan.rounds.get(),
        wins: tally.wins,
        draws: tally.draws,
        winner: tally.winner(),
        first: first.handle,
        first_name: first.name,
        first_wins: tally.wins[0],
        second,
        second_name,
        second_wins: tally.wins[1],
        deal: plan.dealing,
        trump: plan.contest.trump(),
        ace_high: plan.contest.is_ace_high(),
        seed: plan.seed.as_str().to_owned(),
        ranked: row.ranked,
        league: row.league,
        run_by: tx.member(row.run_by)?.handle,
        played_at: tx.local(row.played_at)?,
        void_reason: row.void_reason,
        plan,
    })
}

pub(super) fn find(tx: &Tx, id: TournamentId) -> Result<TournamentRow> {
    tx.tournament(id)?.ok_or_else(|| {
        Error::not_found(format!("There is no tournament {id}."))
            .hint("See them all with `circolo tournament list`.")
    })
}

impl Caller<'_> {
    pub fn tournament(&self, id: TournamentId) -> Result<TournamentView> {
        self.read(|tx, _| view(tx, find(tx, id)?))
    }

    /// Newest first: the whole club's, or those that `member` played in.
    pub fn tournaments(&self, member: Option<&str>, sink: Sink<TournamentView>) -> Result<()> {
        self.read(|tx, _| {
            let member = member.map(|id| find_past_or_present_member(tx, id)).transpose()?;
            tx.each_tournament(member.map(|member| member.id), &mut |row| sink(view(tx, row)?))
        })
    }
}
