//! The outbox as admins and organisers see it.

use std::ops::ControlFlow;

use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::asking::{must_allow_asking, must_send_mail};
use super::letters::subject;
use crate::catalogue::Message;
use crate::club::mail::{Mail, MailKind, MailStatus, told_status};
use crate::club::member::Member;
use crate::club::time::LocalTime;
use crate::club::trip::TripTask;
use crate::club::{AnnouncementId, MailId, TripId};
use crate::error::{Error, Result};
use crate::journal::{Entry, Event};
use crate::service::announcements::overseen;
use crate::service::members::{Directory, Viewer, find_past_or_present_member};
use crate::service::narrator::Narrator;
use crate::service::{Done, ListCase, Rows, Sink, UseCase, Who, Work};
use crate::store::Tx;
use crate::store::outbox::MailOf;

#[derive(Serialize, Deserialize, ToSchema)]
#[schema(as = Mail)]
pub struct MailView {
    pub id: MailId,
    #[schema(value_type = String, format = DateTime)]
    pub at: LocalTime,
    pub member: String,
    pub name: String,
    pub kind: MailKind,
    pub subject: Message,
    pub trip: Option<TripId>,
    pub status: MailStatus,
    /// The status in words, with the cause of a failure.
    pub outcome: Message,
    /// It was news, it has not got through, and they have not read its notice either.
    pub unreached: bool,
    /// Only if it has not got through: theirs, or else a guardian's, for those who may see it.
    pub phone: Option<String>,
    /// This and `error` are only for those who may see the member's details.
    pub address: Option<String>,
    pub error: Option<String>,
    pub attempts: u32,
    #[schema(value_type = Option<String>, format = DateTime)]
    pub sent_at: Option<LocalTime>,
    /// While it waits.
    #[schema(value_type = Option<String>, format = DateTime)]
    pub next_try: Option<LocalTime>,
}

/// Newest first. Only an admin may list all of it.
#[derive(Clone, Default, Serialize, Deserialize, IntoParams)]
#[serde(default)]
pub struct ListMail {
    /// Only that about this trip. Its organisers see its notices, announcements and reminders.
    #[param(value_type = Option<i64>)]
    pub trip: Option<TripId>,
    /// Only that of this announcement.
    #[param(value_type = Option<i64>)]
    pub announcement: Option<AnnouncementId>,
    /// Only that to this member, who may see it too.
    pub member: Option<String>,
    /// Only those whom someone should ring.
    pub unreached: bool,
}

impl ListCase for ListMail {
    type Item = MailView;
    const WHO: Who = Who::Member;
    const ROWS: Rows<Self> = Rows::ForMember(list);
}

fn list(filter: &ListMail, tx: &Tx, caller: &Member, sink: Sink<MailView>) -> Result<()> {
    let member =
        filter.member.as_ref().map(|id| find_past_or_present_member(tx, id)).transpose()?;
    let (member, viewer) = (member.map(|it| it.id), Viewer::new(tx, caller)?);
    let (scope, trip) = match (filter.announcement, filter.trip, member) {
        (Some(id), ..) => overseen(tx, caller, id).map(|it| (MailOf::Change(it.event), it.trip))?,
        (_, Some(id), _) => {
            let trip = tx.requested_trip(id)?;
            trip.must_be_organised_by(caller, TripTask::SeeMail)?;
            (MailOf::Trip(id), Some(id))
        }
        (_, _, Some(member)) if viewer.sees_details_of(member) => (MailOf::Member(member), None),
        _ => caller.must_be_admin(msg!(only_admin_lists_mail)).map(|()| (MailOf::TheClub, None))?,
    };
    // With it, an organiser could try who is whose guardian.
    if member.is_some_and(|member| !viewer.sees_details_of(member)) {
        caller.must_be_admin(msg!(only_admin_lists_mail))?;
    }
    let (narrator, directory) = (Narrator::new(tx), Directory::for_viewer(tx, caller, trip)?);
    tx.each_mail(scope, &mut |mail| {
        let is_theirs_to_see = viewer.sees_details_of(mail.member);
        let unreached = is_unreached(tx, &mail)?;
        if (filter.unreached && !unreached)
            || member.is_some_and(|id| id != mail.member)
            || filter.trip.is_some_and(|id| Some(id) != mail.trip)
            || !(is_theirs_to_see || is_for_organisers(tx, &mail)?)
        {
            return Ok(ControlFlow::Continue(()));
        }
        let Some(contact) = directory.contact(tx, mail.member)? else {
            return Ok(ControlFlow::Continue(()));
        };
        let error = mail.error.clone().filter(|_| is_theirs_to_see);
        let outcome = contact.with(told_status(mail.status, error.as_deref()));
        let next_try = (mail.status == MailStatus::Waiting).then(|| tx.local(mail.due));
        sink(MailView {
            id: mail.id,
            at: tx.local(mail.at)?,
            member: contact.id,
            name: contact.name,
            kind: mail.kind,
            subject: subject(tx, &narrator, &mail)?,
            trip: mail.trip,
            status: mail.status,
            outcome,
            unreached,
            phone: contact.phone.filter(|_| mail.has_not_reached(tx.now)),
            address: mail.address.filter(|_| is_theirs_to_see),
            error,
            attempts: mail.attempts,
            sent_at: mail.sent_at.map(|at| tx.local(at)).transpose()?,
            next_try: next_try.transpose()?,
        })
    })
}

/// Not what went to the whole club, a member's own doings, or news of money or of other trips.
fn is_for_organisers(tx: &Tx, mail: &Mail) -> Result<bool> {
    let is_of_the_ride = |entry: &Entry| {
        entry.trip == mail.trip && !matches!(entry.event, Event::CashEntered { .. })
    };
    Ok(matches!(mail.kind, MailKind::Notice | MailKind::TripAnnouncement | MailKind::Reminder)
        && tx.journal_entries(&mail.events)?.iter().all(is_of_the_ride))
}

fn is_unreached(tx: &Tx, mail: &Mail) -> Result<bool> {
    Ok(match mail.change {
        Some(change) if mail.kind.is_news() && mail.has_not_reached(tx.now) => {
            !tx.has_seen(mail.member, change)?
        }
        _ => false,
    })
}

/// Everything that waits is tried at once, and so is what failed in the last week.
#[derive(Serialize, Deserialize, ToSchema)]
pub struct RetryMail {}

#[derive(Serialize, Deserialize, ToSchema)]
pub struct Retried {
    pub waiting: usize,
}

impl UseCase for RetryMail {
    type Reply = Retried;
    const WHO: Who = Who::Admin(msg!(only_admin_sends_mail));

    fn work(&self) -> Work<Self> {
        Work::Write(|_, tx, _| Ok(Retried { waiting: tx.retry_mail()? }))
    }
}

/// Puts a message to the caller's own address into the outbox.
#[derive(Serialize, Deserialize, ToSchema)]
pub struct TestMail {}

impl UseCase for TestMail {
    type Reply = Done;
    const WHO: Who = RetryMail::WHO;

    fn work(&self) -> Work<Self> {
        Work::Write(|_, tx, admin| {
            must_send_mail(tx)?;
            if tx.addressee(admin.id)?.address.is_none() {
                return Err(
                    Error::conflict(msg!(you_have_no_address)).hint(msg!(give_your_address))
                );
            }
            must_allow_asking(tx, MailKind::Test, admin.id)?;
            tx.post_asked_for(MailKind::Test, admin.id, None).map(|()| Done {})
        })
    }
}
