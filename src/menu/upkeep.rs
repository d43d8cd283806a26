//! An organiser's everyday upkeep.

use std::path::Path;

use super::{Choice, choice, submenu};
use crate::error::Result;
use crate::files::read_bytes;
use crate::service::roster::{ImportOptions, MOST_ROSTER_BYTES, RosterRow};
use crate::service::upkeep::{Backups, Series};
use crate::terminal::{Terminal, monitored, report};
use crate::text::upkeep::{self, ROSTER};

const UPKEEP: &[Choice] = &[
    choice("1", "Import members", ask_for_a_roster),
    choice("2", "Back up", ask_where_to_back_up),
    Choice { key: "3", label: "Back", action: None },
];

pub(super) fn run(terminal: &Terminal) -> Result<()> {
    submenu(terminal, "Upkeep", &[UPKEEP])
}

fn ask_for_a_roster(terminal: &Terminal) -> Result<()> {
    terminal.caller()?.check_may_import()?;
    let import = |file: &str| import_roster(terminal, Path::new(file), ImportOptions::default());
    terminal.ask.until("Roster file (CSV with the columns id and name)", None, import).map(drop)
}

/// Shows what it would do and asks, unless told yes beforehand.
pub fn import_roster(terminal: &Terminal, file: &Path, options: ImportOptions) -> Result<()> {
    let (caller, file) = (terminal.caller()?, read_bytes(file, MOST_ROSTER_BYTES)?);
    if !options.preview && !terminal.ask.is_answered_yes() {
        let rows = caller.import_roster(&file, ImportOptions { preview: true, ..options })?;
        if rows.iter().any(RosterRow::gets_a_code) {
            report::line(&upkeep::roster_preview(&rows, report::screen()));
            terminal.ask.confirm("Import?")?;
        }
    }
    let rows = caller.import_roster(&file, options)?;
    let draw = if options.preview { upkeep::roster_preview } else { upkeep::roster_imported };
    terminal.out.whole(ROSTER.columns, &rows, |screen| draw(&rows, screen))
}

fn ask_where_to_back_up(terminal: &Terminal) -> Result<()> {
    let usual = Backups::usual_folder(terminal.club()?.path()).join("");
    let copy = |target: &str| back_up(terminal, Path::new(target), None);
    terminal.ask.until("File or folder", Some(&usual.to_string_lossy()), copy).map(drop)
}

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
