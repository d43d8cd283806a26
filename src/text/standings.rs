//! Leaderboards, their results, and one member's record.

use super::play::{counts, game_columns};
use super::{Column, Listing, Output, Screen, members};
use crate::error::Result;
use crate::games::Ranking;
use crate::service::Club;
use crate::service::leaderboards::{GameStanding, MemberRecord, Period};
use crate::words::{capitalised, counted, grouped};

pub const RESULTS: Listing = Listing {
    columns: &[
        Column::id("id", "ID"),
        Column::text("game", "Game"),
        Column::text("member", "Member"),
        Column::csv_only("name"),
        Column::text("status", "Status"),
        Column::number("score", "Score"),
        Column::csv_only("moves"),
        Column::csv_only("helped"),
        Column::csv_only("in_play"),
        Column::time("started_at", "Begun"),
        Column::csv_only("void_reason"),
        Column::table_only("Counts", |row| match row["void_reason"].as_str() {
            None if row["helped"] == true => "until helped".to_owned(),
            void_reason => counts(true, void_reason),
        }),
    ],
    empty: "There are no such results.",
};

pub const VOID_RESULTS: Listing = Listing {
    columns: &[
        Column::id("id", "ID"),
        Column::text("game", "Game"),
        Column::text("member", "Member"),
        Column::text("status", "Was"),
        Column::csv_only("score"),
        Column::text("reason", "Reason"),
        Column::text("voided_by", "By"),
        Column::time("voided_at", "When"),
    ],
    empty: "No result is void.",
};

/// With no game, the club table.
pub fn print_leaderboard(
    out: &Output,
    club: &Club,
    ranking: Option<Ranking>,
    period: &Period,
) -> Result<()> {
    let headings: Vec<String> = Ranking::all().map(|ranking| capitalised(ranking.name())).collect();
    let mut columns = vec![Column::number("rank", "Rank")];
    match ranking.map(Ranking::table) {
        Some(table) => {
            columns.extend([Column::text("member", "ID"), Column::text("name", "Name")]);
            columns.extend([
                Column::number("score", heading(table.score)),
                Column::number("games", heading(table.games)),
            ]);
            columns.extend(
                table.columns.iter().map(|column| Column::number(column.field(), heading(*column))),
            );
        }
        // Five more columns leave no room for the ID and the games in 80 characters.
        None => {
            columns.extend([Column::csv_only("member"), Column::text("name", "Name")]);
            columns.extend([Column::number("score", "Points"), Column::csv_only("games")]);
            columns.extend(
                Ranking::all()
                    .zip(&headings)
                    .map(|(ranking, heading)| Column::number(ranking.name(), heading)),
            );
        }
    }
    let listing = Listing { columns: &columns, empty: "No ranked games have been played." };
    out.list(&listing, |sink| club.leaderboard(ranking, period, 0, sink))
}

pub fn record(record: &MemberRecord, screen: Screen) -> String {
    let removed = if record.removed { ", removed" } else { "" };
    let mut lines = vec![format!("{}{removed}", screen.bold(&members::member(&record.member)))];
    lines.push(match &record.club {
        Some(row) => format!(
            "Club table: rank {}, with {}.",
            row.rank,
            counted(row.score.unwrap_or(0), "point")
        ),
        None => "No ranked games yet.".to_owned(),
    });
    lines.extend(record.standings.iter().map(standing_line));
    if !record.recent_games.is_empty() {
        lines
            .push(format!("\nRecent games\n{}", game_columns().draw(&record.recent_games, screen)));
    }
    lines.join("\n")
}

fn standing_line(GameStanding { game, standing }: &GameStanding) -> String {
    let table = game.table();
    let mut figures = vec![
        (heading(table.score), standing.score.map(grouped)),
        (heading(table.games), Some(grouped(standing.games))),
    ];
    figures.extend(table.columns.iter().map(|column| {
        let value = &standing.columns[column.field()];
        (
            heading(*column),
            value.as_i64().map(grouped).or_else(|| value.as_f64().map(|mean| format!("{mean:.2}"))),
        )
    }));
    let figures = figures
        .into_iter()
        .filter_map(|(heading, value)| Some(format!("{} {}", heading.to_lowercase(), value?)));
    format!(
        "  {:<11} rank {}: {}",
        capitalised(game.name()),
        standing.rank,
        figures.collect::<Vec<_>>().join(", ")
    )
}

fn heading(figure: crate::games::standings::Figure) -> &'static str {
    [
        "Games",
        "Hands",
        "Played",
        "Wins",
        "Won",
        "Draws",
        "Drawn",
        "Lost",
        "Points",
        "Chips",
        "Rounds won",
        "Best score",
        "Fewest moves",
        "Mean tries",
    ][figure as usize]
}
