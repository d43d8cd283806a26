//! Choosing a game to play or resume.

use super::pick_among;
use crate::error::Result;
use crate::flows::namesakes::which_members;
use crate::flows::resume::{choose_among, games_awaiting, open_games};
use crate::flows::{dealing, play};
use crate::games::{Kind, Ranking};
use crate::service::play::{GameSummary, ListGames, NewGame};
use crate::terminal::{Terminal, read_yes_or_no, report};
use crate::text::matches;
use crate::text::play::game_columns;

#[derive(Clone, Copy)]
enum Way {
    Alone(Ranking),
    Match,
    Daily,
    YourTurn,
}

/// The five games keep their numbers, whatever else is offered.
pub(super) fn choose_and_play(terminal: &Terminal) -> Result<()> {
    let awaiting = games_awaiting(&terminal.client()?)?;
    show_calls(&awaiting);
    let alone = Ranking::all().map(|game| (title(game.name()), Way::Alone(game)));
    let count = awaiting.len();
    let others = [(say!(play_choice_match), Way::Match), (say!(play_choice_daily), Way::Daily)];
    let your_turn = (count > 0).then(|| (say!(play_choice_your_turn, count), Way::YourTurn));
    match pick_among(terminal, &say!(play_ask_game), alone.chain(others).chain(your_turn))? {
        Some(Way::Alone(Ranking::Game(kind))) => {
            play::start(terminal, &ask_options(terminal, kind)?)
        }
        Some(Way::Alone(Ranking::Tournament)) => super::tournaments::play_the_house(terminal),
        Some(Way::Match) => invite(terminal),
        Some(Way::Daily) => take_daily_deal(terminal),
        Some(Way::YourTurn) => choose_among(terminal, &awaiting),
        None => Ok(()),
    }
}

fn title(game: &str) -> String {
    say!(play_choice, game)
}

fn pick_kind(terminal: &Terminal, kinds: impl Iterator<Item = Kind>) -> Result<Option<Kind>> {
    pick_among(terminal, &say!(play_ask_game), kinds.map(|kind| (title(kind.name()), kind)))
}

fn invite(terminal: &Terminal) -> Result<()> {
    let Some(kind) = pick_kind(terminal, Kind::with_matches())? else { return Ok(()) };
    let question = say!(match_ask_members, most = kind.about().most_seats - 1);
    let new = terminal.ask.until(&question, None, |typed| {
        let mut new = NewGame::of(kind);
        new.invite = Some(which_members(terminal, &NewGame::names_in(typed))?);
        dealing::try_out(&terminal.client()?, new.clone()).map(|()| new)
    })?;
    new.map_or(Ok(()), |new| play::start(terminal, &new))
}

fn take_daily_deal(terminal: &Terminal) -> Result<()> {
    let Some(kind) = pick_kind(terminal, Kind::with_daily_deals())? else { return Ok(()) };
    play::start(terminal, &NewGame::of_today(kind))
}

fn show_calls(awaiting: &[GameSummary]) {
    for call in awaiting.iter().filter_map(matches::call) {
        report::line(&report::screen().bold(&call));
    }
}

pub(super) fn take_turn(terminal: &Terminal) -> Result<()> {
    choose_among(terminal, &games_awaiting(&terminal.client()?)?)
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
