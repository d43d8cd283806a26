//! Tournaments and leagues. They are played on a thread of their own, between two use cases.

use std::ops::ControlFlow;

use serde::Deserialize;
use utoipa::{IntoParams, ToSchema};
use utoipa_axum::routes;

use super::Routes;
use super::lists::{Listed, Paging};
use crate::club::TournamentId;
use crate::error::{Error, Result};
use crate::games::cards::Contest;
use crate::games::tournament::{Dealing, Round, Rounds, Threads};
use crate::service::feed;
use crate::service::tournaments::{League, LeagueSummary, Terms, TournamentView};
use crate::web::extract::{Json, Path, Query};
use crate::web::reply::Reply;
use crate::web::session::Session;
use crate::words::grouped;

/// In one request: for a league, in all its tournaments together.
const MOST_ROUNDS: u64 = 100_000_000;

pub fn routes() -> Routes {
    Routes::default()
        .routes(routes!(tournaments, run_tournament))
        .routes(routes!(tournament))
        .routes(routes!(rounds))
        .routes(routes!(leagues, run_league))
        .routes(routes!(league))
}

#[derive(Deserialize, IntoParams)]
struct Player {
    /// Only those that this member played in.
    member: Option<String>,
}

/// A tournament takes `against`, and a league `members`.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct NewTournament {
    /// `highest`, `lowest`, `equal` or `briscola`.
    #[schema(example = "highest")]
    game: String,
    #[schema(minimum = 1, maximum = 100_000_000, example = 1000)]
    rounds: u64,
    /// `block` unless it is `alternate`.
    deal: Option<String>,
    /// Briscola needs one.
    trump: Option<String>,
    ace_high: Option<bool>,
    seed: Option<String>,
    /// A member's ID; the house unless given.
    against: Option<String>,
    members: Option<Vec<String>>,
}

impl NewTournament {
    fn terms(&self) -> Result<Terms> {
        must_be_few(self.rounds)?;
        let trump = self.trump.as_deref().map(str::parse).transpose()?;
        Ok(Terms {
            contest: Contest::new(self.game.parse()?, trump, self.ace_high.unwrap_or_default())?,
            dealing: self.deal.as_deref().map_or(Ok(Dealing::Block), str::parse)?,
            rounds: Rounds::new(self.rounds)?,
            seed: self.seed.clone(),
        })
    }
}

fn must_be_few(rounds: u64) -> Result<()> {
    if rounds <= MOST_ROUNDS {
        return Ok(());
    }
    let (most, asked) = (grouped(MOST_ROUNDS), grouped(rounds));
    Err(Error::over_limit(format!(
        "The server plays at most {most} rounds at a time, not {asked}."
    ))
    .hint("Play fewer, or use the command line."))
}

fn to_the_end(_: u64) -> ControlFlow<()> {
    ControlFlow::Continue(())
}

/// The club's tournaments, newest first
#[utoipa::path(get, path = "/api/tournaments", params(Player, Paging),
    responses((status = 200, body = [TournamentView])))]
async fn tournaments(
    session: Session,
    Query(player): Query<Player>,
    Query(paging): Query<Paging>,
) -> Listed<TournamentView> {
    session
        .list(paging, move |caller, sink| caller.tournaments(player.member.as_deref(), sink))
        .await
}

/// Play a tournament and save its tally
#[utoipa::path(post, path = "/api/tournaments", responses((status = 200, body = TournamentView)))]
async fn run_tournament(session: Session, Json(new): Json<NewTournament>) -> Reply<TournamentView> {
    let member = session.member().await?;
    if new.members.is_some() {
        return Err(Error::invalid("Only a league has `members`.")
            .hint("Name one opponent in `against`.")
            .into());
    }
    let steps = async {
        let prepared = session
            .fetch(move |caller| caller.prepare_tournament(&new.terms()?, new.against.as_deref()))
            .await?;
        let place = session.app.simulators.reserve(&member.id)?;
        let played = place.run(|()| prepared.simulate(Threads::ONE, &to_the_end)).await?;
        session.write(move |caller| caller.save_tournament(played.clone())).await
    };
    session.once(steps).await
}

/// One tournament
#[utoipa::path(get, path = "/api/tournaments/{id}", params(("id" = i64, Path)),
    responses((status = 200, body = TournamentView)))]
async fn tournament(session: Session, Path(id): Path<TournamentId>) -> Reply<TournamentView> {
    session.read(move |caller| caller.tournament(id)).await
}

/// A tournament's hands and values, round by round
#[utoipa::path(get, path = "/api/tournaments/{id}/rounds", params(("id" = i64, Path), Paging),
    responses((status = 200, body = [Round])))]
async fn rounds(
    session: Session,
    Path(id): Path<TournamentId>,
    Query(paging): Query<Paging>,
) -> Listed<Round> {
    session
        .list(paging, move |caller, sink| feed(caller.tournament(id)?.plan.each_round(), sink))
        .await
}

/// The club's leagues, newest first
#[utoipa::path(get, path = "/api/leagues", params(Player, Paging),
    responses((status = 200, body = [LeagueSummary])))]
async fn leagues(
    session: Session,
    Query(player): Query<Player>,
    Query(paging): Query<Paging>,
) -> Listed<LeagueSummary> {
    session.list(paging, move |caller, sink| caller.leagues(player.member.as_deref(), sink)).await
}

/// Play every pair of the named members once; for admins
#[utoipa::path(post, path = "/api/leagues", responses((status = 200, body = League)))]
async fn run_league(session: Session, Json(new): Json<NewTournament>) -> Reply<League> {
    let member = session.member().await?;
    if new.against.is_some() {
        return Err(Error::invalid("A league has no `against`.")
            .hint("Name all who play in `members`.")
            .into());
    }
    let steps = async {
        let prepared = session
            .fetch(move |caller| {
                caller.prepare_league(&new.terms()?, &new.members.unwrap_or_default())
            })
            .await?;
        must_be_few(prepared.rounds())?;
        let place = session.app.simulators.reserve(&member.id)?;
        let played = place.run(|()| prepared.simulate(Threads::ONE, &to_the_end)).await?;
        session.write(move |caller| caller.save_league(played.clone())).await
    };
    let id = session.once(steps).await?.decoded()?;
    session.read_back(move |caller| caller.league_as_played(id)).await
}

/// The league that this tournament was part of
#[utoipa::path(get, path = "/api/leagues/{id}", params(("id" = i64, Path)),
    responses((status = 200, body = League)))]
async fn league(session: Session, Path(id): Path<TournamentId>) -> Reply<League> {
    session.read(move |caller| caller.league(id)).await
}
