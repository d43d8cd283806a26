//! Starting a game. A board file and its dice are read here, on the player's machine.

use std::path::Path;

use crate::catalogue::Message;
use crate::error::{Code, Result};
use crate::files::read_text;
use crate::games::SentBoard;
use crate::games::goose::{BoardFile, MOST_FILE_BYTES, name_of_file, read_dice};
use crate::service::Caller;
use crate::service::play::{GameView, NewGame};

pub fn deal(caller: &Caller, new: &NewGame) -> Result<GameView> {
    let (new, warnings) = with_its_files(caller, new)?;
    Ok(GameView { warnings, ..caller.new_game(&new)? })
}

/// Fails as `deal` would, but saves nothing.
pub fn try_out(caller: &Caller, new: &NewGame) -> Result<()> {
    caller.prepare_game(&with_its_files(caller, new)?.0).map(drop)
}

/// Gives the warnings about the board file too.
fn with_its_files(caller: &Caller, new: &NewGame) -> Result<(NewGame, Vec<Message>)> {
    let mut new = new.clone();
    let Some(path) = new.take_path() else { return Ok((new, Vec::new())) };
    // Any other fault comes before the file's. If there is none, the club refuses only that the
    // board is missing.
    match caller.prepare_game(&new) {
        Err(error) if error.code != Code::Forbidden => return Err(error),
        _ => {}
    }
    let read = |path: &str| Ok(read_text(Path::new(path), MOST_FILE_BYTES)?.text);
    let BoardFile { current, warnings } = BoardFile::read(&path, &read(&path)?)?;
    let dice = read_dice(&path, read)?.map(|dice| dice.iter().map(ToString::to_string).collect());
    let name = name_of_file(Path::new(&path));
    new.board_file = Some(SentBoard { name, text: current.to_string(), dice });
    Ok((new, warnings))
}
