//! The phones of a trip's passengers that one member may see.

use std::collections::HashMap;

use crate::club::MemberId;
use crate::club::booking::Booking;
use crate::club::member::Member;
use crate::club::trip::Trip;
use crate::error::Result;
use crate::service::members::Viewer;
use crate::store::Tx;

pub(super) struct Phones {
    of_passengers: HashMap<MemberId, String>,
    viewer: Viewer,
}

impl Phones {
    pub fn for_viewer(tx: &Tx, caller: &Member, trip: &Trip) -> Result<Self> {
        let (viewer, sees_all) = (Viewer::new(tx, caller)?, trip.shows_phones_to(caller));
        let mut all = tx.phones_on(trip.id)?;
        all.retain(|(member, _)| sees_all || viewer.sees_details_of(*member));
        Ok(Self { of_passengers: all.into_iter().collect(), viewer })
    }

    pub fn of(&self, booking: &Booking) -> Option<String> {
        self.of_passengers.get(&booking.member?).cloned()
    }

    /// Whom to ring about a passenger: them, or else a guardian, or for a guest whoever booked.
    pub fn nearest_to(&self, tx: &Tx, booking: &Booking) -> Result<Option<(MemberId, String)>> {
        let first = booking.member.unwrap_or(booking.booked_by);
        for member in [first].into_iter().chain(booking.guardians.iter().copied()) {
            let phone = match self.of_passengers.get(&member) {
                None if self.viewer.sees_details_of(member) => tx.details(member)?.phone,
                known => known.cloned(),
            };
            if let Some(phone) = phone {
                return Ok(Some((member, phone)));
            }
        }
        Ok(None)
    }
}
