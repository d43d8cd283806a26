mod time_zone;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{Caller, Club};
use crate::catalogue::Message;
use crate::club::MemberId;
use crate::club::names::{Field, free_text};
use crate::error::Result;
use crate::journal::Event;
use crate::store::Tx;
use crate::words::choose;
use crate::zones::read_zone;

const NAMES: [&str; 3] = ["name", "time-zone", "join-code"];

#[derive(Serialize, Deserialize, ToSchema)]
pub struct Setting {
    pub name: String,
    pub value: Option<String>,
    /// What a new time zone did to the trips ahead, if anything.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub notes: Vec<Message>,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = SettingValue)]
pub struct NewSetting {
    /// An empty one clears the name or the join code.
    pub value: String,
    /// Stop with `needs_confirmation` at a time zone by whose clocks a trip ahead has left.
    #[serde(default)]
    pub ask_first: bool,
}

fn known_name(typed: &str) -> Result<&'static str> {
    choose(typed, &NAMES.map(|name| (name, name)), |typed| msg!(no_such_setting, typed))
}

fn setting(tx: &Tx, name: &str) -> Result<Setting> {
    Ok(Setting { name: name.to_owned(), value: tx.setting(name)?, notes: Vec::new() })
}

fn set(tx: &Tx, actor: MemberId, name: &str, value: Option<String>) -> Result<()> {
    if tx.setting(name)? == value {
        return Ok(());
    }
    tx.set_setting(name, value.as_deref())?;
    let (is_secret, name) = (name == "join-code", name.to_owned());
    let event = match value {
        Some(value) => Event::SettingChanged { name, value: (!is_secret).then_some(value) },
        None => Event::SettingCleared { name },
    };
    tx.record(actor, event).map(drop)
}

/// What anyone may know of a club before logging in.
pub struct Doorplate {
    pub name: Option<String>,
    pub has_admin: bool,
    pub has_join_code: bool,
}

impl Club {
    pub fn doorplate(&self) -> Result<Doorplate> {
        self.read(|tx| {
            Ok(Doorplate {
                name: tx.setting("name")?,
                has_admin: !tx.admins()?.is_empty(),
                has_join_code: tx.setting("join-code")?.is_some(),
            })
        })
    }
}

impl Caller<'_> {
    pub fn settings(&self) -> Result<Vec<Setting>> {
        self.read(|tx, actor| {
            actor.must_be_admin(msg!(only_admin_sees_settings))?;
            NAMES.into_iter().map(|name| setting(tx, name)).collect()
        })
    }

    pub fn setting(&self, name: &str) -> Result<Setting> {
        self.read(|tx, actor| {
            actor.must_be_admin(msg!(only_admin_sees_settings))?;
            setting(tx, known_name(name)?)
        })
    }

    pub fn change_setting(&self, name: &str, value: &str) -> Result<Setting> {
        self.change_setting_as_asked(name, &NewSetting { value: value.into(), ask_first: false })
    }

    pub fn change_setting_as_asked(&self, name: &str, new: &NewSetting) -> Result<Setting> {
        self.write(|tx, actor| {
            actor.must_be_admin(msg!(only_admin_changes_settings))?;
            let (name, mut notes) = (known_name(name)?, Vec::new());
            match (name, new.value.as_str()) {
                ("time-zone", zone) => {
                    notes = time_zone::change(tx, &read_zone(zone)?, actor.id, new.ask_first)?;
                }
                (_, "") => set(tx, actor.id, name, None)?,
                (_, value) => set(tx, actor.id, name, Some(free_text(Field::Setting, value)?))?,
            }
            Ok(Setting { notes, ..setting(tx, name)? })
        })
    }
}
