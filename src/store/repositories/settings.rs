//! The club's settings, and the rules of its time zone.
//!
//! The file keeps the rules by which its trips were timed. So every program that opens it shows
//! the same clock times, whatever rules its own machine has.

use std::cell::RefCell;

use base64::prelude::{BASE64_STANDARD, Engine};
use chrono::NaiveDate;

use crate::club::time::{self, LocalTime, Timestamp};
use crate::error::Result;
use crate::store::{Tx, errors};
use crate::zones::Zone;

/// Holds `NAME EDITION TZIF`, the last in base64.
const RULES: &str = "zone-rules";

thread_local! {
    /// Saves a server from parsing the same rules for every request.
    static LAST_RULES: RefCell<(String, Option<Zone>)> = RefCell::default();
}

impl Tx<'_> {
    pub fn setting(&self, name: &str) -> Result<Option<String>> {
        self.first(sql!("settings/get"), [name], |row| Ok(row.get(0)?))
    }

    pub fn set_setting(&self, name: &str, value: Option<&str>) -> Result<()> {
        match value {
            Some(value) => self.run(sql!("settings/set"), [name, value]).map(drop),
            None => self.run(sql!("settings/clear"), [name]).map(drop),
        }
    }

    /// As it was when this transaction first asked.
    pub fn zone(&self) -> Result<&Zone> {
        if let Some(zone) = self.zone.get() {
            return Ok(zone);
        }
        let name = self.setting("time-zone")?.unwrap_or_default();
        let zone = match self.rules_of(&name)? {
            Some(rules) => {
                parsed(&name, rules).ok_or_else(|| errors::damaged(msg!(damage_zone_rules)))?
            }
            None => Zone::newest(&name).ok_or_else(|| errors::damaged(msg!(damage_zone_name)))?,
        };
        Ok(self.zone.get_or_init(|| zone))
    }

    /// `None` if the file keeps no rules for the zone that it names.
    pub fn zone_edition(&self) -> Result<Option<String>> {
        let rules = self.rules_of(&self.setting("time-zone")?.unwrap_or_default())?;
        Ok(rules.and_then(|rules| Some(rules.split_once(' ')?.0.to_owned())))
    }

    pub fn set_zone(&self, zone: &Zone) -> Result<()> {
        let rules = format!("{zone} {} {}", zone.edition(), BASE64_STANDARD.encode(zone.tzif()));
        self.set_setting("time-zone", Some(zone.name()))?;
        self.set_setting(RULES, Some(&rules))
    }

    fn rules_of(&self, name: &str) -> Result<Option<String>> {
        let kept = self.setting(RULES)?.unwrap_or_default();
        Ok(kept
            .split_once(' ')
            .filter(|(of, _)| *of == name)
            .map(|_| kept[name.len() + 1..].to_owned()))
    }

    /// The time on the club's clocks.
    pub fn local(&self, time: Timestamp) -> Result<LocalTime> {
        Ok(time::local(time, self.zone()?))
    }

    pub fn today(&self) -> Result<NaiveDate> {
        Ok(self.local(self.now)?.date_naive())
    }

    pub fn read_time(&self, typed: &str) -> Result<Timestamp> {
        time::read_time_on(Some(self.today()?), typed, self.zone()?)
    }

    pub fn read_date(&self, typed: &str) -> Result<NaiveDate> {
        time::read_date(typed, self.today()?)
    }
}

fn parsed(name: &str, rules: String) -> Option<Zone> {
    LAST_RULES.with_borrow_mut(|(last, zone)| {
        if *last != rules || zone.as_ref().is_none_or(|zone| zone.name() != name) {
            let (edition, tzif) = rules.split_once(' ')?;
            *zone = Zone::new(name, edition, BASE64_STANDARD.decode(tzif).ok()?);
            *last = rules;
        }
        zone.clone()
    })
}
