use std::path::PathBuf;

use clap::{ArgGroup, Subcommand};
use serde::Serialize;
use serde_json::{Value, json};

use crate::catalogue::Message;
use crate::error::Result;
use crate::service::boards::{BoardView, Saved, check_board_file};
use crate::terminal::{Terminal, report};
use crate::text::boards::{self, BOARDS, REVISIONS, SQUARE_STOPS};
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
        let (out, caller) = (&terminal.out, || terminal.caller());
        let print_edit = |saved: Saved| {
            let extra = json!({ "changed": saved.changed, "warnings": warned(&saved.warnings) });
            print(out, &saved.board, extra, |_| boards::saved(&saved))
        };
        match self {
            Self::Import { file, name } => {
                print_edit(caller()?.import_board(&file, name.as_deref())?)
            }
            Self::List => out.list(&BOARDS, |sink| caller()?.boards(sink)),
            Self::Show { name, revision } => {
                let board = caller()?.board(&name, revision)?;
                print(out, &board, json!({}), |screen| boards::board(&board, screen))
            }
            Self::Log { name } => out.list(&REVISIONS, |sink| caller()?.board_log(&name, sink)),
            Self::Analyze { name, revision } => {
                let result = caller()?.analyze_board(&name, revision)?;
                let draw = |screen| boards::analysis(&result, screen);
                warned(&result.warnings);
                match out.format {
                    Format::Csv => out.whole(SQUARE_STOPS, &result.analysis.squares, draw),
                    _ => out.one(&result, draw),
                }
            }
            Self::Set { name, text } => print_edit(caller()?.set_board(&name, &text)?),
            Self::Square { name, position, kind } => {
                square(terminal, &name, &position, kind.as_deref())
            }
            Self::Copy { name, new } => print_edit(caller()?.copy_board(&name, &new)?),
            Self::Write { name, file } => {
                let (board, file) = caller()?.write_board(&name, file.as_deref())?;
                print(out, &board, json!({}), |_| boards::written("Added", &board, &file))
            }
            Self::Reload { name } => print_edit(caller()?.read_board_again(&name, None)?),
            Self::Backup { name, file } => {
                let caller = caller()?;
                let board = terminal
                    .ask
                    .with_consent(|consent| caller.back_up_board(&name, &file, consent))?;
                print(out, &board, json!({}), |_| boards::written("Backed up", &board, &file))
            }
            Self::Restore { name, revision: Some(revision), .. } => {
                print_edit(caller()?.restore_revision(&name, revision)?)
            }
            Self::Restore { name, from, .. } => {
                print_edit(caller()?.read_board_again(&name, from.as_deref())?)
            }
            Self::Check { file } => {
                let checked = check_board_file(&file)?;
                let extra =
                    json!({ "tosses": checked.tosses, "warnings": warned(&checked.warnings) });
                print(out, &checked.board, extra, |screen| boards::checked(&checked, screen))
            }
        }
    }
}

fn square(terminal: &Terminal, name: &str, position: &str, kind: Option<&str>) -> Result<()> {
    let (caller, position) = (terminal.caller()?, position.parse()?);
    let saved = match kind {
        Some(kind) => caller.set_square(name, position, kind.parse()?)?,
        None => Saved { board: caller.board(name, None)?, changed: false, warnings: Vec::new() },
    };
    let square = saved.board.board.square(position)?;
    let extra = json!({ "changed": saved.changed, "row": position.row, "column": position.column, "kind": square });
    print(&terminal.out, &saved.board, extra, |_| {
        let what = format!("{position} is {square}, {}.", square.described());
        if kind.is_some() { format!("{what} {}", boards::saved(&saved)) } else { what }
    })
}

fn warned(warnings: &[Message]) -> &[Message] {
    warnings.iter().for_each(|warning| report::warning(&warning.for_terminal()));
    warnings
}

/// A board's own fields, its file, and what this command adds.
fn print(
    out: &Output,
    board: &BoardView,
    extra: Value,
    draw: impl FnOnce(Screen) -> String,
) -> Result<()> {
    #[derive(Serialize)]
    struct Printed<'a> {
        #[serde(flatten)]
        board: &'a BoardView,
        file: &'a Option<String>,
        #[serde(flatten)]
        extra: Value,
    }
    out.one(&Printed { board, file: &board.file, extra }, draw)
}
