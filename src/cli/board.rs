use std::path::{Path, PathBuf};

use clap::{ArgGroup, Subcommand};
use serde::Serialize;
use serde_json::{Value, json};

use crate::catalogue::Message;
use crate::error::Result;
use crate::flows::board_files;
use crate::games::goose::{BoardFile, name_of_file};
use crate::service::boards::{
    AnalyzeBoard, BoardView, CopyBoard, EditedBoard, ListBoards, ListRevisions, RestoreRevision,
    SetBoard, SetSquare, ShowBoard,
};
use crate::terminal::{Terminal, report};
use crate::text::boards::{self, board_columns, revision_columns, stop_columns};
use crate::text::{Format, Output, Screen};

/// Save, revise, back up and analyse goose boards
#[derive(Subcommand)]
#[command(after_help = examples!("circolo board copy classic mine", "circolo board square mine 1,2 G"))]
pub enum Command {
    /// Save the last board of a file, which you may then change
    #[command(after_help = examples!("circolo board import spiral.txt --name Spiral"))]
    Import {
        /// A board file
        file: PathBuf,
        /// What to call it [default: the file's name without its ending]
        #[arg(long)]
        name: Option<String>,
    },
    /// List the club's boards
    #[command(after_help = examples!("circolo board list"))]
    List,
    /// Draw a board and give its text
    #[command(after_help = examples!("circolo board show classic"))]
    Show {
        /// The board's name
        name: String,
        /// An earlier revision
        #[arg(long, value_name = "N")]
        revision: Option<i64>,
    },
    /// List a board's revisions, newest first
    #[command(after_help = examples!("circolo board log mine"))]
    Log {
        /// The board's name
        name: String,
    },
    /// Work out how long games last and where pawns stop, with random dice
    #[command(alias = "analyse", after_help = examples!("circolo board analyze classic"))]
    Analyze {
        /// The board's name
        name: String,
        /// An earlier revision
        #[arg(long, value_name = "N")]
        revision: Option<i64>,
    },
    /// Replace a board with a new text
    #[command(after_help = examples!("circolo board set mine '1 4|1 S.1 G.1 5.1 T$'"))]
    Set {
        /// The board's name
        name: String,
        /// The whole board, in single quotes
        text: String,
    },
    /// Read one square, or change it
    #[command(after_help = examples!("circolo board square mine 1,2", "circolo board square mine 1,2 -5"))]
    Square {
        /// The board's name
        name: String,
        /// From 1, with row 1 at the bottom
        #[arg(value_name = "ROW,COLUMN")]
        position: String,
        /// S, T, G, J, B, E, or a whole number of thousands
        #[arg(allow_negative_numbers = true)]
        kind: Option<String>,
    },
    /// Make a copy that you may change
    #[command(after_help = examples!("circolo board copy classic mine"))]
    Copy {
        /// The board's name
        name: String,
        /// The copy's name
        new: String,
    },
    /// Add a board to the end of a file, as a new line
    #[command(after_help = examples!("circolo board write mine mine.txt"))]
    Write {
        /// The board's name
        name: String,
        /// Where to add it [default: the file it was last read from or written to]
        file: Option<PathBuf>,
    },
    /// Read a board's file again
    #[command(after_help = examples!("circolo board reload mine"))]
    Reload {
        /// The board's name
        name: String,
    },
    /// Put a board in a file of its own, replacing what is there
    #[command(after_help = examples!("circolo board backup mine safe.txt"))]
    Backup {
        /// The board's name
        name: String,
        /// The file to make or replace
        file: PathBuf,
    },
    /// Bring back a backup or an earlier revision, as a new revision
    #[command(group(ArgGroup::new("source").required(true)))]
    #[command(after_help = examples!("circolo board restore mine --from safe.txt", "circolo board restore mine --revision 1"))]
    Restore {
        /// The board's name
        name: String,
        /// A board file, whose last board is taken
        #[arg(long, value_name = "FILE", group = "source")]
        from: Option<PathBuf>,
        /// A number from `circolo board log`
        #[arg(long, value_name = "N", group = "source")]
        revision: Option<i64>,
    },
    /// Check a board file and the dice beside it; needs no login
    #[command(after_help = examples!("circolo board check spiral.txt"))]
    Check {
        /// A board file
        file: PathBuf,
    },
}

