//! Looking after the file. Whoever can write it owns the club, so none of this needs a login.

mod backup;

pub use backup::{Backup, Backups};
