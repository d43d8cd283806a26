//! The Tournaments menu.

use std::str::FromStr;

use super::{Choice, choice, pick, show_choices, submenu};
use crate::error::{Code, Error, Result};
use crate::flows::namesakes::{which_member, which_members, which_past_or_present_member};
use crate::games::cards::{Contest, ContestName, Language, Suit};
use crate::games::tournament::{Dealing, Threads};
use crate::service::UseCase;
use crate::service::members::ShowMember;
use crate::service::tournaments::{
    CheckOpponent, ListLeagues, ListTournaments, RunLeague, RunTournament, ShowLeague,
    ShowTournament, Terms, TournamentView,
};
use crate::terminal::{Terminal, report};
use crate::text::leagues::{league_columns, print_league};
use crate::text::tournaments::{print_tournament, print_with_rounds, tournament_columns};

/// The menu offers to show the rounds of a tournament no longer than this.
const MOST_ROUNDS_OFFERED: u64 = 100;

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
    terminal.client()?.me()?;
    submenu(terminal, &say!(tournaments_menu), CHOICES)
}

pub(super) fn play_the_house(terminal: &Terminal) -> Result<()> {
    play(terminal, None)
}

fn play_a_member(terminal: &Terminal) -> Result<()> {
    let client = terminal.client()?;
    let against = terminal.ask.until(&say!(tournaments_ask_opponent), None, |id| {
        let id = which_member(terminal, id)?;
        client.call(CheckOpponent { id: id.clone() }).map(|_| id)
    })?;
    against.map_or(Ok(()), |id| play(terminal, Some(id)))
}

fn play(terminal: &Terminal, against: Option<String>) -> Result<()> {
    let Some(terms) = ask_terms(terminal)? else { return Ok(()) };
    let saved =
        terminal.client()?.call(RunTournament::new(&terms, against, Threads::one_a_core()))?;
    print_and_offer_rounds(terminal, &saved)
}

fn league(terminal: &Terminal) -> Result<()> {
    let client = terminal.client()?;
    client.must_be_among(&RunLeague::WHO)?;
    let Some(terms) = ask_terms(terminal)? else { return Ok(()) };
    let played = terminal.ask.until(&say!(tournaments_ask_members), None, |ids| {
        // Names have spaces in them, and IDs may have only spaces between them.
        let is_a_name = |part: &str| {
            let found = client.call(ShowMember { id: part.to_owned() });
            found.map_or_else(|error| error.code == Code::Ambiguous, |_| true)
        };
        let parts = ids.split(',').map(str::trim).flat_map(|part| match part.contains(' ') {
            true if is_a_name(part) => vec![part],
            _ => part.split_whitespace().collect(),
        });
        let ids = which_members(terminal, &Vec::from_iter(parts.map(str::to_owned)))?;
        client.call(RunLeague::new(&terms, ids, Threads::one_a_core()))
    })?;
    played.map_or(Ok(()), |league| print_league(&terminal.out, league))
}

fn list(terminal: &Terminal) -> Result<()> {
    let all = ListTournaments::default();
    terminal.out.list(&tournament_columns(), |sink| terminal.client()?.list(&all, sink))
}

fn of_a_member(terminal: &Terminal) -> Result<()> {
    let client = terminal.client()?;
    let list = |id: &str| {
        let theirs = ListTournaments { member: Some(which_past_or_present_member(terminal, id)?) };
        terminal.out.list(&tournament_columns(), |sink| client.list(&theirs, sink))
    };
    terminal.ask.until(&say!(tournaments_ask_member), None, list).map(drop)
}

fn leagues(terminal: &Terminal) -> Result<()> {
    let (client, all) = (terminal.client()?, ListLeagues::default());
    terminal.out.list(&league_columns(), |sink| client.list(&all, sink))?;
    if client.first(1, &all)?.is_empty() {
        return Ok(());
    }
    let find = |id: &str| client.call(ShowLeague { id: id.parse()? });
    let found = terminal.ask.until(&say!(tournaments_ask_league), None, find)?;
    found.map_or(Ok(()), |league| print_league(&terminal.out, league))
}

fn show(terminal: &Terminal) -> Result<()> {
    let client = terminal.client()?;
    let find = |id: &str| client.call(ShowTournament { id: id.parse()? });
    let found = terminal.ask.until(&say!(tournaments_ask_id), None, find)?;
    found.map_or(Ok(()), |tournament| print_and_offer_rounds(terminal, &tournament))
}

fn print_and_offer_rounds(terminal: &Terminal, tournament: &TournamentView) -> Result<()> {
    print_tournament(&terminal.out, tournament)?;
    let is_short = tournament.rounds <= MOST_ROUNDS_OFFERED;
    if is_short && terminal.ask.yes_or_no(&say!(tournaments_ask_to_show_rounds))? {
        print_with_rounds(&terminal.out, tournament)?;
    }
    Ok(())
}

fn ask_terms(terminal: &Terminal) -> Result<Option<Terms>> {
    report::line(&format!("\n{}", say!(tournaments_rules)));
    let games = ContestName::ALL.map(|name| (name.as_str(), name));
    let Some(name) = pick(terminal, &say!(tournaments_ask_game), &games)? else { return Ok(None) };
    let mut trump = None;
    if name == ContestName::Briscola {
        let suits = Suit::ALL.map(|suit| (suit.name(Language::English), suit));
        trump = pick_or_read(terminal, &say!(tournaments_ask_trump), &suits, None)?;
        if trump.is_none() {
            return Ok(None);
        }
    }
    let Some(rounds) = terminal.ask.until(&say!(tournaments_ask_rounds), None, str::parse)? else {
        return Ok(None);
    };
    let dealings = Dealing::ALL.map(|dealing| (dealing.as_str(), dealing));
    let dealing = pick_or_read(
        terminal,
        &say!(tournaments_ask_deal),
        &dealings,
        Some(Dealing::Block.as_str()),
    )?;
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
