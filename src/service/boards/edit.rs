//! New boards and new revisions.

use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::find::{ClubBoard, parsed};
use super::views::{BoardView, view};
use crate::club::member::Member;
use crate::club::names::{Field, label};
use crate::error::{Code, Error, Result, is_unprintable, quoted};
use crate::games::goose::{Board, Change, Position, is_classic};
use crate::journal::Event;
use crate::service::{Done, Finish, Steps, UseCase, Who, Work};
use crate::store::Tx;
use crate::store::boards::BoardRow;

/// The text of the largest board is a little shorter.
const MOST_TEXT_BYTES: usize = 8 << 20;

#[derive(Serialize, Deserialize, ToSchema)]
pub struct EditedBoard {
    #[serde(flatten)]
    pub board: BoardView,
    /// False if the edit left it as it was, which makes no revision.
    pub changed: bool,
}

/// What is kept for a repeat, since a board's text can take megabytes.
#[derive(Serialize, Deserialize)]
struct Receipt {
    name: String,
    revision: i64,
    changed: bool,
}

impl Receipt {
    fn reply(self) -> Finish<EditedBoard> {
        Finish::reading(move |tx, _| {
            let board = view(tx, &ClubBoard::find(tx, &self.name)?, Some(self.revision))?;
            Ok(EditedBoard { board, changed: self.changed })
        })
    }
}

/// The board has no revision until it is revised.
fn create(tx: &Tx, actor: &Member, name: &str) -> Result<BoardRow> {
    let name = label(Field::BoardName, name)?;
    let row = if is_classic(&name) { None } else { tx.add_board(&name, actor.id)? };
    row.ok_or_else(|| {
        Error::new(Code::AlreadyExists, msg!(board_name_taken, typed = quoted(&name)))
            .hint(msg!(board_choose_another_name))
    })
}

fn revise(tx: &Tx, actor: &Member, row: BoardRow, change: &Change, text: &str) -> Result<Receipt> {
    let last = tx.revision_up_to(row.id, i64::MAX)?;
    let changed = last.as_ref().is_none_or(|last| last.text != text);
    let revision = last.map_or(0, |last| last.number) + i64::from(changed);
    if changed {
        tx.add_revision(row.id, actor.id, change, text)?;
        tx.record(actor.id, Event::BoardRevised { board: row.id, revision })?;
    }
    Ok(Receipt { name: row.name, revision, changed })
}

/// An edit that is worked out within its write.
async fn at_once<R: Send + 'static>(
    request: R,
    steps: Steps,
    edit: fn(&R, &Tx, &Member) -> Result<Receipt>,
) -> Result<Finish<EditedBoard>> {
    Ok(steps.once(steps.save(move |tx, actor| edit(&request, tx, actor))).await?.reply())
}

/// Every member reads the log, so it takes no folder.
fn file_name(typed: String) -> Result<String> {
    const MOST_CHARACTERS: usize = 255;
    let is_too_long = typed.chars().nth(MOST_CHARACTERS).is_some();
    if typed.is_empty() || is_too_long || typed.contains(|it| it == '/' || is_unprintable(it)) {
        return Err(Error::invalid(msg!(board_bad_file_name, typed = quoted(&typed)))
            .hint(msg!(board_file_name_rule, most = MOST_CHARACTERS)));
    }
    Ok(typed)
}

/// Refused unless the caller may change the board.
#[derive(Serialize, Deserialize, IntoParams)]
pub struct CheckBoardChange {
    #[serde(skip)]
    pub name: String,
}

impl UseCase for CheckBoardChange {
    type Reply = Done;
    const WHO: Who = Who::Member;

    fn work(&self) -> Work<Self> {
        Work::Read(|board, tx, actor| {
            ClubBoard::find(tx, &board.name)?.changeable_by(actor).map(|_| Done {})
        })
    }
}

#[derive(Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct ImportBoard {
    #[schema(example = "Short")]
    pub name: String,
    #[schema(example = "1 4|1 S.1 G.1 5.1 T$")]
    pub text: String,
    /// The name of the file that it came from, for its log. No such file is opened.
    #[schema(example = "short.txt")]
    pub file_name: String,
}

impl UseCase for ImportBoard {
    type Reply = EditedBoard;
    const WHO: Who = Who::Member;
    const MOST_FILE_BYTES: usize = MOST_TEXT_BYTES;

    fn work(&self) -> Work<Self> {
        Work::InSteps(|new, steps| Box::pin(import(new, steps)))
    }
}

async fn import(new: ImportBoard, steps: Steps) -> Result<Finish<EditedBoard>> {
    let ImportBoard { name, text, file_name: file } = new;
    let stages = async {
        let text = steps.read(move |_, _| Ok(text.parse::<Board>()?.to_string())).await?;
        let change = Change::Imported { file: file_name(file)? };
        steps
            .save(move |tx, actor| revise(tx, actor, create(tx, actor, &name)?, &change, &text))
            .await
    };
    Ok(steps.once(stages).await?.reply())
}

