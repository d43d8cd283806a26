//! The saved games: starting, moving, helping and looking back.

use std::ops::ControlFlow;

use serde::Serialize;
use utoipa::ToSchema;

use super::members::find_past_or_present_member;
use super::supplies::ClubSupplies;
use super::{Caller, Sink, collect, results};
use crate::club::member::Member;
use crate::club::time::LocalTime;
use crate::club::{GameId, MemberId};
use crate::error::{Code, Error, Result};
use crate::games::draws::Seed;
use crate::games::{Hint, Kind, Options, Played, Ranking, SavedGame, Status, Step, View};
use crate::store::Tx;
use crate::store::games::GameRow;
use crate::store::results::Source;

#[derive(Clone)]
pub struct NewGame {
    pub kind: Kind,
    pub seed: Option<String>,
    pub options: Options,
    /// Only where the caller's files are their own: never for the web.
    pub may_read_files: bool,
}

impl NewGame {
    /// The game that "play again" deals, counting from 2.
    pub fn next_in_series(&self, number: u32) -> Self {
        let derive = |seed: &String| {
            Seed::new(seed).map(|seed| hex::encode(seed.key(&format!("series {number}"))))
        };
        Self {
            seed: self.seed.as_ref().map(|seed| derive(seed).unwrap_or_default()),
            ..self.clone()
        }
    }

    /// Gives the warnings too.
    fn deal(&self, tx: &Tx, owner: &Member) -> Result<(Box<dyn SavedGame>, Vec<String>)> {
        let seed = self
            .seed
            .as_deref()
            .map_or_else(|| Ok(Seed::from_entropy(rand::random())), Seed::new)?;
        let supplies = ClubSupplies {
            tx,
            owner,
            may_read_files: self.may_read_files,
            warnings: Vec::new().into(),
        };
        let game = self.kind.deal(&self.options, seed, self.seed.is_some(), &supplies)?;
        Ok((game, supplies.warnings.into_inner()))
    }
}

#[derive(Default)]
pub struct GameFilter {
    pub open: bool,
    pub kind: Option<Kind>,
    /// Another member, whose open games are left out.
    pub member: Option<String>,
}

#[derive(Serialize, ToSchema)]
pub struct GameSummary {
    pub id: GameId,
    #[schema(value_type = String)]
    pub game: Kind,
    pub status: Status,
    pub ranked: bool,
    pub score: Option<i64>,
    /// The moves saved so far.
    pub turn: u32,
    pub owner: String,
    #[schema(value_type = String, format = DateTime)]
    pub started_at: LocalTime,
    #[schema(value_type = String, format = DateTime)]
    pub changed_at: LocalTime,
    /// Why an admin voided its result.
    pub void_reason: Option<String>,
}

#[derive(Serialize, ToSchema)]
#[schema(as = Game)]
pub struct GameView {
    #[serde(flatten)]
    pub summary: GameSummary,
    #[schema(value_type = Object)]
    pub state: View,
    /// What the moves of this request did.
    pub steps: Vec<Step>,
    /// The moves of this request that came after the game's end or a reshuffle.
    pub unplayed: Vec<String>,
    pub warnings: Vec<String>,
}

/// A game that has paid for its hint. Working the hint out can be slow, and needs no database.
pub struct HintRequest(Box<dyn SavedGame>);

impl HintRequest {
    pub fn work_out(self) -> Result<Hint> {
        self.0.hint()
    }
}

struct Loaded {
    row: GameRow,
    game: Box<dyn SavedGame>,
}

impl Loaded {
    /// Only its owner sees an open game; to others it is not there.
    fn to_see(tx: &Tx, caller: MemberId, id: GameId) -> Result<Self> {
        let found =
            tx.game_by_id(id)?.filter(|(row, _)| row.owner == caller || row.status != Status::Open);
        let (row, record) = found.ok_or_else(|| {
            Error::not_found(format!("You have no game {id}."))
                .hint("See your games with `circolo games`.")
        })?;
        Ok(Self { game: row.load(&record)?, row })
    }

