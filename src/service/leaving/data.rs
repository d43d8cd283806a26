//! All that the club holds on one member.

use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use crate::club::mail::MailChoice;
use crate::club::member::Member;
use crate::club::time::LocalTime;
use crate::error::{Error, Result};
use crate::service::accounts::HeldLogin;
use crate::service::announcements::{AnnouncementView, ListAnnouncements};
use crate::service::cash::{EntryView, ListEntries};
use crate::service::log::{LogEntry, ReadLog};
use crate::service::mail::{ListMail, MailView};
use crate::service::members::{MemberView, Viewer, find_past_or_present_member};
use crate::service::notices::{ListNotices, Notice};
use crate::service::play::{GameSummary, ListGames};
use crate::service::results::{ListResults, RankedResult};
use crate::service::rides::{
    BookingView, ListBookings, ListTrips, ListVehicles, TripView, VehicleView,
};
use crate::service::tournaments::{ListTournaments, TournamentView};
use crate::service::{ListCase, Rows, UseCase, Who, Work, collect};
use crate::store::Tx;

/// It leaves out only their secrets: the hashes of their password, logins and codes, and the keys
/// in their links.
#[derive(Serialize, Deserialize, ToSchema)]
pub struct MemberData {
    #[serde(flatten)]
    pub member: MemberView,
    pub removed: bool,
    pub has_unused_code: bool,
    /// Their IDs.
    pub dependants: Vec<String>,
    pub logins: Vec<HeldLogin>,
    /// Their own, and those that they made for others.
    pub bookings: Vec<BookingView>,
    pub notices: Vec<Notice>,
    /// Those that they made.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub announcements: Vec<AnnouncementView>,
    pub mail_choice: MailChoice,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub mail: Vec<MailView>,
    pub has_calendar_feed: bool,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub statement: Vec<EntryView>,
    /// Those that they own.
    pub vehicles: Vec<VehicleView>,
    /// Those that they organise, besides as an admin.
    pub trips: Vec<TripView>,
    pub games: Vec<GameSummary>,
    pub tournaments: Vec<TournamentView>,
    pub results: Vec<RankedResult>,
    pub board_revisions: Vec<HeldRevision>,
    /// What they did, and what was done to them.
    pub log: Vec<LogEntry>,
}

#[derive(Serialize, Deserialize, ToSchema)]
pub struct HeldRevision {
    pub board: String,
    pub revision: i64,
    #[schema(value_type = String, format = DateTime)]
    pub at: LocalTime,
}

#[derive(Serialize, Deserialize, IntoParams)]
pub struct ShowMemberData {
    #[serde(skip)]
    pub id: String,
}

impl UseCase for ShowMemberData {
    type Reply = MemberData;
    const WHO: Who = Who::Member;

    fn work(&self) -> Work<Self> {
        Work::Read(data)
    }
}

fn data(request: &ShowMemberData, tx: &Tx, caller: &Member) -> Result<MemberData> {
    let (member, viewer) =
        (find_past_or_present_member(tx, &request.id)?, Viewer::new(tx, caller)?);
    if !viewer.sees_details_of(member.id) {
        return Err(Error::forbidden(msg!(only_admin_sees_data)).hint(msg!(ask_an_admin)));
    }
    let (id, them) = (Some(member.handle.clone()), &Member { admin: false, ..member.clone() });
    let mut bookings =
        whole(tx, them, ListBookings { mine: true, history: true, ..ListBookings::default() })?;
    bookings.retain(|booking| booking.member == id || booking.booked_by == member.handle);
    let mut vehicles = whole(tx, them, ListVehicles {})?;
    vehicles.retain(|vehicle| vehicle.can_manage);
    let mut trips = whole(tx, them, ListTrips { history: true, under_way: true })?;
    trips.retain(|trip| trip.can_manage);
    let mut announcements =
        whole(tx, &Member { admin: true, ..them.clone() }, ListAnnouncements::default())?;
    announcements.retain(|announcement| announcement.by == member.handle);
    let login = |login| HeldLogin::of(tx, &login);
    let revision = |(board, revision, at)| Ok(HeldRevision { board, revision, at: tx.local(at)? });
    Ok(MemberData {
        member: viewer.view(tx, &member)?,
        removed: member.removed,
        has_unused_code: tx.has_reset_code(member.id)?,
        dependants: tx.dependants_of(member.id)?.into_iter().map(|it| it.handle).collect(),
        logins: tx.logins_of(member.id)?.into_iter().rev().map(login).collect::<Result<_>>()?,
        bookings,
        notices: whole(tx, them, ListNotices::default())?,
        announcements,
        mail_choice: tx.addressee(member.id)?.choice,
        mail: whole(tx, them, ListMail { member: id.clone(), ..ListMail::default() })?,
        has_calendar_feed: tx.feed_secret(member.id)?.is_some(),
        statement: whole(tx, them, ListEntries::default())?,
        vehicles,
        trips,
        games: whole(tx, them, ListGames::default())?,
        tournaments: whole(tx, them, ListTournaments { member: id.clone() })?,
        results: whole(tx, them, ListResults { member: id.clone(), ..ListResults::default() })?,
        board_revisions: (tx.revisions_by(member.id)?.into_iter().map(revision))
            .collect::<Result<_>>()?,
        log: whole(tx, them, ReadLog { member: id, trip: None })?,
    })
}

/// As `member` would see it.
fn whole<R: ListCase>(tx: &Tx, member: &Member, request: R) -> Result<Vec<R::Item>> {
    collect(usize::MAX, |sink| match R::ROWS {
        Rows::ForMember(rows) => rows(&request, tx, member, sink),
        Rows::ForAll(rows) => rows(&request, tx, 0, sink),
    })
}
