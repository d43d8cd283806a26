//! Finding a board by its name, and who may change it.

use super::BoardView;
use crate::club::member::Member;
use crate::error::{Code, Error, Result, quoted};
use crate::games::SavedBoard;
use crate::games::goose::{CLASSIC_NAME, CLASSIC_TEXT, is_classic};
use crate::service::collect;
use crate::store::Tx;
use crate::store::boards::BoardRow;
use crate::words::nearest;

pub(super) enum Shelved {
    /// It is part of the program, so the database has no row for it.
    Classic,
    Saved(BoardRow),
}

impl Shelved {
    pub fn find(tx: &Tx, name: &str) -> Result<Self> {
        const MOST_NAMES_COMPARED: usize = 1000;
        if is_classic(name) {
            return Ok(Self::Classic);
        }
        if let Some(row) = tx.board_by_name(name.trim())? {
            return Ok(Self::Saved(row));
        }
        let rows = collect(MOST_NAMES_COMPARED, |sink| tx.each_board(sink))?;
        let names = rows.iter().map(|row| row.name.as_str()).chain([CLASSIC_NAME]);
        let hint = match nearest(name, names) {
            Some(near) => format!("Did you mean {near}?"),
            None => {
                "See `circolo board list`, or save a file with `circolo board import`.".to_owned()
            }
        };
        Err(Error::not_found(format!("There is no board called {}.", quoted(name))).hint(hint))
    }

    pub fn changeable_by(self, actor: &Member) -> Result<BoardRow> {
        let refusal = match self {
            Self::Saved(row) if row.importer == actor.id || actor.admin => return Ok(row),
            Self::Saved(row) => format!("Only its importer or an admin may change {}.", row.name),
            Self::Classic => format!("The board {CLASSIC_NAME} is built in and never changes."),
        };
        Err(Error::forbidden(refusal).hint("Make a copy of your own with `circolo board copy`."))
    }

    fn revision(&self, tx: &Tx, wanted: Option<i64>) -> Result<SavedBoard> {
        let (name, found) = match self {
            Self::Classic => (CLASSIC_NAME, Some((1, CLASSIC_TEXT.to_owned()))),
            Self::Saved(row) => {
                let found = tx.revision_up_to(row.id, wanted.unwrap_or(i64::MAX))?;
                (row.name.as_str(), found.map(|found| (found.number, found.text)))
            }
        };
        let found = found.filter(|(revision, _)| wanted.is_none_or(|wanted| wanted == *revision));
        let (revision, text) = found.ok_or_else(|| {
            Error::not_found(format!("The board {name} has no revision {}.", wanted.unwrap_or(1)))
                .hint("See its revisions with `circolo board log`.")
        })?;
        Ok(SavedBoard { name: name.to_owned(), revision, text })
    }

    /// With no `revision`, the latest.
    pub fn view(&self, tx: &Tx, revision: Option<i64>) -> Result<BoardView> {
        let SavedBoard { name, revision, text } = self.revision(tx, revision)?;
        let board = text.parse().map_err(|error: Error| {
            let message = format!("Revision {revision} of the board {name} is damaged: {error}");
            Error::new(Code::DatabaseCorrupt, message)
                .hint("Go back to another revision with `circolo board restore`.")
        })?;
        let view = BoardView::of(name, Some(revision), board);
        let Self::Saved(row) = self else { return Ok(view) };
        let importer = Some(tx.member(row.importer)?.handle);
        Ok(BoardView { importer, file: row.file.clone(), ..view })
    }
}

/// The latest revision, for a new game to keep.
pub fn saved_board(tx: &Tx, name: &str) -> Result<SavedBoard> {
    Shelved::find(tx, name)?.revision(tx, None)
}
