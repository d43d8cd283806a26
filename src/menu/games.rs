//! Choosing a game to play or resume.

use super::pick;
use crate::error::Result;
use crate::flows::resume::{choose_among, open_games};
use crate::flows::{dealing, play};
use crate::games::{Kind, Ranking};
use crate::service::play::{ListGames, NewGame};
use crate::terminal::{Terminal, read_yes_or_no};
use crate::text::play::game_columns;

pub(super) fn choose_and_play(terminal: &Terminal) -> Result<()> {
    terminal.client()?.me()?;
    let titles = Vec::from_iter(Ranking::all().map(|game| say!(play_choice, game = game.name())));
    let games = Vec::from_iter(titles.iter().map(String::as_str).zip(Ranking::all()));
    match pick(terminal, &say!(play_ask_game), &games)? {
        Some(Ranking::Game(kind)) => play::start(terminal, &ask_options(terminal, kind)?),
        Some(Ranking::Tournament) => super::tournaments::play_the_house(terminal),
        None => Ok(()),
    }
}

/// Each answer is tried on a deal that is thrown away, so that a bad one is asked again.
fn ask_options(terminal: &Terminal, kind: Kind) -> Result<NewGame> {
    let (ask, client) = (&terminal.ask, terminal.client()?);
    let mut new = NewGame::of(kind);
    for option in kind.about().options {
        let Some(question) = &option.question else { continue };
        let with = |value: &str| {
            let mut wanted = new.clone();
            wanted.set(option, value);
            dealing::try_out(&client, wanted.clone()).map(|()| wanted)
        };
        let chosen = match option.value {
            Some(_) => ask.until(&question.for_terminal(), None, with)?,
            None => {
                let switch = |answer: &str| read_yes_or_no(answer)?.then(|| with("")).transpose();
                ask.until(&say!(play_ask_switch, question), Some("n"), switch)?.flatten()
            }
        };
        new = chosen.unwrap_or(new);
    }
    Ok(new)
}

pub(super) fn choose_and_resume(terminal: &Terminal) -> Result<()> {
    match open_games(terminal)?.as_slice() {
        [] => terminal.out.say(&say!(menu_no_open_game)),
        open => choose_among(terminal, open),
    }
}

pub(super) fn history(terminal: &Terminal) -> Result<()> {
    terminal.out.list(&game_columns(), |sink| terminal.client()?.list(&ListGames::default(), sink))
}
