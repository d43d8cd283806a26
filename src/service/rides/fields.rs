//! Fields that several requests have.

use serde::{Deserialize, Deserializer, Serialize};
use utoipa::ToSchema;

use crate::club::BookingId;
use crate::club::booking::Booking;

/// The passenger in a seat that is taken, whom a request may replace or move.
#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Option<Replacing>", into = "Replacing")]
pub enum Holder {
    #[default]
    Nobody,
    Anyone,
    /// The one that a question named, and not whoever has taken the seat since.
    Booking(BookingId),
}

impl Holder {
    pub fn anyone_if(is_asked: bool) -> Self {
        if is_asked { Self::Anyone } else { Self::Nobody }
    }

    pub(super) fn is(self, holder: &Booking) -> bool {
        [Self::Anyone, Self::Booking(holder.id)].contains(&self)
    }
}

/// Whoever holds the seat (`true`), or only the booking with this ID.
#[derive(Serialize, Deserialize, ToSchema)]
#[serde(untagged, expecting = "TruthOrBooking")]
pub(super) enum Replacing {
    Anyone(bool),
    Booking(BookingId),
}

impl From<Option<Replacing>> for Holder {
    fn from(replacing: Option<Replacing>) -> Self {
        match replacing {
            None => Self::Nobody,
            Some(Replacing::Anyone(is_asked)) => Self::anyone_if(is_asked),
            Some(Replacing::Booking(id)) => Self::Booking(id),
        }
    }
}

impl From<Holder> for Replacing {
    fn from(holder: Holder) -> Self {
        match holder {
            Holder::Booking(id) => Self::Booking(id),
            _ => Self::Anyone(holder == Holder::Anyone),
        }
    }
}

/// A client may send `null` for any field that it may leave out.
pub(super) fn null_as_default<'de, D: Deserializer<'de>, T: Deserialize<'de> + Default>(
    deserializer: D,
) -> Result<T, D::Error> {
    Option::deserialize(deserializer).map(Option::unwrap_or_default)
}
