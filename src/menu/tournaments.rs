//! The Tournaments menu.

use super::questions::until_another_member;
use super::screens::tournament::Table;
use super::tournament_terms::ask_terms;
use super::{Choice, choice, leave, submenu, until_a_member};
use crate::error::{Code, Result};
use crate::flows::namesakes::{which_member, which_members, which_past_or_present_member};
use crate::games::tournament::Threads;
use crate::service::UseCase;
use crate::service::members::ShowMember;
use crate::service::tournaments::{
    CheckOpponent, ListLeagues, ListTournaments, RunLeague, RunTournament, ShowLeague,
    ShowTournament, TournamentView,
};
use crate::terminal::{Offer, Terminal};
use crate::text::SCREEN_ROWS;
use crate::text::leagues::{league_columns, print_league};
use crate::text::tournaments::{in_brief, print_tournament, print_with_rounds, tournament_columns};

/// The menu offers to show the rounds of a tournament no longer than this.
const MOST_ROUNDS_OFFERED: u64 = 100;

const CHOICES: &[&[Choice]] = &[&[
    choice("1", msg!(menu_play_the_house), play_the_house),
    choice("2", msg!(menu_play_a_member), play_a_member),
    choice("3", msg!(menu_league), league).for_admins(),
    choice("4", msg!(menu_list), list),
    choice("5", msg!(menu_show), show),
    leave("6", msg!(menu_back)),
    choice("7", msg!(menu_leagues), leagues),
    choice("8", msg!(menu_a_members), of_a_member),
]];

pub(super) fn run(terminal: &Terminal) -> Result<()> {
    terminal.client()?.me()?;
    submenu(terminal, &say!(menu_tournaments), CHOICES)
}

pub(super) fn play_the_house(terminal: &Terminal) -> Result<()> {
    play(terminal, None)
}

fn play_a_member(terminal: &Terminal) -> Result<()> {
    let client = terminal.client()?;
    let against = until_another_member(
        terminal,
        &terminal.worded(msg!(tournaments_ask_opponent), msg!(ask_which_opponent)),
        |id| {
            let id = which_member(terminal, id)?;
            client.call(CheckOpponent { id: id.clone() }).map(|_| id)
        },
    )?;
    against.map_or(Ok(()), |id| play(terminal, Some(id)))
}

fn play(terminal: &Terminal, against: Option<String>) -> Result<()> {
    if let Some(screen) = terminal.screen() {
        return Table::new()?.run(terminal, screen, against.as_deref());
    }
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
    until_a_member(terminal, &say!(tournaments_ask_member), None, list).map(drop)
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
    let latest = || {
        let all = client.first(SCREEN_ROWS, &ListTournaments::default())?;
        Ok(Vec::from_iter(all.iter().map(|it| Offer::answer(it.id, in_brief(it)))))
    };
    let find = |id: &str| client.call(ShowTournament { id: id.parse()? });
    let found = terminal.ask.until_named(&say!(tournaments_ask_id), None, latest, find)?;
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
