//! Finding a board by its name, and who may change it.

use crate::club::member::Member;
use crate::error::{Code, Error, Result, quoted};
use crate::games::SavedBoard;
use crate::games::goose::{Board, CLASSIC_NAME, CLASSIC_TEXT, is_classic};
use crate::service::collect;
use crate::store::Tx;
use crate::store::boards::BoardRow;
use crate::words::nearest;

pub(super) enum ClubBoard {
    /// It is part of the program, so the database has no row for it.
    BuiltIn,
    Saved(BoardRow),
}

impl ClubBoard {
    pub fn find(tx: &Tx, name: &str) -> Result<Self> {
        const MOST_NAMES_COMPARED: usize = 1000;
        if is_classic(name) {
            return Ok(Self::BuiltIn);
        }
        if let Some(row) = tx.board_by_name(name.trim())? {
            return Ok(Self::Saved(row));
        }
        let rows = collect(MOST_NAMES_COMPARED, |sink| tx.each_board(sink))?;
        let names = rows.iter().map(|row| row.name.as_str()).chain([CLASSIC_NAME]);
        let hint = match nearest(name, names) {
            Some(name) => msg!(did_you_mean, name),
            None => msg!(board_see_the_list),
        };
        Err(Error::not_found(msg!(board_unknown, typed = quoted(name))).hint(hint))
    }

    pub fn changeable_by(self, actor: &Member) -> Result<BoardRow> {
        let refusal = match self {
            Self::Saved(row) if row.importer == actor.id || actor.admin => return Ok(row),
            Self::Saved(row) => msg!(board_not_yours, name = row.name),
            Self::BuiltIn => msg!(board_never_changes, name = CLASSIC_NAME),
        };
        Err(Error::forbidden(refusal).hint(msg!(board_make_a_copy)))
    }

    /// With none `wanted`, the latest.
    pub fn revision(&self, tx: &Tx, wanted: Option<i64>) -> Result<SavedBoard> {
        let (name, found) = match self {
            Self::BuiltIn => (CLASSIC_NAME, Some((1, CLASSIC_TEXT.to_owned()))),
            Self::Saved(row) => {
                let found = tx.revision_up_to(row.id, wanted.unwrap_or(i64::MAX))?;
                (row.name.as_str(), found.map(|found| (found.number, found.text)))
            }
        };
        let found = found.filter(|(revision, _)| wanted.is_none_or(|wanted| wanted == *revision));
        let (revision, text) = found.ok_or_else(|| {
            let revision = wanted.unwrap_or(1).to_string();
            Error::not_found(msg!(board_has_no_revision, name, revision))
                .hint(msg!(board_see_its_revisions))
        })?;
        Ok(SavedBoard { name: name.to_owned(), revision, text })
    }
}

/// The latest revision, for a new game to keep.
pub fn saved_board(tx: &Tx, name: &str) -> Result<SavedBoard> {
    ClubBoard::find(tx, name)?.revision(tx, None)
}

/// A stored revision, which only damage can have made invalid.
pub(super) fn parsed(SavedBoard { name, revision, text }: &SavedBoard) -> Result<Board> {
    text.parse().map_err(|error: Error| {
        let (revision, problem) = (revision.to_string(), error.message);
        Error::new(Code::DatabaseCorrupt, msg!(board_damaged, name, revision, problem))
            .hint(msg!(board_go_back))
    })
}
