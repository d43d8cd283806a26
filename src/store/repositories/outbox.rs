//! The messages that wait to be mailed, and what became of the others.

use rusqlite::params;

use crate::club::mail::{HOUR, KEPT_FOR, Mail, MailKind, MailStatus};
use crate::club::names::folded;
use crate::club::time::{DAY, Timestamp};
use crate::club::trip::Trip;
use crate::club::{EventId, MailId, MemberId, TripId};
use crate::error::Result;
use crate::store::{Row, Sink, Tx};

#[derive(Clone, Copy)]
pub enum MailOf {
    TheClub,
    Trip(TripId),
    Change(EventId),
    Member(MemberId),
}

/// In the last hour: in all, caused by whoever caused one message, and those to its member.
pub struct SentLately {
    pub in_all: u32,
    pub caused: u32,
    pub caused_to_one: u32,
}

fn mail(row: &Row) -> Result<Mail> {
    Ok(Mail {
        id: row.get("id")?,
        key: row.get("key")?,
        kind: row.get("kind")?,
        member: row.get("member")?,
        change: row.get("change")?,
        events: serde_json::from_str(&row.get::<_, String>("events")?).unwrap_or_default(),
        trip: row.get("trip")?,
        departs: row.get("departs")?,
        caused_by: row.get("caused_by")?,
        at: row.get("at")?,
        status: row.get("status")?,
        address: row.get("address")?,
        attempts: row.get("attempts")?,
        due: row.get("due")?,
        sent_at: row.get("sent_at")?,
        error: row.get("error")?,
    })
}

