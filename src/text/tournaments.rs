//! A tournament's tally and its rounds, and a league's cross-table.

use std::collections::HashMap;
use std::io::{self, Write};

use serde::{Serialize, Serializer};
use serde_json::{Value, json};

use super::cards::face;
use super::table::{self, row_of, text_cell};
use super::{Column, Format, Listing, Output, Screen, play};
use crate::error::Result;
use crate::games::Status;
use crate::games::cards::{HOUSE, codes};
use crate::games::standings::Entry;
use crate::games::tournament::Round;
use crate::service::tournaments::{League, LeagueStanding, TournamentView};
use crate::words::{counted, grouped, joined};

pub const TOURNAMENTS: Listing = Listing {
    columns: &[
        Column::id("id", "ID"),
        Column::text("game", "Game"),
        Column::csv_only("rounds"),
        Column::text("first", "First"),
        Column::csv_only("first_name"),
        Column::number("first_wins", "Wins"),
        Column::csv_only("second"),
        Column::csv_only("second_name"),
        Column::table_only("Second", |row| row["second"].as_str().unwrap_or("(house)").to_owned()),
        Column::number("second_wins", "Wins"),
        Column::number("draws", "Draws"),
        Column::csv_only("winner"),
        Column::csv_only("deal"),
        Column::csv_only("trump"),
        Column::csv_only("ace_high"),
        Column::csv_only("seed"),
        Column::csv_only("ranked"),
        Column::table_only("Counts", |row| {
            match (row["ranked"] == true, row["void_reason"].as_str(), row["league"].as_i64()) {
                (true, None, Some(league)) => format!("league {league}"),
                (false, None, Some(league)) => format!("practice league {league}"),
                (is_ranked, void_reason, _) => play::counts(is_ranked, void_reason),
            }
        }),
        Column::csv_only("league"),
        Column::csv_only("run_by"),
        Column::csv_only("played_at"),
        // The day alone leaves room for the tally in 80 columns.
        Column::table_only("Played", |row| {
            text_cell(&row["played_at"]).chars().take_while(|letter| *letter != 'T').collect()
        }),
        Column::csv_only("void_reason"),
    ],
    empty: "No tournament has been played.",
};

pub const LEAGUES: Listing = Listing {
    columns: &[
        Column::id("id", "ID"),
        Column::text("game", "Game"),
        Column::number("rounds", "Rounds"),
        Column::csv_only("trump"),
        Column::csv_only("ace_high"),
        Column::number("members", "Members"),
        Column::csv_only("ranked"),
        Column::table_only("Counts", |row| play::counts(row["ranked"] == true, None)),
        Column::text("run_by", "Run by"),
        Column::time("played_at", "Played"),
    ],
    empty: "No league has been played.",
};

const ROUND_COLUMNS: [Column; 6] = [
    Column::csv_only("round"),
    Column::csv_only("first_hand"),
    Column::csv_only("first_value"),
    Column::csv_only("second_hand"),
    Column::csv_only("second_value"),
    Column::csv_only("winner"),
];

pub fn print_tournament(
    out: &Output,
    tournament: &TournamentView,
    shows_rounds: bool,
) -> Result<()> {
    let rounds = || tournament.plan.each_round().take(out.limit.unwrap_or(usize::MAX));
    match out.format {
        Format::Csv if !shows_rounds => out.list_of(&TOURNAMENTS, [tournament]),
        _ if !shows_rounds => out.one(tournament, |screen| result(tournament, screen)),
        Format::Table => out.write(|stdout| {
            write_rounds(stdout, tournament, rounds(), out.screen)?;
            writeln!(stdout, "\n{}", result(tournament, out.screen))
        }),
        Format::Json => out.write(|stdout| {
            serde_json::to_writer(
                &mut *stdout,
                &WithRounds { tournament, each_round: Streamed(rounds) },
            )?;
            writeln!(stdout)
        }),
        Format::Csv => {
            let flat = |Round { round, hands, values, winner }| {
                json!({
                    "round": round,
                    "first_hand": codes(&hands[0]),
                    "first_value": values[0],
                    "second_hand": codes(&hands[1]),
                    "second_value": values[1],
                    "winner": winner,
                })
            };
            out.list_of(&Listing { columns: &ROUND_COLUMNS, empty: "" }, rounds().map(flat))
        }
    }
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
    let width = tournament.rounds.to_string().len().max("Round".len());
    let heading = format!(
        "{:>width$}  {:19}  Value  {:19}  Value  Winner",
        "Round", "First hand", "Second hand"
    );
    writeln!(stdout, "{}\n{}", screen.bold(&heading), "─".repeat(heading.len()))?;
    for Round { round, hands, values, winner } in rounds {
        let [first, second] = hands.map(|hand| hand.map(|card| face(card, screen)).join(" "));
        let winner = winner.map_or("draw", |player| if player == 1 { "first" } else { "second" });
        writeln!(
            stdout,
            "{round:>width$}  {first}  {:>5}  {second}  {:>5}  {winner}",
            values[0], values[1]
        )?;
    }
    Ok(())
}

