//! Playing a game, on the full screen or line by line. Every move is saved before it is shown, so leaving is always safe.

use super::turns::{self, Then, commands, is_leaving, show_rules};
use super::{dealing, game_screen, matches};
use crate::club::GameId;
use crate::error::Result;
use crate::games::{Stage, Status};
use crate::service::play::{GameView, NewGame, ShowGame};
use crate::terminal::{Client, Terminal, read_yes_or_no, report};
use crate::text::games::Again;
use crate::text::play;

pub fn start(terminal: &Terminal, new: &NewGame) -> Result<()> {
    let game = dealing::deal(terminal, &terminal.client()?, new.clone())?;
    open(terminal, game, new, show_rules)
}

pub fn resume(terminal: &Terminal, id: GameId) -> Result<()> {
    let game = terminal.client()?.call(ShowGame::to_resume(id))?;
    let new = NewGame::of(game.summary.game);
    open(terminal, game, &new, |game| report::line(&report::screen().dim(&commands(game))))
}

fn open(
    terminal: &Terminal,
    game: GameView,
    first: &NewGame,
    introduce: fn(&GameView),
) -> Result<()> {
    let last_on_screen = terminal.filling_the_screen(|| match terminal.screen() {
        Some(screen) => game_screen::play(terminal, screen, game, first).map(Some),
        None => {
            introduce(&game);
            play_on(terminal, game, first).map(|()| None)
        }
    })?;
    let Some(last) = last_on_screen else { return Ok(()) };
    // A command's screen is gone by now, so its last position is printed again.
    if terminal.screen().is_none() {
        terminal.out.say(&play::game(&last, terminal.out.screen))?;
    }
    if last.summary.status == Status::Open { say_saved(terminal, last.summary.id) } else { Ok(()) }
}

fn say_saved(terminal: &Terminal, id: GameId) -> Result<()> {
    terminal.out.say(&say!(play_game_saved, id))
}

/// Plays this game, and any that the player asks for after it.
fn play_on(terminal: &Terminal, mut game: GameView, first: &NewGame) -> Result<()> {
    let client = terminal.client()?;
    for number in 2.. {
        terminal.out.say(&format!("\n{}", play::heading(&game.summary, terminal.out.screen)))?;
        let id = game.summary.id;
        let Some(finished) = play_one(terminal, &client, game)? else {
            return say_saved(terminal, id);
        };
        let stage_of_match = finished.summary.matched.as_ref().map(|it| it.stage);
        if stage_of_match.is_some() {
            matches::dismiss_notices(&client, id)?;
        }
        let goes_on = match finished.state.drawing().again(finished.summary.status) {
            _ if stage_of_match == Some(Stage::Over) => {
                terminal.ask.yes_or_no(&say!(match_ask_rematch))?
            }
            _ if stage_of_match.is_some() => false,
            Again::No => false,
            Again::Ask => terminal.ask.yes_or_no(&say!(play_again))?,
            Again::OnEnter => {
                let wants_more = |answer: &str| {
                    if is_leaving(answer) { Ok(false) } else { read_yes_or_no(answer) }
                };
                terminal.ask.until(&say!(play_enter_deals_again), None, wants_more)?.unwrap_or(true)
            }
        };
        if !goes_on {
            break;
        }
        game = client.call(first.next_in_series(id, number))?;
    }
    Ok(())
}

/// Gives the game once it is over, or `None` if the player leaves it open.
fn play_one(terminal: &Terminal, client: &Client, mut game: GameView) -> Result<Option<GameView>> {
    loop {
        play::warnings(&game).for_each(|warning| report::warning(&warning));
        terminal.out.say(&play::position(&game, terminal.out.screen))?;
        if game.summary.status != Status::Open {
            return Ok(Some(game));
        }
        let Some(changed) = next_change(terminal, client, &game)? else { return Ok(None) };
        game = changed;
    }
}

/// Asks until the game changes or the player leaves.
fn next_change(terminal: &Terminal, client: &Client, game: &GameView) -> Result<Option<GameView>> {
    loop {
        let then = match &game.summary.matched {
            Some(matched) => matches::ask(terminal, client, game, matched)?,
            None => turns::ask(terminal, client, game)?,
        };
        match then {
            Then::AskAgain => {}
            Then::Leave => return Ok(None),
            Then::Show(changed) => return Ok(Some(*changed)),
        }
    }
}
