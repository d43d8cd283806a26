//! Finding a game by its name, to deal or to load it.

use std::borrow::Cow;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use utoipa::openapi::{ObjectBuilder, RefOr, Schema, Type};
use utoipa::{PartialSchema, ToSchema};

use super::draws::Seed;
use super::list::with_every_game;
use super::recorded::RecordedGame;
use super::standings::{TOURNAMENT_TABLE, Table};
use super::{Game, OptionSpec, Options, Record, SavedGame, Supplies};
use crate::catalogue::{Arg, Message};
use crate::error::{Code, Error, Result, quoted};
use crate::words::choose;

/// A game's constants.
pub struct About {
    pub name: &'static str,
    pub title: Message,
    pub rules: Message,
    pub options: &'static [OptionSpec],
    pub table: Table,
    pub most_seats: usize,
    pub has_daily_deal: bool,
}

const fn about<G: Game>() -> About {
    About {
        name: G::NAME,
        title: G::TITLE,
        rules: G::RULES,
        options: G::OPTIONS,
        table: G::TABLE,
        most_seats: G::MOST_SEATS,
        has_daily_deal: G::HAS_DAILY_DEAL,
    }
}

macro_rules! register {
    ($($module:ident::$game:ident,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum Kind {
            $($game,)*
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

            /// `is_seed_chosen` makes the game practice, and `members` make it a match.
            pub fn deal(
                self,
                options: &Options,
                seed: Seed,
                is_seed_chosen: bool,
                members: Vec<String>,
                supplies: &dyn Supplies,
            ) -> Result<Box<dyn SavedGame>> {
                self.must_know(options)?;
                Ok(match self {
                    $(Self::$game => Box::new(RecordedGame::<super::$module::$game>::deal(
                        options, seed, is_seed_chosen, members, supplies,
                    )?),)*
                })
            }

            /// Replays the record, checking every event again.
            pub fn load(self, record: &Record) -> Result<Box<dyn SavedGame>> {
                Ok(match self {
                    $(Self::$game => Box::new(RecordedGame::<super::$module::$game>::load(record)?),)*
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

    pub fn with_matches() -> impl Iterator<Item = Self> {
        Self::all().filter(|kind| kind.about().most_seats > 1)
    }

    pub fn with_daily_deals() -> impl Iterator<Item = Self> {
        Self::all().filter(|kind| kind.about().has_daily_deal)
    }

    fn must_know(self, options: &Options) -> Result<()> {
        let known = || self.about().options.iter().map(|option| option.name);
        let Some(unknown) = options.keys().find(|name| known().all(|known| known != *name)) else {
            return Ok(());
        };
        let named = |name: &str| msg!(game_option_name, name, field = name.replace('-', "_"));
        let options = Arg::all(known().chain(["seed"]).map(named));
        let problem = msg!(game_has_no_option, game = &self.about().title, typed = quoted(unknown));
        Err(Error::new(Code::Usage, problem).hint(msg!(game_takes_options, options)))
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

impl<'de> Deserialize<'de> for Kind {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let name = String::deserialize(deserializer)?;
        name.parse().map_err(|_| de::Error::unknown_variant(&name, &[]))
    }
}

impl PartialSchema for Kind {
    fn schema() -> RefOr<Schema> {
        let names = Self::all().map(Self::name);
        ObjectBuilder::new().schema_type(Type::String).enum_values(Some(names)).into()
    }
}

impl ToSchema for Kind {
    fn name() -> Cow<'static, str> {
        "GameName".into()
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

impl<'de> Deserialize<'de> for Ranking {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let name = String::deserialize(deserializer)?;
        name.parse().map_err(|_| de::Error::unknown_variant(&name, &[]))
    }
}
