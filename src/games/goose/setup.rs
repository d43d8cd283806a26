//! Who plays, on what board and with what dice.

use std::fmt::{self, Display};
use std::str::FromStr;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::PLAYERS;
use super::board::{Board, is_classic};
use super::course::Course;
use super::dice::Die;
use crate::catalogue::Message;
use crate::club::names::{Field, free_text};
use crate::error::{Code, Error, Result, is_unprintable, quoted};
use crate::games::{FILE_OPTION, Options, SentBoard, Supplies};

pub const PLAYERS_OPTION: &str = "players";
/// Stored in the place of a player's name.
const HOUSE: &str = "House";
/// No file has a longer name.
const MOST_NAME_CHARACTERS: usize = 255;

pub struct Setup {
    players: [String; PLAYERS],
    /// `None` for the classic board.
    board: Option<Arc<Course>>,
    /// The text of four dice files, or `None` for random dice.
    dice: Option<[String; PLAYERS]>,
}

/// The first line of a stored setup, in JSON. The text of its own board is the second.
#[derive(Serialize, Deserialize)]
struct FirstLine {
    players: [String; PLAYERS],
    #[serde(default, skip_serializing_if = "Option::is_none")]
    board: Option<BoardLabel>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    dice: Option<[String; PLAYERS]>,
}

#[derive(Serialize, Deserialize)]
struct BoardLabel {
    name: String,
    revision: Option<i64>,
}

impl Setup {
    pub(super) fn chosen(options: &Options, supplies: &dyn Supplies) -> Result<Self> {
        let players =
            seat_players(options.get(PLAYERS_OPTION).map_or("", String::as_str), supplies)?;
        let (board, dice) = match (options.get("board"), options.get(FILE_OPTION)) {
            (Some(_), Some(_)) => {
                return Err(Error::new(Code::Usage, msg!(goose_two_boards))
                    .hint(msg!(goose_name_one_board)));
            }
            (None, Some(_)) => {
                let sent = supplies.board_file()?;
                (Some(sent_course(sent)?), sent.dice.clone().map(sent_dice).transpose()?)
            }
            (Some(name), None) if !is_classic(name) => {
                let saved = supplies.saved_board(name)?;
                (Some(Course::of(&saved.name, Some(saved.revision), &saved.text)?), None)
            }
            _ => (None, None),
        };
        Ok(Self { players, board, dice })
    }

    /// A rematch may have another owner. Chosen dice would only play the same game again.
    pub(super) fn again_for(&self, owner: String) -> Self {
        let mut players = self.players.clone();
        players[0] = owner;
        Self { players, board: self.board.clone(), dice: None }
    }

    pub(super) fn names(&self) -> [Message; PLAYERS] {
        self.players.each_ref().map(|name| match name.as_str() {
            HOUSE => msg!(goose_house),
            _ => Message::verbatim(name),
        })
    }

    pub(super) fn house(&self) -> [bool; PLAYERS] {
        std::array::from_fn(|place| place > 0 && self.players[place] == HOUSE)
    }

    pub(super) fn is_classic(&self) -> bool {
        self.board.is_none()
    }

    pub(super) fn course(&self) -> Result<Arc<Course>> {
        self.board.clone().map_or_else(Course::classic, Ok)
    }

    pub(super) fn dice(&self) -> Result<Option<Vec<Die>>> {
        self.dice.as_ref().map(|dice| dice.iter().map(|die| die.parse()).collect()).transpose()
    }
}

impl Display for Setup {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let label = |it: &Arc<Course>| BoardLabel { name: it.name.clone(), revision: it.revision };
        let first = FirstLine {
            players: self.players.clone(),
            board: self.board.as_ref().map(label),
            dice: self.dice.clone(),
        };
        out.write_str(&serde_json::to_string(&first).map_err(|_| fmt::Error)?)?;
        self.board.iter().try_for_each(|course| write!(out, "\n{}", course.text))
    }
}

impl FromStr for Setup {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let (first, squares) = text.split_once('\n').unwrap_or((text, ""));
        // The reader's own message could quote the dice.
        let FirstLine { players, board, dice } = serde_json::from_str(first)
            .map_err(|_| Error::invalid(msg!(goose_setup_is_damaged)))?;
        let board = board.map(|it| Course::of(&it.name, it.revision, squares)).transpose()?;
        Ok(Self { players, board, dice })
    }
}

/// Any client may have sent it, so it is checked, and stored in its usual spelling.
fn sent_course(sent: &SentBoard) -> Result<Arc<Course>> {
    if sent.name.chars().nth(MOST_NAME_CHARACTERS).is_some() {
        let too_long = msg!(goose_board_name_too_long, most = MOST_NAME_CHARACTERS);
        return Err(Error::over_limit(too_long).hint(msg!(shorten_it)));
    }
    let text = sent.text.parse::<Board>()?.to_string();
    Course::of(&sent.name.replace(is_unprintable, "?"), None, &text)
}

fn sent_dice(mut dice: [String; PLAYERS]) -> Result<[String; PLAYERS]> {
    for die in &mut dice {
        *die = die.parse::<Die>()?.to_string();
    }
    Ok(dice)
}

/// The owner, then each member or guest that is listed. The house takes the places left.
fn seat_players(listed: &str, supplies: &dyn Supplies) -> Result<[String; PLAYERS]> {
    let mut players = std::array::from_fn(|_| HOUSE.to_owned());
    players[0] = supplies.owner_name();
    for (place, typed) in (1..).zip(listed.split(',').map(str::trim)) {
        if typed.is_empty() {
            continue;
        }
        let player = players.get_mut(place).ok_or_else(|| {
            Error::invalid(msg!(goose_no_place, typed = quoted(typed)))
                .hint(msg!(goose_name_three_others))
        })?;
        *player = match supplies.seat_member(place, typed)? {
            Some(name) => name,
            None => free_text(Field::GuestName, typed)?,
        };
    }
    Ok(players)
}
