//! The requests that change a game: moves, a hint, an undo, resigning and answering.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::change::Change;
use super::views::{GameView, Seen};
use crate::club::GameId;
use crate::error::Result;
use crate::games::{Hint, House, Presence};
use crate::service::{Finish, Slow, Steps, UseCase, Who, Work};

async fn play(change: Change, id: GameId, seen: Seen, steps: Steps) -> Result<Finish<GameView>> {
    Ok(change.carry_out(id, seen, &steps).await?.read_back())
}

fn house(moves_by_itself: bool) -> House {
    if moves_by_itself { House::MovesByItself } else { House::MovedByThePlayer }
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
    /// In a solo game: after each move the house takes its turns, as it always does in a match.
    #[serde(default)]
    house: bool,
}

#[derive(Serialize, Deserialize, ToSchema)]
#[serde(untagged, expecting = "Move")]
enum Move {
    Word(String),
    Tile(u32),
}

impl MakeMoves {
    pub fn with_house(self, house: bool) -> Self {
        Self { house, ..self }
    }

    pub fn new(id: GameId, Seen { turn, revision }: Seen, moves: Vec<String>) -> Self {
        Self {
            id,
            turn,
            revision,
            moves: moves.into_iter().map(Move::Word).collect(),
            house: false,
        }
    }
}

impl UseCase for MakeMoves {
    type Reply = GameView;
    const WHO: Who = Who::Member;

    fn work(&self) -> Work<Self> {
        Work::InSteps(|Self { id, turn, revision, moves, house: by_itself }, steps| {
            let words = moves.into_iter().map(|chosen| match chosen {
                Move::Word(word) => word,
                Move::Tile(tile) => tile.to_string(),
            });
            Box::pin(play(
                Change::Moves(words.collect(), house(by_itself)),
                id,
                Seen { turn, revision },
                steps,
            ))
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
#[schema(as = Undoing)]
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
    /// Take the house's turns back too, as far as the last move of a person.
    #[serde(default)]
    house: bool,
}

impl Undo {
    pub fn new(id: GameId, Seen { turn, revision }: Seen, confirm: bool) -> Self {
        Self { id, confirm, turn, revision, house: false }
    }

    pub fn with_house(self, house: bool) -> Self {
        Self { house, ..self }
    }
}

impl UseCase for Undo {
    type Reply = GameView;
    const WHO: Who = Who::Member;

    fn work(&self) -> Work<Self> {
        Work::InSteps(|Self { id, confirm, turn, revision, house: by_itself }, steps| {
            let undo = Change::Undo { has_consented: confirm, house: house(by_itself) };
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
            Box::pin(play(Change::Leave(Presence::Resigned), id, Seen { turn, revision }, steps))
        })
    }
}

/// Play starts when all have answered.
#[derive(Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Accept {
    #[serde(skip)]
    pub id: GameId,
}

impl UseCase for Accept {
    type Reply = GameView;
    const WHO: Who = Who::Member;

    fn work(&self) -> Work<Self> {
        Work::InSteps(|Self { id }, steps| {
            Box::pin(play(Change::Answer(Presence::Accepted), id, Seen::default(), steps))
        })
    }
}

/// Whoever started the match withdraws it this way.
#[derive(Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Decline {
    #[serde(skip)]
    pub id: GameId,
}

impl UseCase for Decline {
    type Reply = GameView;
    const WHO: Who = Who::Member;

    fn work(&self) -> Work<Self> {
        Work::InSteps(|Self { id }, steps| {
            Box::pin(play(Change::Answer(Presence::Declined), id, Seen::default(), steps))
        })
    }
}
