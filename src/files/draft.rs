//! A temporary file that is renamed to its target once it is complete.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use tempfile::{Builder, PathPersistError, TempPath};

use super::must_not_be_a_url;
use super::write::{folder_of, sync_folder};
use crate::error::{Attempt, Result};

const PREFIX: &str = ".circolo-draft-";
/// A draft that nothing has written to for this long was left by a program that was killed.
const ABANDONED_AFTER: Duration = Duration::from_secs(24 * 60 * 60);

/// Starts empty and readable only by its owner. It is deleted unless it is published.
pub struct Draft {
    path: TempPath,
    target: PathBuf,
}

impl Draft {
    pub fn beside(target: &Path) -> Result<Self> {
        must_not_be_a_url(target)?;
        // If the target is a symbolic link, replace the file that it points to.
        let target = fs::canonicalize(target).unwrap_or_else(|_| target.to_owned());
        let folder = folder_of(&target);
        sweep(folder);
        let file = Builder::new()
            .prefix(PREFIX)
            .tempfile_in(folder)
            .map_err(|error| io::Error::from(error.kind()))
            .or_say(|| msg!(folder_not_written, local_path = folder))?;
        Ok(Self { path: file.into_temp_path(), target })
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Replaces the target. Whatever wrote the draft must have closed it.
    pub fn publish(self) -> Result<()> {
        self.publish_by(|draft, target| draft.persist(target))
    }

    /// Fails if the target has come to exist meanwhile.
    pub fn publish_as_new(self) -> Result<()> {
        self.publish_by(|draft, target| draft.persist_noclobber(target))
    }

    fn publish_by(self, rename: fn(TempPath, &Path) -> Result<(), PathPersistError>) -> Result<()> {
        let Self { path, target } = self;
        let publish = || -> io::Result<()> {
            fs::OpenOptions::new().write(true).open(&path)?.sync_all()?;
            rename(path, &target)?;
            sync_folder(folder_of(&target));
            Ok(())
        };
        publish().or_say(|| msg!(file_not_written, local_path = &target))
    }
}

fn sweep(folder: &Path) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let age = || entry.metadata().ok()?.modified().ok()?.elapsed().ok();
        if entry.file_name().as_encoded_bytes().starts_with(PREFIX.as_bytes())
            && age().is_some_and(|age| age > ABANDONED_AFTER)
        {
            // A draft that cannot be deleted does no harm.
            let _ = fs::remove_file(entry.path());
        }
    }
}

/// `club-NOTE.db`, beside `club.db`.
pub fn sibling(database: &Path, note: &str) -> PathBuf {
    with_ending(&database.with_extension(""), &format!("-{note}.db"))
}

/// `path` with `ending` added to its name.
pub fn with_ending(path: &Path, ending: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(ending);
    name.into()
}

/// Whether two paths lead to one file, which need not exist yet. Neither is opened: closing a
/// database's file would drop the locks that this program holds on it.
pub fn is_same_file(one: &Path, other: &Path) -> bool {
    #[cfg(unix)]
    if let (Ok(one), Ok(other)) = (fs::metadata(one), fs::metadata(other)) {
        use std::os::unix::fs::MetadataExt;
        return (one.dev(), one.ino()) == (other.dev(), other.ino());
    }
    let resolved = |path: &Path| {
        let in_folder = || Some(fs::canonicalize(folder_of(path)).ok()?.join(path.file_name()?));
        fs::canonicalize(path).ok().or_else(in_folder)
    };
    resolved(one).is_some_and(|one| Some(one) == resolved(other))
}
