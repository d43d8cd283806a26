//! The Tournaments menu.

use std::str::FromStr;

use super::{Choice, choice, pick, show_choices, submenu};
use crate::error::{Error, Result};
use crate::flows::tournaments::{run_league, run_tournament};
use crate::games::cards::{Contest, ContestName, Language, Suit};
use crate::games::tournament::{Dealing, Threads};
use crate::service::collect;
use crate::service::tournaments::{Terms, TournamentView};
use crate::terminal::{Terminal, report};
use crate::text::tournaments::{LEAGUES, TOURNAMENTS, print_league, print_tournament};

/// The menu offers to show the rounds of a tournament no longer than this.
const MOST_ROUNDS_OFFERED: u64 = 100;
const RULES: &str = "\
Each round deals both players five cards from a fresh deck. It is won by the
highest rank, the lowest rank, the most cards of one rank, or the best trump.";

const CHOICES: &[&[Choice]] = &[&[
    choice("1", msg!(menu_play_the_house), play_the_house),
    choice("2", msg!(menu_play_a_member), play_a_member),
    choice("3", msg!(menu_league), league),
    choice("4", msg!(menu_list), list),
    choice("5", msg!(menu_show), show),
    Choice { key: "6", label: msg!(menu_back), action: None },
    choice("7", msg!(menu_leagues), leagues),
    choice("8", msg!(menu_a_members), of_a_member),
]];

pub(super) fn run(terminal: &Terminal) -> Result<()> {
    terminal.caller()?.whoami()?;
    submenu(terminal, "Tournaments", CHOICES)
}

pub(super) fn play_the_house(terminal: &Terminal) -> Result<()> {
    play(terminal, None)
}

fn play_a_member(terminal: &Terminal) -> Result<()> {
    let caller = terminal.caller()?;
    let against = terminal
        .ask
        .until("Opponent's ID", None, |id| caller.check_opponent(id).map(|()| id.to_owned()))?;
    against.map_or(Ok(()), |id| play(terminal, Some(&id)))
}

fn play(terminal: &Terminal, against: Option<&str>) -> Result<()> {
    let Some(terms) = ask_terms(terminal)? else { return Ok(()) };
    let saved = run_tournament(&terminal.caller()?, &terms, against, Threads::one_a_core())?;
    print_and_offer_rounds(terminal, &saved)
}

fn league(terminal: &Terminal) -> Result<()> {
    let caller = terminal.caller()?;
    caller.check_may_run_league()?;
    let Some(terms) = ask_terms(terminal)? else { return Ok(()) };
    let members = terminal.ask.until("Members' IDs, with spaces between", None, |ids| {
        let ids: Vec<String> =
            ids.replace(',', " ").split_whitespace().map(str::to_owned).collect();
        caller.prepare_league(&terms, &ids).map(|_| ids)
    })?;
    let Some(members) = members else { return Ok(()) };
    print_league(&terminal.out, &run_league(&caller, &terms, &members, Threads::one_a_core())?)
}

fn list(terminal: &Terminal) -> Result<()> {
    terminal.out.list(&TOURNAMENTS, |sink| terminal.caller()?.tournaments(None, sink))
}

fn of_a_member(terminal: &Terminal) -> Result<()> {
    let caller = terminal.caller()?;
    let list =
        |id: &str| terminal.out.list(&TOURNAMENTS, |sink| caller.tournaments(Some(id), sink));
    terminal.ask.until("Member's ID", None, list).map(drop)
}

fn leagues(terminal: &Terminal) -> Result<()> {
    let caller = terminal.caller()?;
    terminal.out.list(&LEAGUES, |sink| caller.leagues(None, sink))?;
    if collect(1, |sink| caller.leagues(None, sink))?.is_empty() {
        return Ok(());
    }
    let found = terminal.ask.until("League ID", None, |id| caller.league(id.parse()?))?;
    found.map_or(Ok(()), |league| print_league(&terminal.out, &league))
}

fn show(terminal: &Terminal) -> Result<()> {
    let caller = terminal.caller()?;
    let found = terminal.ask.until("Tournament ID", None, |id| caller.tournament(id.parse()?))?;
    found.map_or(Ok(()), |tournament| print_and_offer_rounds(terminal, &tournament))
}

fn print_and_offer_rounds(terminal: &Terminal, tournament: &TournamentView) -> Result<()> {
    print_tournament(&terminal.out, tournament, false)?;
    if tournament.rounds <= MOST_ROUNDS_OFFERED && terminal.ask.yes_or_no("Show the rounds?")? {
        print_tournament(&terminal.out, tournament, true)?;
    }
    Ok(())
}

fn ask_terms(terminal: &Terminal) -> Result<Option<Terms>> {
    report::line(&format!("\n{RULES}"));
    let games = ContestName::ALL.map(|name| (name.as_str(), name));
    let Some(name) = pick(terminal, "Card game", &games)? else { return Ok(None) };
    let mut trump = None;
    if name == ContestName::Briscola {
        let suits = Suit::ALL.map(|suit| (suit.name(Language::English), suit));
        trump = pick_or_read(terminal, "Trump", &suits, None)?;
        if trump.is_none() {
            return Ok(None);
        }
    }
    let Some(rounds) = terminal.ask.until("Rounds", None, str::parse)? else { return Ok(None) };
    let dealings = Dealing::ALL.map(|dealing| (dealing.as_str(), dealing));
    let dealing = pick_or_read(terminal, "Deal", &dealings, Some(Dealing::Block.as_str()))?;
    let contest = Contest::new(name, trump, false)?;
    Ok(dealing.map(|dealing| Terms { contest, dealing, rounds, seed: None }))
}

/// As `pick`, but it takes a default, and every spelling that the command line takes.
fn pick_or_read<T: Copy + FromStr<Err = Error>>(
    terminal: &Terminal,
    question: &str,
    options: &[(&str, T)],
    default: Option<&str>,
) -> Result<Option<T>> {
    let numbered = || (1..).map(|number: usize| number.to_string()).zip(options);
    show_choices(numbered().map(|(number, (name, _))| (number, *name)));
    terminal.ask.until(question, default, |answer| {
        let by_number = numbered().find(|(number, _)| number == answer);
        by_number.map_or_else(|| answer.parse(), |(_, (_, value))| Ok(*value))
    })
}
