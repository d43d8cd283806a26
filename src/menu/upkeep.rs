//! An organiser's everyday upkeep.

use std::path::Path;

use super::members::ask_for_a_roster;
use super::ride_questions::unless_cleared;
use super::{Choice, choice, leave, submenu};
use crate::error::Result;
use crate::flows::account::change_setting;
use crate::flows::upkeep::back_up;
use crate::service::log::ReadLog;
use crate::service::settings::{ShowSetting, ShowSettings};
use crate::service::upkeep::Backups;
use crate::terminal::{Offer, Terminal};
use crate::text::{Cell, log, members};

const UPKEEP: &[Choice] = &[
    choice("1", msg!(menu_import_members), ask_for_a_roster).for_admins(),
    choice("2", msg!(menu_back_up), ask_where_to_back_up).when(|it| it.has_the_file()),
    leave("3", msg!(menu_back)),
    choice("4", msg!(menu_log), show_log).for_admins(),
    choice("5", msg!(menu_settings), settings).for_admins(),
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
    let (all, is_listed) = (client.call(ShowSettings {})?, terminal.screen().is_some());
    if !is_listed {
        terminal.out.list_of(&members::setting_columns(), &all[..])?;
    }
    let offers = || {
        Ok(Vec::from_iter(
            all.iter()
                .map(|it| Offer::new("", &it.name, it.name.clone()).with_detail(it.value.text())),
        ))
    };
    let find = |name: &str| client.call(ShowSetting { name: name.to_owned() });
    let Some(setting) = ask.until_named(&say!(ask_which_setting), None, offers, find)? else {
        return Ok(());
    };
    let change = |value: &str| change_setting(terminal, &setting.name, unless_cleared(value));
    let present = setting.value.as_deref().filter(|value| is_listed && !value.contains('\n'));
    let Some(changed) = ask.until(&say!(ask_new_text), present, change)? else { return Ok(()) };
    terminal.out.say(&members::setting(&changed))
}
