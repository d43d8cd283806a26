use rusqlite::params;

use crate::catalogue::Message;
use crate::club::names::{folded, sort_key};
use crate::club::time::Timestamp;
use crate::club::{BoardId, MemberId};
use crate::error::Result;
use crate::games::goose::Change;
use crate::store::{Row, Sink, Tx};

pub struct BoardRow {
    pub id: BoardId,
    pub name: String,
    pub importer: MemberId,
    /// The file that it was last read from or written to.
    pub file: Option<String>,
}

pub struct RevisionRow {
    pub number: i64,
    pub at: Timestamp,
    pub author: MemberId,
    pub change: Message,
    pub text: String,
}

fn board(row: &Row) -> Result<BoardRow> {
    Ok(BoardRow {
        id: row.get("id")?,
        name: row.get("name")?,
        importer: row.get("importer")?,
        file: row.get("file")?,
    })
}

fn revision(row: &Row) -> Result<RevisionRow> {
    Ok(RevisionRow {
        number: row.get("revision")?,
        at: row.get("at")?,
        author: row.get("author")?,
        change: Change::told(&row.get::<_, String>("change")?),
        text: row.get("text")?,
    })
}

impl Tx<'_> {
    /// `None` if the name is taken.
    pub fn add_board(&self, name: &str, importer: MemberId) -> Result<Option<BoardRow>> {
        let values = params![name, folded(name), importer, sort_key(name)];
        let id = self.try_insert(sql!("boards/insert"), values)?;
        Ok(id.map(|id| BoardRow { id: BoardId(id), name: name.to_owned(), importer, file: None }))
    }

    pub fn board_by_name(&self, name: &str) -> Result<Option<BoardRow>> {
        self.first(sql!("boards/by_key"), [folded(name)], board)
    }

    pub fn each_board(&self, sink: Sink<BoardRow>) -> Result<()> {
        self.each_by("name", sql!("boards/list"), [], board, sink)
    }

    pub fn set_board_file(&self, id: BoardId, file: &str) -> Result<()> {
        self.run(sql!("boards/set_file"), params![id, file]).map(drop)
    }

    pub fn add_revision(
        &self,
        id: BoardId,
        author: MemberId,
        change: &Change,
        text: &str,
    ) -> Result<()> {
        self.run(sql!("boards/add_revision"), params![id, self.now, author, change.stored(), text])
            .map(drop)
    }

    /// The latest revision whose number is `most` or less.
    pub fn revision_up_to(&self, id: BoardId, most: i64) -> Result<Option<RevisionRow>> {
        self.first(sql!("boards/revisions"), params![id, most], revision)
    }

    /// Newest first.
    pub fn each_revision(&self, id: BoardId, sink: Sink<RevisionRow>) -> Result<()> {
        self.each(sql!("boards/revisions"), params![id, i64::MAX], revision, sink)
    }

    /// Each with its board's name, its number and its time.
    pub fn revisions_by(&self, author: MemberId) -> Result<Vec<(String, i64, Timestamp)>> {
        self.all(sql!("boards/of_author"), [author], |row| {
            Ok((row.get("name")?, row.get("revision")?, row.get("at")?))
        })
    }
}
