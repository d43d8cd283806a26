//! The journal, as admins read it.

use std::ops::ControlFlow;

use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::members::find_past_or_present_member;
use super::narrator::Narrator;
use super::{ListCase, Rows, Sink, Who};
use crate::catalogue::Message;
use crate::club::time::LocalTime;
use crate::club::{EventId, TripId};
use crate::error::Result;
use crate::store::Tx;

#[derive(Clone, Default, Serialize, Deserialize, IntoParams)]
pub struct ReadLog {
    /// Only what was done to this trip and its bookings.
    #[param(value_type = Option<i64>)]
    pub trip: Option<TripId>,
    /// Only what the member with this ID did, or had done to them or their bookings.
    pub member: Option<String>,
}

#[derive(Serialize, Deserialize, ToSchema)]
pub struct LogEntry {
    /// Rises with each event.
    #[schema(value_type = i64)]
    pub id: EventId,
    #[schema(value_type = String, format = DateTime)]
    pub at: LocalTime,
    /// The ID of the member who did it. None for whoever owns the file, or the program itself.
    pub by: Option<String>,
    pub by_name: Option<String>,
    /// Such as `booking_made` or `member_promoted`. Later releases add kinds.
    pub kind: String,
    pub text: Message,
    pub trip: Option<TripId>,
}

/// Newest first.
impl ListCase for ReadLog {
    type Item = LogEntry;
    const WHO: Who = Who::Admin(msg!(only_admin_reads_log));
    const ROWS: Rows<Self> = Rows::ForMember(|request, tx, _, sink| read_log(request, tx, sink));
}

fn read_log(filter: &ReadLog, tx: &Tx, sink: Sink<LogEntry>) -> Result<()> {
    if let Some(id) = filter.trip {
        tx.requested_trip(id)?;
    }
    let member = filter.member.as_ref().map(|id| find_past_or_present_member(tx, id));
    let member = member.transpose()?.map(|member| member.id);
    let narrator = Narrator::new(tx);
    tx.each_journal_entry(filter.trip, member, &mut |entry| {
        if entry.event.is_only_a_notice() {
            return Ok(ControlFlow::Continue(()));
        }
        let actor = narrator.actor(&entry)?;
        sink(LogEntry {
            id: entry.id,
            at: tx.local(entry.at)?,
            by: actor.as_ref().map(|actor| actor.handle.clone()),
            by_name: actor.map(|actor| actor.name.clone()),
            text: narrator.log_line(&entry)?,
            kind: entry.kind,
            trip: entry.trip,
        })
    })
}
