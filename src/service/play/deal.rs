//! The requests that start a game.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::daily;
use super::new_game::NewGame;
use super::views::GameView;
use super::wanted::{PreparedGame, Wanted};
use crate::club::GameId;
use crate::club::member::Member;
use crate::error::Result;
use crate::games::goose::{MOST_FILE_BYTES, PLAYERS_OPTION};
use crate::games::{FILE_OPTION, Kind, SentBoard};
use crate::service::{Done, Finish, Steps, UseCase, Who, Work};
use crate::store::Tx;

impl UseCase for NewGame {
    type Reply = GameView;
    const WHO: Who = Who::Member;

    fn work(&self) -> Work<Self> {
        Work::InSteps(|new, steps| Box::pin(start_new(new, steps)))
    }
}

/// Refuses what starting the game would refuse, and saves nothing.
#[derive(Serialize, Deserialize)]
#[serde(transparent)]
pub struct CheckNewGame(pub NewGame);

impl UseCase for CheckNewGame {
    type Reply = Done;
    const WHO: Who = Who::Member;

    fn work(&self) -> Work<Self> {
        Work::Read(|Self(new), tx, owner| Wanted::of(new)?.deal(tx, owner).map(|_| Done {}))
    }
}

/// A goose game on a board that the club does not have. It is practice.
#[derive(Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewGameOnBoard {
    board: SentBoard,
    seed: Option<String>,
    /// Players 2 to 4, as members' IDs or guests' names, with commas between them.
    players: Option<String>,
}

impl NewGameOnBoard {
    /// `board` is what was read for the option `file` of `new`.
    pub fn of(new: NewGame, board: SentBoard) -> Self {
        Self { board, players: new.option(PLAYERS_OPTION).map(str::to_owned), seed: new.seed }
    }
}

impl UseCase for NewGameOnBoard {
    type Reply = GameView;
    const WHO: Who = Who::Member;
    const MOST_FILE_BYTES: usize = MOST_FILE_BYTES as usize;

    fn work(&self) -> Work<Self> {
        Work::InSteps(|Self { board, seed, players }, steps| {
            let options =
                [(FILE_OPTION, String::new()), (PLAYERS_OPTION, players.unwrap_or_default())];
            let options = options.map(|(name, value)| (name.to_owned(), value)).into();
            let wanted = Wanted { options, seed, board: Some(board), ..Wanted::plain(Kind::Goose) };
            Box::pin(start(steps, |tx, owner| wanted.deal(tx, owner)))
        })
    }
}

/// Asks the players of a match that is over for another. If one of them has asked, it accepts.
#[derive(Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Rematch {
    #[serde(skip)]
    pub id: GameId,
}

impl UseCase for Rematch {
    type Reply = GameView;
    const WHO: Who = Who::Member;

    fn work(&self) -> Work<Self> {
        Work::InSteps(|Self { id }, steps| {
            Box::pin(start(steps, move |tx, owner| Wanted::rematch(tx, owner, id)))
        })
    }
}

async fn start_new(new: NewGame, steps: Steps) -> Result<Finish<GameView>> {
    let wanted = Wanted::of(&new)?;
    if !wanted.is_daily {
        return start(steps, |tx, owner| wanted.deal(tx, owner)).await;
    }
    // The first to ask settles the day's seed, so it is dealt in the write. Such a deal is quick.
    let kind = wanted.kind;
    let saving = steps.save(move |tx, owner| daily::take_deal(tx, owner, kind));
    Ok(steps.once(saving).await?.read_back())
}

async fn start(
    steps: Steps,
    deal: impl FnOnce(&Tx, &Member) -> Result<PreparedGame> + Send + 'static,
) -> Result<Finish<GameView>> {
    let saving = async {
        let prepared = steps.read(deal).await?;
        steps.save(move |tx, owner| prepared.save(tx, owner.id)).await
    };
    Ok(steps.once(saving).await?.read_back())
}
