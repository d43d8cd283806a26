//! Time zones and their rules.

use chrono_tz::{TZ_VARIANTS, Tz};

use crate::error::{Error, Result, quoted};
use crate::words::nearest;

#[derive(Clone)]
pub struct Zone(pub(crate) Tz);

impl Zone {
    pub fn utc() -> Self {
        Self(chrono_tz::UTC)
    }

    pub fn name(&self) -> &str {
        self.0.name()
    }
}

impl std::fmt::Display for Zone {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.write_str(self.name())
    }
}

pub fn read_zone(typed: &str) -> Result<Zone> {
    let typed = typed.trim();
    Tz::from_str_insensitive(typed).map(Zone).map_err(|_| {
        let names = || TZ_VARIANTS.iter().map(|zone| zone.name());
        let city = typed.replace(' ', "_");
        let by_city = names().find(|name| {
            name.rsplit('/').next().is_some_and(|last| last.eq_ignore_ascii_case(&city))
        });
        let hint = match by_city.or_else(|| nearest(typed, names())) {
            Some(name) => format!("Did you mean {name}?"),
            None => "Use a name such as Europe/Rome or Asia/Seoul.".to_owned(),
        };
        Error::invalid(format!("There is no time zone called {}.", quoted(typed))).hint(hint)
    })
}

pub fn machine_time_zone() -> String {
    let named = [std::env::var("TZ").ok(), iana_time_zone::get_timezone().ok()];
    let zone = named.iter().flatten().find_map(|name| read_zone(name.trim_start_matches(':')).ok());
    zone.unwrap_or_else(Zone::utc).name().to_owned()
}
