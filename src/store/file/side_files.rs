use std::fs;
use std::path::{Path, PathBuf};

use crate::files::with_ending;

/// The write-ahead log, its index and the rollback journal that SQLite keeps beside a database.
pub fn side_files(database: &Path) -> [PathBuf; 3] {
    let database = fs::canonicalize(database).unwrap_or_else(|_| database.to_owned());
    ["-wal", "-shm", "-journal"].map(|ending| with_ending(&database, ending))
}
