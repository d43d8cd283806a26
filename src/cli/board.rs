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

#[derive(Subcommand)]
#[command(after_help = examples!("circolo board copy classic mine", "circolo board square mine 1,2 G"))]
pub enum Command {
    #[command(after_help = examples!("circolo board import spiral.txt --name Spiral"))]
    Import {
        file: PathBuf,
        #[arg(long)]
        name: Option<String>,
    },
    #[command(after_help = examples!("circolo board list"))]
    List,
    #[command(after_help = examples!("circolo board show classic"))]
    Show {
        name: String,
        #[arg(long, value_name = "N")]
        revision: Option<i64>,
    },
    #[command(after_help = examples!("circolo board log mine"))]
    Log { name: String },
    #[command(alias = "analyse", after_help = examples!("circolo board analyze classic"))]
    Analyze {
        name: String,
        #[arg(long, value_name = "N")]
        revision: Option<i64>,
    },
    #[command(after_help = examples!("circolo board set mine '1 4|1 S.1 G.1 5.1 T$'"))]
    Set { name: String, text: String },
    #[command(after_help = examples!("circolo board square mine 1,2", "circolo board square mine 1,2 -5"))]
    Square {
        name: String,
        #[arg(value_name = "ROW,COLUMN")]
        position: String,
        #[arg(allow_negative_numbers = true)]
        kind: Option<String>,
    },
    #[command(after_help = examples!("circolo board copy classic mine"))]
    Copy { name: String, new: String },
    #[command(after_help = examples!("circolo board write mine mine.txt"))]
    Write { name: String, file: Option<PathBuf> },
    #[command(after_help = examples!("circolo board reload mine"))]
    Reload { name: String },
    #[command(after_help = examples!("circolo board backup mine safe.txt"))]
    Backup { name: String, file: PathBuf },
    #[command(group(ArgGroup::new("source").required(true)))]
    #[command(after_help = examples!("circolo board restore mine --from safe.txt", "circolo board restore mine --revision 1"))]
    Restore {
        name: String,
        #[arg(long, value_name = "FILE", group = "source")]
        from: Option<PathBuf>,
        #[arg(long, value_name = "N", group = "source")]
        revision: Option<i64>,
    },
    #[command(after_help = examples!("circolo board check spiral.txt"))]
    Check { file: PathBuf },
}

impl Command {
    pub fn run(self, terminal: &Terminal) -> Result<()> {
        let (out, client) = (&terminal.out, || terminal.client());
        let print_edit = |(edited, warnings): (EditedBoard, Vec<Message>)| {
            report::warnings(&warnings);
            let extra = json!({ "changed": edited.changed, "warnings": warnings });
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
    report::warnings(&result.warnings);
    match out.format {
        Format::Table => {
            let board = client.call(ShowBoard { name, revision: result.revision })?.board()?;
            out.say(&boards::analysis(&result, board.grid(), out.screen))
        }
        Format::Json => out.one(&result, |_| String::new()),
        Format::Csv | Format::Xlsx => {
            out.whole(&stop_columns(), result.analysis.squares, |_| String::new())
        }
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
    report::warnings(&warnings);
    let extra = json!({ "tosses": tosses, "warnings": warnings });
    out.one(&Printed { board: &board, file: None, extra }, |screen| {
        boards::checked(&board, current.grid(), tosses.as_deref(), screen)
    })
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
