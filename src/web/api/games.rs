//! The saved games. The server plays every move, and a reply holds only what the player may see.

use serde::Deserialize;
use serde_json::{Map, Value};
use utoipa::openapi::schema::{AdditionalProperties, Schema, SchemaType};
use utoipa::openapi::{ObjectBuilder, RefOr, Type};
use utoipa::{IntoParams, PartialSchema, ToSchema};
use utoipa_axum::routes;

use super::Routes;
use super::lists::{Listed, Paging};
use crate::club::GameId;
use crate::error::{Error, Result, quoted};
use crate::games::{Hint, Kind, Options, Step};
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

#[derive(Deserialize)]
struct GameRequest {
    game: String,
    seed: Option<String>,
    like: Option<GameId>,
    #[serde(flatten)]
    options: Map<String, Value>,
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

impl GameRequest {
    fn read(self) -> Result<NewGame> {
        let kind: Kind = self.game.parse()?;
        let mut options = Options::new();
        for (field, value) in self.options {
            let name = field.replace('_', "-");
            let known = kind.about().options.iter().find(|option| option.name == name);
            match (known.map(|option| option.value.is_some()), value) {
                (_, Value::Null) | (Some(false), Value::Bool(false)) => None,
                (Some(true), Value::String(text)) => options.insert(name, text),
                // The deal refuses a name that the game does not know.
                (Some(false), Value::Bool(true)) | (None, _) => options.insert(name, String::new()),
                (Some(takes_text), _) => {
                    let wanted = if takes_text { "text" } else { "true or false" };
                    return Err(Error::invalid(format!(
                        "The option {} takes {wanted}.",
                        quoted(&field)
                    )));
                }
            };
        }
        Ok(NewGame { kind, seed: self.seed, options, like: self.like, may_read_files: false })
    }
}

/// Made from what each game declares, as the command line's flags are.
impl PartialSchema for GameRequest {
    fn schema() -> RefOr<Schema> {
        const LIKE: &str = "An earlier game of yours, whose players, board and rules are kept. \
                            If it began as practice, so does this one.";
        let optional =
            |kind| ObjectBuilder::new().schema_type(SchemaType::from_iter([kind, Type::Null]));
        let names = ObjectBuilder::new()
            .schema_type(Type::String)
            .enum_values(Some(Kind::all().map(Kind::name)));
        let mut schema = ObjectBuilder::new()
            .property("game", names)
            .required("game")
            .property("seed", optional(Type::String))
            .property("like", optional(Type::Integer).description(Some(LIKE)))
            .additional_properties(Some(AdditionalProperties::FreeForm(false)));
        for kind in Kind::all() {
            for option in kind.about().options.iter().filter(|option| option.name != "file") {
                let field =
                    optional(if option.value.is_some() { Type::String } else { Type::Boolean });
                let help = format!("{}: {}", kind.about().title, option.help);
                schema =
                    schema.property(option.name.replace('-', "_"), field.description(Some(help)));
            }
        }
        schema.into()
    }
}

impl ToSchema for GameRequest {}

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
async fn new_game(session: Session, Json(request): Json<GameRequest>) -> Reply<GameView> {
    let new = request.read()?;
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
