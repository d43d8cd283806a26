//! New boards and new revisions.

use super::BoardView;
use super::shelf::Shelved;
use crate::catalogue::Message;
use crate::club::member::Member;
use crate::club::names::{Field, label};
use crate::error::{Code, Error, Result, quoted};
use crate::games::goose::{Board, Position, Square, is_classic};
use crate::journal::Event;
use crate::service::Caller;
use crate::store::Tx;
use crate::store::boards::BoardRow;

/// A board after an edit.
pub struct Saved {
    pub board: BoardView,
    /// False if the edit left it as it was, which makes no revision.
    pub changed: bool,
    pub warnings: Vec<Message>,
}

/// The board has no revision until it is revised.
pub(super) fn create(tx: &Tx, actor: &Member, name: &str) -> Result<BoardRow> {
    let name = label(Field::BoardName, name)?;
    let row = if is_classic(&name) { None } else { tx.add_board(&name, actor.id)? };
    row.ok_or_else(|| {
        Error::new(Code::AlreadyExists, format!("The board name {} is taken.", quoted(&name))).hint(
            "Choose another (`board import` takes --name), or revise that board \
             with `circolo board reload` or `circolo board restore`.",
        )
    })
}

pub(super) fn revise(
    tx: &Tx,
    actor: &Member,
    row: BoardRow,
    change: &str,
    board: &Board,
) -> Result<Saved> {
    let text = board.to_string();
    let last = tx.revision_up_to(row.id, i64::MAX)?;
    let revision = last.as_ref().map_or(1, |last| last.number + 1);
    let changed = last.is_none_or(|last| last.text != text);
    if changed {
        tx.add_revision(row.id, actor.id, change, &text)?;
        tx.record(actor.id, Event::BoardRevised { board: row.id, revision })?;
    }
    Ok(Saved { board: Shelved::Saved(row).view(tx, None)?, changed, warnings: Vec::new() })
}

impl Caller<'_> {
    pub fn set_board(&self, name: &str, text: &str) -> Result<Saved> {
        self.write(|tx, actor| {
            let row = Shelved::find(tx, name)?.changeable_by(actor)?;
            revise(tx, actor, row, "replaced", &text.parse()?)
        })
    }

    pub fn set_square(&self, name: &str, position: Position, square: Square) -> Result<Saved> {
        self.write(|tx, actor| {
            let shelved = Shelved::find(tx, name)?;
            let old = shelved.view(tx, None)?.board;
            let row = shelved.changeable_by(actor)?;
            let change = format!("{position} changed from {} to {square}", old.square(position)?);
            let new = old
                .with_square(position, square)
                .map_err(|error| error.at("Nothing was changed"))?;
            revise(tx, actor, row, &change, &new)
        })
    }

    /// The old revision comes back as a new one, so none is lost.
    pub fn restore_revision(&self, name: &str, revision: i64) -> Result<Saved> {
        self.write(|tx, actor| {
            let shelved = Shelved::find(tx, name)?;
            let old = shelved.view(tx, Some(revision))?.board;
            let change = format!("restored from revision {revision}");
            revise(tx, actor, shelved.changeable_by(actor)?, &change, &old)
        })
    }

    /// The copy is the caller's own, and starts with one revision and no file.
    pub fn copy_board(&self, name: &str, new_name: &str) -> Result<Saved> {
        self.write(|tx, actor| {
            let original = Shelved::find(tx, name)?.view(tx, None)?;
            let row = create(tx, actor, new_name)?;
            revise(tx, actor, row, &format!("copied from {}", original.name), &original.board)
        })
    }
}
