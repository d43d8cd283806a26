//! The saved games. The server plays every move, and a reply holds only what the player may see.

use serde::Deserialize;
use utoipa::{IntoParams, ToSchema};
use utoipa_axum::routes;

use super::Routes;
use super::lists::{Listed, Paging};
use crate::club::GameId;
use crate::error::Result;
use crate::games::{Hint, Step};
use crate::service::play::{Change, GameFilter, GameSummary, GameView, NewGame, Receipt, Seen};
use crate::web::extract::{Json, Path, Query};
use crate::web::failure::Failure;
use crate::web::reply::{Encoded, Reply};
use crate::web::session::Session;

pub fn routes() -> Routes {
    Routes::default()
        .routes(routes!(games, new_game))
        .routes(routes!(game))
        .routes(routes!(replay))
        .routes(routes!(make_moves))
        .routes(routes!(hint))
        .routes(routes!(undo))
        .routes(routes!(resign))
}

#[derive(Default, Deserialize, IntoParams)]
#[serde(default)]
struct GamesWanted {
    /// Only those that can be resumed.
    open: bool,
    game: Option<String>,
    /// Another member's finished games.
    member: Option<String>,
}

#[derive(Deserialize, IntoParams)]
struct Moment {
    /// The state after this many moves.
    turn: Option<u32>,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct Moves {
    /// The game's `turn` as you last saw it.
    turn: u32,
    /// The game's `revision` as you last saw it.
    revision: Option<u32>,
    moves: Vec<Move>,
}

#[derive(Deserialize, ToSchema)]
#[serde(untagged, expecting = "expected a move as text, or a tile's number")]
enum Move {
    Word(String),
    Tile(u32),
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct Consent {
    /// A ranked game then counts as resigned, and goes on as practice.
    #[serde(default)]
    confirm: bool,
    /// The game's `turn` as you last saw it.
    turn: Option<u32>,
    /// The game's `revision` as you last saw it.
    revision: Option<u32>,
}

#[derive(Deserialize, ToSchema)]
struct Resignation {
    /// The game's `turn` as you last saw it.
    turn: Option<u32>,
    /// The game's `revision` as you last saw it.
    revision: Option<u32>,
}

/// Your games, newest first
#[utoipa::path(get, path = "/api/games", params(GamesWanted, Paging),
    responses((status = 200, body = [GameSummary])))]
async fn games(
    session: Session,
    Query(wanted): Query<GamesWanted>,
    Query(paging): Query<Paging>,
) -> Listed<GameSummary> {
    let kind = wanted.game.map(|name| name.parse()).transpose()?;
    let filter = GameFilter { open: wanted.open, kind, member: wanted.member };
    session.list(paging, move |caller, sink| caller.games(&filter, sink)).await
}

/// Start a game
#[utoipa::path(post, path = "/api/games", responses((status = 200, body = GameView)))]
async fn new_game(session: Session, Json(new): Json<NewGame>) -> Reply<GameView> {
    let steps = async {
        let prepared = session.fetch(move |caller| caller.prepare_game(&new)).await?;
        session.write(move |caller| caller.save_game(&prepared)).await
    };
    let receipt = session.once(steps).await?.decoded()?;
    session.read_back(|caller| caller.game_of(receipt)).await
}

/// One of your games, or anyone's that is over
#[utoipa::path(get, path = "/api/games/{id}", params(("id" = i64, Path), Moment),
    responses((status = 200, body = GameView)))]
async fn game(
    session: Session,
    Path(id): Path<GameId>,
    Query(moment): Query<Moment>,
) -> Reply<GameView> {
    session.read(move |caller| caller.show_game(id, moment.turn)).await
}

/// A game, move by move
#[utoipa::path(get, path = "/api/games/{id}/replay", params(("id" = i64, Path)),
    responses((status = 200, body = [Step])))]
async fn replay(session: Session, Path(id): Path<GameId>) -> Reply<Vec<Step>> {
    session.read(move |caller| Ok(caller.replay(id)?.steps)).await
}

/// Play moves: all of them, or none if one is illegal; 409 if `turn` or `revision` is stale
#[utoipa::path(post, path = "/api/games/{id}/moves", params(("id" = i64, Path)),
    responses((status = 200, body = GameView)))]
async fn make_moves(
    session: Session,
    Path(id): Path<GameId>,
    Json(request): Json<Moves>,
) -> Reply<GameView> {
    let word = |chosen| match chosen {
        Move::Word(word) => word,
        Move::Tile(tile) => tile.to_string(),
    };
    let seen = Seen { turn: Some(request.turn), revision: request.revision };
    change(session, id, seen, Change::Moves(request.moves.into_iter().map(word).collect())).await
}

/// Get advice
#[utoipa::path(post, path = "/api/games/{id}/hint", params(("id" = i64, Path)),
    responses((status = 200, body = Hint)))]
async fn hint(
    session: Session,
    Path(id): Path<GameId>,
    Json(Consent { confirm, turn, revision }): Json<Consent>,
) -> Reply<Hint> {
    // The place comes first, so that no ranked game is given up for a hint that is then refused.
    let place = session.app.solvers.reserve(&session.member().await?.id)?;
    let hint = Change::Hint { has_consented: confirm };
    let receipt = save(&session, id, Seen { turn, revision }, hint).await?;
    let request = session.fetch(move |caller| caller.hint_of(&receipt)).await?;
    Ok(place.run(|()| Encoded::of(&request.work_out()?)).await?)
}

/// Take back a move
#[utoipa::path(post, path = "/api/games/{id}/undo", params(("id" = i64, Path)),
    responses((status = 200, body = GameView)))]
async fn undo(
    session: Session,
    Path(id): Path<GameId>,
    Json(Consent { confirm, turn, revision }): Json<Consent>,
) -> Reply<GameView> {
    change(session, id, Seen { turn, revision }, Change::Undo { has_consented: confirm }).await
}

/// Give a game up
#[utoipa::path(post, path = "/api/games/{id}/resign", params(("id" = i64, Path)),
    responses((status = 200, body = GameView)))]
async fn resign(
    session: Session,
    Path(id): Path<GameId>,
    Json(Resignation { turn, revision }): Json<Resignation>,
) -> Reply<GameView> {
    change(session, id, Seen { turn, revision }, Change::Resign).await
}

async fn change(session: Session, id: GameId, seen: Seen, change: Change) -> Reply<GameView> {
    let receipt = save(&session, id, seen, change).await?;
    session.read_back(|caller| caller.game_of(receipt)).await
}

async fn save(
    session: &Session,
    id: GameId,
    seen: Seen,
    change: Change,
) -> Result<Receipt, Failure> {
    let steps = async {
        let prepared =
            session.fetch(move |caller| caller.prepare_change(id, seen, &change)).await?;
        session.write(move |caller| caller.save_change(&prepared)).await
    };
    Ok(session.once(steps).await?.decoded()?)
}
