//! Tournaments, and the tally and rounds of one.

use std::io::{self, Write};

use serde::{Serialize, Serializer};
use unicode_width::UnicodeWidthStr;

use super::cards::face;
use super::members::told_apart;
use super::screen::padded;
use super::{Columns, Figure, Format, Output, Screen, field, play};
use crate::catalogue::{Arg, Message};
use crate::error::Result;
use crate::games::cards::{Naming, Suit, codes};
use crate::games::tournament::Round;
use crate::service::tournaments::TournamentView;
use crate::words::in_words;

pub fn tournament_columns() -> Columns<'static, TournamentView> {
    Columns::<TournamentView>::new()
        .both(field!(id), msg!(column_id))
        .csv_only(field!(game))
        .table_only(msg!(column_game), |row| in_words(row.game.as_str()))
        .csv_only(field!(rounds))
        .both(field!(first), msg!(tournaments_column_first))
        .csv_only(field!(first_name))
        .both(field!(first_wins), msg!(tournaments_column_wins))
        .csv_only(field!(second))
        .csv_only(field!(second_name))
        .table_only(msg!(tournaments_column_second), |row| {
            row.second.clone().unwrap_or_else(|| say!(tournaments_cell_house))
        })
        .both(field!(second_wins), msg!(tournaments_column_wins))
        .both(field!(draws), msg!(tournaments_column_draws))
        .csv_only(field!(winner))
        .csv_only(field!(deal))
        .csv_only(field!(trump))
        .csv_only(field!(ace_high))
        .csv_only(field!(seed))
        .csv_only(field!(ranked))
        .table_only(msg!(column_counts), |row| match (row.void_reason.as_deref(), row.league) {
            (None, Some(league)) => say!(tournaments_cell_league, ranked = row.ranked, league),
            (void_reason, _) => play::counts(row.ranked, void_reason),
        })
        .csv_only(field!(league))
        .csv_only(field!(run_by))
        .csv_only(field!(played_at))
        // The day alone leaves room for the tally in 80 columns.
        .table_only(msg!(tournaments_column_played), |row| row.played_at.date_naive())
        .csv_only(field!(void_reason))
        .if_empty(msg!(tournaments_none))
}

/// A round as CSV gives it.
#[derive(Serialize)]
struct FlatRound {
    round: u64,
    first_hand: String,
    first_value: u8,
    second_hand: String,
    second_value: u8,
    winner: Option<u8>,
}

impl FlatRound {
    fn of(Round { round, hands, values: [first_value, second_value], winner }: Round) -> Self {
        let [first_hand, second_hand] = hands.map(|hand| codes(&hand));
        Self { round, first_hand, first_value, second_hand, second_value, winner }
    }

    fn columns() -> Columns<'static, Self> {
        Columns::<Self>::new()
            .csv_only(field!(round))
            .csv_only(field!(first_hand))
            .csv_only(field!(first_value))
            .csv_only(field!(second_hand))
            .csv_only(field!(second_value))
            .csv_only(field!(winner))
    }
}

pub fn print_tournament(out: &Output, tournament: &TournamentView) -> Result<()> {
    match out.format {
        Format::Csv | Format::Xlsx => out.list_of(&tournament_columns(), [tournament.clone()]),
        _ => out.one(tournament, |screen| result(tournament, screen)),
    }
}

/// The rounds are dealt again from the seed, as they are printed.
pub fn print_with_rounds(out: &Output, tournament: &TournamentView) -> Result<()> {
    let plan = tournament.plan()?;
    let rounds = || plan.each_round().take(out.limit.unwrap_or(usize::MAX));
    match out.format {
        Format::Table => out.write(|stdout| {
            write_rounds(stdout, tournament, rounds(), out.screen)?;
            writeln!(stdout, "\n{}", result(tournament, out.screen))
        }),
        Format::Json => out.write(|stdout| {
            let whole = WithRounds { tournament, each_round: Streamed(rounds) };
            serde_json::to_writer(&mut *stdout, &whole)?;
            writeln!(stdout)
        }),
        Format::Csv | Format::Xlsx => {
            out.list_of(&FlatRound::columns(), rounds().map(FlatRound::of))
        }
    }
}

pub fn in_brief(tournament: &TournamentView) -> String {
    let (day, first) = (tournament.played_at.date_naive(), &tournament.first_name);
    let second =
        tournament.second_name.clone().unwrap_or_else(|| say!(tournament_against_the_house));
    say!(tournament_in_brief, day, contest = contest(tournament), first, second)
}