impl Tx<'_> {
    /// As it was when this transaction first asked.
    pub fn sends_mail(&self) -> Result<bool> {
        if let Some(known) = self.sends_mail.get() {
            return Ok(*known);
        }
        let is_on = self.setting("mail-from")?.is_some();
        Ok(*self.sends_mail.get_or_init(|| is_on))
    }

    /// Who gets the mail that is about this member.
    pub fn readers_for(&self, member: MemberId) -> Result<Vec<MemberId>> {
        self.all(sql!("outbox/readers"), [member], |row| Ok(row.get(0)?))
    }

    /// Adds the event to each reader's message about the change. News that cannot go is entered
    /// too, so that someone can ring.
    pub(super) fn post(
        &self,
        members: &[MemberId],
        change: EventId,
        event: EventId,
        kind: MailKind,
    ) -> Result<()> {
        if !self.sends_mail()? {
            return Ok(());
        }
        let (actor, trip): (Option<MemberId>, Option<TripId>) =
            self.one(sql!("outbox/cause"), [event], |row| {
                Ok((row.get("actor")?, row.get("trip")?))
            })?;
        for member in members {
            for reader in self.readers_for(*member)? {
                let kind = match Some(reader) == actor {
                    true if kind.is_an_announcement() || kind == MailKind::Match => continue,
                    true => MailKind::Confirmation,
                    false if kind == MailKind::Confirmation => MailKind::Notice,
                    false => kind,
                };
                let obstacle = self.addressee(reader)?.obstacle_to(kind);
                if obstacle.is_none() || kind.is_news() {
                    let (rank, status) = (kind.rank(), obstacle.unwrap_or(MailStatus::Waiting));
                    self.run(
                        sql!("outbox/add_event"),
                        params![kind, rank, reader, change, event, trip, actor, self.now, status],
                    )?;
                }
            }
        }
        Ok(())
    }

    /// With no `address`, it goes to the member's own.
    pub fn post_asked_for(
        &self,
        kind: MailKind,
        member: MemberId,
        address: Option<&str>,
    ) -> Result<()> {
        let values = params![kind, kind.rank(), member, address, self.now];
        self.run(sql!("outbox/add_asked_for"), values).map(drop)
    }

    /// Oldest first.
    pub fn asked_for(&self, kind: MailKind, by: MemberId, after: Timestamp) -> Result<Vec<Mail>> {
        self.all(sql!("outbox/asked_for"), params![by, kind, after], mail)
    }

    pub fn post_reminder(&self, member: MemberId, trip: &Trip) -> Result<()> {
        let kind = MailKind::Reminder;
        let values = params![kind, kind.rank(), member, trip.id, trip.departs, self.now];
        self.run(sql!("outbox/add_reminder"), values).map(drop)
    }

    /// Of a departure from the first of these times to the second.
    pub fn reminded_of(&self, trip: TripId, day: [Timestamp; 2]) -> Result<Vec<MemberId>> {
        self.all(sql!("outbox/reminded"), params![trip, day[0], day[1]], |row| Ok(row.get(0)?))
    }

    /// The members who have a seat, or booked a guest's, since before `time`.
    pub fn seated_before(&self, trip: TripId, time: Timestamp) -> Result<Vec<MemberId>> {
        self.all(sql!("outbox/to_remind"), params![trip, time], |row| Ok(row.get(0)?))
    }

    pub fn next_mail(&self) -> Result<Option<Mail>> {
        self.first(sql!("outbox/next"), [self.now], mail)
    }

    pub fn due_mail(&self) -> Result<Vec<Mail>> {
        self.all(sql!("outbox/due"), [self.now], mail)
    }

    pub fn count_waiting_mail(&self) -> Result<u32> {
        self.one(sql!("outbox/count_waiting"), [], |row| Ok(row.get(0)?))
    }

    /// After an erasure or a restore, the ID alone may be another message's.
    pub fn mail(&self, id: MailId, key: &str) -> Result<Option<Mail>> {
        self.first(sql!("outbox/by_id"), params![id, key], mail)
    }

    pub fn save_mail(&self, it: &Mail) -> Result<()> {
        let values =
            params![it.id, it.status, it.address, it.attempts, it.due, it.sent_at, it.error];
        self.run(sql!("outbox/save"), values).map(drop)
    }

    pub fn sent_lately(&self, like: &Mail) -> Result<SentLately> {
        let values = params![self.now - HOUR, self.now, like.caused_by, like.member];
        self.one(sql!("outbox/sent_lately"), values, |row| {
            Ok(SentLately {
                in_all: row.get("in_all")?,
                caused: row.get("caused")?,
                caused_to_one: row.get("caused_to_one")?,
            })
        })
    }

    /// Whether anyone who has this address was sent a message about the change.
    pub fn was_sent_to(&self, address: &str, change: Option<EventId>) -> Result<bool> {
        let values = params![change, folded(address)];
        self.one(sql!("outbox/sent_to_address"), values, |row| Ok(row.get(0)?))
    }

    /// Newest first.
    pub fn each_mail(&self, of: MailOf, sink: Sink<Mail>) -> Result<()> {
        match of {
            MailOf::TheClub => self.each(sql!("outbox/newest_first"), [], mail, sink),
            MailOf::Trip(id) => self.each(sql!("outbox/of_trip"), [id], mail, sink),
            MailOf::Change(id) => self.each(sql!("outbox/of_change"), [id], mail, sink),
            MailOf::Member(id) => self.each(sql!("outbox/of_member"), [id], mail, sink),
        }
    }

    /// Makes due all that waits, and all that failed and is not yet too old. Gives how many.
    pub fn retry_mail(&self) -> Result<usize> {
        self.run(sql!("outbox/retry"), [self.now, self.now - MailKind::Notice.life()])
    }

    /// Nothing that is in the outbox will be sent, and no mailed code works any more.
    pub fn abandon_mail(&self) -> Result<()> {
        self.run(sql!("outbox/abandon"), [])?;
        self.run(sql!("mail/delete_all_codes"), []).map(drop)
    }

    pub fn has_mail_to_prune(&self) -> Result<bool> {
        let oldest =
            self.first(sql!("outbox/oldest"), [], |row| Ok(row.get::<_, Timestamp>(0)?))?;
        Ok(oldest.is_some_and(|at| at < self.now - KEPT_FOR - DAY))
    }

    pub fn prune_mail(&self) -> Result<()> {
        self.run(sql!("outbox/prune"), [self.now - KEPT_FOR]).map(drop)
    }
}
