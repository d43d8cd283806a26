//! From the journal's events to messages, with the names that the club has now.

mod deeds;
mod events;
mod matches;
mod notices;

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;
use std::sync::Arc;

pub use deeds::{NamedDeed, pick_up};
pub use events::retimed;

use crate::catalogue::Message;
use crate::club::member::Member;
use crate::club::vehicle::VehicleKind;
use crate::club::{MemberId, VehicleId};
use crate::error::Result;
use crate::journal::{BookingEvent, Entry, Event};
use crate::store::Tx;

/// It looks each member and vehicle up once, so one should serve a whole list.
pub struct Narrator<'a> {
    tx: &'a Tx<'a>,
    members: RefCell<HashMap<MemberId, Rc<Member>>>,
    vehicles: RefCell<HashMap<VehicleId, (VehicleKind, Arc<str>)>>,
}

impl<'a> Narrator<'a> {
    pub fn new(tx: &'a Tx<'a>) -> Self {
        Self { tx, members: RefCell::default(), vehicles: RefCell::default() }
    }

    pub fn actor(&self, entry: &Entry) -> Result<Option<Rc<Member>>> {
        entry.actor.map(|id| self.member(id)).transpose()
    }

    /// What the log says of the event.
    pub fn log_line(&self, entry: &Entry) -> Result<Message> {
        let summary = self.summary(entry)?;
        Ok(match entry.event {
            Event::Booking(BookingEvent { upgrade: true, .. }) => by_the_upgrade(summary),
            _ => summary,
        })
    }

    /// What a booking's history says beside the action.
    pub fn detail(&self, event: &BookingEvent) -> Result<Message> {
        let detail = self.name(event.deed.clone())?.detail(event.trip);
        Ok(if event.upgrade { msg!(detail_by_upgrade, detail) } else { detail })
    }

    fn member(&self, id: MemberId) -> Result<Rc<Member>> {
        cached(&self.members, id, || self.tx.member(id).map(Rc::new))
    }

    fn vehicle(&self, id: VehicleId) -> Result<(VehicleKind, Arc<str>)> {
        cached(&self.vehicles, id, || {
            self.tx.vehicle_name(id).map(|(kind, number)| (kind, number.into()))
        })
    }
}

fn with_reason(news: Message, reason: Option<String>) -> Message {
    match reason {
        Some(reason) => Message::sentences([news, msg!(reason_given, reason)]),
        None => news,
    }
}

fn by_the_upgrade(news: Message) -> Message {
    Message::sentences([news, msg!(upgrade_did_it)])
}

fn cached<K: Eq + std::hash::Hash, V: Clone>(
    cache: &RefCell<HashMap<K, V>>,
    key: K,
    look_up: impl FnOnce() -> Result<V>,
) -> Result<V> {
    if let Some(known) = cache.borrow().get(&key) {
        return Ok(known.clone());
    }
    let found = look_up()?;
    cache.borrow_mut().insert(key, found.clone());
    Ok(found)
}
