//! Checking a new ID, seeing and ending logins, changing a setting, and asking the first admin for the club's time zone.

use crate::club::member::Handle;
use crate::error::{Code, Result};
use crate::service::accounts::{EndLogin, EndOtherLogins, ListLogins, OwnLogin};
use crate::service::settings::{ChangeSetting, Setting, ShowSetting};
use crate::terminal::{Terminal, report};
use crate::text::members;

/// Before the other questions. A server says that an ID is taken only when it is signed up with.
pub fn check_new_id(terminal: &Terminal, id: &str) -> Result<()> {
    match terminal.file()? {
        Some(club) => club.check_id_is_free(id),
        None => Handle::new(id).map(drop),
    }
}

pub fn show_logins(terminal: &Terminal) -> Result<Vec<OwnLogin>> {
    let logins = terminal.client()?.call(ListLogins {})?;
    terminal.out.list_of(&members::login_columns(), &logins).map(|()| logins)
}

/// With no ID, all but this one.
pub fn end_logins(terminal: &Terminal, id: Option<String>) -> Result<()> {
    let client = terminal.client()?;
    let reply = match id {
        Some(id) => client.call(EndLogin { id })?,
        None => client.call(EndOtherLogins {})?,
    };
    terminal.out.one(&reply, |_| say!(logins_ended, count = reply.ended))
}

/// For the first admin. Only a person is asked: a script keeps the machine's zone.
pub fn ask_for_time_zone(terminal: &Terminal) -> Result<()> {
    if !terminal.ask.is_terminal || terminal.ask.is_answered_yes() {
        return Ok(());
    }
    let suggested = terminal.quiet_client()?.call(ShowSetting { name: "time-zone".to_owned() })?;
    let change = |zone: &str| change_setting(terminal, "time-zone", zone);
    report::line(&say!(time_zone_matters));
    match terminal.ask.until(&say!(ask_time_zone), suggested.value.as_deref(), change) {
        Ok(Some(setting)) => report::line(&members::setting(&setting)),
        Err(error) if error.code != Code::EndOfInput => return Err(error),
        // The member is signed up, whatever became of the question.
        _ => {}
    }
    Ok(())
}

/// A person is asked first if a new zone puts a trip's departure in the past. A script is told afterwards.
pub fn change_setting(terminal: &Terminal, name: &str, value: &str) -> Result<Setting> {
    let setting = terminal.ask.with_consent(|is_agreed| {
        let ask_first = !is_agreed && terminal.ask.would_ask();
        let (name, value) = (name.to_owned(), value.to_owned());
        terminal.quiet_client()?.call(ChangeSetting { name, value, ask_first })
    })?;
    if setting.name == "language" {
        terminal.follow_the_language();
    }
    Ok(setting)
}
