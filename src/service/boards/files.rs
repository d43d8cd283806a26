//! Boards and their files. These use cases take paths, so the web never offers them.

use std::path::{Path, PathBuf};

use anyhow::Context;

use super::BoardView;
use super::edit::{Saved, create, revise};
use super::shelf::Shelved;
use crate::catalogue::Message;
use crate::club::member::Member;
use crate::error::{Code, Error, Result, is_unprintable, quoted};
use crate::files::{append_line, read_text, replace_atomically};
use crate::games::goose::{BoardFile, MOST_FILE_BYTES, name_of_file, read_dice};
use crate::service::Caller;
use crate::store::Tx;
use crate::store::boards::BoardRow;

pub struct CheckedFile {
    pub board: BoardView,
    /// How many tosses each dice file beside it gives a game, if it has four sound ones.
    pub tosses: Option<Vec<usize>>,
    pub warnings: Vec<Message>,
}

/// Bad dice are a warning, since the board itself can still be imported.
pub fn check_board_file(path: &Path) -> Result<CheckedFile> {
    let BoardFile { current, mut warnings } = read_board_file(path)?;
    let read = |path: &str| Ok(read_text(Path::new(path), MOST_FILE_BYTES)?.text);
    let dice = read_dice(&path.to_string_lossy(), read).unwrap_or_else(|error| {
        warnings.push(
            format!("{error} A game cannot start from this file until its dice are mended.").into(),
        );
        None
    });
    Ok(CheckedFile {
        board: BoardView::of(name_of_file(path), None, current),
        tosses: dice.map(|dice| dice.iter().map(|die| die.tosses()).collect()),
        warnings,
    })
}

impl Caller<'_> {
    /// With no `name`, it takes the file's stem.
    pub fn import_board(&self, path: &Path, name: Option<&str>) -> Result<Saved> {
        let file = self.read(|_, _| read_board_file(path))?;
        let name = name.map_or_else(|| name_of_file(path), str::to_owned);
        self.write(|tx, actor| {
            take_in(tx, actor, create(tx, actor, &name)?, "imported", path, file)
        })
    }

    /// Makes a file's last board the new revision. With no `path`, the board's own file is read.
    pub fn read_board_again(&self, name: &str, path: Option<&Path>) -> Result<Saved> {
        let verb = if path.is_some() { "restored" } else { "reloaded" };
        // A slow file holds no write lock.
        let path = self.read(|tx, actor| {
            let row = Shelved::find(tx, name)?.changeable_by(actor)?;
            path.map_or_else(|| own_file(&row), |path| Ok(path.to_owned()))
        })?;
        let file = read_board_file(&path)?;
        self.write(|tx, actor| {
            take_in(tx, actor, Shelved::find(tx, name)?.changeable_by(actor)?, verb, &path, file)
        })
    }

    /// Appends the board to a file, or with no `path` to its own. Gives the file.
    pub fn write_board(&self, name: &str, path: Option<&Path>) -> Result<(BoardView, PathBuf)> {
        // The write lock also keeps two appends to one file from losing each other.
        self.write(|tx, actor| {
            let path = match path {
                Some(path) => path.to_owned(),
                None => own_file(&Shelved::find(tx, name)?.changeable_by(actor)?)?,
            };
            let board = self.leaving_for(tx, actor, name, &path)?;
            append_line(&path, &board.text, MOST_FILE_BYTES)?;
            Ok((board, path))
        })
    }

    /// Fails with `Code::NeedsConfirmation` if the file exists, unless the caller `has_consented`.
    pub fn back_up_board(&self, name: &str, path: &Path, has_consented: bool) -> Result<BoardView> {
        self.write(|tx, actor| {
            let board = self.leaving_for(tx, actor, name, path)?;
            if path.is_file() && !has_consented {
                let message =
                    format!("{} exists, and the backup replaces all of it.", path.display());
                return Err(
                    Error::new(Code::NeedsConfirmation, message).hint("Confirm it to go ahead.")
                );
            }
            replace_atomically(path, format!("{}\n", board.text).as_bytes())?;
            Ok(board)
        })
    }

    /// Anyone may put a board in a file, but only those who may change it move its own file.
    fn leaving_for(&self, tx: &Tx, actor: &Member, name: &str, path: &Path) -> Result<BoardView> {
        must_spare_database(path, self.club.path())?;
        if let Ok(mut row) = Shelved::find(tx, name)?.changeable_by(actor) {
            remember(tx, &mut row, path)?;
        }
        Shelved::find(tx, name)?.view(tx, None)
    }
}

fn read_board_file(path: &Path) -> Result<BoardFile> {
    BoardFile::read(&path.display().to_string(), &read_text(path, MOST_FILE_BYTES)?.text)
}

fn take_in(
    tx: &Tx,
    actor: &Member,
    mut row: BoardRow,
    verb: &str,
    path: &Path,
    file: BoardFile,
) -> Result<Saved> {
    remember(tx, &mut row, path)?;
    // Every member reads the log, so it leaves the folder out.
    let change = format!("{verb} from {}", path.file_name().unwrap_or_default().display());
    Ok(Saved { warnings: file.warnings, ..revise(tx, actor, row, &change, &file.current)? })
}

/// The whole path, since the next command may run in another folder.
fn remember(tx: &Tx, row: &mut BoardRow, path: &Path) -> Result<()> {
    let shown = || quoted(&path.to_string_lossy());
    let whole = std::path::absolute(path).with_context(|| format!("Cannot find {}", shown()))?;
    let file = whole.to_str().filter(|file| !file.contains(is_unprintable)).ok_or_else(|| {
        Error::invalid(format!("The path of {} is not plain text.", shown()))
            .hint("Rename the file or its folder.")
    })?;
    row.file = Some(file.to_owned());
    tx.set_board_file(row.id, file)
}

fn own_file(row: &BoardRow) -> Result<PathBuf> {
    row.file.as_ref().map(PathBuf::from).ok_or_else(|| {
        Error::conflict(format!("The board {} has no file yet.", row.name))
            .hint("Give it one with `circolo board write NAME FILE`.")
    })
}

fn must_spare_database(path: &Path, database: &Path) -> Result<()> {
    let (Ok(path), Ok(database)) = (path.canonicalize(), database.canonicalize()) else {
        return Ok(());
    };
    let ending =
        path.as_os_str().as_encoded_bytes().strip_prefix(database.as_os_str().as_encoded_bytes());
    if matches!(ending, Some(b"" | b"-wal" | b"-shm")) {
        return Err(Error::invalid(format!("{} is the club's database.", path.display()))
            .hint("Choose another file for the board."));
    }
    Ok(())
}
