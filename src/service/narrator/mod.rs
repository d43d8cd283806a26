//! From the journal's events to messages, with the names that the club has now.

mod deeds;
mod events;

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;
use std::sync::Arc;

pub use deeds::NamedDeed;
pub use events::retimed;

use crate::catalogue::Message;
use crate::club::member::Member;
use crate::club::particulars::Particular;
use crate::club::vehicle::VehicleKind;
use crate::club::{MemberId, VehicleId};
use crate::error::{Result, quoted};
use crate::journal::{BookingEvent, Cause, Deed, Entry, Event};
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

    /// What someone who is told of the event reads.
    pub fn notice(&self, entry: &Entry) -> Result<Message> {
        let changed_by = |trip: Message| -> Result<Message> {
            Ok(match self.actor(entry)? {
                Some(actor) => msg!(notice_changed_by, trip, name = &actor.name),
                None => msg!(notice_changed_at_closing, trip),
            })
        };
        let news = match &entry.event {
            Event::TripEdited { trip, before, .. } => {
                msg!(notice_trip_edited, trip = before.title(*trip))
            }
            Event::TripRevised { changed, back, free_until, .. } => {
                let back = changed.contains(&Particular::Back).then(|| match back {
                    Some(back) => msg!(notice_return_changed, back),
                    None => msg!(notice_return_cleared),
                });
                Message::sentences(
                    back.into_iter()
                        .chain(free_until.map(|at| msg!(notice_free_until_changed, at))),
                )
            }
            Event::Booking(BookingEvent {
                deed: Deed::Cancelled { cause: Some(Cause::TripCancelled), .. },
                trip,
                ..
            }) => with_reason(self.summary(entry)?, self.tx.reason_given_before(*trip, entry.id)?),
            Event::CarOffered { trip, vehicle, .. } => {
                let number = quoted(&self.vehicle(*vehicle)?.1);
                Message::sentences([self.summary(entry)?, msg!(notice_accept_offer, trip, number)])
            }
            _ => self.summary(entry)?,
        };
        let ending = match &entry.event {
            Event::Booking(BookingEvent {
                trip, journey: Some(journey), upgrade: true, ..
            }) => {
                msg!(notice_changed_by_upgrade, trip = journey.title(*trip))
            }
            Event::Booking(BookingEvent { trip, journey: Some(journey), .. })
            | Event::TripEdited { trip, journey, .. }
            | Event::TripRevised { trip, journey, .. }
            | Event::NoticesCapped { trip, journey, .. } => changed_by(journey.title(*trip))?,
            Event::TripRetimed { .. } | Event::UpgradeRetimedTrip { .. } => {
                msg!(notice_check_calendar)
            }
            _ => return Ok(news),
        };
        Ok(Message::sentences([news, ending]))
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
