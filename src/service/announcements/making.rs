//! Making an announcement, which is a notice and a message for each whom it is for.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::views::AnnouncementDetails;
use crate::catalogue::Message;
use crate::club::announcement::{
    Announcement, AnnouncementKind, MOST_ANNOUNCEMENTS_A_DAY, SAME_ANNOUNCEMENT_WITHIN,
};
use crate::club::mail::MailKind;
use crate::club::member::Member;
use crate::club::names::{Field, long_text};
use crate::club::time::DAY;
use crate::club::trip::TripTask;
use crate::club::{MemberId, TripId};
use crate::error::{Error, Result};
use crate::journal::Event;
use crate::service::{Club, UseCase, Who, Work};
use crate::store::Tx;

#[derive(Default, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = NewAnnouncement)]
pub struct Announce {
    pub text: String,
    /// Tell only its passengers and its waiting list, which its organisers may.
    pub trip: Option<TripId>,
    /// Where you reached the club. It stands in for the setting `public-url`.
    pub reached_at: Option<String>,
}

#[derive(Serialize, Deserialize, ToSchema)]
pub struct Announced {
    #[serde(flatten)]
    pub announcement: AnnouncementDetails,
    /// You said the same to the same people a moment ago, so nobody is told again.
    pub repeated: bool,
}

impl UseCase for Announce {
    type Reply = Announced;
    const WHO: Who = Who::Member;

    fn work(&self) -> Work<Self> {
        Work::Write(announce)
    }
}

fn announce(request: &Announce, tx: &Tx, actor: &Member) -> Result<Announced> {
    let kind = match request.trip {
        Some(id) => {
            let trip = tx.requested_trip(id)?;
            trip.must_be_organised_by(actor, TripTask::Announce)?;
            AnnouncementKind::Passengers
        }
        None => {
            actor.must_be_admin(msg!(only_admin_tells_the_club)).map(|()| AnnouncementKind::Club)?
        }
    };
    let empty = || Error::invalid(msg!(announcement_is_empty)).hint(msg!(write_the_announcement));
    let text = long_text(Field::Announcement, &request.text)?.ok_or_else(empty)?;
    let lately = tx.announcements_by(actor.id, tx.now - DAY)?;
    let is_over_the_limit = !actor.admin && lately.len() >= MOST_ANNOUNCEMENTS_A_DAY;
    // Only the last one counts: "on", "off" and "on" again are three pieces of news.
    let last = lately.into_iter().filter(|it| it.trip == request.trip).max_by_key(|it| it.id);
    let same = last
        .filter(|it| it.text.as_ref() == Some(&text) && it.at > tx.now - SAME_ANNOUNCEMENT_WITHIN);
    let repeated = same.is_some();
    let made = match same {
        Some(same) => same,
        None if is_over_the_limit => {
            let too_many = msg!(too_many_announcements, most = MOST_ANNOUNCEMENTS_A_DAY);
            return Err(Error::over_limit(too_many).hint(msg!(ask_an_admin)));
        }
        None => make(tx, kind, actor.id, request.trip, Some(&text))?,
    };
    let announcement = AnnouncementDetails::of(tx, actor, &made, request.reached_at.as_deref())?;
    Ok(Announced { announcement, repeated })
}

fn make(
    tx: &Tx,
    kind: AnnouncementKind,
    by: MemberId,
    trip: Option<TripId>,
    text: Option<&str>,
) -> Result<Announcement> {
    let record = |announcement| tx.record(by, Event::Announced { announcement, trip });
    let made = tx.add_announcement((kind, by), trip, text, record)?;
    let (told, mail) = match (kind, trip) {
        (AnnouncementKind::Passengers, Some(trip)) => {
            (tx.passengers(trip, Some(by))?, MailKind::TripAnnouncement)
        }
        _ => (tx.everyone_but(by)?, MailKind::Announcement),
    };
    tx.tell(&told, made.event, made.event, mail).map(|()| made)
}

/// Gives what to say of it.
pub fn announce_new_trip(tx: &Tx, admin: &Member, trip: TripId) -> Result<Message> {
    let id = make(tx, AnnouncementKind::NewTrip, admin.id, Some(trip), None)?.id;
    if tx.trip(trip)?.particulars.opens.is_none_or(|opens| opens <= tx.now) {
        return Ok(msg!(new_trip_is_announced, id));
    }
    tx.await_opening(trip, admin.id).map(|()| msg!(new_trip_and_opening_announced, id))
}

impl Club {
    /// One that is cancelled, closed or gone by then is passed over.
    pub(in crate::service) fn announce_openings(&self) -> Result<()> {
        if self.read(|tx| tx.due_openings())?.is_empty() {
            return Ok(());
        }
        self.write(|tx| {
            for (id, by) in tx.due_openings()? {
                tx.end_opening(id)?;
                let trip = tx.trip(id)?;
                if !trip.cancelled && tx.now < trip.particulars.closes.unwrap_or(trip.departs) {
                    make(tx, AnnouncementKind::Opening, by, Some(id), None)?;
                }
            }
            Ok(())
        })
    }
}
