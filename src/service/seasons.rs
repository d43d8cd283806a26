//! Seasons, and their champions.

use std::ops::ControlFlow::{Break, Continue};

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::leaderboards::{LeaderboardKind, Standing, each_standing};
use super::{ListCase, Rows, UseCase, Who, Work, feed, period};
use crate::club::member::Member;
use crate::club::names::{Field, label};
use crate::club::season::{MOST_SEASONS, Season};
use crate::error::{Code, Error, Result};
use crate::games::ratings::Rating;
use crate::journal::Event;
use crate::store::Tx;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "lowercase")]
pub enum SeasonStatus {
    Ahead,
    Current,
    Over,
}

#[derive(Serialize, Deserialize, ToSchema)]
#[schema(as = Season)]
pub struct SeasonView {
    pub name: String,
    pub since: NaiveDate,
    pub until: NaiveDate,
    pub status: SeasonStatus,
    /// Once it is over: whoever tops each of its tables with more than a newcomer's score.
    pub champions: Vec<Champion>,
}

#[derive(Clone, Serialize, Deserialize, ToSchema)]
pub struct Champion {
    /// A game's name, `club` or `matches`.
    pub game: String,
    pub member: String,
    pub name: String,
    pub score: i64,
}

fn view(tx: &Tx, season: Season, wants_champions: bool) -> Result<SeasonView> {
    let status = match tx.today()? {
        today if today < season.since => SeasonStatus::Ahead,
        today if today <= season.until => SeasonStatus::Current,
        _ => SeasonStatus::Over,
    };
    let has_champions = wants_champions && status == SeasonStatus::Over;
    let champions = if has_champions { champions(tx, &season)? } else { Vec::new() };
    let Season { name, since, until } = season;
    Ok(SeasonView { name, since, until, status, champions })
}

/// They are read from the tables, so that voiding a result corrects them too.
fn champions(tx: &Tx, season: &Season) -> Result<Vec<Champion>> {
    let (period, mut champions) = (period::of_season(tx, season)?, Vec::new());
    let others = LeaderboardKind::named().filter(|kind| *kind != LeaderboardKind::Club);
    for kind in [LeaderboardKind::Club].into_iter().chain(others) {
        let newcomers =
            if kind == LeaderboardKind::Matches { Rating::default().points() } else { 0 };
        each_standing(tx, kind, Some(&period), 0, &mut |standing| {
            let Standing { rank, score, member, name, .. } = standing;
            let Some(score) = score.filter(|score| rank == 1 && *score > newcomers) else {
                return Ok(Break(()));
            };
            champions.push(Champion { game: kind.name().to_owned(), member, name, score });
            Ok(Continue(()))
        })?;
    }
    Ok(champions)
}

/// The last to begin comes first.
#[derive(Default, Serialize, Deserialize, IntoParams)]
#[serde(default)]
pub struct ListSeasons {
    /// Leave out the champions, which take a reading of every season's results.
    pub brief: bool,
}

impl ListCase for ListSeasons {
    type Item = SeasonView;
    const WHO: Who = Who::Insider;
    const ROWS: Rows<Self> = Rows::ForAll(|request, tx, skipped, sink| {
        let seasons = tx.seasons()?.into_iter().skip(skipped);
        feed(seasons, &mut |season| sink(view(tx, season, !request.brief)?))
    });
}

#[derive(Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = NewSeason)]
pub struct AddSeason {
    pub name: String,
    /// Its first day: `2027-01-01`.
    pub since: String,
    /// Its last day.
    pub until: String,
}

impl UseCase for AddSeason {
    type Reply = SeasonView;
    const WHO: Who = Who::Admin(msg!(only_admin_sets_seasons));

    fn work(&self) -> Work<Self> {
        Work::Write(add)
    }
}

fn add(request: &AddSeason, tx: &Tx, actor: &Member) -> Result<SeasonView> {
    let name = label(Field::SeasonName, &request.name)?;
    let (since, until) = (tx.read_date(&request.since)?, tx.read_date(&request.until)?);
    let season = Season { name, since, until };
    period::of_season(tx, &season)?;
    if tx.seasons()?.len() >= MOST_SEASONS {
        let too_many = Error::over_limit(msg!(too_many_seasons, most = MOST_SEASONS));
        return Err(too_many.hint(msg!(remove_an_old_season)));
    }
    if !tx.add_season(&season)? {
        let taken = Error::new(Code::AlreadyExists, msg!(season_exists, name = season.name));
        return Err(taken.hint(msg!(choose_another_season_name)));
    }
    tx.record(actor.id, Event::SeasonAdded { name: season.name.clone() })?;
    view(tx, season, false)
}

/// Its games and results stay.
#[derive(Serialize, Deserialize, IntoParams)]
pub struct RemoveSeason {
    #[serde(skip)]
    pub name: String,
}

impl UseCase for RemoveSeason {
    type Reply = SeasonView;
    const WHO: Who = AddSeason::WHO;

    fn work(&self) -> Work<Self> {
        Work::Write(|request, tx, actor| {
            let season = period::find_season(tx, &request.name)?;
            tx.remove_season(&season)?;
            tx.record(actor.id, Event::SeasonRemoved { name: season.name.clone() })?;
            view(tx, season, false)
        })
    }
}
