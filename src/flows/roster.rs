//! Importing a roster, after a look at what it would do.

use std::path::Path;

use crate::error::Result;
use crate::files::read_bytes;
use crate::service::roster::{ImportOptions, MOST_ROSTER_BYTES, RosterRow};
use crate::terminal::{Terminal, report};
use crate::text::roster;

/// Shows what it would do and asks, unless told yes beforehand.
pub fn import_roster(terminal: &Terminal, file: &Path, options: ImportOptions) -> Result<()> {
    let (caller, file) = (terminal.caller()?, read_bytes(file, MOST_ROSTER_BYTES)?);
    if !options.preview && !terminal.ask.is_answered_yes() {
        let rows = caller.import_roster(&file, ImportOptions { preview: true, ..options })?;
        if rows.iter().any(RosterRow::gets_a_code) {
            report::line(&roster::preview(&rows, report::screen()));
            terminal.ask.confirm("Import?")?;
        }
    }
    let rows = caller.import_roster(&file, options)?;
    let draw = if options.preview { roster::preview } else { roster::imported };
    terminal.out.whole(&roster::columns(), &rows, |screen| draw(&rows, screen))
}
