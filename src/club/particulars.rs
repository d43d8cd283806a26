//! What a trip says beyond its time and route, and the rules for booking on it.

use serde::{Deserialize, Serialize};

use super::fares::Fares;
use super::stop::{Stop, is_same_place};
use super::time::{DAY, Timestamp, local};
use crate::catalogue::Arg;
use crate::error::{Error, Result, quoted};
use crate::zones::Zone;

pub const MOST_DAYS_AWAY: i64 = 100;
pub const HIGHEST_SEAT_LIMIT: u32 = 1000;
const MINUTE: i64 = 60;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Particulars {
    pub title: Option<String>,
    pub about: Option<String>,
    /// Earliest first.
    pub stops: Vec<Stop>,
    pub back: Option<Timestamp>,
    pub opens: Option<Timestamp>,
    pub closes: Option<Timestamp>,
    pub most_seats: Option<u32>,
    pub guests_from: Option<Timestamp>,
    pub hold_for_queue: bool,
    /// `Trip::fares` says whether they are in force.
    pub fares: Fares,
    pub free_until: Option<Timestamp>,
}

/// The name of one of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Particular {
    Title,
    About,
    Stops,
    Back,
    Opens,
    Closes,
    MostSeats,
    GuestsFrom,
    HoldForQueue,
    Fares,
    FreeUntil,
}

impl Particulars {
    pub fn stop_named(&self, name: &str) -> Option<&Stop> {
        self.stops.iter().find(|stop| is_same_place(&stop.name, name))
    }

    pub fn differences(&self, other: &Self) -> Vec<Particular> {
        let all = [
            (Particular::Title, self.title != other.title),
            (Particular::About, self.about != other.about),
            (Particular::Stops, self.stops != other.stops),
            (Particular::Back, self.back != other.back),
            (Particular::Opens, self.opens != other.opens),
            (Particular::Closes, self.closes != other.closes),
            (Particular::MostSeats, self.most_seats != other.most_seats),
            (Particular::GuestsFrom, self.guests_from != other.guests_from),
            (Particular::HoldForQueue, self.hold_for_queue != other.hold_for_queue),
            (Particular::Fares, self.fares != other.fares),
            (Particular::FreeUntil, self.free_until != other.free_until),
        ];
        all.into_iter().filter_map(|(particular, differs)| differs.then_some(particular)).collect()
    }

    /// With every time moved, for a trip that now leaves at `departs`. A clock change can squeeze
    /// two times past each other, so they are then kept in order.
    #[must_use]
    pub fn moved(&self, departs: Timestamp, moved: impl Fn(Timestamp) -> Timestamp) -> Self {
        let (mut stops, mut latest) = (self.stops.clone(), departs + MINUTE);
        for stop in &mut stops {
            latest = moved(stop.at).max(latest);
            stop.at = latest;
        }
        let earliest_return = stops.last().map_or(departs, |stop| stop.at) + MINUTE;
        let latest_return = (departs + MOST_DAYS_AWAY * DAY).max(earliest_return);
        let closes = self.closes.map(|time| moved(time).min(departs));
        Self {
            stops,
            back: self.back.map(|time| moved(time).clamp(earliest_return, latest_return)),
            opens: self.opens.map(|time| moved(time).min(closes.unwrap_or(departs) - MINUTE)),
            closes,
            guests_from: self.guests_from.map(|time| moved(time).min(departs)),
            free_until: self.free_until.map(|time| moved(time).min(departs)),
            ..self.clone()
        }
    }

    /// `departs` is `None` for an undated trip, and `from` is where it leaves from.
    pub fn must_fit(
        &self,
        departs: Option<Timestamp>,
        from: Option<&str>,
        zone: &Zone,
    ) -> Result<()> {
        self.must_name_each_stop_once(from)?;
        let shown = |time| local(time, zone);
        if let Some((opens, closes)) = self.opens.zip(self.closes).filter(|(a, b)| b <= a) {
            let fault = msg!(closes_before_opening, opens = shown(opens), closes = shown(closes));
            return Err(Error::invalid(fault).hint(msg!(close_after_opening)));
        }
        let Some(departs) = departs else {
            // Its bookings may pass to another trip, which their money could not follow.
            if self.fares.are_set() || self.free_until.is_some() {
                return Err(
                    Error::invalid(msg!(undated_has_no_fares)).hint(msg!(give_the_trip_a_time))
                );
            }
            if self.stops.is_empty() && self.back.is_none() {
                return Ok(());
            }
            return Err(needs_a_departure());
        };
        let rules = [
            (Particular::Opens, self.opens.filter(|time| *time >= departs)),
            (Particular::Closes, self.closes.filter(|time| *time > departs)),
            (Particular::GuestsFrom, self.guests_from.filter(|time| *time > departs)),
            (Particular::FreeUntil, self.free_until.filter(|time| *time > departs)),
        ];
        if let Some((rule, Some(at))) = rules.into_iter().find(|(_, late)| late.is_some()) {
            let (rule, at, departs) = (Arg::variant(rule), shown(at), shown(departs));
            return Err(Error::invalid(msg!(rule_after_departure, rule, at, departs))
                .hint(msg!(choose_a_time_before_departure)));
        }
        self.must_follow(departs, zone)
    }

    fn must_name_each_stop_once(&self, from: Option<&str>) -> Result<()> {
        for (index, stop) in self.stops.iter().enumerate() {
            let mut earlier =
                from.into_iter().chain(self.stops[..index].iter().map(|it| &*it.name));
            if earlier.any(|name| is_same_place(name, &stop.name)) {
                return Err(Error::invalid(msg!(stop_named_twice, name = quoted(&stop.name)))
                    .hint(msg!(stop_name_each_once)));
            }
        }
        Ok(())
    }

    fn must_follow(&self, departs: Timestamp, zone: &Zone) -> Result<()> {
        let shown = |time| local(time, zone);
        let (first, last) = (self.stops.first(), self.stops.last());
        let fault = match (first, last, self.back) {
            (Some(Stop { at, name }), ..) if *at <= departs => {
                msg!(stop_before_departure, name, at = shown(*at), departs = shown(departs))
            }
            (.., Some(back)) if back <= departs => {
                msg!(back_before_departure, back = shown(back), departs = shown(departs))
            }
            (_, Some(Stop { at, name }), Some(back)) if back <= *at => {
                msg!(stop_after_return, name, at = shown(*at), back = shown(back))
            }
            _ if self.back.or(last.map(|stop| stop.at)) > Some(departs + MOST_DAYS_AWAY * DAY) => {
                return Err(Error::over_limit(msg!(trip_too_long, most = MOST_DAYS_AWAY))
                    .hint(msg!(trip_times_in_order)));
            }
            _ => return Ok(()),
        };
        Err(Error::invalid(fault).hint(msg!(trip_times_in_order)))
    }
}

pub fn needs_a_departure() -> Error {
    Error::invalid(msg!(undated_has_no_stops)).hint(msg!(give_the_trip_a_time))
}
