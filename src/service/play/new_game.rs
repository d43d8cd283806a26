//! What a new game is asked for with. Its options are those that each game declares.

use serde::{Deserialize, Deserializer, Serialize};
use serde_json::{Map, Value};

use crate::club::GameId;
use crate::error::{Error, Result, quoted};
use crate::games::draws::Seed;
use crate::games::{FILE_OPTION, Kind, OptionSpec, Options};

#[derive(Clone, Serialize, Deserialize)]
pub struct NewGame {
    game: String,
    pub seed: Option<String>,
    /// An earlier game of the caller's, which stands in for the options.
    pub like: Option<GameId>,
    /// Whom to play against, by ID or whole name.
    #[serde(default, deserialize_with = "text_or_list")]
    pub invite: Option<Vec<String>>,
    /// Today's deal, which is the same for every member.
    #[serde(default, deserialize_with = "false_if_null")]
    pub daily: bool,
    /// Read only for the deal, so that a bad one is refused in the game's own words.
    #[serde(flatten)]
    options: Map<String, Value>,
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "a text or a list of texts")]
enum Names {
    Text(String),
    List(Vec<String>),
}

fn text_or_list<'de, D: Deserializer<'de>>(json: D) -> Result<Option<Vec<String>>, D::Error> {
    Ok(Option::deserialize(json)?.map(|names| match names {
        Names::Text(text) => NewGame::names_in(&text),
        Names::List(names) => names,
    }))
}

fn false_if_null<'de, D: Deserializer<'de>>(json: D) -> Result<bool, D::Error> {
    Option::deserialize(json).map(Option::unwrap_or_default)
}

impl NewGame {
    /// They are typed with commas between them.
    pub fn names_in(text: &str) -> Vec<String> {
        text.split(',').map(str::trim).filter(|name| !name.is_empty()).map(str::to_owned).collect()
    }

    /// A ranked game.
    pub fn of(kind: Kind) -> Self {
        let game = kind.name().to_owned();
        Self { game, seed: None, like: None, invite: None, daily: false, options: Map::new() }
    }

    pub fn of_today(kind: Kind) -> Self {
        Self { daily: true, ..Self::of(kind) }
    }

    /// A switch is turned on, whatever `value` is.
    pub fn set(&mut self, option: &OptionSpec, value: &str) {
        let value = if option.value.is_some() { value.into() } else { true.into() };
        self.options.insert(option.name.to_owned(), value);
    }

    /// Gives the path of the option `file`, and leaves only the fact that there was one.
    pub fn take_path(&mut self) -> Option<String> {
        match self.options.get_mut(FILE_OPTION)? {
            Value::String(path) => Some(std::mem::take(path)),
            _ => None,
        }
    }

    pub(super) fn option(&self, name: &str) -> Option<&str> {
        self.options.get(name)?.as_str()
    }

    /// What "play again" deals after `last`, as game `number` of a series that this one began.
    pub fn next_in_series(&self, last: GameId, number: u32) -> Self {
        // A chosen seed gives a repeatable series, not the same deal over and over.
        let derive = |seed: &String| {
            Seed::new(seed).map(|seed| hex::encode(seed.key(&format!("series {number}"))))
        };
        let seed = self.seed.as_ref().map(|seed| derive(seed).unwrap_or_default());
        let game = self.game.clone();
        Self { game, seed, like: Some(last), invite: None, daily: false, options: Map::new() }
    }

    pub(super) fn kind_and_options(&self) -> Result<(Kind, Options)> {
        let kind: Kind = self.game.parse()?;
        let mut options = Options::new();
        for (field, value) in &self.options {
            let name = field.replace('_', "-");
            let known = kind.about().options.iter().find(|option| option.name == name);
            match (known.map(|option| option.value.is_some()), value) {
                (_, Value::Null) | (Some(false), Value::Bool(false)) => None,
                (Some(true), Value::String(text)) => options.insert(name, text.clone()),
                // The deal refuses a name that the game does not know.
                (Some(false), Value::Bool(true)) | (None, _) => options.insert(name, String::new()),
                (Some(true), _) => {
                    return Err(Error::invalid(msg!(
                        game_option_takes_text,
                        typed = quoted(field)
                    ))
                    .hint(msg!(correct_the_option)));
                }
                (Some(false), _) => {
                    return Err(Error::invalid(msg!(
                        game_option_is_a_switch,
                        typed = quoted(field)
                    ))
                    .hint(msg!(correct_the_option)));
                }
            };
        }
        Ok((kind, options))
    }
}
