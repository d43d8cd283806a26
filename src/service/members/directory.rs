//! The phones by which one member may ring those whom news has not reached.

use std::collections::HashSet;

use super::views::Viewer;
use crate::club::member::Member;
use crate::club::{MemberId, TripId};
use crate::error::Result;
use crate::store::Tx;

pub struct Directory {
    viewer: Viewer,
    /// Those whom the viewer sees as an organiser, as at the trip's door.
    of_the_trip: HashSet<MemberId>,
}

impl Directory {
    pub fn for_viewer(tx: &Tx, caller: &Member, trip: Option<TripId>) -> Result<Self> {
        let of_the_trip = match trip {
            Some(id) if tx.trip(id)?.shows_phones_to(caller) => tx.riders(id)?,
            _ => Vec::new(),
        };
        Ok(Self {
            viewer: Viewer::new(tx, caller)?,
            of_the_trip: of_the_trip.into_iter().collect(),
        })
    }

    /// Theirs, or else a guardian's.
    pub fn phone(&self, tx: &Tx, member: MemberId) -> Result<Option<String>> {
        let guardians = tx.guardians_of(member)?.into_iter().map(|guardian| guardian.id);
        for id in [member].into_iter().chain(guardians) {
            if (self.viewer.sees_details_of(id) || self.of_the_trip.contains(&id))
                && let Some(phone) = tx.details(id)?.phone
            {
                return Ok(Some(phone));
            }
        }
        Ok(None)
    }
}
