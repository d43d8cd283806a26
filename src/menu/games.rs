//! Choosing a game to play or resume.

use super::list_screen::{Chosen, ListScreen};
use super::questions::{pick, until_another_member};
use super::screens::tournament::Table;
use crate::catalogue::Message;
use crate::error::Result;
use crate::flows::game_screen::show_rules;
use crate::flows::namesakes::which_members;
use crate::flows::resume::{MOST_OFFERED, choose_among, games_awaiting, open_games};
use crate::flows::{dealing, game_options, play};
use crate::games::{Kind, Ranking};
use crate::service::play::{GameSummary, ListGames, NewGame};
use crate::terminal::full_screen::{Entry, Listing};
use crate::terminal::{FullScreen, Terminal, report};
use crate::text::matches;
use crate::text::play::game_columns;

#[derive(Clone, Copy, PartialEq)]
enum Way {
    Alone(Ranking),
    Match,
    Daily,
    YourTurn,
}

/// The five games keep their numbers, whatever else is offered.
fn ways(awaiting: &[GameSummary]) -> impl Iterator<Item = (Message, Way)> + use<> {
    let alone = Ranking::all().map(|game| (title(game.name()), Way::Alone(game)));
    let count = awaiting.len();
    let others = [(msg!(play_choice_match), Way::Match), (msg!(play_choice_daily), Way::Daily)];
    let your_turn = (count > 0).then(|| (msg!(play_choice_your_turn, count), Way::YourTurn));
    alone.chain(others).chain(your_turn)
}

pub(super) fn choose_and_play(terminal: &Terminal) -> Result<()> {
    if let Some(screen) = terminal.screen() {
        return offer_on(screen, terminal);
    }
    let awaiting = games_awaiting(&terminal.client()?)?;
    show_calls(&awaiting);
    match pick(terminal, &say!(play_ask_game), ways(&awaiting))? {
        Some(Way::Alone(Ranking::Game(kind))) => {
            play::start(terminal, &game_options::ask_each(terminal, kind)?)
        }
        Some(Way::YourTurn) => choose_among(terminal, &awaiting),
        way => way.map_or(Ok(()), |way| start_at_once(terminal, way)),
    }
}

fn start_at_once(terminal: &Terminal, way: Way) -> Result<()> {
    match way {
        Way::Alone(Ranking::Game(kind)) => play::start(terminal, &NewGame::of(kind)),
        Way::Alone(Ranking::Tournament) => super::tournaments::play_the_house(terminal),
        Way::Match => invite(terminal),
        Way::Daily => take_daily_deal(terminal),
        Way::YourTurn => take_turn(terminal),
    }
}

/// A ranked game counts from its start, so its options and rules can be had here too.
fn offer_on(screen: &FullScreen, terminal: &Terminal) -> Result<()> {
    let mut list = ListScreen::new(terminal, screen);
    list.letters = vec![
        ('n', say!(key_new_game, is_a_match = false)),
        ('o', say!(key_options)),
        ('?', say!(key_rules)),
    ];
    loop {
        let chosen = list.choose(|| listing(terminal))?;
        if matches!(chosen, Chosen::Back) {
            return Ok(());
        }
        screen.converse("", "", || match chosen {
            Chosen::Entry(way) => match left_open(terminal, way)? {
                Some(game) => play::resume(terminal, game.id),
                None => start_at_once(terminal, way),
            },
            Chosen::Letter('n', way) => start_at_once(terminal, way),
            Chosen::Letter('?', Way::Alone(Ranking::Game(kind))) => {
                show_rules(screen, &kind.about().rules)
            }
            Chosen::Letter('?', Way::Alone(_)) => show_rules(screen, &msg!(tournaments_rules)),
            Chosen::Letter(_, Way::Alone(Ranking::Game(kind))) => {
                let new = screen.under(&say!(options_title), || {
                    game_options::fill_in(terminal, screen, kind)
                })?;
                play::start(terminal, &new)
            }
            Chosen::Letter(_, Way::Alone(_)) => {
                let mut table = Table::new()?;
                table.ask_options(terminal, screen).and_then(|()| table.run(terminal, screen, None))
            }
            _ => terminal.out.say(&say!(play_choose_a_game_first)),
        })?;
    }
}

/// The last one of that game. Enter goes on with it, so that looking in twice deals no second.
fn left_open(terminal: &Terminal, way: Way) -> Result<Option<GameSummary>> {
    let Way::Alone(Ranking::Game(kind)) = way else { return Ok(None) };
    let wanted =
        ListGames { open: true, game: Some(kind.name().to_owned()), ..ListGames::default() };
    let open = terminal.quiet_client()?.first(MOST_OFFERED, &wanted)?;
    Ok(open.into_iter().find(|game| game.matched.is_none() && game.daily.is_none()))
}

fn listing(terminal: &Terminal) -> Result<Listing<Way>> {
    let entry = |((label, way), number): ((Message, Way), usize)| {
        let about = match (way, left_open(terminal, way)?) {
            (_, Some(game)) => say!(play_about_an_open_game, id = game.id),
            (Way::Alone(game), _) => say!(play_about, game = game.name()),
            (Way::Match, _) => say!(play_about_a_match),
            (Way::Daily, _) => say!(play_about_the_daily_deal),
            (Way::YourTurn, _) => String::new(),
        };
        Ok(Entry::new(number, label.for_terminal(), way).with_detail(about))
    };
    let ways = ways(&games_awaiting(&terminal.client()?)?);
    ways.zip(1..).map(entry).collect::<Result<Vec<_>>>().map(Listing::of)
}

fn title(game: &str) -> Message {
    msg!(play_choice, game)
}

fn pick_kind(terminal: &Terminal, kinds: impl Iterator<Item = Kind>) -> Result<Option<Kind>> {
    pick(terminal, &say!(play_ask_game), kinds.map(|kind| (title(kind.name()), kind)))
}

fn invite(terminal: &Terminal) -> Result<()> {
    let Some(kind) = pick_kind(terminal, Kind::with_matches())? else { return Ok(()) };
    let question = say!(match_ask_members, most = kind.about().most_seats - 1);
    let new = until_another_member(terminal, &question, |typed| {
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

pub(super) fn choose_and_resume(terminal: &Terminal) -> Result<()> {
    match open_games(terminal)?.as_slice() {
        [] => terminal.out.say(&say!(menu_no_open_game)),
        open => choose_among(terminal, open),
    }
}

pub(super) fn history(terminal: &Terminal) -> Result<()> {
    terminal.out.list(&game_columns(), |sink| terminal.client()?.list(&ListGames::default(), sink))
}
