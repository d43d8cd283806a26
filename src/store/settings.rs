use super::{Tx, errors};
use crate::club::time::{self, LocalTime, Timestamp};
use crate::error::Result;
use crate::zones::{Zone, read_zone};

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

    pub fn zone(&self) -> Result<&Zone> {
        if let Some(zone) = self.zone.get() {
            return Ok(zone);
        }
        let zone = self.setting("time-zone")?.and_then(|name| read_zone(&name).ok());
        let zone =
            zone.ok_or_else(|| errors::damaged("its time-zone setting names no time zone"))?;
        Ok(self.zone.get_or_init(|| zone))
    }

    /// The time on the club's clocks.
    pub fn local(&self, time: Timestamp) -> Result<LocalTime> {
        Ok(time::local(time, self.zone()?))
    }
}
