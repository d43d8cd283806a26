//! What was done to a booking. Its passenger is named only in the booking itself.

use std::ops::Not;

use serde::{Deserialize, Serialize};

use super::Journey;
use crate::club::booking::{Action, Whereabouts};
use crate::club::door::{Leg, Presence};
use crate::club::seat::Place;
use crate::club::time::LocalTime;
use crate::club::{BookingId, MemberId, TripId};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct BookingEvent {
    #[serde(flatten)]
    pub deed: Deed,
    pub booking: BookingId,
    pub trip: TripId,
    /// Kept only if someone gets a notice of it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub journey: Option<Journey>,
    /// The upgrade from format 1 did it, in the first admin's name.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub upgrade: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind")]
pub enum Deed {
    #[serde(rename = "booking_made")]
    Booked { seat: Place },
    #[serde(rename = "booking_queued")]
    Queued { place: u32 },
    /// With `split`, its party is in more than one vehicle.
    #[serde(rename = "booking_seated")]
    Seated { seat: Place, split: bool },
    #[serde(rename = "booking_moved")]
    Moved { from: Whereabouts, seat: Place },
    #[serde(rename = "booking_unseated")]
    Unseated { from: Whereabouts, place: u32 },
    /// It waits for another seat, as its vehicle was removed.
    #[serde(rename = "booking_stranded")]
    Stranded { from: Place },
    #[serde(rename = "booking_transferred")]
    Transferred { from: TripId },
    #[serde(rename = "booking_cancelled")]
    Cancelled { from: Whereabouts, cause: Option<Cause> },
    /// Its trip was reopened.
    #[serde(rename = "booking_restored")]
    Restored { to: Whereabouts },
    /// `stop` is `None` for a departure that names no place. `removed` is the one that it lost.
    #[serde(rename = "booking_stop_changed")]
    StopChanged { stop: Option<String>, at: Option<LocalTime>, removed: Option<String> },
    /// The note itself is kept only in the booking, where it can be erased.
    #[serde(rename = "booking_noted")]
    Noted,
    #[serde(rename = "booking_checked")]
    Checked { leg: Leg, present: Presence },
    #[serde(rename = "format_1_history")]
    Format1 { action: Action, detail: String },
}

impl Deed {
    pub fn action(&self) -> Action {
        match self {
            Self::Booked { .. } => Action::Booked,
            Self::Queued { .. } => Action::Queued,
            Self::Seated { .. } => Action::Seated,
            Self::Moved { .. } => Action::Moved,
            Self::Unseated { .. } | Self::Stranded { .. } => Action::Unseated,
            Self::Transferred { .. } => Action::Transferred,
            Self::Cancelled { .. } => Action::Cancelled,
            Self::Restored { .. } => Action::Restored,
            Self::StopChanged { .. } | Self::Noted => Action::Amended,
            Self::Checked { .. } => Action::Checked,
            Self::Format1 { action, .. } => *action,
        }
    }

    /// What the booking gave up, if the deed says.
    pub fn before(&self) -> Option<Whereabouts> {
        match *self {
            Self::Moved { from, .. }
            | Self::Unseated { from, .. }
            | Self::Cancelled { from, .. } => Some(from),
            Self::Stranded { from } => Some(Whereabouts::Seat(from)),
            _ => None,
        }
    }

    /// What the booking got, if the deed says.
    pub fn after(&self) -> Option<Whereabouts> {
        match *self {
            Self::Booked { seat } | Self::Seated { seat, .. } | Self::Moved { seat, .. } => {
                Some(Whereabouts::Seat(seat))
            }
            Self::Queued { place } | Self::Unseated { place, .. } => {
                Some(Whereabouts::InLine(Some(place)))
            }
            Self::Restored { to } => Some(to),
            _ => None,
        }
    }
}

/// Why a booking was cancelled, if not simply on request.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Cause {
    Replaced,
    TripCancelled,
    NoVehicleLeft,
    MemberLeft(MemberId),
}
