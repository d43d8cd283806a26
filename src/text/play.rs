//! What every game shows around its own drawing.

use serde_json::Value;

use super::table::row_of;
use super::{Column, Listing, Screen};
use crate::games::{Status, Step};
use crate::service::play::{GameSummary, GameView};
use crate::words::{counted, grouped};

pub const GAMES: Listing = Listing {
    columns: &[
        Column::id("id", "ID"),
        Column::text("game", "Game"),
        Column::text("status", "Status"),
        Column::csv_only("ranked"),
        Column::table_only("Counts", game_counts),
        Column::number("score", "Score"),
        Column::number("turn", "Moves"),
        Column::csv_only("owner"),
        Column::csv_only("started_at"),
        Column::time("changed_at", "Last played"),
        Column::csv_only("void_reason"),
        Column::csv_only("counts_as"),
        Column::csv_only("counted_score"),
    ],
    empty: "There are no such games.",
};

/// The CSV has the game's own fields too.
pub fn step_columns(steps: &[Step]) -> Vec<Column<'_>> {
    let details = steps
        .first()
        .into_iter()
        .flat_map(|step| step.details.keys())
        .map(|field| Column::csv_only(field));
    let first = [Column::id("turn", "Turn"), Column::text("move", "Move")];
    first.into_iter().chain(details).chain([Column::text("told", "What happened")]).collect()
}

/// Whether a game or a tournament counts for the leaderboards.
pub fn counts(is_ranked: bool, void_reason: Option<&str>) -> String {
    match void_reason {
        Some(reason) => format!("void: {reason}"),
        None if is_ranked => "ranked".to_owned(),
        None => "practice".to_owned(),
    }
}

/// A game that took help has left a result behind, with a score of its own.
fn game_counts(game: &Value) -> String {
    let (is_ranked, void_reason) = (game["ranked"] == true, game["void_reason"].as_str());
    if is_ranked || void_reason.is_some() || game["counts_as"].is_null() {
        return counts(is_ranked, void_reason);
    }
    match game["counted_score"].as_i64() {
        Some(score) => format!("as resigned at {}", grouped(score)),
        None => "as resigned".to_owned(),
    }
}

/// `Mastermind, game 3 (ranked)`.
pub fn heading(game: &GameSummary, screen: Screen) -> String {
    let mut counts = game_counts(&row_of(game));
    if !game.ranked && game.counts_as.is_some() && game.void_reason.is_none() {
        counts = format!("counts {counts}; the rest is practice");
    }
    format!("{}, game {} ({counts})", screen.bold(game.game.about().title), game.id)
}

/// What the last moves did, the position, and the result if there is one.
pub fn position(game: &GameView, screen: Screen) -> String {
    let drawing = game.state.drawing();
    let told = game
        .steps
        .iter()
        .filter(|_| drawing.needs_steps_told())
        .map(|step| fitted(&step.told, screen));
    let mut lines: Vec<String> = told.collect();
    lines.push(drawing.draw(screen));
    lines.extend(result(&game.summary).map(|result| screen.bold(&result)));
    lines.join("\n")
}

/// Too long for a line, it breaks before its last sentence, and not in the middle of a word.
fn fitted(told: &str, screen: Screen) -> String {
    let is_too_long = screen.width().is_some_and(|width| told.chars().count() > width);
    match told.rsplit_once(". ").filter(|_| is_too_long) {
        Some((first, last)) => format!("{first}.\n  {last}"),
        None => told.to_owned(),
    }
}

pub fn game(game: &GameView, screen: Screen) -> String {
    format!("{}\n{}", heading(&game.summary, screen), position(game, screen))
}

pub fn result(game: &GameSummary) -> Option<String> {
    let outcome = match game.status {
        Status::Open => return None,
        Status::Won => "Won",
        Status::Lost => "Lost",
        Status::Drawn => "Drawn",
        Status::Resigned => "Resigned",
    };
    let score = game
        .score
        .map_or_else(|| "No score".to_owned(), |score| format!("Score: {}", grouped(score)));
    Some(format!("{outcome} after {}. {score}.", counted(game.turn, "move")))
}

pub fn warnings(game: &GameView) -> impl Iterator<Item = String> {
    let why = if game.summary.status == Status::Open {
        "chance changed the position"
    } else {
        "the game ended"
    };
    let unplayed = (!game.unplayed.is_empty())
        .then(|| format!("Left unplayed, because {why}: {}", game.unplayed.join(" ")));
    game.warnings.iter().cloned().chain(unplayed)
}