    fn to_change(tx: &Tx, caller: MemberId, id: GameId) -> Result<Self> {
        let loaded = Self::to_see(tx, caller, id)?;
        if loaded.row.owner != caller {
            return Err(Error::forbidden(format!(
                "Game {id} belongs to {}.",
                loaded.row.owner_handle
            ))
            .hint("See your games with `circolo games`."));
        }
        Ok(loaded)
    }

    /// `help` is "A hint" or "An undo".
    fn must_have_consent(&self, help: &str, has_consent: bool) -> Result<()> {
        if has_consent || !self.game.is_ranked() || self.game.status() != Status::Open {
            return Ok(());
        }
        Err(Error::new(
            Code::NeedsConfirmation,
            format!("{help} counts this ranked game as resigned, and play goes on as practice."),
        )
        .hint("Confirm it to go ahead."))
    }

    fn save(&mut self, tx: &Tx) -> Result<()> {
        tx.update_game(self.row.id, self.game.as_ref())?;
        if let Some(entry) = self.game.entry() {
            results::revise(tx, Source::Game(self.row.id), entry)?;
        }
        self.row = tx.game_row(self.row.id)?;
        Ok(())
    }

    fn view(self, tx: &Tx, Played { steps, unplayed }: Played) -> Result<GameView> {
        Ok(GameView {
            summary: summary(tx, self.row)?,
            state: self.game.view(),
            steps,
            unplayed,
            warnings: Vec::new(),
        })
    }
}

fn summary(tx: &Tx, row: GameRow) -> Result<GameSummary> {
    Ok(GameSummary {
        id: row.id,
        game: row.kind,
        status: row.status,
        ranked: row.ranked,
        score: row.score,
        turn: row.turn,
        owner: row.owner_handle,
        started_at: tx.local(row.started_at)?,
        changed_at: tx.local(row.changed_at)?,
        void_reason: row.void_reason,
    })
}

