mod money;
mod time_zone;

use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::{Club, UseCase, Who, Work};
use crate::catalogue::{Language, Message};
use crate::club::MemberId;
use crate::club::details::email_address;
use crate::club::mail::{USUAL_MAIL_AN_HOUR, read_mail_an_hour};
use crate::club::member::Member;
use crate::club::names::{Field, description, free_text};
use crate::club::public_url::PublicUrl;
use crate::error::Result;
use crate::journal::Event;
use crate::store::Tx;
use crate::words::{choose, read_language};
use crate::zones::read_zone;

const NAMES: [&str; 10] = [
    "name",
    "time-zone",
    "join-code",
    "public-url",
    "currency",
    "child-age",
    "how-to-pay",
    "mail-from",
    "mail-per-hour",
    "language",
];

#[derive(Serialize, Deserialize, ToSchema)]
pub struct Setting {
    pub name: String,
    pub value: Option<String>,
    /// What a new time zone did to the trips ahead, or what else the setting needs.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub notes: Vec<Message>,
}

fn known_name(typed: &str) -> Result<&'static str> {
    choose(typed, &NAMES.map(|name| (name, name)), |typed| msg!(no_such_setting, typed))
}

fn setting(tx: &Tx, name: &str) -> Result<Setting> {
    let value = match name {
        "child-age" => Some(tx.child_age()?.to_string()),
        "mail-per-hour" => Some(mail_an_hour(tx)?.to_string()),
        _ => tx.setting(name)?,
    };
    Ok(Setting { name: name.to_owned(), value, notes: Vec::new() })
}

pub(super) fn mail_an_hour(tx: &Tx) -> Result<u32> {
    let rate = tx.setting("mail-per-hour")?.and_then(|rate| rate.parse().ok());
    Ok(rate.unwrap_or(USUAL_MAIL_AN_HOUR))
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
pub struct PublicFacts {
    pub name: Option<String>,
    pub has_admin: bool,
    pub has_join_code: bool,
    pub currency: Option<String>,
    pub sends_mail: bool,
    pub public_url: Option<String>,
    pub language: Option<Language>,
}

impl Club {
    pub fn public_facts(&self) -> Result<PublicFacts> {
        self.read(|tx| {
            Ok(PublicFacts {
                name: tx.setting("name")?,
                has_admin: !tx.admins()?.is_empty(),
                has_join_code: tx.setting("join-code")?.is_some(),
                currency: tx.setting("currency")?,
                sends_mail: tx.sends_mail()?,
                public_url: tx.setting("public-url")?,
                language: tx.clubs_language()?,
            })
        })
    }
}

#[derive(Serialize, Deserialize, IntoParams)]
pub struct ShowSettings {}

impl UseCase for ShowSettings {
    type Reply = Vec<Setting>;
    const WHO: Who = Who::Admin(msg!(only_admin_sees_settings));

    fn work(&self) -> Work<Self> {
        Work::Read(|_, tx, _| {
            let (uses_money, mut all) = (tx.setting("currency")?.is_some(), Vec::new());
            for name in NAMES {
                // A club that sends no mail, takes no money or reads English has no use for these.
                let is_of_use = match name {
                    "public-url" | "mail-from" | "mail-per-hour" => tx.sends_mail()?,
                    "currency" | "child-age" | "how-to-pay" => uses_money,
                    "language" => false,
                    _ => true,
                };
                if is_of_use || tx.setting(name)?.is_some() {
                    all.push(setting(tx, name)?);
                }
            }
            Ok(all)
        })
    }
}

#[derive(Serialize, Deserialize, IntoParams)]
pub struct ShowSetting {
    #[serde(skip)]
    pub name: String,
}

impl UseCase for ShowSetting {
    type Reply = Setting;
    const WHO: Who = ShowSettings::WHO;

    fn work(&self) -> Work<Self> {
        Work::Read(|request, tx, _| setting(tx, known_name(&request.name)?))
    }
}

#[derive(Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = SettingValue)]
pub struct ChangeSetting {
    #[serde(skip)]
    pub name: String,
    /// An empty one clears any but the time zone.
    pub value: String,
    /// Stop with `needs_confirmation` at a time zone by whose clocks a trip ahead has left.
    #[serde(default)]
    pub ask_first: bool,
}

impl UseCase for ChangeSetting {
    type Reply = Setting;
    const WHO: Who = Who::Admin(msg!(only_admin_changes_settings));

    fn work(&self) -> Work<Self> {
        Work::Write(change_setting)
    }
}

fn change_setting(request: &ChangeSetting, tx: &Tx, actor: &Member) -> Result<Setting> {
    let (name, mut notes) = (known_name(&request.name)?, Vec::new());
    match (name, request.value.as_str()) {
        ("time-zone", zone) => {
            notes = time_zone::change(tx, &read_zone(zone)?, actor.id, request.ask_first)?;
        }
        ("currency", code) => set(tx, actor.id, name, money::new_currency(tx, code)?)?,
        (_, "") => set(tx, actor.id, name, None)?,
        ("public-url", url) => set(tx, actor.id, name, Some(PublicUrl::new(url)?.to_string()))?,
        ("mail-from", address) => {
            set(tx, actor.id, name, Some(email_address(address)?))?;
            notes.extend(tx.setting("public-url")?.is_none().then_some(msg!(mail_has_no_links)));
        }
        ("mail-per-hour", rate) => {
            set(tx, actor.id, name, Some(read_mail_an_hour(rate)?.to_string()))?;
        }
        ("language", typed) => set(tx, actor.id, name, Some(read_language(typed)?.code().into()))?,
        ("child-age", age) => set(tx, actor.id, name, Some(money::child_age(age)?))?,
        ("how-to-pay", text) => set(tx, actor.id, name, description(text)?)?,
        (_, value) => set(tx, actor.id, name, Some(free_text(Field::Setting, value)?))?,
    }
    Ok(Setting { notes, ..setting(tx, name)? })
}
