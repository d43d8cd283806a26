//! Saved tournaments, which every member may see.

use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use crate::club::TournamentId;
use crate::club::member::Member;
use crate::club::time::LocalTime;
use crate::error::{Error, Result};
use crate::games::cards::{Contest, ContestName, Suit};
use crate::games::draws::Seed;
use crate::games::tournament::{Dealing, Plan, Round, Rounds, Tally};
use crate::service::members::find_past_or_present_member;
use crate::service::results::can_void;
use crate::service::{ListCase, Rows, UseCase, Who, Work, feed};
use crate::store::Tx;
use crate::store::tournaments::TournamentRow;

#[derive(Clone, Serialize, Deserialize, ToSchema)]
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
    /// Whether the caller may void its result.
    pub can_void: bool,
}

impl TournamentView {
    /// Deals the rounds again.
    pub fn plan(&self) -> Result<Plan> {
        Ok(Plan {
            contest: Contest::new(self.game, self.trump, self.ace_high)?,
            dealing: self.deal,
            rounds: Rounds::new(self.rounds)?,
            seed: Seed::new(&self.seed)?,
        })
    }

    pub fn tally(&self) -> Tally {
        Tally { wins: self.wins, draws: self.draws }
    }
}

pub(super) fn view(tx: &Tx, caller: &Member, row: TournamentRow) -> Result<TournamentView> {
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
        can_void: can_void(caller, row.ranked && row.void_reason.is_none()),
        void_reason: row.void_reason,
    })
}

pub(super) fn find(tx: &Tx, id: TournamentId) -> Result<TournamentRow> {
    tx.tournament(id)?.ok_or_else(|| {
        Error::not_found(msg!(tournament_unknown, id)).hint(msg!(tournament_see_the_list))
    })
}

#[derive(Serialize, Deserialize, IntoParams)]
pub struct ShowTournament {
    #[serde(skip)]
    pub id: TournamentId,
}

impl UseCase for ShowTournament {
    type Reply = TournamentView;
    const WHO: Who = Who::Member;

    fn work(&self) -> Work<Self> {
        Work::Read(|wanted, tx, caller| view(tx, caller, find(tx, wanted.id)?))
    }
}

/// Newest first.
#[derive(Default, Serialize, Deserialize, IntoParams)]
pub struct ListTournaments {
    /// Only those that this member played in.
    pub member: Option<String>,
}

impl ListCase for ListTournaments {
    type Item = TournamentView;
    const WHO: Who = Who::Member;
    const ROWS: Rows<Self> = Rows::ForMember(|wanted, tx, caller, sink| {
        let member = wanted.member.as_ref().map(|id| find_past_or_present_member(tx, id));
        let member = member.transpose()?.map(|member| member.id);
        tx.each_tournament(member, &mut |row| sink(view(tx, caller, row)?))
    });
}

/// For those who cannot deal them from the seed, as the terminal does.
#[derive(Serialize, Deserialize, IntoParams)]
pub struct ListRounds {
    #[serde(skip)]
    pub id: TournamentId,
}

impl ListCase for ListRounds {
    type Item = Round;
    const WHO: Who = Who::Member;
    const ROWS: Rows<Self> =
        Rows::ForMember(|wanted, tx, _, sink| feed(find(tx, wanted.id)?.plan.each_round(), sink));
}
