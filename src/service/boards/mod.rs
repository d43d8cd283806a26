//! The club's goose boards: looking at them, revising them, and moving them to and from files.

mod edit;
mod files;
mod shelf;

use std::ops::ControlFlow;

use serde::Serialize;
use utoipa::ToSchema;

pub use edit::Saved;
pub use files::{CheckedFile, check_board_file};
use shelf::Shelved;
pub(super) use shelf::saved_board;

use super::{Caller, Sink};
use crate::catalogue::Message;
use crate::club::time::LocalTime;
use crate::error::Result;
use crate::games::goose::{Analysis, Board, CLASSIC_TEXT};

/// One revision of a board.
#[derive(Serialize, ToSchema)]
#[schema(as = Board)]
pub struct BoardView {
    pub name: String,
    /// `None` for a board that is only in a file.
    pub revision: Option<i64>,
    pub rows: u16,
    pub columns: u16,
    pub text: String,
    /// The length of its track.
    pub squares: usize,
    /// `None` for the built-in board.
    pub importer: Option<String>,
    /// A path on the club's machine, which the web must not see.
    #[serde(skip)]
    pub file: Option<String>,
    #[serde(skip)]
    pub board: Board,
}

impl BoardView {
    fn of(name: String, revision: Option<i64>, board: Board) -> Self {
        Self {
            name,
            revision,
            rows: board.grid().rows(),
            columns: board.grid().columns(),
            text: board.to_string(),
            squares: board.track_length(),
            importer: None,
            file: None,
            board,
        }
    }
}

#[derive(Serialize, ToSchema)]
#[schema(as = BoardRevision)]
pub struct Revision {
    pub revision: i64,
    /// `None`, like the author, for the built-in board.
    #[schema(value_type = Option<String>, format = DateTime)]
    pub at: Option<LocalTime>,
    pub author: Option<String>,
    pub change: String,
    pub text: String,
}

#[derive(Serialize, ToSchema)]
pub struct BoardAnalysis {
    pub name: String,
    pub revision: Option<i64>,
    #[serde(flatten)]
    pub analysis: Analysis,
    pub warnings: Vec<Message>,
    #[serde(skip)]
    pub board: Board,
}

impl Caller<'_> {
    /// The built-in board, then the others by name.
    pub fn boards(&self, sink: Sink<BoardView>) -> Result<()> {
        self.read(|tx, _| match sink(Shelved::Classic.view(tx, None)?)? {
            ControlFlow::Break(()) => Ok(()),
            _ => tx.each_board(&mut |row| sink(Shelved::Saved(row).view(tx, None)?)),
        })
    }

    /// With no `revision`, the latest.
    pub fn board(&self, name: &str, revision: Option<i64>) -> Result<BoardView> {
        self.read(|tx, _| Shelved::find(tx, name)?.view(tx, revision))
    }

    /// Newest first.
    pub fn board_log(&self, name: &str, sink: Sink<Revision>) -> Result<()> {
        self.read(|tx, _| match Shelved::find(tx, name)? {
            Shelved::Classic => {
                let (change, text) = ("built in".to_owned(), CLASSIC_TEXT.to_owned());
                sink(Revision { revision: 1, at: None, author: None, change, text }).map(drop)
            }
            Shelved::Saved(row) => tx.each_revision(row.id, &mut |revision| {
                sink(Revision {
                    revision: revision.number,
                    at: Some(tx.local(revision.at)?),
                    author: Some(tx.member(revision.author)?.handle),
                    change: revision.change,
                    text: revision.text,
                })
            }),
        })
    }

    /// The arithmetic holds no transaction open.
    pub fn analyze_board(&self, name: &str, revision: Option<i64>) -> Result<BoardAnalysis> {
        let BoardView { name, revision, board, .. } = self.board(name, revision)?;
        let analysis = Analysis::of(&board)?;
        let warnings = analysis.warning().into_iter().collect();
        Ok(BoardAnalysis { name, revision, analysis, warnings, board })
    }
}
