//! Remembering the file that each board was last read from or written to.
//!
//! No path crosses the network either way, so nobody can choose what another's program reads or writes.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use super::report;
use crate::club::names::folded;
use crate::error::{Attempt, Result};
use crate::files::replace_atomically;
use crate::service::boards::{RecallBoardFile, RememberBoardFile};
use crate::service::{Caller, Club};

pub enum BoardPaths<'a> {
    /// For all who open the club's file.
    InTheClub(&'a Club, Caller<'a>),
    /// For a club on a server: in a list beside the login, which may hold other clubs' too.
    BesideTheLogin { list: PathBuf, club: String },
}

/// By a club's address, then by a board's folded name.
type List = BTreeMap<String, BTreeMap<String, String>>;

impl BoardPaths<'_> {
    pub fn recall(&self, board: &str) -> Result<Option<String>> {
        match self {
            Self::InTheClub(_, caller) => caller.call(RecallBoardFile { name: board.to_owned() }),
            Self::BesideTheLogin { list, club } => {
                Ok(read(list)?.remove(club).and_then(|mut boards| boards.remove(&key(board))))
            }
        }
    }

    /// Does `work`, and remembers the file only if that succeeds. It holds a lock meanwhile, so that
    /// two appends to one file cannot lose each other.
    pub fn remember_after<T>(
        &self,
        board: &str,
        file: Option<String>,
        work: impl FnOnce() -> Result<T>,
    ) -> Result<T> {
        match self {
            Self::InTheClub(club, caller) => club.together(|| {
                let done = work()?;
                let name = board.to_owned();
                file.map_or(Ok(()), |file| caller.call(RememberBoardFile { name, file }))?;
                Ok(done)
            }),
            Self::BesideTheLogin { list, club } => {
                // A login in a read-only folder allows no lock and no list. The work is still done.
                let lock = File::create(list.with_added_extension("lock"));
                let _held = lock.and_then(|lock| lock.lock().map(|()| lock));
                let done = work()?;
                if let Some(Err(error)) = file.map(|file| add(list, club, board, file)) {
                    report::warning(&say!(board_file_not_remembered, problem = error.message));
                }
                Ok(done)
            }
        }
    }
}

fn key(board: &str) -> String {
    folded(board.trim())
}

/// A damaged list counts as empty, since each file can be named again.
fn read(list: &Path) -> Result<List> {
    match fs::read(list) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(List::new()),
        read => {
            let bytes = read.or_say(|| msg!(board_cannot_read_list, file = list))?;
            Ok(serde_json::from_slice(&bytes).unwrap_or_default())
        }
    }
}

fn add(list: &Path, club: &str, board: &str, file: String) -> Result<()> {
    let mut clubs = read(list)?;
    clubs.entry(club.to_owned()).or_default().insert(key(board), file);
    replace_atomically(list, format!("{:#}\n", serde_json::json!(clubs)).as_bytes())
}
