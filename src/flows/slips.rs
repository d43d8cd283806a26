//! Saving codes as slips to print.

use std::path::Path;

use super::asking::has_someone_to_ask;
use crate::error::Result;
use crate::files::{Draft, replace_atomically};
use crate::service::members::{IssuedCode, MOST_SLIPS, MakeSlips};
use crate::terminal::{Terminal, report};
use crate::text::slips;

/// Before the codes are made, since they cannot be had again.
pub fn must_be_savable(terminal: &Terminal, file: &Path) -> Result<()> {
    if file.exists() {
        let name = report::printable(&file.to_string_lossy());
        terminal.ask.confirm(&say!(ask_replace_saved_file, name))?;
    }
    Draft::beside(file).map(drop)
}

pub fn save_slips(terminal: &Terminal, codes: &[IssuedCode], file: &Path) -> Result<()> {
    let (client, reached_at) = (terminal.quiet_client()?, terminal.server_address()?);
    let make = |codes: &[IssuedCode]| {
        client.call(MakeSlips { codes: codes.to_vec(), reached_at: reached_at.clone() })
    };
    let mut parts = codes.chunks(MOST_SLIPS).map(make);
    let Some(mut all) = parts.next().transpose()? else { return Ok(()) };
    for part in parts {
        all.slips.extend(part?.slips);
    }
    replace_atomically(file, slips::page(&all, terminal.language.overriding())?.as_bytes())?;
    report::line(&say!(slips_saved, file = report::printable(&file.to_string_lossy())));
    // Worded here, as a server's words name no command.
    if all.warning.is_some() {
        let url = all.entrance.split("/#").next().unwrap_or_default();
        report::warning(&say!(slips_lead_nowhere, url));
    }
    Ok(())
}

/// For the menu, which has no flag for it.
pub fn offer_slips(terminal: &Terminal, codes: &[IssuedCode]) -> Result<()> {
    if codes.is_empty() || !has_someone_to_ask(terminal) {
        return Ok(());
    }
    let save = |file: &str| {
        must_be_savable(terminal, Path::new(file))?;
        save_slips(terminal, codes, Path::new(file))
    };
    terminal.ask.until(&say!(ask_where_to_save_slips), None, save).map(drop)
}
