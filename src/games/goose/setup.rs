//! Who plays, on what board and with what dice. A saved game holds all three itself.

use std::fmt::{self, Display};
use std::path::Path;
use std::str::FromStr;
use std::sync::{Arc, LazyLock};

use serde::{Deserialize, Serialize};

use super::PLAYERS;
use super::board::{Board, CLASSIC_NAME, CLASSIC_TEXT, is_classic};
use super::board_file::{BoardFile, MOST_FILE_BYTES, name_of_file};
use super::dice::{Die, read_dice};
use super::track::Track;
use crate::club::names::free_text;
use crate::error::{Code, Error, Result, quoted};
use crate::games::{Options, Supplies};

const HOUSE: &str = "House";

/// Stored as JSON.
#[derive(Serialize, Deserialize)]
pub struct Setup {
    pub(super) players: [String; PLAYERS],
    /// `None` for the classic board.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    board: Option<OwnBoard>,
    /// The text of four dice files, or `None` for random dice.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    dice: Option<[String; PLAYERS]>,
}

#[derive(Clone, Serialize, Deserialize)]
struct OwnBoard {
    name: String,
    /// `None` for a board from a file.
    revision: Option<i64>,
    text: String,
}

/// The board of one game, ready to be played on and shown.
#[derive(Serialize)]
pub struct Course {
    pub name: String,
    pub revision: Option<i64>,
    rows: u16,
    columns: u16,
    text: String,
    #[serde(skip)]
    pub board: Board,
    #[serde(skip)]
    pub(super) track: Track,
}

impl Course {
    fn of(OwnBoard { name, revision, text }: OwnBoard) -> Result<Arc<Self>> {
        let board: Board = text.parse()?;
        let (rows, columns) = (board.grid().rows(), board.grid().columns());
        Ok(Arc::new(Self { name, revision, rows, columns, text, track: Track::of(&board), board }))
    }
}

impl Setup {
    pub(super) fn chosen(options: &Options, supplies: &dyn Supplies) -> Result<Self> {
        let players = seat_players(options.get("players").map_or("", String::as_str), supplies)?;
        let (board, dice) = match (options.get("board"), options.get("file")) {
            (Some(_), Some(_)) => {
                return Err(Error::new(Code::Usage, "A game is played on one board.")
                    .hint("Name a saved board or a board file, but not both."));
            }
            (None, Some(path)) => {
                let board = board_from_file(path, supplies)?;
                let dice = read_dice(path, |path| supplies.read_file(path, MOST_FILE_BYTES))?;
                (Some(board), dice.map(|dice| std::array::from_fn(|at| dice[at].to_string())))
            }
            (Some(name), None) if !is_classic(name) => {
                let saved = supplies.saved_board(name)?;
                let revision = Some(saved.revision);
                (Some(OwnBoard { name: saved.name, revision, text: saved.text }), None)
            }
            _ => (None, None),
        };
        Ok(Self { players, board, dice })
    }

    pub(super) fn is_classic(&self) -> bool {
        self.board.is_none()
    }

    pub(super) fn course(&self) -> Result<Arc<Course>> {
        static CLASSIC: LazyLock<Result<Arc<Course>>> = LazyLock::new(|| {
            let (name, text) = (CLASSIC_NAME.to_owned(), CLASSIC_TEXT.to_owned());
            Course::of(OwnBoard { name, revision: Some(1), text })
        });
        self.board.clone().map_or_else(|| CLASSIC.clone(), Course::of)
    }

    pub(super) fn dice(&self) -> Result<Option<Vec<Die>>> {
        self.dice.as_ref().map(|dice| dice.iter().map(|die| die.parse()).collect()).transpose()
    }
}

impl Display for Setup {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&serde_json::to_string(self).map_err(|_| fmt::Error)?)
    }
}

impl FromStr for Setup {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        // The reader's own message could quote the dice.
        serde_json::from_str(text)
            .map_err(|_| Error::invalid("The players, board and dice cannot be read."))
    }
}

fn board_from_file(path: &str, supplies: &dyn Supplies) -> Result<OwnBoard> {
    let file = BoardFile::read(path, &supplies.read_file(path, MOST_FILE_BYTES)?)?;
    file.warnings.into_iter().for_each(|warning| supplies.warn(warning));
    let name = name_of_file(Path::new(path));
    Ok(OwnBoard { name, revision: None, text: file.current.to_string() })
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
            Error::invalid(format!("There is no place for {}: a game has four.", quoted(typed)))
                .hint("You are player 1. Name up to three others, with commas between them.")
        })?;
        *player = match supplies.member_name(typed)? {
            Some(name) => name,
            None => free_text("A guest's name", typed)?,
        };
    }
    Ok(players)
}