impl Command {
    pub fn run(self, terminal: &Terminal) -> Result<()> {
        let (out, client) = (&terminal.out, || terminal.client());
        let print_edit = |(edited, warnings): (EditedBoard, Vec<Message>)| {
            let extra = json!({ "changed": edited.changed, "warnings": warned(&warnings) });
            print_saved(terminal, &edited.board, extra, |_, _| boards::edited(&edited))
        };
        match self {
            Self::Import { file, name } => print_edit(board_files::import(terminal, &file, name)?),
            Self::List => out.list(&board_columns(), |sink| client()?.list(&ListBoards {}, sink)),
            Self::Show { name, revision } => {
                let view = client()?.call(ShowBoard { name, revision })?;
                let board = view.board()?;
                print_saved(terminal, &view, json!({}), |file, screen| {
                    boards::board(&view, board.grid(), file, screen)
                })
            }
            Self::Log { name } => {
                out.list(&revision_columns(), |sink| client()?.list(&ListRevisions { name }, sink))
            }
            Self::Analyze { name, revision } => analyze(terminal, name, revision),
            Self::Set { name, text } => {
                print_edit((client()?.call(SetBoard { name, text, from_file: None })?, Vec::new()))
            }
            Self::Square { name, position, kind } => square(terminal, name, &position, kind),
            Self::Copy { name, new } => {
                print_edit((client()?.call(CopyBoard { name, new_name: new })?, Vec::new()))
            }
            Self::Write { name, file } => {
                let (board, file) = board_files::append(terminal, &name, file)?;
                print_saved(terminal, &board, json!({}), |_, _| boards::added(&board, &file))
            }
            Self::Reload { name } => print_edit(board_files::read_again(terminal, &name, None)?),
            Self::Backup { name, file } => {
                let board = board_files::back_up(terminal, &name, &file)?;
                print_saved(terminal, &board, json!({}), |_, _| boards::backed_up(&board, &file))
            }
            Self::Restore { name, revision: Some(revision), .. } => {
                print_edit((client()?.call(RestoreRevision { name, revision })?, Vec::new()))
            }
            Self::Restore { name, from, .. } => {
                print_edit(board_files::read_again(terminal, &name, from)?)
            }
            Self::Check { file } => check(out, &file),
        }
    }
}

fn analyze(terminal: &Terminal, name: String, revision: Option<i64>) -> Result<()> {
    let (out, client) = (&terminal.out, terminal.client()?);
    let result = client.call(AnalyzeBoard { name: name.clone(), revision })?;
    warned(&result.warnings);
    match out.format {
        Format::Table => {
            let board = client.call(ShowBoard { name, revision: result.revision })?.board()?;
            out.say(&boards::analysis(&result, board.grid(), out.screen))
        }
        Format::Json => out.one(&result, |_| String::new()),
        Format::Csv => out.whole(&stop_columns(), result.analysis.squares, |_| String::new()),
    }
}

fn square(terminal: &Terminal, name: String, position: &str, kind: Option<String>) -> Result<()> {
    let (client, position, is_edit) = (terminal.client()?, position.parse()?, kind.is_some());
    let edited = match kind {
        Some(kind) => client.call(SetSquare { name, position, kind })?,
        None => {
            EditedBoard { board: client.call(ShowBoard { name, revision: None })?, changed: false }
        }
    };
    let square = edited.board.board()?.square(position)?;
    let extra = json!({ "changed": edited.changed, "row": position.row, "column": position.column, "kind": square });
    print_saved(terminal, &edited.board, extra, |_, _| {
        let what = boards::square(position, square);
        if is_edit { format!("{what} {}", boards::edited(&edited)) } else { what }
    })
}

fn check(out: &Output, file: &Path) -> Result<()> {
    let (BoardFile { current, warnings }, tosses) = board_files::check(file)?;
    let board = BoardView::of(name_of_file(file), &current);
    let extra = json!({ "tosses": tosses, "warnings": warned(&warnings) });
    out.one(&Printed { board: &board, file: None, extra }, |screen| {
        boards::checked(&board, current.grid(), tosses.as_deref(), screen)
    })
}

fn warned(warnings: &[Message]) -> &[Message] {
    warnings.iter().for_each(|warning| report::warning(&warning.for_terminal()));
    warnings
}

/// A board's own fields, its file, and what this command adds.
#[derive(Serialize)]
struct Printed<'a> {
    #[serde(flatten)]
    board: &'a BoardView,
    file: Option<&'a str>,
    #[serde(flatten)]
    extra: Value,
}

/// `draw` is given the board's file.
fn print_saved(
    terminal: &Terminal,
    board: &BoardView,
    extra: Value,
    draw: impl FnOnce(Option<&str>, Screen) -> String,
) -> Result<()> {
    let file = terminal.board_paths()?.recall(&board.name)?;
    let file = file.as_deref();
    terminal.out.one(&Printed { board, file, extra }, |screen| draw(file, screen))
}
