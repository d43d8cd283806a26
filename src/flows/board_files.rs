//! Boards and the files on this machine. The club is sent their text, and never their paths.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use crate::catalogue::Message;
use crate::error::{Attempt, Code, Error, Result, is_unprintable, quoted};
use crate::files::{append_line, read_text, replace_atomically};
use crate::games::goose::{BoardFile, MOST_FILE_BYTES, name_of_file, read_dice};
use crate::service::boards::{
    BoardView, CheckBoardChange, EditedBoard, FromFile, ImportBoard, SetBoard, ShowBoard,
};
use crate::terminal::Terminal;

/// An edit, and a warning for each bad line that was skipped.
pub type FromAFile = (EditedBoard, Vec<Message>);

/// Also gives how many tosses each dice file beside it holds, if it has four sound ones.
/// Bad dice are a warning, since the board itself can still be imported.
pub fn check(path: &Path) -> Result<(BoardFile, Option<Vec<usize>>)> {
    let mut file = read_board(path)?;
    let read = |path: &str| Ok(read_text(Path::new(path), MOST_FILE_BYTES)?.text);
    let dice = read_dice(&path.to_string_lossy(), read).unwrap_or_else(|error| {
        file.warnings.push(Message::sentences([error.message, msg!(board_dice_need_mending)]));
        None
    });
    Ok((file, dice.map(|dice| dice.iter().map(|die| die.tosses()).collect())))
}

/// With no `name`, it takes the file's stem.
pub fn import(terminal: &Terminal, path: &Path, name: Option<String>) -> Result<FromAFile> {
    let client = terminal.client()?;
    client.me()?;
    let BoardFile { current, warnings } = read_board(path)?;
    let name = name.unwrap_or_else(|| name_of_file(path));
    let new =
        ImportBoard { name: name.clone(), text: current.to_string(), file_name: file_name(path) };
    let whole = whole_path(path)?;
    Ok((terminal.board_paths()?.remember_after(&name, Some(whole), || client.call(new))?, warnings))
}

/// Makes a file's last board the new revision. With no `backup`, the board's own file is read.
pub fn read_again(terminal: &Terminal, name: &str, backup: Option<PathBuf>) -> Result<FromAFile> {
    let (client, paths) = (terminal.client()?, terminal.board_paths()?);
    client.call(CheckBoardChange { name: name.to_owned() })?;
    let source = if backup.is_some() { FromFile::Restored } else { FromFile::Reloaded };
    let path = backup.map_or_else(|| own_file(terminal, name), Ok)?;
    // It is read before anything is locked, since a file can be slow.
    let BoardFile { current, warnings } = read_board(&path)?;
    let from_file = Some(source(file_name(&path)));
    let new = SetBoard { name: name.to_owned(), text: current.to_string(), from_file };
    Ok((paths.remember_after(name, Some(whole_path(&path)?), || client.call(new))?, warnings))
}

/// Appends the board to a file, or with no `path` to its own. Gives the file.
pub fn append(
    terminal: &Terminal,
    name: &str,
    path: Option<PathBuf>,
) -> Result<(BoardView, PathBuf)> {
    let client = terminal.client()?;
    let path = path.map_or_else(
        || {
            client
                .call(CheckBoardChange { name: name.to_owned() })
                .and_then(|_| own_file(terminal, name))
        },
        Ok,
    )?;
    let board = write(terminal, name, &path, |text| append_line(&path, text, MOST_FILE_BYTES))?;
    Ok((board, path))
}

/// Asks before it replaces a file.
pub fn back_up(terminal: &Terminal, name: &str, path: &Path) -> Result<BoardView> {
    terminal.client()?;
    terminal.ask.with_consent(|has_consented| {
        write(terminal, name, path, |text| {
            if path.is_file() && !has_consented {
                return Err(Error::new(
                    Code::NeedsConfirmation,
                    msg!(board_backup_replaces, file = path),
                )
                .hint(msg!(confirm_to_go_ahead)));
            }
            replace_atomically(path, format!("{text}\n").as_bytes())
        })
    })
}

/// Anyone may put a board in a file, but it becomes the board's own only for those who may change it.
fn write(
    terminal: &Terminal,
    name: &str,
    path: &Path,
    put: impl FnOnce(&str) -> Result<()>,
) -> Result<BoardView> {
    let client = terminal.quiet_client()?;
    let own = match client.call(CheckBoardChange { name: name.to_owned() }) {
        Ok(_) => Some(whole_path(path)?),
        Err(refusal) if refusal.code == Code::Forbidden => None,
        Err(error) => return Err(error),
    };
    must_spare_database(path, terminal)?;
    terminal.board_paths()?.remember_after(name, own, || {
        let board = client.call(ShowBoard { name: name.to_owned(), revision: None })?;
        put(&board.text).map(|()| board)
    })
}

fn read_board(path: &Path) -> Result<BoardFile> {
    BoardFile::read(&path.display().to_string(), &read_text(path, MOST_FILE_BYTES)?.text)
}

fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().display().to_string()
}

/// The next command may run in another folder.
fn whole_path(path: &Path) -> Result<String> {
    let shown = || quoted(&path.to_string_lossy());
    let whole =
        std::path::absolute(path).or_say(|| msg!(board_cannot_find_file, file = shown()))?;
    whole.to_str().filter(|file| !file.contains(is_unprintable)).map(str::to_owned).ok_or_else(
        || {
            Error::invalid(msg!(board_path_not_plain, file = shown()))
                .hint(msg!(board_rename_the_file))
        },
    )
}

fn own_file(terminal: &Terminal, name: &str) -> Result<PathBuf> {
    if let Some(file) = terminal.board_paths()?.recall(name)? {
        return Ok(file.into());
    }
    let board =
        terminal.quiet_client()?.call(ShowBoard { name: name.to_owned(), revision: None })?;
    Err(Error::conflict(msg!(board_has_no_file, name = board.name))
        .hint(msg!(board_give_it_a_file)))
}

fn must_spare_database(path: &Path, terminal: &Terminal) -> Result<()> {
    let Ok(path) = path.canonicalize() else { return Ok(()) };
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let of_a_log = ["-wal", "-shm"].into_iter().filter_map(|ending| name.strip_suffix(ending));
    let mut suspects = of_a_log.map(|name| path.with_file_name(name)).chain([path.clone()]);
    let is_database = match terminal.file()? {
        // Its file is not looked into: closing it would drop the locks that SQLite holds.
        Some(club) => club.path().canonicalize().is_ok_and(|own| suspects.any(|it| it == own)),
        // The server may be on this machine, and does not say where its file is.
        None => suspects.any(|file| is_any_database(&file)),
    };
    if is_database {
        return Err(Error::invalid(msg!(board_file_is_database, file = path))
            .hint(msg!(board_choose_another_file)));
    }
    Ok(())
}

fn is_any_database(file: &Path) -> bool {
    let mut start = [0; 16];
    file.is_file()
        && File::open(file).and_then(|mut file| file.read_exact(&mut start)).is_ok()
        && start == *b"SQLite format 3\0"
}
