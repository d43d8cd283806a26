use std::fs::{self, DirBuilder};
use std::io::{self, Write};
use std::path::Path;

use tempfile::NamedTempFile;

use super::must_not_be_a_url;
use crate::error::{Attempt, Code, Error, Result};

/// Leaves `path` either as it was or holding all of `bytes`. Only its owner can read a new file.
pub fn replace_atomically(path: &Path, bytes: &[u8]) -> Result<()> {
    must_not_be_a_url(path)?;
    // If `path` is a symbolic link, replace the file that it points to.
    let target = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let existing = fs::metadata(&target).ok();
    if let Some(existing) = &existing {
        must_be_replaceable(path, existing)?;
    }
    let write = || -> io::Result<()> {
        let folder = folder_of(&target);
        let mut draft =
            NamedTempFile::new_in(folder).map_err(|error| io::Error::from(error.kind()))?;
        if let Some(existing) = existing {
            draft.as_file().set_permissions(existing.permissions())?;
        }
        draft.as_file_mut().write_all(bytes)?;
        draft.as_file().sync_all()?;
        draft.persist(&target)?;
        sync_folder(folder);
        Ok(())
    };
    write().or_say(|| msg!(file_not_written, local_path = path))
}

/// Renaming needs write access only to the folder, so it would replace a read-only file too.
fn must_be_replaceable(path: &Path, existing: &fs::Metadata) -> Result<()> {
    let (message, hint) = if !existing.is_file() {
        (msg!(file_not_ordinary, local_path = path), msg!(check_the_path_and_disk))
    } else if existing.permissions().readonly() {
        (msg!(file_read_only, local_path = path), msg!(check_the_permissions))
    } else {
        return Ok(());
    };
    Err(Error::new(Code::Io, message).hint(hint))
}

/// Makes the folder that will hold `file`, closed to other users, unless it exists.
pub fn create_private_folder(file: &Path) -> Result<()> {
    must_not_be_a_url(file)?;
    let folder = folder_of(file);
    let mut builder = DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    let is_missing = |it: &&Path| !it.as_os_str().is_empty() && !it.exists();
    let missing: Vec<&Path> = folder.ancestors().take_while(is_missing).collect();
    builder.recursive(true).create(folder).or_say(|| msg!(folder_not_made, local_path = folder))?;
    // A power cut that takes a new folder's name takes all that was synced within it.
    missing.into_iter().map(folder_of).for_each(sync_folder);
    Ok(())
}

pub(super) fn folder_of(file: &Path) -> &Path {
    file.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// A rename survives a power cut only once its folder is synced. Windows and some shares cannot do
/// that. The file is complete and in place by now, so a failure is ignored.
pub(super) fn sync_folder(folder: &Path) {
    let _ = fs::File::open(folder).and_then(|folder| folder.sync_all());
}
