use serde::{Deserialize, Serialize};

use crate::catalogue::Message;
use crate::club::TripId;
use crate::club::time::LocalTime;
use crate::club::trip::{Trip, title};

/// When and where a trip went, at the time of an event.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Journey {
    pub at: Option<LocalTime>,
    pub from: Option<String>,
    pub to: Option<String>,
    #[serde(default, rename = "title", skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
}

impl Journey {
    /// `at` is the trip's time on the club's clocks.
    pub fn new(trip: &Trip, at: Option<LocalTime>) -> Self {
        Self {
            at,
            from: trip.from.clone(),
            to: trip.to.clone(),
            name: trip.particulars.title.clone(),
        }
    }

    pub fn title(&self, trip: TripId) -> Message {
        title(trip, self.at, [&self.name, &self.from, &self.to])
    }

    /// What members call it: `Tivoli`.
    pub fn short_name(&self, id: TripId) -> Message {
        let name = self.name.as_ref().or(self.to.as_ref());
        name.map_or_else(|| msg!(trip_called_by_id, id), Message::verbatim)
    }

    /// Whether a clock shows the same for both, whatever their offsets.
    pub fn shows_the_time_of(&self, other: LocalTime) -> bool {
        self.at.is_some_and(|at| at.naive_local() == other.naive_local())
    }
}
