//! Choosing which open game to go on with.

use super::play;
use crate::club::GameId;
use crate::error::{Error, Result};
use crate::service::play::{GameSummary, ListGames, ShowGame};
use crate::terminal::{Client, Offer, Terminal, report};
use crate::text::play::{game_columns, in_brief};

pub const MOST_OFFERED: usize = 20;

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

/// Those that wait for the member come first.
pub fn open_games(terminal: &Terminal) -> Result<Vec<GameSummary>> {
    let client = terminal.client()?;
    let latest = client.first(MOST_OFFERED, &ListGames { open: true, ..ListGames::default() })?;
    if !terminal.ask.is_terminal {
        return Ok(for_a_script(latest));
    }
    let mut games = games_awaiting(&client)?;
    games.extend(latest.into_iter().filter(|game| !game.your_turn));
    Ok(games)
}

/// What other members do must not change which game a script's answers go to.
fn for_a_script(mut games: Vec<GameSummary>) -> Vec<GameSummary> {
    let has_solo_games = games.iter().any(|game| game.matched.is_none());
    games.retain(|game| {
        game.matched.as_ref().is_none_or(|it| !has_solo_games && it.stage.has_begun())
    });
    games
}

/// The matches that wait for the member's move or answer.
pub fn games_awaiting(client: &Client) -> Result<Vec<GameSummary>> {
    client.first(MOST_OFFERED, &ListGames { your_turn: true, ..ListGames::default() })
}

pub fn choose_among(terminal: &Terminal, open: &[GameSummary]) -> Result<()> {
    let client = terminal.client()?;
    let chosen = match open {
        [] => None,
        [only] => Some(only.id),
        [latest, ..] => {
            if terminal.screen().is_none() {
                report::line(&game_columns().draw(open, report::screen()));
            }
            let offers = open.iter().map(|game| Offer::answer(game.id, in_brief(game)));
            terminal.ask.until_picked(
                &terminal.worded(msg!(play_ask_game_id), msg!(play_ask_game)),
                Some(&latest.id.to_string()),
                offers,
                |id| Ok(client.call(ShowGame::to_resume(id.parse()?))?.summary.id),
            )?
        }
    };
    chosen.map_or(Ok(()), |id| play::resume(terminal, id))
}
