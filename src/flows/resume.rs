//! Choosing which open game to go on with.

use super::play;
use crate::club::GameId;
use crate::error::{Error, Result};
use crate::service::play::{GameSummary, ListGames, ShowGame};
use crate::terminal::{Terminal, report};
use crate::text::play::game_columns;

const MOST_OFFERED: usize = 20;

/// With no ID and several open games, a terminal asks which; a pipe gets the one last played.
pub fn resume(terminal: &Terminal, id: Option<GameId>) -> Result<()> {
    if let Some(id) = id {
        return play::resume(terminal, id);
    }
    match open_games(terminal)?.as_slice() {
        [] => Err(Error::not_found(msg!(play_no_open_game)).hint(msg!(play_start_one))),
        [latest, ..] if !terminal.ask.is_terminal => play::resume(terminal, latest.id),
        open => choose_among(terminal, open),
    }
}

pub fn open_games(terminal: &Terminal) -> Result<Vec<GameSummary>> {
    terminal.client()?.first(MOST_OFFERED, &ListGames { open: true, ..ListGames::default() })
}

pub fn choose_among(terminal: &Terminal, open: &[GameSummary]) -> Result<()> {
    let client = terminal.client()?;
    let chosen = match open {
        [] => None,
        [only] => Some(only.id),
        [latest, ..] => {
            report::line(&game_columns().draw(open, report::screen()));
            terminal.ask.until(&say!(play_ask_game_id), Some(&latest.id.to_string()), |id| {
                Ok(client.call(ShowGame::to_resume(id.parse()?))?.summary.id)
            })?
        }
    };
    chosen.map_or(Ok(()), |id| play::resume(terminal, id))
}
