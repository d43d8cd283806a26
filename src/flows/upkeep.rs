//! Backing up.

use std::path::Path;

use crate::error::Result;
use crate::service::upkeep::{Backups, Series};
use crate::terminal::{Terminal, monitored};
use crate::text::upkeep;

/// Into a folder, the copy takes a dated name.
pub fn back_up(terminal: &Terminal, target: &Path, keep: Option<usize>) -> Result<()> {
    let club = terminal.club_as_found()?;
    let ends_like_a_folder = target.to_string_lossy().ends_with(std::path::is_separator);
    let backup = if keep.is_some() || ends_like_a_folder || target.is_dir() {
        let backups = Backups { folder: target.to_owned(), keep };
        monitored(|monitor| club.back_up_into(&backups, Series::Command, monitor))?
    } else {
        let attempt = |consent| monitored(|monitor| club.back_up(target, consent, monitor));
        terminal.ask.with_consent(attempt)?
    };
    terminal.out.one(&backup, |_| upkeep::backup(&backup))
}