#[derive(Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct SetBoard {
    #[serde(skip)]
    pub name: String,
    #[schema(example = "1 4|1 S.1 G.1 5.1 T$")]
    pub text: String,
    pub from_file: Option<FromFile>,
}

/// The name of the file that a text came from, for the board's log. No such file is opened.
#[derive(Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "lowercase")]
#[schema(as = BoardSource)]
pub enum FromFile {
    /// The board's own file.
    Reloaded(String),
    /// A backup.
    Restored(String),
}

impl UseCase for SetBoard {
    type Reply = EditedBoard;
    const WHO: Who = Who::Member;
    const MOST_FILE_BYTES: usize = MOST_TEXT_BYTES;

    fn work(&self) -> Work<Self> {
        Work::InSteps(|new, steps| Box::pin(set(new, steps)))
    }
}

async fn set(new: SetBoard, steps: Steps) -> Result<Finish<EditedBoard>> {
    let SetBoard { name, text, from_file } = new;
    let changeable =
        move |tx: &Tx, actor: &Member| ClubBoard::find(tx, &name)?.changeable_by(actor);
    let stages = async {
        let check = changeable.clone();
        let read = move |tx: &Tx, actor: &Member| {
            check(tx, actor)?;
            Ok(text.parse::<Board>()?.to_string())
        };
        let text = steps.read(read).await?;
        let change = match from_file {
            None => Change::Replaced,
            Some(FromFile::Reloaded(file)) => Change::Reloaded { file: file_name(file)? },
            Some(FromFile::Restored(file)) => Change::FileRestored { file: file_name(file)? },
        };
        steps.save(move |tx, actor| revise(tx, actor, changeable(tx, actor)?, &change, &text)).await
    };
    Ok(steps.once(stages).await?.reply())
}

#[derive(Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct SetSquare {
    #[serde(skip)]
    pub name: String,
    pub position: Position,
    /// `S`, `T`, `G`, `J`, `B`, `E`, or a whole number of thousands.
    #[schema(example = "G")]
    pub kind: String,
}

impl UseCase for SetSquare {
    type Reply = EditedBoard;
    const WHO: Who = Who::Member;

    fn work(&self) -> Work<Self> {
        Work::InSteps(|edit, steps| Box::pin(at_once(edit, steps, set_square)))
    }
}

fn set_square(edit: &SetSquare, tx: &Tx, actor: &Member) -> Result<Receipt> {
    let (position, to) = (edit.position, edit.kind.parse()?);
    let found = ClubBoard::find(tx, &edit.name)?;
    let old = parsed(&found.revision(tx, None)?)?;
    let row = found.changeable_by(actor)?;
    let change = Change::SquareChanged { position, from: old.square(position)?, to };
    let new = old.with_square(position, to).map_err(|error| Error {
        message: msg!(board_left_as_it_was, problem = error.message),
        ..error
    })?;
    revise(tx, actor, row, &change, &new.to_string())
}

/// The old revision comes back as a new one, so none is lost.
#[derive(Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct RestoreRevision {
    #[serde(skip)]
    pub name: String,
    pub revision: i64,
}

impl UseCase for RestoreRevision {
    type Reply = EditedBoard;
    const WHO: Who = Who::Member;

    fn work(&self) -> Work<Self> {
        Work::InSteps(|wanted, steps| Box::pin(at_once(wanted, steps, restore)))
    }
}

fn restore(wanted: &RestoreRevision, tx: &Tx, actor: &Member) -> Result<Receipt> {
    let found = ClubBoard::find(tx, &wanted.name)?;
    let old = parsed(&found.revision(tx, Some(wanted.revision))?)?;
    let change = Change::RevisionRestored { revision: wanted.revision };
    revise(tx, actor, found.changeable_by(actor)?, &change, &old.to_string())
}

/// The copy is the caller's own, and starts with one revision and no file.
#[derive(Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct CopyBoard {
    #[serde(skip)]
    pub name: String,
    pub new_name: String,
}

impl UseCase for CopyBoard {
    type Reply = EditedBoard;
    const WHO: Who = Who::Member;

    fn work(&self) -> Work<Self> {
        Work::InSteps(|wanted, steps| Box::pin(at_once(wanted, steps, copy)))
    }
}

fn copy(wanted: &CopyBoard, tx: &Tx, actor: &Member) -> Result<Receipt> {
    let original = ClubBoard::find(tx, &wanted.name)?.revision(tx, None)?;
    let text = parsed(&original)?.to_string();
    let row = create(tx, actor, &wanted.new_name)?;
    revise(tx, actor, row, &Change::Copied { original: original.name }, &text)
}
