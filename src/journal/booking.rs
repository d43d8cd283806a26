//! What was done to a booking. Its passenger is named only in the booking itself.

use std::ops::Not;

use serde::{Deserialize, Serialize};

use super::Journey;
use crate::club::booking::{Action, Whereabouts};
use crate::club::seating::Place;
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
    #[serde(rename = "format_1_history")]
    Format1 { action: Action, detail: String },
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
