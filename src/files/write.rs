use std::fs::{self, DirBuilder};
use std::io::{self, Write};
use std::path::Path;

use anyhow::Context;
use tempfile::NamedTempFile;

use super::must_not_be_a_url;
use crate::error::Result;

/// Leaves `path` either as it was or holding all of `bytes`. A new file is its owner's alone.
pub fn replace_atomically(path: &Path, bytes: &[u8]) -> Result<()> {
    must_not_be_a_url(path)?;
    let write = || -> io::Result<()> {
        // Write through a link, not over it.
        let target = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
        let folder = folder_of(&target);
        let mut draft =
            NamedTempFile::new_in(folder).map_err(|error| io::Error::from(error.kind()))?;
        if let Ok(existing) = fs::metadata(&target) {
            if !existing.is_file() {
                return Err(io::Error::other("it is not an ordinary file"));
            }
            // A rename asks only the folder's leave.
            if existing.permissions().readonly() {
                return Err(io::Error::new(io::ErrorKind::PermissionDenied, "it is read-only"));
            }
            draft.as_file().set_permissions(existing.permissions())?;
        }
        draft.as_file_mut().write_all(bytes)?;
        draft.as_file().sync_all()?;
        draft.persist(&target)?;
        sync_folder(folder);
        Ok(())
    };
    Ok(write().with_context(|| format!("Cannot write {}", path.display()))?)
}

/// Makes the folder that will hold `file`, closed to other users, unless it exists.
pub fn create_private_folder(file: &Path) -> Result<()> {
    must_not_be_a_url(file)?;
    let folder = folder_of(file);
    let mut builder = DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    let created = builder.recursive(true).create(folder);
    Ok(created.with_context(|| format!("Cannot make the folder {}", folder.display()))?)
}

pub(super) fn folder_of(file: &Path) -> &Path {
    file.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// A rename survives a power cut only once its folder is synced. Windows and some shares cannot do
/// that, and the file is whole and has its name by now, so this is no reason to fail.
pub(super) fn sync_folder(folder: &Path) {
    let _ = fs::File::open(folder).and_then(|folder| folder.sync_all());
}
