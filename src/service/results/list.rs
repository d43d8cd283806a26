//! The results behind the leaderboards.

use std::ops::ControlFlow;

use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::void::can_void;
use crate::club::member::Member;
use crate::club::time::LocalTime;
use crate::error::{Code, Error, Result};
use crate::games::standings::{Figures, Measure};
use crate::games::{Ranking, Status};
use crate::service::members::find_past_or_present_member;
use crate::service::onlookers::may_see;
use crate::service::{ListCase, Rows, Sink, Who, period};
use crate::store::Tx;
use crate::store::results::{ResultDetails, ResultRow, Source};

/// Newest first. Void results are among them, unless they are those behind a figure.
#[derive(Default, Serialize, Deserialize, IntoParams)]
pub struct ListResults {
    /// One of the four games, or `tournament`.
    pub game: Option<String>,
    pub member: Option<String>,
    /// Only those behind this field of the member's standing in the game, such as `wins`.
    pub figure: Option<String>,
    /// Only games begun on or after this day: `2027-01-01`.
    pub since: Option<String>,
    /// Only games begun on or before this day.
    pub until: Option<String>,
    /// Only games begun in this season.
    pub season: Option<String>,
}

/// What the tables count of a game or a tournament. It shows nothing of an open game's position.
#[derive(Serialize, Deserialize, ToSchema)]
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
    /// Whether a hint, an undo or the end of a daily deal's day ended it here, and play went on as practice.
    pub helped: bool,
    /// Whether the game is still open, so that only its owner can see it.
    pub in_play: bool,
    #[schema(value_type = String, format = DateTime)]
    pub started_at: LocalTime,
    /// Why an admin voided it.
    pub void_reason: Option<String>,
    /// Whether the caller may look at the game or the tournament.
    pub can_see: bool,
    /// Whether the caller may void its result.
    pub can_void: bool,
}

impl ListCase for ListResults {
    type Item = RankedResult;
    const WHO: Who = Who::Member;
    const ROWS: Rows<Self> = Rows::ForMember(each_result);
}

impl ListResults {
    fn measure(&self, ranking: Option<Ranking>) -> Result<Option<Measure>> {
        let Some(figure) = &self.figure else { return Ok(None) };
        let ranking = ranking.filter(|_| self.member.is_some()).ok_or_else(|| {
            Error::new(Code::Usage, msg!(standings_figure_needs_both))
                .hint(msg!(standings_name_both))
        })?;
        ranking.table().measure(figure).map(Some)
    }
}

fn each_result(
    wanted: &ListResults,
    tx: &Tx,
    caller: &Member,
    sink: Sink<RankedResult>,
) -> Result<()> {
    let ranking = wanted.game.as_deref().map(str::parse).transpose()?;
    let measure = wanted.measure(ranking)?;
    let member = wanted.member.as_ref().map(|id| find_past_or_present_member(tx, id));
    let member = member.transpose()?.map(|member| member.id);
    let period = period::times(tx, [&wanted.since, &wanted.until], &wanted.season)?;
    let period = period.unwrap_or(period::ALL_TIME);
    let each = |sink: Sink<_>| tx.each_result(ranking, member, &period, sink);
    let Some(measure) = measure else {
        return each(&mut |details| sink(ranked_view(tx, caller, details)?));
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
            sink(ranked_view(tx, caller, details)?)
        }
        _ => Ok(ControlFlow::Continue(())),
    })
}

fn ranked_view(tx: &Tx, caller: &Member, details: ResultDetails) -> Result<RankedResult> {
    let ResultDetails { result, at, is_helped, is_in_play, is_daily } = details;
    let member = tx.member(result.member)?;
    Ok(RankedResult {
        can_see: match result.source {
            Source::Game(id) if is_daily => may_see(tx, caller.id, &tx.game_row(id)?)?,
            _ => !is_in_play || result.member == caller.id,
        },
        can_void: can_void(caller, result.void.is_none()),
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