/// `briscola (trump hearts), 1,000 rounds, block deal`, and whether it counts.
fn terms(tournament: &TournamentView, rounds_of: &str, void_reason: Option<&str>) -> String {
    format!(
        "{}, {}{rounds_of}, {} deal ({})",
        tournament.plan.contest,
        counted(tournament.rounds, "round"),
        tournament.deal.as_str(),
        play::counts(tournament.ranked, void_reason)
    )
}

fn result(tournament: &TournamentView, screen: Screen) -> String {
    const COLUMNS: [Column; 3] = [
        Column::text("name", "Won by"),
        Column::number("rounds", "Rounds"),
        Column::text("share", " Share"),
    ];
    let names =
        [tournament.first_name.as_str(), tournament.second_name.as_deref().unwrap_or(HOUSE)];
    let [first, second] = tournament.wins;
    let rows = [(names[0], first), (names[1], second), ("Drawn", tournament.draws)].map(
        |(name, rounds)| {
            let share = format!("{:5.1}%", 100.0 * rounds as f64 / tournament.rounds as f64);
            json!({ "name": name, "rounds": rounds, "share": share })
        },
    );
    let verdict = match tournament.winner {
        Some(player) => {
            let margin = counted(first.abs_diff(second), "round");
            format!("{} wins by {margin}.", names[usize::from(player - 1)])
        }
        None => "It is a tie.".to_owned(),
    };
    format!(
        "{}: {}\n{}\n{}",
        screen.bold(&format!("Tournament {}", tournament.id)),
        terms(tournament, "", tournament.void_reason.as_deref()),
        table::draw(&COLUMNS, &rows, screen),
        screen.bold(&verdict)
    )
}

/// Its CSV is the list of its tournaments.
pub fn print_league(out: &Output, league: &League) -> Result<()> {
    match out.format {
        Format::Csv => out.whole(TOURNAMENTS.columns, &league.tournaments, |_| String::new()),
        _ => out.one(league, |screen| league_result(league, screen)),
    }
}

fn league_result(league: &League, screen: Screen) -> String {
    let fits = |table: &String| {
        // The rule under the headings is as wide as the table, and has no styling in it.
        screen.width().is_none_or(|width| table.matches('─').count() <= width)
    };
    let by_rounds = cross_table(league, screen, |own, other| {
        format!("{}-{}", grouped(own.score.unwrap_or(0)), grouped(other.score.unwrap_or(0)))
    });
    let table = Some(by_rounds).filter(fits).unwrap_or_else(|| {
        cross_table(league, screen, |own, _| match own.status {
            Status::Won => "W".to_owned(),
            Status::Lost => "L".to_owned(),
            _ => "D".to_owned(),
        })
    });
    let leaders = league.standings.iter().filter(|standing| standing.rank == 1);
    let verdict = match leaders.map(|standing| standing.name.as_str()).collect::<Vec<_>>()[..] {
        [winner] => format!("{winner} wins the league."),
        ref tied => format!("{} share first place.", joined(tied, "and")),
    };
    let terms = league.tournaments.first().map(|first| terms(first, " a pair", None));
    let title = screen.bold(&format!("League {}", league.id));
    format!("{title}: {}\n{table}\n{}", terms.unwrap_or_default(), screen.bold(&verdict))
}

/// `cell` is given the result of the row's member, then that of the column's.
fn cross_table(league: &League, screen: Screen, cell: impl Fn(Entry, Entry) -> String) -> String {
    let mut cells = HashMap::new();
    for tournament in &league.tournaments {
        let (first, second) =
            (tournament.first.as_str(), tournament.second.as_deref().unwrap_or_default());
        let [one, other] = tournament.tally().entries();
        let shown = |own, other| match tournament.void_reason {
            Some(_) => "void".to_owned(),
            None => cell(own, other),
        };
        cells.insert((first, second), shown(one, other));
        cells.insert((second, first), shown(other, one));
    }
    // A space keeps these apart from the fields of a standing, whatever a member's ID is.
    let fields: Vec<String> =
        league.standings.iter().map(|it| format!("against {}", it.member)).collect();
    let opponents = || fields.iter().zip(&league.standings);
    let row = |standing: &LeagueStanding| {
        let mut row = row_of(standing);
        for (field, opponent) in opponents() {
            let cell = cells.get(&(standing.member.as_str(), opponent.member.as_str()));
            row[field] = cell.map_or("·", String::as_str).into();
        }
        row
    };
    let mut columns = vec![Column::number("rank", "Rank"), Column::text("member", "ID")];
    columns.extend(opponents().map(|(field, opponent)| Column::id(field, &opponent.member)));
    columns.extend([
        Column::number("won", "Won"),
        Column::number("drawn", "Drawn"),
        Column::number("lost", "Lost"),
        Column::number("rounds_won", "Rounds won"),
    ]);
    let rows: Vec<Value> = league.standings.iter().map(row).collect();
    table::draw(&columns, &rows, Screen { size: None, ..screen })
}
