//! The demo's trips leave: who came, and who paid.

use std::collections::VecDeque;

use rand::random_ratio;

use super::{ADMIN, Stage};
use crate::club::TripId;
use crate::club::booking::BookingStatus;
use crate::club::time::Timestamp;
use crate::error::Result;
use crate::service::cash::{Balance, RecordCash};
use crate::service::rides::{DoorAct, SendFromTheDoor, ShowDoor};

/// Trips with their departures, the soonest first.
pub(super) type Leaving = VecDeque<(Timestamp, TripId)>;

impl Stage<'_> {
    /// Of the trips whose time has come. Nearly everyone turns up, and everyone pays.
    pub(super) fn see_off(&self, leaving: &mut Leaving) -> Result<()> {
        let now = self.club.clock.now();
        while let Some((_, trip)) = leaving.pop_front_if(|(departs, _)| *departs <= now) {
            let door = self.member(ADMIN).call(ShowDoor { trip })?;
            let seated = door.passengers.iter().filter(|it| it.status == BookingStatus::Booked);
            let ticks = seated.map(|line| DoorAct {
                key: format!("demo-{}", line.booking),
                trip,
                booking: line.booking,
                leg: None,
                present: Some(!random_ratio(1, 20)),
                seen: None,
                cash: None,
                undoes: None,
            });
            self.member(ADMIN).call(SendFromTheDoor { acts: ticks.collect() })?;
            let mut owing = door.balances.into_iter().filter(|balance| !balance.owes.is_zero());
            owing.try_for_each(|balance| self.take_fare(trip, balance))?;
        }
        Ok(())
    }

    pub(super) fn take_fare(&self, trip: TripId, balance: Balance) -> Result<()> {
        let (member, amount) = (balance.member, balance.owes.as_str().to_owned());
        let payment = RecordCash { member, amount, trip: Some(trip), ..RecordCash::default() };
        self.member(ADMIN).call(payment).map(drop)
    }
}
