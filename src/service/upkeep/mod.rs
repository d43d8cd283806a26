//! Looking after the file. Whoever can write it owns the club, so none of this needs a login.

mod backup;
mod check;
mod dated_copies;
mod journal;
mod older_format;
mod replays;
mod restore;

pub use backup::Backup;
pub(super) use backup::must_have_no_side_files;
pub use check::Problem;
pub use dated_copies::{Backups, Series, WHO_SEES_BACKUPS};
pub use restore::{Restoration, Restored};

use super::Club;
use crate::error::Result;
pub use crate::store::export::{Exportable, Records};

impl Club {
    /// Hands `write` every kind of record, all as they stood at one moment.
    pub fn export<T>(&self, write: impl FnOnce(&[Records]) -> Result<T>) -> Result<T> {
        self.store.must_be_up_to_date()?;
        self.read(|tx| {
            let mut all = tx.records()?;
            all.iter_mut().for_each(|records| journal::add_words(tx, records));
            write(&all)
        })
    }
}
