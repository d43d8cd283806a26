//! Saved goose boards, their revisions and their files.

use std::path::Path;

use super::games::goose::draw_board;
use super::games::goose_heat::draw_analysis;
use super::{Column, Listing, Screen};
use crate::error::is_unprintable;
use crate::service::boards::{BoardAnalysis, BoardView, CheckedFile, Saved};
use crate::words::{counted, grouped, joined};

const KEY: &str = "S start   T target   G goose   B back   J jail   +3 is worth 3000";

pub const BOARDS: Listing = Listing {
    columns: &[
        Column::text("name", "Name"),
        Column::id("revision", "Revision"),
        Column::number("rows", "Rows"),
        Column::number("columns", "Columns"),
        Column::csv_only("text"),
        Column::number("squares", "Squares"),
        Column::text("importer", "Importer"),
    ],
    empty: "There are no boards.",
};

pub const REVISIONS: Listing = Listing {
    columns: &[
        Column::id("revision", "Revision"),
        Column::time("at", "When"),
        Column::text("author", "Who"),
        Column::text("change", "Change"),
        Column::csv_only("text"),
    ],
    empty: "There are no revisions.",
};

pub const SQUARE_STOPS: &[Column] = &[
    Column::csv_only("row"),
    Column::csv_only("column"),
    Column::csv_only("kind"),
    Column::csv_only("stops"),
    Column::csv_only("turns_ended"),
];

/// `mine, revision 2`.
fn title(name: &str, revision: Option<i64>) -> String {
    revision.map_or_else(|| name.to_owned(), |revision| format!("{name}, revision {revision}"))
}

fn size(board: &BoardView) -> String {
    format!(
        "{}, {}, a track of {}",
        counted(board.rows, "row"),
        counted(board.columns, "column"),
        counted(board.squares, "square")
    )
}

pub fn board(board: &BoardView, screen: Screen) -> String {
    let mut lines = vec![
        format!("{}: {}", screen.bold(&title(&board.name, board.revision)), size(board)),
        draw_board(board.board.grid(), screen),
        screen.dim(KEY),
    ];
    lines.extend(board.file.as_ref().map(|file| format!("File: {file}")));
    format!("{}\n\n{}", lines.join("\n"), board.text)
}

pub fn saved(Saved { board, changed, .. }: &Saved) -> String {
    let title = title(&board.name, board.revision);
    if *changed {
        format!("Saved {title}: {}.", size(board))
    } else {
        format!("Nothing changed: it is still {title}.")
    }
}

pub fn written(verb: &str, board: &BoardView, file: &Path) -> String {
    let file = file.to_string_lossy().replace(is_unprintable, "?");
    format!("{verb} {}, to {file}.", title(&board.name, board.revision))
}

pub fn checked(checked: &CheckedFile, screen: Screen) -> String {
    let dice = checked.tosses.as_ref().map_or_else(String::new, |tosses| {
        format!(" Its dice files give {} tosses.", joined(tosses.iter().map(grouped), "and"))
    });
    format!("{}\n\nThe board is valid.{dice}", board(&checked.board, screen))
}

pub fn analysis(result: &BoardAnalysis, screen: Screen) -> String {
    format!(
        "{}, with four players and random dice\n{}",
        screen.bold(&title(&result.name, result.revision)),
        draw_analysis(result.board.grid(), &result.analysis, screen)
    )
}
