//! Importing a roster, after a look at what it would do.

use std::path::Path;

use base64::prelude::{BASE64_STANDARD, Engine};

use crate::club::roster::MOST_ROSTER_BYTES;
use crate::error::Result;
use crate::files::read_bytes;
use crate::service::roster::{ImportRoster, RosterRow};
use crate::terminal::{Terminal, report};
use crate::text::roster;

/// Shows what it would do and asks, unless told yes beforehand.
pub fn import_roster(terminal: &Terminal, file: &Path, mut request: ImportRoster) -> Result<()> {
    let (client, is_preview) = (terminal.client()?, request.preview);
    request.file = BASE64_STANDARD.encode(read_bytes(file, MOST_ROSTER_BYTES)?);
    if !is_preview && !terminal.ask.is_answered_yes() {
        let rows = client.call(ImportRoster { preview: true, ..request.clone() })?;
        if rows.iter().any(RosterRow::gets_a_code) {
            report::line(&roster::preview(&rows, report::screen()));
            terminal.ask.confirm(&say!(ask_to_import))?;
        }
    }
    let rows = client.call(request)?;
    let draw = if is_preview { roster::preview } else { roster::imported };
    terminal.out.whole(&roster::columns(), &rows, |screen| draw(&rows, screen))
}
