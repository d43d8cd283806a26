//! An organiser's everyday upkeep.

use std::path::Path;

use super::members::ask_for_a_roster;
use super::{Choice, choice, submenu};
use crate::error::Result;
use crate::flows::upkeep::back_up;
use crate::service::log::ReadLog;
use crate::service::upkeep::Backups;
use crate::terminal::Terminal;
use crate::text::log;

const UPKEEP: &[Choice] = &[
    choice("1", msg!(menu_import_members), ask_for_a_roster),
    choice("2", msg!(menu_back_up), ask_where_to_back_up),
    Choice { key: "3", label: msg!(menu_back), action: None },
    choice("4", msg!(menu_log), show_log),
];

pub(super) fn run(terminal: &Terminal) -> Result<()> {
    submenu(terminal, &say!(menu_upkeep), &[UPKEEP])
}

fn ask_where_to_back_up(terminal: &Terminal) -> Result<()> {
    let usual = Backups::usual_folder(terminal.own_file()?.path()).join("");
    let copy = |target: &str| back_up(terminal, Path::new(target), None);
    terminal.ask.until(&say!(ask_where_to_back_up), Some(&usual.to_string_lossy()), copy).map(drop)
}

fn show_log(terminal: &Terminal) -> Result<()> {
    let client = terminal.client()?;
    terminal.out.list(&log::entries(), |sink| client.list(&ReadLog::default(), sink))
}
