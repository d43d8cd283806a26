//! Starting a game. A board file and its dice are read here, on the player's machine.

use std::path::Path;

use super::namesakes::which_members;
use crate::catalogue::Message;
use crate::error::{Code, Result};
use crate::files::read_text;
use crate::games::SentBoard;
use crate::games::goose::{BoardFile, MOST_FILE_BYTES, name_of_file, read_dice};
use crate::service::play::{CheckNewGame, GameView, NewGame, NewGameOnBoard};
use crate::terminal::{Client, Terminal};

pub fn deal(terminal: &Terminal, client: &Client, mut new: NewGame) -> Result<GameView> {
    new.invite = new.invite.map(|typed| which_members(terminal, &typed)).transpose()?;
    let Some(path) = new.take_path() else { return client.call(new) };
    let (board, warnings) = board_for(client, &new, &path)?;
    Ok(GameView { warnings, ..client.call(NewGameOnBoard::of(new, board))? })
}

/// Fails as `deal` would, but saves nothing.
pub fn try_out(client: &Client, mut new: NewGame) -> Result<()> {
    match new.take_path() {
        Some(path) => board_for(client, &new, &path).map(drop),
        None => client.call(CheckNewGame(new)).map(drop),
    }
}

/// Gives the warnings about the board file too.
fn board_for(client: &Client, new: &NewGame, path: &str) -> Result<(SentBoard, Vec<Message>)> {
    // A fault in the other options is reported before one in the file. The club never opens a
    // file, so `Forbidden` means that they are sound.
    match client.call(CheckNewGame(new.clone())) {
        Err(error) if error.code != Code::Forbidden => return Err(error),
        _ => {}
    }
    let read = |path: &str| Ok(read_text(Path::new(path), MOST_FILE_BYTES)?.text);
    let BoardFile { current, warnings } = BoardFile::read(path, &read(path)?)?;
    let dice = read_dice(path, read)?.map(|dice| std::array::from_fn(|at| dice[at].to_string()));
    let name = name_of_file(Path::new(path));
    Ok((SentBoard { name, text: current.to_string(), dice }, warnings))
}
