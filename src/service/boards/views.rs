//! Looking at boards, which every member may.

use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::find::{ClubBoard, parsed};
use crate::catalogue::Message;
use crate::club::time::LocalTime;
use crate::error::Result;
use crate::games::goose::{Analysis, Board, CLASSIC_TEXT};
use crate::service::{Finish, ListCase, Rows, Slow, Steps, UseCase, Who, Work};
use crate::store::Tx;

/// One revision of a board.
#[derive(Serialize, Deserialize, ToSchema)]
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
}

impl BoardView {
    /// Of a board that is not saved.
    pub fn of(name: String, board: &Board) -> Self {
        Self {
            name,
            revision: None,
            rows: board.grid().rows(),
            columns: board.grid().columns(),
            text: board.to_string(),
            squares: board.track_length(),
            importer: None,
        }
    }

    pub fn board(&self) -> Result<Board> {
        self.text.parse()
    }
}

/// With no `revision`, the latest.
pub(super) fn view(tx: &Tx, found: &ClubBoard, revision: Option<i64>) -> Result<BoardView> {
    let saved = found.revision(tx, revision)?;
    let importer = match found {
        ClubBoard::BuiltIn => None,
        ClubBoard::Saved(row) => Some(tx.member(row.importer)?.handle),
    };
    let board = parsed(&saved)?;
    Ok(BoardView { revision: Some(saved.revision), importer, ..BoardView::of(saved.name, &board) })
}

/// The built-in board, then the others by name.
#[derive(Serialize, Deserialize, IntoParams)]
pub struct ListBoards {}

impl ListCase for ListBoards {
    type Item = BoardView;
    const WHO: Who = Who::Member;
    const ROWS: Rows<Self> = Rows::ForMember(|_, tx, _, sink| {
        if sink(view(tx, &ClubBoard::BuiltIn, None)?)?.is_break() {
            return Ok(());
        }
        tx.each_board(&mut |row| sink(view(tx, &ClubBoard::Saved(row), None)?))
    });
}

#[derive(Serialize, Deserialize, IntoParams)]
pub struct ShowBoard {
    #[serde(skip)]
    pub name: String,
    /// The latest unless given.
    pub revision: Option<i64>,
}

impl UseCase for ShowBoard {
    type Reply = BoardView;
    const WHO: Who = Who::Member;

    fn work(&self) -> Work<Self> {
        Work::Read(|wanted, tx, _| view(tx, &ClubBoard::find(tx, &wanted.name)?, wanted.revision))
    }
}

#[derive(Serialize, Deserialize, ToSchema)]
#[schema(as = BoardRevision)]
pub struct Revision {
    pub revision: i64,
    /// `None`, like the author, for the built-in board.
    #[schema(value_type = Option<String>, format = DateTime)]
    pub at: Option<LocalTime>,
    pub author: Option<String>,
    pub change: Message,
    pub text: String,
}

/// Newest first.
#[derive(Serialize, Deserialize, IntoParams)]
pub struct ListRevisions {
    #[serde(skip)]
    pub name: String,
}

impl ListCase for ListRevisions {
    type Item = Revision;
    const WHO: Who = Who::Member;
    const ROWS: Rows<Self> = Rows::ForMember(|wanted, tx, _, sink| {
        let ClubBoard::Saved(row) = ClubBoard::find(tx, &wanted.name)? else {
            let (change, text) = (msg!(board_built_in), CLASSIC_TEXT.to_owned());
            return sink(Revision { revision: 1, at: None, author: None, change, text }).map(drop);
        };
        tx.each_revision(row.id, &mut |revision| {
            sink(Revision {
                revision: revision.number,
                at: Some(tx.local(revision.at)?),
                author: Some(tx.member(revision.author)?.handle),
                change: revision.change,
                text: revision.text,
            })
        })
    });
}

#[derive(Serialize, Deserialize, ToSchema)]
pub struct BoardAnalysis {
    pub name: String,
    pub revision: Option<i64>,
    #[serde(flatten)]
    pub analysis: Analysis,
    pub warnings: Vec<Message>,
}

#[derive(Serialize, Deserialize, IntoParams)]
pub struct AnalyzeBoard {
    #[serde(skip)]
    pub name: String,
    /// The latest unless given.
    pub revision: Option<i64>,
}

impl UseCase for AnalyzeBoard {
    type Reply = BoardAnalysis;
    const WHO: Who = Who::Member;

    fn work(&self) -> Work<Self> {
        Work::InSteps(|wanted, steps| Box::pin(analyze(wanted, steps)))
    }
}

async fn analyze(wanted: AnalyzeBoard, steps: Steps) -> Result<Finish<BoardAnalysis>> {
    let find =
        move |tx: &Tx, _: &_| ClubBoard::find(tx, &wanted.name)?.revision(tx, wanted.revision);
    let saved = steps.read(find).await?;
    let work_out = move |_: &_| {
        let analysis = Analysis::of(&parsed(&saved)?)?;
        let warnings = analysis.warning().into_iter().collect();
        Ok(BoardAnalysis { name: saved.name, revision: Some(saved.revision), analysis, warnings })
    };
    let result = steps.slow(Slow::Hint, work_out).await?;
    Ok(Finish::reading(|_, _| Ok(result)))
}
