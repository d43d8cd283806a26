//! Leagues, and the cross-table of one.

use std::collections::HashMap;

use super::members::told_apart;
use super::standings::heading;
use super::tournaments::{contest, tournament_columns};
use super::{Cell, Columns, Format, Output, Screen, field, play};
use crate::catalogue::{Arg, Message};
use crate::error::Result;
use crate::games::standings::{Entry, Figure};
use crate::service::tournaments::{League, LeagueStanding, LeagueSummary};
use crate::words::in_words;

pub fn league_columns() -> Columns<'static, LeagueSummary> {
    Columns::<LeagueSummary>::new()
        .both(field!(id), msg!(column_id))
        .csv_only(field!(game))
        .table_only(msg!(column_game), |league| in_words(league.game.as_str()))
        .both(field!(rounds), msg!(tournaments_column_rounds))
        .csv_only(field!(trump))
        .csv_only(field!(ace_high))
        .both(field!(members), msg!(tournaments_column_members))
        .csv_only(field!(ranked))
        .table_only(msg!(column_counts), |league| play::counts(league.ranked, None))
        .both(field!(run_by), msg!(tournaments_column_run_by))
        .both(field!(played_at), msg!(tournaments_column_played))
        .if_empty(msg!(leagues_none))
}

/// Its CSV is the list of its tournaments.
pub fn print_league(out: &Output, league: League) -> Result<()> {
    match out.format {
        Format::Csv | Format::Xlsx => {
            out.whole(&tournament_columns(), league.tournaments, |_| String::new())
        }
        _ => out.one(&league, |screen| result(&league, screen)),
    }
}

fn result(league: &League, screen: Screen) -> String {
    let fits = |table: &String| {
        // The rule under the headings is as wide as the table, and has no styling in it.
        screen.width().is_none_or(|width| table.matches('─').count() <= width)
    };
    let by_rounds = cross_table(league, screen, |own, other| {
        format!("{}-{}", own.score.text(), other.score.text())
    });
    let table = Some(by_rounds).filter(fits).unwrap_or_else(|| {
        cross_table(league, screen, |own, _| {
            say!(league_cell_outcome, status = Arg::variant(own.status))
        })
    });
    let leaders = league.standings.iter().filter(|standing| standing.rank == 1);
    let label = |LeagueStanding { name, member, .. }: &LeagueStanding| {
        let holders = league.standings.iter().filter(|other| other.name == *name).count();
        told_apart(name, Some(member), holders > 1)
    };
    let verdict = match &leaders.map(label).collect::<Vec<_>>()[..] {
        [name] => say!(league_won_by, name),
        tied => say!(league_shared_by, names = Arg::all(tied)),
    };
    let title = screen.bold(&say!(league_title, id = league.id));
    let heading = league.tournaments.first().map(|first| {
        let (deal, counts) = (in_words(first.deal.as_str()), play::counts(first.ranked, None));
        say!(league_heading, title, contest = contest(first), rounds = first.rounds, deal, counts)
    });
    format!("{}\n{table}\n{}", heading.unwrap_or_default(), screen.bold(&verdict))
}

/// `cell` is given the result of the row's member, then that of the column's.
fn cross_table(league: &League, screen: Screen, cell: impl Fn(Entry, Entry) -> String) -> String {
    let mut cells = HashMap::new();
    for tournament in &league.tournaments {
        let (first, second) =
            (tournament.first.as_str(), tournament.second.as_deref().unwrap_or_default());
        let [one, other] = tournament.tally().entries();
        let shown = |own, other| match tournament.void_reason {
            Some(_) => say!(league_cell_void),
            None => cell(own, other),
        };
        cells.insert((first, second), shown(one, other));
        cells.insert((second, first), shown(other, one));
    }
    let mut columns = Columns::<LeagueStanding>::new()
        .both(field!(rank), msg!(leaderboard_rank))
        .both(field!(member), msg!(members_id));
    for LeagueStanding { member: opponent, .. } in &league.standings {
        columns = columns.table_only(Message::verbatim(opponent), |row| {
            let cell = cells.get(&(row.member.as_str(), opponent.as_str()));
            super::Figure(cell.map_or("·", String::as_str).to_owned())
        });
    }
    columns
        .both(field!(won), heading(Figure::Won))
        .both(field!(drawn), heading(Figure::Drawn))
        .both(field!(lost), heading(Figure::Lost))
        .both(field!(rounds_won), heading(Figure::RoundsWon))
        .draw(&league.standings, Screen { size: None, ..screen })
}
