//! What a saved game must provide. Saving, resuming, undoing and ranking are written once, on top.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::draws::Draws;
use super::seats::{Seat, Watcher};
use super::standings::Table;
use super::status::Status;
use super::told::Told;
use crate::catalogue::Message;
use crate::error::{Error, Result};

/// A position in one game, with everything that its players may not see.
pub trait Game: Sized + Send + Sync + 'static {
    /// As typed and as stored: `mastermind`.
    const NAME: &'static str;
    const TITLE: Message;
    /// A few lines that teach a newcomer the game.
    const RULES: Message;
    /// What a new game may be given, besides a seed.
    const OPTIONS: &'static [OptionSpec];
    const TABLE: Table;
    /// With more than one, members can play it as a match.
    const MOST_SEATS: usize = 1;
    const HAS_DAILY_DEAL: bool = false;

    /// All that is fixed at the start. Its text is stored, so it stays readable for good.
    /// What follows its first line is a board, which is stored once for all the games on it.
    type Setup: Send + Sync + Display + FromStr<Err = Error>;
    /// `FromStr` reads what players type and what is stored; `Display` gives one word.
    type Move: Send + Sync + Clone + Display + FromStr<Err = Error>;
    /// What chance decided. Its text is stored on one line. `NoChance` if all is in the setup.
    type Chance: Send + Sync + Display + FromStr<Err = Error>;
    /// What one seat may see: the `state` of the JSON.
    type View;
    /// What one move did. In JSON its fields join `turn`, `move` and `told`.
    type Step;
    /// In JSON its fields join `text`.
    type Hint;

    /// `options` holds only names from `OPTIONS`.
    fn deal(
        options: &Options,
        supplies: &dyn Supplies,
        draws: &mut Draws,
    ) -> Result<Deal<Self::Setup>>;

    /// A fresh deal, with the players, board and rules of an earlier game.
    fn deal_like(
        _earlier: &Self::Setup,
        supplies: &dyn Supplies,
        draws: &mut Draws,
    ) -> Result<Self::Setup> {
        Ok(Self::deal(&Options::new(), supplies, draws)?.setup)
    }

    /// Validates a setup, which may come from a damaged database.
    fn start(setup: &Self::Setup) -> Result<Self>;

    /// Makes it a match, before anything has happened. There are 2 to `MOST_SEATS` names.
    fn seat_members(&mut self, _names: &[String]) {}

    /// A member leaves a match that is not over. Either that ends it, or the house takes the seat.
    fn vacate(&mut self, _seat: Seat) {}

    /// Whose turn it is in a match.
    fn to_move(&self) -> Seat {
        0
    }

    /// The next move, if it is the house's or nobody need be asked for it.
    fn automatic_move(&self) -> Option<Self::Move> {
        None
    }

    /// Reads one typed word. Fails with `Code::UnreadableMove`, and says what is legal.
    fn read_order(typed: &str) -> Result<Order<Self::Move>> {
        typed.parse().map(Order::Once)
    }

    /// `None` where they are too many to list. Called only while the game is open.
    fn legal_moves(&self) -> Option<Vec<Self::Move>>;

    /// Called only while the game is open and awaits no chance. Fails with `Code::IllegalMove`.
    fn play(&mut self, chosen: &Self::Move) -> Result<()>;

    /// Whether chance acts next. It may do so before the first move too.
    fn awaits_chance(&self) -> bool {
        false
    }

    /// Called only while the game awaits chance.
    fn draw_chance(&self, _draws: &mut Draws) -> Option<Self::Chance> {
        None
    }

    /// Validates the outcome, which may come from a damaged database.
    fn apply_chance(&mut self, _chance: &Self::Chance) -> Result<()> {
        Ok(())
    }

    /// Whether chance has just changed what is legal. Moves typed ahead are then left unplayed,
    /// since refusing one would give the outcome away unsaved.
    fn stops_moves_typed_ahead(&self) -> bool {
        false
    }

    /// `Resigned` only where a move gives the game up. It is `Open` for all seats or for none.
    fn status(&self, seat: Seat) -> Status;

    /// The final score, or the score on show while the game is open.
    fn score(&self, seat: Seat) -> i64;

    fn resigning_score(&self, seat: Seat) -> Option<i64> {
        Some(self.score(seat))
    }

    /// `over` is true after a resignation too, which the position does not know about.
    fn view(&self, watcher: Watcher, over: bool) -> Self::View;

    /// Called after a move and the chance that followed it.
    fn last_step(&self, watcher: Watcher) -> Self::Step;

    fn tell_last_step(&self, watcher: Watcher) -> Told;

    /// Advice from what the player can see. Called only while a solo game is open.
    fn hint(&self) -> Result<Self::Hint>;

    fn tell_hint(&self, hint: &Self::Hint) -> Message;
}

pub struct Deal<Setup> {
    pub setup: Setup,
    /// Whether the options keep the game off the leaderboards. A seed does so by itself.
    pub practice: bool,
}

/// What one typed word asks for.
pub enum Order<Move> {
    Once(Move),
    UntilOver(Move),
}

/// One option of a new game, from which the flags and the menu's questions are made.
pub struct OptionSpec {
    /// As typed: `no-repeats`.
    pub name: &'static str,
    /// What the help calls its value, such as `CODE`; `None` for a switch.
    pub value: Option<&'static str>,
    pub help: Message,
    /// What the menu asks, if it does. An empty answer leaves the option out.
    pub question: Option<Message>,
}

/// The option that names a file on the player's machine: see `Supplies::board_file`.
pub const FILE_OPTION: &str = "file";

/// The options given, by name. A switch that is on has an empty value.
pub type Options = BTreeMap<String, String>;

/// What a deal may ask of the club, so that the rules do no I/O of their own.
pub trait Supplies {
    /// The name of the member who starts the game.
    fn owner_name(&self) -> String;
    /// The name of the member who is meant by `typed`, if any is. They then play in this `place`,
    /// counted from the owner's 0.
    fn seat_member(&self, place: usize, typed: &str) -> Result<Option<String>>;
    fn saved_board(&self, name: &str) -> Result<SavedBoard>;
    /// What the player's machine read for the option `file`. Fails if the deal came without it.
    fn board_file(&self) -> Result<&SentBoard>;
}

pub struct SavedBoard {
    pub name: String,
    pub revision: i64,
    pub text: String,
}

/// The current board of a board file, with the dice beside it. It has no `Debug`: dice are hidden.
#[derive(Clone, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct SentBoard {
    /// What the game calls the board.
    pub name: String,
    /// One board, as in a board file.
    pub text: String,
    /// The text of four dice files. Without them the dice are random.
    #[schema(value_type = Option<Vec<String>>, min_items = 4, max_items = 4)]
    pub dice: Option<[String; 4]>,
}

/// The `Chance` of a game that leaves nothing to chance after its deal.
pub enum NoChance {}

impl Display for NoChance {
    fn fmt(&self, _: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match *self {}
    }
}

impl FromStr for NoChance {
    type Err = Error;

    fn from_str(_: &str) -> Result<Self> {
        Err(Error::invalid(msg!(game_has_no_chance)))
    }
}
