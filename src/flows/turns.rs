//! One typed line of a game: a move, or a word such as `hint`.

use crate::error::{Code, Result};
use crate::service::play::{AskForHint, GameView, MakeMoves, Resign, ShowGame, Undo};
use crate::terminal::{Client, Terminal, report};

/// What came of a line.
pub enum Then {
    AskAgain,
    Leave,
    Show(Box<GameView>),
}

impl From<GameView> for Then {
    fn from(game: GameView) -> Self {
        Self::Show(Box::new(game))
    }
}

pub fn commands(game: &GameView) -> String {
    if game.summary.matched.is_some() { say!(match_commands) } else { say!(play_commands) }
}

pub fn show_rules(game: &GameView) {
    let rules = game.summary.game.about().rules.for_terminal();
    report::line(&format!("\n{rules}\n{}", report::screen().dim(&commands(game))));
}

pub fn is_leaving(answer: &str) -> bool {
    ["q", "quit", "exit"].iter().any(|word| answer.eq_ignore_ascii_case(word))
}

/// One question of a solo game.
pub fn ask(terminal: &Terminal, client: &Client, game: &GameView) -> Result<Then> {
    let prompt = game.state.drawing().prompt();
    let answer = terminal.ask.until(&prompt.question, prompt.default, |it| Ok(it.to_owned()))?;
    answer.map_or(Ok(Then::Leave), |answer| obey(terminal, client, game, answer))
}

pub fn obey(terminal: &Terminal, client: &Client, game: &GameView, answer: String) -> Result<Then> {
    let (ask, id, seen) = (&terminal.ask, game.summary.id, game.seen());
    let outcome = match answer.to_lowercase().as_str() {
        word if is_leaving(word) => return Ok(Then::Leave),
        "rules" | "help" | "?" => {
            show_rules(game);
            return Ok(Then::AskAgain);
        }
        "hint" => match ask.with_consent(|yes| client.call(AskForHint::new(id, seen, yes))) {
            Ok(hint) => {
                return terminal.out.say(&hint.text.for_terminal()).map(|()| Then::AskAgain);
            }
            Err(error) => Err(error),
        },
        "undo" => ask.with_consent(|yes| client.call(Undo::new(id, seen, yes).with_house(true))),
        "resign" => client.call(Resign::new(id, seen)),
        _ => client.call(MakeMoves::new(id, seen, vec![answer]).with_house(true)),
    };
    explained(client, game, outcome)
}

/// A refusal is shown, and play goes on. Any other error ends it.
pub fn explained(client: &Client, game: &GameView, outcome: Result<GameView>) -> Result<Then> {
    match outcome {
        Err(error) if matches!(error.code, Code::StaleTurn | Code::GameOver) => {
            report::warning(&error.message.for_terminal());
            let id = game.summary.id;
            let is_a_match = game.summary.matched.is_some();
            let now = if is_a_match { ShowGame::since(game) } else { ShowGame::as_it_stands(id) };
            return Ok(client.call(now)?.into());
        }
        Err(error) if error.is_about_input() => report::refusal(&error),
        changed => return Ok(changed?.into()),
    }
    Ok(Then::AskAgain)
}
