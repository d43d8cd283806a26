//! Starting a game.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::loaded::Loaded;
use super::new_game::NewGame;
use super::receipt::Receipt;
use super::supplies::ClubSupplies;
use super::views::GameView;
use crate::club::member::Member;
use crate::club::{GameId, MemberId};
use crate::error::{Code, Error, Result};
use crate::games::draws::Seed;
use crate::games::goose::{MOST_FILE_BYTES, PLAYERS_OPTION};
use crate::games::{FILE_OPTION, Kind, Options, Ranking, SavedGame, SentBoard};
use crate::journal::Event;
use crate::service::{Done, Finish, Steps, UseCase, Who, Work, results};
use crate::store::Tx;
use crate::store::games::PackedRecord;
use crate::store::names::CoPlayer;
use crate::store::results::Source;

impl UseCase for NewGame {
    type Reply = GameView;
    const WHO: Who = Who::Member;

    fn work(&self) -> Work<Self> {
        Work::InSteps(|new, steps| Box::pin(async move { start(Wanted::of(&new)?, steps).await }))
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
            let wanted =
                Wanted { kind: Kind::Goose, options, seed, like: None, board: Some(board) };
            Box::pin(start(wanted, steps))
        })
    }
}

/// What is to be dealt, whichever request asked for it.
struct Wanted {
    kind: Kind,
    options: Options,
    seed: Option<String>,
    like: Option<GameId>,
    board: Option<SentBoard>,
}

/// A game that is dealt, and yet to be saved.
struct PreparedGame {
    kind: Kind,
    game: Box<dyn SavedGame>,
    record: PackedRecord,
    co_players: Vec<CoPlayer>,
}

async fn start(wanted: Wanted, steps: Steps) -> Result<Finish<GameView>> {
    let saving = async {
        let prepared = steps.read(move |tx, owner| wanted.deal(tx, owner)).await?;
        let save = move |tx: &Tx, owner: &Member| {
            Receipt::of(tx, prepared.save(tx, owner.id)?, prepared.record.events())
        };
        steps.save(save).await
    };
    Ok(steps.once(saving).await?.read_back())
}

impl Wanted {
    fn of(new: &NewGame) -> Result<Self> {
        let (kind, options) = new.kind_and_options()?;
        Ok(Self { kind, options, seed: new.seed.clone(), like: new.like, board: None })
    }

    fn deal(self, tx: &Tx, owner: &Member) -> Result<PreparedGame> {
        let Self { kind, options, seed, like, board } = self;
        let is_seed_chosen = seed.is_some();
        let seed =
            seed.as_deref().map_or_else(|| Ok(Seed::from_entropy(rand::random())), Seed::new)?;
        let co_players = like.map_or(Ok(Vec::new()), |id| tx.co_players(id))?.into();
        let supplies = ClubSupplies { tx, owner, board_file: board.as_ref(), co_players };
        let game = match like {
            Some(id) => {
                model(tx, owner, id, kind, &options)?.deal_another(seed, is_seed_chosen, &supplies)
            }
            None => kind.deal(&options, seed, is_seed_chosen, &supplies),
        }?;
        let co_players = supplies.co_players.into_inner();
        Ok(PreparedGame { kind, record: tx.pack(game.record())?, game, co_players })
    }
}

/// The earlier game that a new one is to be like.
fn model(
    tx: &Tx,
    owner: &Member,
    id: GameId,
    kind: Kind,
    options: &Options,
) -> Result<Box<dyn SavedGame>> {
    if !options.is_empty() {
        let both = Error::new(Code::Usage, msg!(game_like_with_options));
        return Err(both.hint(msg!(name_game_or_options)));
    }
    let Loaded { row, game, .. } = Loaded::to_change(tx, owner.id, id)?;
    if row.kind != kind {
        let other = msg!(game_of_another_kind, id, found = row.kind.name(), wanted = kind.name());
        return Err(Error::invalid(other).hint(msg!(name_game_of_same_kind)));
    }
    Ok(game)
}

impl PreparedGame {
    /// A ranked game counts from its start.
    fn save(&self, tx: &Tx, owner: MemberId) -> Result<GameId> {
        let id = tx.add_game(self.kind, owner, self.game.as_ref(), &self.record)?;
        for &(place, member) in &self.co_players {
            tx.add_co_player(id, (place, member))?;
            // They may have been renamed or erased since the deal.
            tx.rename_player(id, place, &tx.member(member)?.name)?;
        }
        tx.record(owner, Event::GameStarted { game: id })?;
        let entry = self.game.entry().map(|entry| (owner, Source::Game(id), entry));
        results::enter(tx, Ranking::Game(self.kind), entry)?;
        Ok(id)
    }
}
