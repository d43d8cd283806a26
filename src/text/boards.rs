//! Saved goose boards, their revisions and their files.

use std::path::Path;

use super::games::goose::draw_board;
use super::games::goose_heat::draw_analysis;
use super::{Columns, Figure, Screen, field};
use crate::catalogue::{Arg, Message};
use crate::error::is_unprintable;
use crate::games::goose::{Grid, Position, Square, SquareStops};
use crate::service::boards::{BoardAnalysis, BoardView, EditedBoard, Revision};

pub fn board_columns() -> Columns<'static, BoardView> {
    Columns::<BoardView>::new()
        .both(field!(name), msg!(boards_column_name))
        .csv_only(field!(revision))
        .table_only(msg!(boards_column_revision), |board| board.revision.map(Figure))
        .both(field!(rows), msg!(column_rows))
        .both(field!(columns), msg!(column_columns))
        .csv_only(field!(text))
        .both(field!(squares), msg!(boards_column_squares))
        .both(field!(importer), msg!(boards_column_importer))
        .if_empty(msg!(boards_none))
}

pub fn revision_columns() -> Columns<'static, Revision> {
    Columns::<Revision>::new()
        .csv_only(field!(revision))
        .table_only(msg!(boards_column_revision), |row| Figure(row.revision))
        .both(field!(at), msg!(column_when))
        .both(field!(author), msg!(boards_column_who))
        .both(field!(change), msg!(boards_column_change))
        .csv_only(field!(text))
        .if_empty(msg!(boards_no_revisions))
}

pub fn stop_columns() -> Columns<'static, SquareStops> {
    Columns::<SquareStops>::new()
        .csv_only(field!(position.row))
        .csv_only(field!(position.column))
        .csv_only(field!(kind))
        .csv_only(field!(stops))
        .csv_only(field!(turns_ended))
}

/// `mine, revision 2`.
fn title(name: &str, revision: Option<i64>) -> String {
    match revision {
        Some(revision) => say!(board_title, name, revision = revision.to_string()),
        None => name.to_owned(),
    }
}

pub fn board(board: &BoardView, grid: &Grid, file: Option<&str>, screen: Screen) -> String {
    let BoardView { name, revision, rows, columns, squares, text, .. } = board;
    let title = screen.bold(&title(name, *revision));
    let mut lines = vec![
        say!(board_heading, title, rows, columns, squares),
        draw_board(grid, screen),
        screen.dim(&say!(board_key)),
    ];
    lines.extend(file.map(|file| say!(board_its_file, file)));
    format!("{}\n\n{text}", lines.join("\n"))
}

pub fn edited(EditedBoard { board, changed }: &EditedBoard) -> String {
    let BoardView { name, revision, rows, columns, squares, .. } = board;
    let title = title(name, *revision);
    if *changed {
        say!(board_saved, title, rows, columns, squares)
    } else {
        say!(board_unchanged, title)
    }
}

pub fn square(position: Position, square: Square) -> String {
    let (position, kind) = (position.to_string(), square.to_string());
    say!(board_square_is, position, kind, described = square.described())
}

fn shown(file: &Path) -> String {
    file.to_string_lossy().replace(is_unprintable, "?")
}

pub fn added(board: &BoardView, file: &Path) -> String {
    say!(board_added_to, title = title(&board.name, board.revision), file = shown(file))
}

pub fn backed_up(board: &BoardView, file: &Path) -> String {
    say!(board_backed_up_to, title = title(&board.name, board.revision), file = shown(file))
}

/// `tosses` is how many each of its dice files gives.
pub fn checked(view: &BoardView, grid: &Grid, tosses: Option<&[usize]>, screen: Screen) -> String {
    let dice = tosses.map(|tosses| msg!(board_dice_give, tosses = Arg::all(tosses)));
    let verdict = Message::sentences([msg!(board_is_valid)].into_iter().chain(dice));
    format!("{}\n\n{}", board(view, grid, None, screen), verdict.for_terminal())
}

pub fn analysis(result: &BoardAnalysis, grid: &Grid, screen: Screen) -> String {
    let title = screen.bold(&title(&result.name, result.revision));
    format!("{}\n{}", say!(analysis_heading, title), draw_analysis(grid, &result.analysis, screen))
}
