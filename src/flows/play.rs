//! Playing a game line by line. Every move is saved before it is shown, so leaving is always safe.

use super::{dealing, keys};
use crate::club::GameId;
use crate::error::{Code, Result};
use crate::games::Kind;
use crate::service::play::{AskForHint, GameView, MakeMoves, NewGame, Resign, ShowGame, Undo};
use crate::terminal::{Client, Terminal, read_yes_or_no, report};
use crate::text::games::Again;
use crate::text::play;

pub fn start(terminal: &Terminal, new: &NewGame) -> Result<()> {
    let game = dealing::deal(&terminal.client()?, new.clone())?;
    if keys::suit(&game) {
        return play_by_keys(terminal, game, new);
    }
    show_rules(game.summary.game);
    play_on(terminal, game, new)
}

pub fn resume(terminal: &Terminal, id: GameId) -> Result<()> {
    let game = terminal.client()?.call(ShowGame::to_resume(id))?;
    let new = NewGame::of(game.summary.game);
    if keys::suit(&game) {
        return play_by_keys(terminal, game, &new);
    }
    report::line(&report::screen().dim(&say!(play_commands)));
    play_on(terminal, game, &new)
}

/// The keys have a screen of their own, so the last position is printed again once it is gone.
fn play_by_keys(terminal: &Terminal, game: GameView, first: &NewGame) -> Result<()> {
    let last = keys::play(terminal, game, first)?;
    terminal.out.say(&play::game(&last, terminal.out.screen))?;
    if last.can_move { say_saved(terminal, last.summary.id) } else { Ok(()) }
}

fn say_saved(terminal: &Terminal, id: GameId) -> Result<()> {
    terminal.out.say(&say!(play_game_saved, id))
}

fn show_rules(kind: Kind) {
    report::line(&format!(
        "\n{}\n{}",
        kind.about().rules.for_terminal(),
        report::screen().dim(&say!(play_commands))
    ));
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
        let goes_on = match finished.state.drawing().again(finished.summary.status) {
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
        if !game.can_move {
            return Ok(Some(game));
        }
        let Some(changed) = next_change(terminal, client, &game)? else { return Ok(None) };
        game = changed;
    }
}

fn is_leaving(answer: &str) -> bool {
    ["q", "quit", "exit"].iter().any(|word| answer.eq_ignore_ascii_case(word))
}

/// Asks until the game changes or the player leaves.
fn next_change(terminal: &Terminal, client: &Client, game: &GameView) -> Result<Option<GameView>> {
    let (ask, id, seen) = (&terminal.ask, game.summary.id, game.seen());
    let prompt = game.state.drawing().prompt();
    loop {
        let Some(answer) =
            ask.until(&prompt.question, prompt.default, |answer| Ok(answer.to_owned()))?
        else {
            return Ok(None);
        };
        let outcome = match answer.to_lowercase().as_str() {
            word if is_leaving(word) => return Ok(None),
            "rules" | "help" | "?" => {
                show_rules(game.summary.game);
                continue;
            }
            "hint" => {
                match ask.with_consent(|consent| client.call(AskForHint::new(id, seen, consent))) {
                    Ok(hint) => {
                        terminal.out.say(&hint.text.for_terminal())?;
                        continue;
                    }
                    Err(error) => Err(error),
                }
            }
            "undo" => ask.with_consent(|consent| client.call(Undo::new(id, seen, consent))),
            "resign" => client.call(Resign::new(id, seen)),
            _ => client.call(MakeMoves::new(id, seen, vec![answer])),
        };
        match outcome {
            Err(error) if matches!(error.code, Code::StaleTurn | Code::GameOver) => {
                report::warning(&error.message.for_terminal());
                return client.call(ShowGame::as_it_stands(id)).map(Some);
            }
            Err(error) if error.code == Code::Declined => {
                report::line(&error.message.for_terminal())
            }
            Err(error) if error.is_about_input() => report::error(&error),
            changed => return changed.map(Some),
        }
    }
}
