//! The requests that change a game: moves, a hint, an undo and resigning.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::change::Change;
use super::views::{GameView, Seen};
use crate::club::GameId;
use crate::error::Result;
use crate::games::Hint;
use crate::service::{Finish, Slow, Steps, UseCase, Who, Work};

async fn play(change: Change, id: GameId, seen: Seen, steps: Steps) -> Result<Finish<GameView>> {
    Ok(change.carry_out(id, seen, &steps).await?.read_back())
}

#[derive(Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = Moves)]
pub struct MakeMoves {
    #[serde(skip)]
    pub id: GameId,
    /// The game's `turn` as you last saw it, or null to play at whatever turn it is.
    #[serde(deserialize_with = "Option::deserialize")]
    #[schema(required)]
    turn: Option<u32>,
    /// The game's `revision` as you last saw it.
    revision: Option<u32>,
    moves: Vec<Move>,
}

#[derive(Serialize, Deserialize, ToSchema)]
#[serde(untagged, expecting = "Move")]
enum Move {
    Word(String),
    Tile(u32),
}

impl MakeMoves {
    pub fn new(id: GameId, Seen { turn, revision }: Seen, moves: Vec<String>) -> Self {
        Self { id, turn, revision, moves: moves.into_iter().map(Move::Word).collect() }
    }
}

impl UseCase for MakeMoves {
    type Reply = GameView;
    const WHO: Who = Who::Member;

    fn work(&self) -> Work<Self> {
        Work::InSteps(|Self { id, turn, revision, moves }, steps| {
            let words = moves.into_iter().map(|chosen| match chosen {
                Move::Word(word) => word,
                Move::Tile(tile) => tile.to_string(),
            });
            Box::pin(play(Change::Moves(words.collect()), id, Seen { turn, revision }, steps))
        })
    }
}

#[derive(Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = Consent)]
pub struct AskForHint {
    #[serde(skip)]
    pub id: GameId,
    /// A ranked game then counts as resigned, and goes on as practice.
    #[serde(default)]
    confirm: bool,
    /// The game's `turn` as you last saw it.
    turn: Option<u32>,
    /// The game's `revision` as you last saw it.
    revision: Option<u32>,
}

impl AskForHint {
    pub fn new(id: GameId, Seen { turn, revision }: Seen, confirm: bool) -> Self {
        Self { id, confirm, turn, revision }
    }
}

impl UseCase for AskForHint {
    type Reply = Hint;
    const WHO: Who = Who::Member;

    fn work(&self) -> Work<Self> {
        Work::InSteps(|request, steps| Box::pin(hint(request, steps)))
    }
}

async fn hint(request: AskForHint, steps: Steps) -> Result<Finish<Hint>> {
    let AskForHint { id, confirm, turn, revision } = request;
    // The place comes first, so that no ranked game is given up for a hint that is then refused.
    steps.queue_for(Slow::Hint).await?;
    let change = Change::Hint { has_consented: confirm };
    let receipt = change.carry_out(id, Seen { turn, revision }, &steps).await?;
    let (_, game) = steps.read(move |tx, owner| receipt.game_as_it_was(tx, owner.id)).await?;
    steps.slow(Slow::Hint, move |_| game.hint()).await.map(Finish::With)
}

#[derive(Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = Consent)]
pub struct Undo {
    #[serde(skip)]
    pub id: GameId,
    /// A ranked game then counts as resigned, and goes on as practice.
    #[serde(default)]
    confirm: bool,
    /// The game's `turn` as you last saw it.
    turn: Option<u32>,
    /// The game's `revision` as you last saw it.
    revision: Option<u32>,
}

impl Undo {
    pub fn new(id: GameId, Seen { turn, revision }: Seen, confirm: bool) -> Self {
        Self { id, confirm, turn, revision }
    }
}

impl UseCase for Undo {
    type Reply = GameView;
    const WHO: Who = Who::Member;

    fn work(&self) -> Work<Self> {
        Work::InSteps(|Self { id, confirm, turn, revision }, steps| {
            let undo = Change::Undo { has_consented: confirm };
            Box::pin(play(undo, id, Seen { turn, revision }, steps))
        })
    }
}

#[derive(Serialize, Deserialize, ToSchema)]
#[schema(as = Resignation)]
pub struct Resign {
    #[serde(skip)]
    pub id: GameId,
    /// The game's `turn` as you last saw it.
    turn: Option<u32>,
    /// The game's `revision` as you last saw it.
    revision: Option<u32>,
}

impl Resign {
    pub fn new(id: GameId, Seen { turn, revision }: Seen) -> Self {
        Self { id, turn, revision }
    }
}

impl UseCase for Resign {
    type Reply = GameView;
    const WHO: Who = Who::Member;

    fn work(&self) -> Work<Self> {
        Work::InSteps(|Self { id, turn, revision }, steps| {
            Box::pin(play(Change::Resign, id, Seen { turn, revision }, steps))
        })
    }
}
