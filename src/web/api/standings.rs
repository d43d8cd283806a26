//! Leaderboards, the results behind them, and those that were taken out of them.

use serde::Deserialize;
use utoipa::{IntoParams, ToSchema};
use utoipa_axum::routes;

use super::Routes;
use super::lists::{Listed, Paging};
use crate::club::{GameId, TournamentId};
use crate::service::leaderboards::{Period, Standing};
use crate::service::results::{RankedResult, ResultFilter, Source, VoidResult};
use crate::web::extract::{Json, Path, Query};
use crate::web::reply::Reply;
use crate::web::session::Session;

pub fn routes() -> Routes {
    Routes::default()
        .routes(routes!(club_table))
        .routes(routes!(leaderboard))
        .routes(routes!(results))
        .routes(routes!(void_game))
        .routes(routes!(void_tournament))
        .routes(routes!(void_results))
}

#[derive(Deserialize, IntoParams)]
struct Dates {
    /// Only games begun on or after this day: `2027-01-01`.
    since: Option<String>,
    /// Only games begun on or before this day.
    until: Option<String>,
}

#[derive(Deserialize, IntoParams)]
struct ResultsWanted {
    /// One of the four games, or `tournament`.
    game: Option<String>,
    member: Option<String>,
    /// Only those behind this field of the member's standing in the game, such as `wins`.
    figure: Option<String>,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct Voiding {
    reason: String,
}

/// The club table
#[utoipa::path(get, path = "/api/leaderboards", params(Dates, Paging),
    responses((status = 200, body = [Standing])))]
async fn club_table(
    session: Session,
    dates: Query<Dates>,
    paging: Query<Paging>,
) -> Listed<Standing> {
    leaderboard(session, Path("club".to_owned()), dates, paging).await
}

/// One game's leaderboard, or with `club` the club table
#[utoipa::path(get, path = "/api/leaderboards/{game}",
    params(("game" = String, Path), Dates, Paging),
    responses((status = 200, body = [Standing])))]
async fn leaderboard(
    session: Session,
    Path(game): Path<String>,
    Query(dates): Query<Dates>,
    Query(paging): Query<Paging>,
) -> Listed<Standing> {
    let ranking = (!game.eq_ignore_ascii_case("club")).then(|| game.parse()).transpose()?;
    let period = Period { since: dates.since, until: dates.until };
    session
        .list_from(paging, move |caller, skipped, sink| {
            caller.club()?.leaderboard(ranking, &period, skipped, sink)
        })
        .await
}

/// The results behind the leaderboards, newest first
#[utoipa::path(get, path = "/api/results", params(ResultsWanted, Dates, Paging),
    responses((status = 200, body = [RankedResult])))]
async fn results(
    session: Session,
    Query(ResultsWanted { game, member, figure }): Query<ResultsWanted>,
    Query(Dates { since, until }): Query<Dates>,
    Query(paging): Query<Paging>,
) -> Listed<RankedResult> {
    let ranking = game.map(|name| name.parse()).transpose()?;
    let filter = ResultFilter { ranking, member, period: Period { since, until }, figure };
    session.list(paging, move |caller, sink| caller.results(&filter, sink)).await
}

/// Take a game's result out of the standings; for admins
#[utoipa::path(post, path = "/api/games/{id}/void", params(("id" = i64, Path)),
    responses((status = 200, body = [VoidResult])))]
async fn void_game(
    session: Session,
    Path(id): Path<GameId>,
    Json(void): Json<Voiding>,
) -> Reply<Vec<VoidResult>> {
    session.write(move |caller| caller.void(Source::Game(id), &void.reason)).await
}

/// Take a tournament's result out of the standings; for admins
#[utoipa::path(post, path = "/api/tournaments/{id}/void", params(("id" = i64, Path)),
    responses((status = 200, body = [VoidResult])))]
async fn void_tournament(
    session: Session,
    Path(id): Path<TournamentId>,
    Json(void): Json<Voiding>,
) -> Reply<Vec<VoidResult>> {
    session.write(move |caller| caller.void(Source::Tournament(id), &void.reason)).await
}

/// The void results and their reasons
#[utoipa::path(get, path = "/api/void-results", params(Paging),
    responses((status = 200, body = [VoidResult])))]
async fn void_results(session: Session, Query(paging): Query<Paging>) -> Listed<VoidResult> {
    session.list(paging, |caller, sink| caller.void_results(sink)).await
}
