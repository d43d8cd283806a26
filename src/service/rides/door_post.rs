//! What a phone did at the door, which may arrive late, and more than once.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::checking_in::find_to_tick;
use super::desk::Desk;
use crate::catalogue::Message;
use crate::club::booking::{Booking, BookingStatus};
use crate::club::door::{Leg, merged};
use crate::club::member::Member;
use crate::club::money::Amount;
use crate::club::trip::Trip;
use crate::club::{BookingId, EntryId, TripId};
use crate::error::{Error, Result};
use crate::service::cash::{RecordCash, ReverseEntry, owed_on, record_cash, reverse};
use crate::service::{UseCase, Who, Work};
use crate::store::Tx;

const MOST_ACTS: usize = 200;
const LONGEST_KEY: usize = 64;

/// Each act stands or falls by itself, in their order.
#[derive(Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = DoorActs)]
pub struct SendFromTheDoor {
    pub acts: Vec<DoorAct>,
}

/// With `cash` or `undoes` it is about money, and else it is a tick.
#[derive(Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct DoorAct {
    /// Random, and up to 64 bytes. What the caller has had saved under it is never done again.
    pub key: String,
    pub trip: TripId,
    pub booking: BookingId,
    pub leg: Option<Leg>,
    /// `false` is absent, and `null` takes the tick back.
    pub present: Option<bool>,
    /// What the phone showed before. Only `present: true` overrules a tick that it had not seen.
    pub seen: Option<bool>,
    /// What was taken from the booking's payer.
    pub cash: Option<String>,
    /// The key of cash that was recorded by mistake.
    pub undoes: Option<String>,
}

#[derive(Serialize, Deserialize, ToSchema)]
pub struct DoorOutcome {
    pub key: String,
    /// Now or before.
    pub saved: bool,
    /// Why it is not, or what its sender should know although it is.
    pub problem: Option<Message>,
    /// The booking's counts afterwards.
    pub boarded: Option<bool>,
    pub returned: Option<bool>,
    /// After an act about money: what the payer owes for the trip.
    pub owes: Option<Amount>,
}

impl UseCase for SendFromTheDoor {
    type Reply = Vec<DoorOutcome>;
    const WHO: Who = Who::Member;

    fn work(&self) -> Work<Self> {
        Work::Write(|request, tx, actor| {
            if request.acts.len() > MOST_ACTS {
                return Err(Error::over_limit(msg!(too_many_acts, most = MOST_ACTS))
                    .hint(msg!(send_them_in_parts)));
            }
            request.acts.iter().map(|act| act.outcome(tx, actor)).collect()
        })
    }
}

impl DoorAct {
    /// A refusal comes before any write, so the other acts can go on.
    fn outcome(&self, tx: &Tx, actor: &Member) -> Result<DoorOutcome> {
        let attempt = self.save(tx, actor);
        let (key, saved) = (self.key.clone(), tx.sent_before(actor.id, &self.key)?.is_some());
        let blank =
            DoorOutcome { key, saved, problem: None, boarded: None, returned: None, owes: None };
        match attempt {
            Ok((trip, booking)) => self.told(tx, actor, &trip, booking, blank),
            Err(refusal) if refusal.is_about_input() => {
                Ok(DoorOutcome { problem: (!saved).then_some(refusal.message), ..blank })
            }
            Err(failure) => Err(failure),
        }
    }

    fn is_about_money(&self) -> bool {
        self.cash.is_some() || self.undoes.is_some()
    }

    fn save(&self, tx: &Tx, actor: &Member) -> Result<(Trip, Booking)> {
        if !(1..=LONGEST_KEY).contains(&self.key.len()) {
            return Err(Error::invalid(msg!(door_key_impossible, most = LONGEST_KEY)));
        }
        let (trip, booking) = find_to_tick(tx, actor, self.booking)?;
        // After a restore, its ID may be another booking's.
        if trip.id != self.trip {
            return Err(Error::not_found(msg!(
                booking_on_another_trip,
                id = booking.id,
                trip = trip.id
            )));
        }
        if tx.sent_before(actor.id, &self.key)?.is_none() {
            let entry = self.carry_out(tx, actor, &trip, booking)?;
            tx.keep_door_key(actor.id, &self.key, entry)?;
        }
        Ok((trip, tx.booking(self.booking)?))
    }

    fn carry_out(
        &self,
        tx: &Tx,
        actor: &Member,
        trip: &Trip,
        booking: Booking,
    ) -> Result<Option<EntryId>> {
        let receipt = match (&self.undoes, &self.cash) {
            (Some(key), _) => match tx.sent_before(actor.id, key)?.flatten() {
                Some(id) => reverse(&ReverseEntry { id, note: None }, tx, actor)?,
                None => return Ok(None),
            },
            (None, Some(amount)) => {
                let payer = booking.fare.map_or(booking.booked_by, |fare| fare.payer);
                let (member, amount, trip) =
                    (tx.member(payer)?.handle, amount.clone(), Some(trip.id));
                record_cash(
                    &RecordCash { member, amount, trip, ..RecordCash::default() },
                    tx,
                    actor,
                )?
            }
            (None, None) => {
                let leg = self.leg.unwrap_or_default();
                let present = merged(booking.presence(leg), self.seen, self.present);
                return Desk::new(tx, actor).tick(trip, booking, leg, present).map(|()| None);
            }
        };
        Ok(Some(receipt.entry.id))
    }

    fn told(
        &self,
        tx: &Tx,
        actor: &Member,
        trip: &Trip,
        booking: Booking,
        blank: DoorOutcome,
    ) -> Result<DoorOutcome> {
        let mut outcome =
            DoorOutcome { boarded: booking.boarded, returned: booking.returned, ..blank };
        let (passenger, standing) =
            (&booking.passenger, booking.presence(self.leg.unwrap_or_default()));
        if self.is_about_money() {
            if let Some(fare) = booking.fare.filter(|_| trip.lets_take_cash(actor)) {
                outcome.owes = Some(tx.currency()?.amount(owed_on(tx, Some(trip.id), fare.payer)?));
            }
        } else if booking.status != BookingStatus::Booked && self.present == Some(true) {
            outcome.problem = Some(msg!(ticked_without_a_seat, passenger));
        } else if standing == Some(true) && self.present == Some(false) {
            outcome.problem = Some(msg!(ticked_at_another_door, passenger));
        }
        Ok(outcome)
    }
}
