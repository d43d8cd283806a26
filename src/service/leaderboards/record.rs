//! One member's standings and recent games.

use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::rows::Standing;
use crate::club::member::Member;
use crate::error::Result;
use crate::games::Ranking;
use crate::service::club_table::kept_row;
use crate::service::members::{MemberView, find_past_or_present_member, member_view};
use crate::service::play::{GameSummary, ListGames, each_game};
use crate::service::{UseCase, Who, Work, collect};
use crate::store::Tx;
use crate::store::standings::Player;

const RECENT_GAMES: usize = 10;

#[derive(Serialize, Deserialize, ToSchema)]
pub struct MemberRecord {
    #[serde(flatten)]
    pub member: MemberView,
    pub removed: bool,
    /// Nothing is left that says who they were.
    pub erased: bool,
    /// Their row of the club table.
    pub club: Option<Standing>,
    pub standings: Vec<GameStanding>,
    /// Their row of the matches' table.
    pub matches: Option<Standing>,
    pub recent_games: Vec<GameSummary>,
}

#[derive(Serialize, Deserialize, ToSchema)]
pub struct GameStanding {
    #[schema(value_type = String)]
    pub game: Ranking,
    #[serde(flatten)]
    pub standing: Standing,
}

#[derive(Serialize, Deserialize, IntoParams)]
pub struct ShowRecord {
    #[serde(skip)]
    pub id: String,
}

impl UseCase for ShowRecord {
    type Reply = MemberRecord;
    const WHO: Who = Who::Member;

    fn work(&self) -> Work<Self> {
        Work::Read(record)
    }
}

fn record(wanted: &ShowRecord, tx: &Tx, caller: &Member) -> Result<MemberRecord> {
    let member = find_past_or_present_member(tx, &wanted.id)?;
    let mut standings = Vec::new();
    for game in Ranking::all() {
        let figures = tx.figures(game, member.id)?;
        if figures.games > 0 {
            let rank = tx.rank_of_score(game, game.table().score(&figures))?;
            let standing = Standing::in_game(game, rank, Player::of(&member), &figures);
            standings.push(GameStanding { game, standing });
        }
    }
    let row = kept_row(tx, member.id)?;
    let rank = (row.points > 0).then(|| tx.rank_of_club_total(row.points)).transpose()?;
    let theirs = ListGames { member: Some(member.handle.clone()), ..ListGames::default() };
    Ok(MemberRecord {
        member: member_view(tx, caller, &member)?,
        removed: member.removed,
        erased: tx.is_erased(member.id)?,
        club: rank
            .map(|rank| Standing::in_club(rank, Player::of(&member), row.points, &row.shares)),
        standings,
        matches: in_matches(tx, &member)?,
        recent_games: collect(RECENT_GAMES, |sink| each_game(&theirs, tx, caller, sink))?,
    })
}

fn in_matches(tx: &Tx, member: &Member) -> Result<Option<Standing>> {
    let own = tx.rating(member.id)?;
    if own.matches() == 0 {
        return Ok(None);
    }
    let ahead = tx.ratings()?.iter().filter(|(_, other)| other.points() > own.points()).count();
    Ok(Some(Standing::in_matches(ahead as u32 + 1, Player::of(member), &own)))
}
