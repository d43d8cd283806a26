//! An organiser's everyday upkeep.

use std::path::Path;

use super::members::ask_for_a_roster;
use super::ride_questions::unless_cleared;
use super::{Choice, choice, submenu};
use crate::error::Result;
use crate::flows::account::change_setting;
use crate::flows::upkeep::back_up;
use crate::service::log::ReadLog;
use crate::service::settings::{ShowSetting, ShowSettings};
use crate::service::upkeep::Backups;
use crate::terminal::Terminal;
use crate::text::{log, members};

const UPKEEP: &[Choice] = &[
    choice("1", msg!(menu_import_members), ask_for_a_roster),
    choice("2", msg!(menu_back_up), ask_where_to_back_up),
    Choice { key: "3", label: msg!(menu_back), action: None },
    choice("4", msg!(menu_log), show_log),
    choice("5", msg!(menu_settings), settings),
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

fn settings(terminal: &Terminal) -> Result<()> {
    let (ask, client) = (&terminal.ask, terminal.client()?);
    terminal.out.list_of(&members::setting_columns(), client.call(ShowSettings {})?)?;
    let find = |name: &str| client.call(ShowSetting { name: name.to_owned() });
    let Some(setting) = ask.until(&say!(ask_which_setting), None, find)? else { return Ok(()) };
    let change = |value: &str| change_setting(terminal, &setting.name, unless_cleared(value));
    let Some(changed) = ask.until(&say!(ask_new_text), None, change)? else { return Ok(()) };
    terminal.out.say(&members::setting(&changed))
}