impl Caller<'_> {
    pub fn new_game(&self, new: &NewGame) -> Result<GameView> {
        // A deal may read files, so it holds no write lock.
        let (game, warnings) = self.read(|tx, owner| new.deal(tx, owner))?;
        self.write(|tx, owner| {
            let row = tx.game_row(save_new(tx, new.kind, owner.id, game.as_ref())?)?;
            Ok(GameView { warnings, ..Loaded { row, game }.view(tx, Played::default())? })
        })
    }

    pub fn check_new_game(&self, new: &NewGame) -> Result<()> {
        self.read(|tx, owner| new.deal(tx, owner).map(drop))
    }

    /// A game that the caller can go on with.
    pub fn open_game(&self, id: GameId) -> Result<GameView> {
        self.read(|tx, caller| {
            let loaded = Loaded::to_change(tx, caller.id, id)?;
            loaded.game.must_be_open()?;
            loaded.view(tx, Played::default())
        })
    }

    /// `turn` shows the state as it was after that many moves.
    pub fn show_game(&self, id: GameId, turn: Option<u32>) -> Result<GameView> {
        self.read(|tx, caller| {
            let loaded = Loaded::to_see(tx, caller.id, id)?;
            let earlier = turn
                .filter(|turn| *turn != loaded.row.turn)
                .map(|turn| loaded.game.view_at(turn))
                .transpose()?;
            let view = loaded.view(tx, Played::default())?;
            Ok(GameView { state: earlier.unwrap_or(view.state), ..view })
        })
    }

    /// The game, with every move in force as its steps.
    pub fn replay(&self, id: GameId) -> Result<GameView> {
        self.read(|tx, caller| {
            let loaded = Loaded::to_see(tx, caller.id, id)?;
            let steps = loaded.game.steps()?;
            loaded.view(tx, Played { steps, unplayed: Vec::new() })
        })
    }

    /// `seen_turn` refuses the moves if the game has gone on since the player looked.
    pub fn make_moves(
        &self,
        id: GameId,
        seen_turn: Option<u32>,
        moves: &[String],
    ) -> Result<GameView> {
        self.write(|tx, caller| {
            let mut loaded = Loaded::to_change(tx, caller.id, id)?;
            if let Some(seen) = seen_turn.filter(|seen| *seen != loaded.row.turn) {
                let message = format!(
                    "Game {id} is at turn {}, not {seen}: it was played elsewhere.",
                    loaded.row.turn
                );
                return Err(
                    Error::new(Code::StaleTurn, message).hint("Look at the game again, then move.")
                );
            }
            let played = loaded.game.play(moves)?;
            loaded.save(tx)?;
            loaded.view(tx, played)
        })
    }

    /// Fails with `Code::NeedsConfirmation` in a ranked game, unless the player `has_consented`.
    pub fn ask_for_hint(&self, id: GameId, has_consented: bool) -> Result<HintRequest> {
        self.write(|tx, caller| {
            let mut loaded = Loaded::to_change(tx, caller.id, id)?;
            loaded.must_have_consent("A hint", has_consented)?;
            loaded.game.accept_help()?;
            if loaded.row.ranked {
                loaded.save(tx)?;
            }
            Ok(HintRequest(loaded.game))
        })
    }

    /// Needs consent as a hint does.
    pub fn undo(&self, id: GameId, has_consented: bool) -> Result<GameView> {
        self.write(|tx, caller| {
            let mut loaded = Loaded::to_change(tx, caller.id, id)?;
            loaded.must_have_consent("An undo", has_consented || loaded.row.turn == 0)?;
            loaded.game.undo()?;
            loaded.save(tx)?;
            loaded.view(tx, Played::default())
        })
    }

    pub fn resign(&self, id: GameId) -> Result<GameView> {
        self.write(|tx, caller| resign(tx, caller.id, id)?.view(tx, Played::default()))
    }

    /// Newest first; open games by when they were last played.
    pub fn games(&self, filter: &GameFilter, sink: Sink<GameSummary>) -> Result<()> {
        self.read(|tx, caller| each_game(tx, caller, filter, sink))
    }
}

pub(super) fn each_game(
    tx: &Tx,
    caller: &Member,
    filter: &GameFilter,
    sink: Sink<GameSummary>,
) -> Result<()> {
    let owner = filter.member.as_ref().map(|id| find_past_or_present_member(tx, id)).transpose()?;
    let owner = owner.map_or(caller.id, |member| member.id);
    let mut show = |row: GameRow| {
        let is_visible = owner == caller.id || row.status != Status::Open;
        match is_visible && filter.kind.is_none_or(|kind| kind == row.kind) {
            true => sink(summary(tx, row)?),
            false => Ok(ControlFlow::Continue(())),
        }
    };
    if filter.open {
        tx.each_open_game_of(owner, &mut show)
    } else {
        tx.each_game_of(owner, &mut show)
    }
}

/// A ranked game counts from its start.
pub(super) fn save_new(
    tx: &Tx,
    kind: Kind,
    owner: MemberId,
    game: &dyn SavedGame,
) -> Result<GameId> {
    let id = tx.add_game(kind, owner, game)?;
    if let Some(entry) = game.entry() {
        results::enter(tx, Ranking::Game(kind), owner, Source::Game(id), entry)?;
    }
    Ok(id)
}

fn resign(tx: &Tx, owner: MemberId, id: GameId) -> Result<Loaded> {
    let mut loaded = Loaded::to_change(tx, owner, id)?;
    loaded.game.resign()?;
    loaded.save(tx)?;
    Ok(loaded)
}

/// Gives how many there were.
pub(super) fn resign_all(tx: &Tx, owner: MemberId) -> Result<usize> {
    let open = collect(usize::MAX, |sink| tx.each_open_game_of(owner, sink))?;
    open.iter().try_for_each(|row| resign(tx, owner, row.id).map(drop))?;
    Ok(open.len())
}
