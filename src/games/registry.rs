//! The list of saved games, and the types that stand for any one of them.

use std::str::FromStr;

use serde::{Serialize, Serializer};

use super::draws::Seed;
use super::sitting::Sitting;
use super::standings::{TOURNAMENT_TABLE, Table};
use super::{Game, OptionSpec, Options, Record, SavedGame, Supplies};
use crate::error::{Code, Error, Result};
use crate::words::{choose, joined};

/// One line here registers a game with every front end.
macro_rules! with_every_game {
    ($then:ident) => {
        $then! {
            mastermind::Mastermind,
            goose::Goose,
            poker::Poker,
            puzzle::Puzzle,
        }
    };
}
pub(crate) use with_every_game;

/// A game's constants.
pub struct About {
    pub name: &'static str,
    pub title: &'static str,
    pub rules: &'static str,
    pub options: &'static [OptionSpec],
    pub table: Table,
}

const fn about<G: Game>() -> About {
    About { name: G::NAME, title: G::TITLE, rules: G::RULES, options: G::OPTIONS, table: G::TABLE }
}

macro_rules! register {
    ($($module:ident::$game:ident,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum Kind {
            $($game,)*
        }

        /// What a player may see of a game.
        #[derive(Serialize)]
        #[serde(untagged)]
        pub enum View {
            $($game(Box<<super::$module::$game as Game>::View>),)*
        }

        impl Kind {
            pub fn all() -> impl Iterator<Item = Self> {
                [$(Self::$game,)*].into_iter()
            }

            pub fn about(self) -> &'static About {
                match self {
                    $(Self::$game => const { &about::<super::$module::$game>() },)*
                }
            }

            /// `is_seed_chosen` makes the game practice.
            pub fn deal(
                self,
                options: &Options,
                seed: Seed,
                is_seed_chosen: bool,
                supplies: &dyn Supplies,
            ) -> Result<Box<dyn SavedGame>> {
                self.must_know(options)?;
                Ok(match self {
                    $(Self::$game => Box::new(Sitting::<super::$module::$game>::deal(
                        options, seed, is_seed_chosen, supplies, |view| View::$game(Box::new(view)),
                    )?),)*
                })
            }

            /// Replays the record, checking every event again.
            pub fn load(self, record: &Record) -> Result<Box<dyn SavedGame>> {
                Ok(match self {
                    $(Self::$game => Box::new(Sitting::<super::$module::$game>::load(
                        record, |view| View::$game(Box::new(view)),
                    )?),)*
                })
            }
        }
    };
}
with_every_game!(register);

impl Kind {
    pub fn name(self) -> &'static str {
        self.about().name
    }

    fn must_know(self, options: &Options) -> Result<()> {
        let known = || self.about().options.iter().map(|option| option.name);
        let Some(unknown) = options.keys().find(|name| known().all(|known| known != *name)) else {
            return Ok(());
        };
        let flags = known().chain(["seed"]).map(|name| format!("--{name}"));
        Err(Error::new(
            Code::Usage,
            format!("{} has no option {}.", self.about().title, crate::error::quoted(unknown)),
        )
        .hint(format!("It takes {}.", joined(flags, "and"))))
    }
}

impl FromStr for Kind {
    type Err = Error;

    fn from_str(typed: &str) -> Result<Self> {
        choose(typed, &Self::all().map(|kind| (kind.name(), kind)).collect::<Vec<_>>(), |typed| {
            msg!(no_such_game, typed)
        })
    }
}

impl Serialize for Kind {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}

/// Whatever has a leaderboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Ranking {
    Game(Kind),
    Tournament,
}

impl Ranking {
    pub fn all() -> impl Iterator<Item = Self> {
        Kind::all().map(Self::Game).chain([Self::Tournament])
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Game(kind) => kind.name(),
            Self::Tournament => "tournament",
        }
    }

    pub fn table(self) -> &'static Table {
        match self {
            Self::Game(kind) => &kind.about().table,
            Self::Tournament => &TOURNAMENT_TABLE,
        }
    }
}

impl FromStr for Ranking {
    type Err = Error;

    fn from_str(typed: &str) -> Result<Self> {
        choose(
            typed,
            &Self::all().map(|ranking| (ranking.name(), ranking)).collect::<Vec<_>>(),
            |typed| msg!(no_such_game, typed),
        )
    }
}

impl Serialize for Ranking {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}
