//! The file that a board was last read from or written to, for those who open the club's file.
//!
//! These requests must never get a route. The path is on the club's machine, and the next
//! `board write` there goes to it.

use serde::{Deserialize, Serialize};

use super::find::ClubBoard;
use crate::service::{UseCase, Who, Work};

#[derive(Serialize, Deserialize)]
pub struct RecallBoardFile {
    pub name: String,
}

impl UseCase for RecallBoardFile {
    type Reply = Option<String>;
    const WHO: Who = Who::Member;

    fn work(&self) -> Work<Self> {
        Work::Read(|board, tx, _| match ClubBoard::find(tx, &board.name)? {
            ClubBoard::BuiltIn => Ok(None),
            ClubBoard::Saved(row) => Ok(row.file),
        })
    }
}

#[derive(Serialize, Deserialize)]
pub struct RememberBoardFile {
    pub name: String,
    pub file: String,
}

impl UseCase for RememberBoardFile {
    type Reply = ();
    const WHO: Who = Who::Member;

    fn work(&self) -> Work<Self> {
        Work::Write(|board, tx, actor| {
            let row = ClubBoard::find(tx, &board.name)?.changeable_by(actor)?;
            tx.set_board_file(row.id, &board.file)
        })
    }
}