/// For a screen, where the result must come first.
pub fn with_first_rounds(
    tournament: &TournamentView,
    most: usize,
    screen: Screen,
) -> Result<String> {
    let (plan, mut rounds) = (tournament.plan()?, Vec::new());
    // Memory takes every write.
    let _ = write_rounds(&mut rounds, tournament, plan.each_round().take(most), screen);
    Ok(format!("{}\n\n{}", result(tournament, screen), String::from_utf8_lossy(&rounds)))
}

#[derive(Serialize)]
struct WithRounds<'a, List> {
    #[serde(flatten)]
    tournament: &'a TournamentView,
    each_round: List,
}

/// A JSON array that is written as it is made.
struct Streamed<Make>(Make);

impl<Make: Fn() -> Items, Items: Iterator<Item = Round>> Serialize for Streamed<Make> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0())
    }
}

/// The widths are known beforehand, so no round has to be kept.
fn write_rounds(
    stdout: &mut dyn Write,
    tournament: &TournamentView,
    rounds: impl Iterator<Item = Round>,
    screen: Screen,
) -> io::Result<()> {
    let (round, value) = (say!(rounds_column_round), say!(rounds_column_value));
    let width = tournament.rounds.to_string().len().max(round.width());
    let value_width = value.width().max(2);
    let heading = format!(
        "{}{round}  {}  {value}  {}  {value}  {}",
        " ".repeat(width - round.width()),
        padded(&say!(rounds_column_first_hand), 19),
        padded(&say!(rounds_column_second_hand), 19),
        say!(rounds_column_winner)
    );
    writeln!(stdout, "{}\n{}", screen.bold(&heading), "─".repeat(heading.width()))?;
    let winners = [say!(rounds_drawn), say!(rounds_won_by_first), say!(rounds_won_by_second)];
    for Round { round, hands, values: [one, other], winner } in rounds {
        let [first, second] = hands.map(|hand| hand.map(|card| face(card, screen)).join(" "));
        let winner = &winners[usize::from(winner.unwrap_or(0))];
        writeln!(
            stdout,
            "{round:>width$}  {first}  {one:>value_width$}  {second}  {other:>value_width$}  {winner}"
        )?;
    }
    Ok(())
}

/// For a message that has the variant `none`.
pub fn trump(suit: Option<Suit>) -> Arg {
    suit.map_or("none".into(), |suit| in_words(suit.name(Naming::English)).into())
}

/// `briscola (trump hearts, ace high)`.
pub(super) fn contest(tournament: &TournamentView) -> Message {
    let (game, trump) = (in_words(tournament.game.as_str()), trump(tournament.trump));
    msg!(tournament_contest, game, trump, ace_high = tournament.ace_high)
}

fn result(tournament: &TournamentView, screen: Screen) -> String {
    let TournamentView { id, rounds, first_name, second_name, wins: [first, second], .. } =
        tournament;
    let are_namesakes = second_name.as_ref() == Some(first_name);
    let first_name = &told_apart(first_name, Some(&tournament.first), are_namesakes);
    let second_name = second_name
        .as_ref()
        .map(|name| told_apart(name, tournament.second.as_deref(), are_namesakes));
    let rows = [
        (first_name.clone(), *first),
        (second_name.clone().unwrap_or_else(|| say!(tournament_the_house)), *second),
        (say!(tournament_drawn), tournament.draws),
    ];
    let table = Columns::<(String, u64)>::new()
        .table_only(msg!(tournament_column_won_by), |(name, _)| name.clone())
        .table_only(msg!(tournaments_column_rounds), |(_, won)| *won)
        .table_only(msg!(tournament_column_share), |(_, won)| {
            let share = Arg::Decimal(100.0 * *won as f64 / *rounds as f64, 1);
            Figure(format!("{:>5}%", share.for_terminal()))
        })
        .draw(&rows, screen);
    let margin = first.abs_diff(*second);
    let verdict = match (tournament.winner, second_name) {
        (None, _) => say!(tournament_tied),
        (Some(1), _) => say!(tournament_won_by, name = first_name, rounds = margin),
        (Some(_), Some(name)) => say!(tournament_won_by, name, rounds = margin),
        (Some(_), None) => say!(tournament_won_by_house, rounds = margin),
    };
    let heading = say!(
        tournament_heading,
        title = screen.bold(&say!(tournament_title, id)),
        contest = contest(tournament),
        rounds,
        deal = in_words(tournament.deal.as_str()),
        counts = play::counts(tournament.ranked, tournament.void_reason.as_deref())
    );
    format!("{heading}\n{table}\n{}", screen.bold(&verdict))
}
