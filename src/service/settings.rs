use serde::Serialize;
use utoipa::ToSchema;

use super::{Caller, Club};
use crate::club::names::free_text;
use crate::error::Result;
use crate::store::Tx;
use crate::words::choose;
use crate::zones::read_zone;

const NAMES: [&str; 3] = ["name", "time-zone", "join-code"];

#[derive(Serialize, ToSchema)]
pub struct Setting {
    #[schema(value_type = String)]
    pub name: &'static str,
    pub value: Option<String>,
}

fn known_name(typed: &str) -> Result<&'static str> {
    choose("setting", typed, &NAMES.map(|name| (name, name)))
}

fn setting(tx: &Tx, name: &'static str) -> Result<Setting> {
    Ok(Setting { name, value: tx.setting(name)? })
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
            actor.must_be_admin("see the settings")?;
            NAMES.into_iter().map(|name| setting(tx, name)).collect()
        })
    }

    pub fn setting(&self, name: &str) -> Result<Setting> {
        self.read(|tx, actor| {
            actor.must_be_admin("see the settings")?;
            setting(tx, known_name(name)?)
        })
    }

    /// An empty value clears the name or the join code.
    pub fn change_setting(&self, name: &str, value: &str) -> Result<Setting> {
        self.write(|tx, actor| {
            actor.must_be_admin("change the settings")?;
            let name = known_name(name)?;
            let value = match name {
                "time-zone" => Some(read_zone(value)?.name().to_owned()),
                _ if value.is_empty() => None,
                _ => Some(free_text("A setting", value)?),
            };
            tx.set_setting(name, value.as_deref())?;
            Ok(Setting { name, value })
        })
    }
}
