//! A match in a terminal, where the others' moves appear while the prompt waits.

use super::turns::{Then, explained, obey};
use super::watching::look_again;
use crate::club::GameId;
use crate::error::Result;
use crate::service::notices::{DismissNotices, ListNotices};
use crate::service::play::{Accept, Decline, GameView, MatchView, ShowGame};
use crate::terminal::{Client, Heard, Terminal, read_yes_or_no};
use crate::text::games::Prompt;
use crate::text::matches::awaited;

/// One question, which gives way to the others' moves.
pub fn ask(
    terminal: &Terminal,
    client: &Client,
    game: &GameView,
    matched: &MatchView,
) -> Result<Then> {
    let Prompt { question, default } = prompt(game, matched);
    let (id, look) = (game.summary.id, || news(terminal, client, game));
    let answer = match terminal.ask.line_or_news(&question, default, look)? {
        Heard::News(changed) => return terminal.out.say("").map(|()| changed.into()),
        Heard::Line(answer) => answer.unwrap_or_default(),
    };
    match answer.to_lowercase().as_str() {
        "" => Ok(look()?.map_or(Then::AskAgain, Then::from)),
        word if game.can_accept && (word == "accept" || read_yes_or_no(word) == Ok(true)) => {
            explained(client, game, client.call(Accept { id }))
        }
        word if word == "decline" || game.can_accept && read_yes_or_no(word) == Ok(false) => {
            explained(client, game, client.call(Decline { id }))
        }
        _ => obey(terminal, client, game, answer),
    }
}

fn prompt(game: &GameView, matched: &MatchView) -> Prompt {
    let question = match (game.can_move, game.can_accept) {
        (true, _) => return game.state.drawing().prompt_in_a_match(),
        (_, true) => say!(match_ask_answer),
        _ => say!(match_ask_while_waiting, names = awaited(&game.summary, matched)),
    };
    Prompt { question, default: None }
}

/// The match, if it has gone on since it was shown.
pub fn news(terminal: &Terminal, client: &Client, game: &GameView) -> Result<Option<GameView>> {
    let now = look_again(terminal, || client.call(ShowGame::since(game)))?;
    Ok(now.filter(|now| now.revision != game.revision))
}

/// For a match whose end is on show, which is all that they say.
pub fn dismiss_notices(client: &Client, game: GameId) -> Result<()> {
    let unread = client.first(usize::MAX, &ListNotices { unread: true })?.into_iter();
    let ids = Vec::from_iter(unread.filter(|it| it.game == Some(game)).map(|it| it.id));
    if !ids.is_empty() {
        client.call(DismissNotices { ids, through: None })?;
    }
    Ok(())
}
