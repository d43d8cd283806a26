//! What is said of a deed: the same in a reply, a notice and the log.

use std::sync::Arc;

use super::Narrator;
use crate::catalogue::{Arg, Message};
use crate::club::TripId;
use crate::club::booking::Whereabouts;
use crate::club::door::{Leg, Presence};
use crate::club::time::LocalTime;
use crate::error::Result;
use crate::journal::{Cause, Deed};

/// A deed with the names of what it refers to. It is far smaller than its messages, which matters
/// in a reply that holds one for each seat of a trip.
pub struct NamedDeed {
    deed: Deed,
    old_vehicle: Option<Arc<str>>,
    new_vehicle: Option<Arc<str>>,
    leaver: Option<Box<str>>,
}

impl Narrator<'_> {
    pub fn name(&self, deed: Deed) -> Result<NamedDeed> {
        let number = |whereabouts| match whereabouts {
            Some(Whereabouts::Seat(place)) => {
                self.vehicle(place.vehicle).map(|(_, number)| Some(number))
            }
            _ => Ok(None),
        };
        let leaver = match deed {
            Deed::Cancelled { cause: Some(Cause::MemberLeft(member)), .. } => {
                Some(self.member(member)?.name.as_str().into())
            }
            _ => None,
        };
        Ok(NamedDeed {
            old_vehicle: number(deed.before())?,
            new_vehicle: number(deed.after())?,
            leaver,
            deed,
        })
    }
}

impl NamedDeed {
    pub fn news(&self, passenger: &str, trip: TripId) -> Message {
        match &self.deed {
            Deed::Booked { .. } | Deed::Queued { .. } => {
                msg!(deed_given, passenger, to = self.after())
            }
            Deed::Seated { split, .. } => {
                let seated = msg!(deed_seated, passenger, to = self.after());
                if *split { Message::sentences([seated, msg!(deed_party_split)]) } else { seated }
            }
            Deed::Moved { .. } => {
                msg!(deed_moved, passenger, from = self.before(), to = self.after())
            }
            Deed::Unseated { .. } => {
                msg!(deed_unseated, passenger, from = self.before(), to = self.after())
            }
            Deed::Stranded { .. } => {
                msg!(
                    deed_stranded,
                    passenger,
                    from = self.before(),
                    vehicle = text(&self.old_vehicle)
                )
            }
            Deed::Transferred { from } => msg!(deed_transferred, passenger, undated = from, trip),
            Deed::Cancelled { cause: None, .. } => {
                msg!(deed_cancelled, passenger, from = self.before())
            }
            Deed::Cancelled { cause: Some(cause), .. } => {
                let (cause, leaver) = (selector(*cause), text(&self.leaver));
                msg!(deed_cancelled_because, passenger, from = self.before(), cause, leaver)
            }
            Deed::Restored { .. } => msg!(deed_restored, passenger, to = self.after()),
            Deed::StopChanged { stop, at, removed } => {
                let news = msg!(deed_stop_changed, passenger, pick_up = pick_up(stop, *at));
                let cause = removed.as_ref().map(|name| msg!(deed_stop_removed, name));
                Message::sentences(cause.into_iter().chain([news]))
            }
            Deed::Noted => msg!(deed_noted, passenger),
            Deed::Checked { leg, present } => {
                msg!(deed_checked, passenger, count = counted(*leg, *present))
            }
            Deed::Format1 { action, detail } => {
                msg!(deed_of_format_1, passenger, action = Arg::variant(action), detail)
            }
        }
    }

    pub(super) fn detail(&self, trip: TripId) -> Message {
        match &self.deed {
            Deed::Booked { .. }
            | Deed::Queued { .. }
            | Deed::Seated { .. }
            | Deed::Restored { .. } => self.after(),
            Deed::StopChanged { stop, at, .. } => msg!(detail_stop, pick_up = pick_up(stop, *at)),
            Deed::Noted => msg!(detail_note),
            Deed::Checked { leg, present } => counted(*leg, *present),
            Deed::Moved { .. } => msg!(detail_moved, from = self.before(), to = self.after()),
            Deed::Unseated { .. } => msg!(detail_unseated, from = self.before()),
            Deed::Stranded { .. } => {
                msg!(detail_stranded, from = self.before(), vehicle = text(&self.old_vehicle))
            }
            Deed::Transferred { from } => msg!(detail_transferred, undated = from, trip),
            Deed::Cancelled { cause: None, .. } => self.before(),
            Deed::Cancelled { cause: Some(cause), .. } => {
                let (cause, leaver) = (selector(*cause), text(&self.leaver));
                msg!(detail_cancelled_because, from = self.before(), cause, leaver)
            }
            Deed::Format1 { detail, .. } => Message::verbatim(detail),
        }
    }

    pub(super) fn before(&self) -> Message {
        self.deed.before().unwrap_or(Whereabouts::InLine(None)).title(text(&self.old_vehicle))
    }

    fn after(&self) -> Message {
        self.deed.after().unwrap_or(Whereabouts::InLine(None)).title(text(&self.new_vehicle))
    }
}

/// `on board`, or `not back for the journey home`.
fn counted(leg: Leg, presence: Presence) -> Message {
    let leg = Arg::variant(leg);
    match presence {
        Some(true) => msg!(counted_present, leg),
        Some(false) => msg!(counted_absent, leg),
        None => msg!(counted_not_yet, leg),
    }
}

pub fn pick_up(stop: &Option<String>, at: Option<LocalTime>) -> Message {
    match (stop, at) {
        (Some(stop), Some(at)) => msg!(pick_up_at_a_stop, stop, at),
        (None, Some(at)) => msg!(pick_up_at_the_departure, at),
        (_, None) => msg!(pick_up_undated),
    }
}

fn text(name: &Option<impl AsRef<str>>) -> &str {
    name.as_ref().map_or("", AsRef::as_ref)
}

fn selector(cause: Cause) -> Arg {
    match cause {
        Cause::MemberLeft(_) => "MemberLeft".into(),
        plain => Arg::variant(plain),
    }
}
