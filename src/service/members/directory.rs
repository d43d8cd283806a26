//! Whom one member may be shown, and ring, when news has not got through.

use std::collections::HashSet;

use super::views::Viewer;
use crate::catalogue::Message;
use crate::club::member::Member;
use crate::club::{MemberId, TripId};
use crate::error::Result;
use crate::store::Tx;

pub struct Directory {
    viewer: Viewer,
    /// Those who ever had a place on the trip that the viewer organises.
    riders: HashSet<MemberId>,
    /// Its other known people: whoever booked, and its organisers and drivers.
    others: HashSet<MemberId>,
    shows_phones: bool,
}

pub struct Contact {
    pub id: String,
    pub name: String,
    /// Theirs, or else a guardian's.
    pub phone: Option<String>,
    /// They stand in for a guardian of theirs, whom the viewer may not know.
    stands_in: bool,
}

impl Contact {
    pub fn with(&self, outcome: Message) -> Message {
        if self.stands_in { msg!(outcome_for_a_guardian, outcome) } else { outcome }
    }
}

impl Directory {
    pub fn for_viewer(tx: &Tx, caller: &Member, trip: Option<TripId>) -> Result<Self> {
        let (riders, others) = Default::default();
        let mut directory =
            Self { viewer: Viewer::new(tx, caller)?, riders, others, shows_phones: false };
        if let Some(trip) = trip.filter(|_| !caller.admin).map(|id| tx.trip(id)).transpose()? {
            for (rider, booker) in tx.riders_and_bookers(trip.id)? {
                directory.riders.extend(rider);
                directory.others.insert(booker);
            }
            directory
                .others
                .extend(trip.organisers.iter().chain(trip.vehicles.iter().map(|it| &it.owner)));
            directory.shows_phones = trip.shows_phones_to(caller);
        }
        Ok(directory)
    }

    /// Anyone can add a trip and book anyone on it, so that must not give a guardian away.
    pub fn contact(&self, tx: &Tx, id: MemberId) -> Result<Option<Contact>> {
        let is_known = self.viewer.sees_details_of(id)
            || self.riders.contains(&id)
            || self.others.contains(&id);
        let shown = match (is_known, self.shows_phones) {
            (true, _) => Some(tx.member(id)?),
            (false, true) => {
                tx.dependants_of(id)?.into_iter().find(|it| self.riders.contains(&it.id))
            }
            (false, false) => None,
        };
        let contact = |Member { id: shown, handle, name, .. }| {
            Ok(Contact { id: handle, name, phone: self.phone(tx, shown)?, stands_in: !is_known })
        };
        shown.map(contact).transpose()
    }

    fn phone(&self, tx: &Tx, member: MemberId) -> Result<Option<String>> {
        let guardians = tx.guardians_of(member)?.into_iter().map(|guardian| guardian.id);
        for id in [member].into_iter().chain(guardians) {
            if (self.viewer.sees_details_of(id) || (self.shows_phones && self.riders.contains(&id)))
                && let Some(phone) = tx.details(id)?.phone
            {
                return Ok(Some(phone));
            }
        }
        Ok(None)
    }
}
