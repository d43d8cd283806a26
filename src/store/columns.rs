//! How the club's small types are kept in columns.

use chrono::NaiveDate;
use rusqlite::types::{Assign, FromSql, FromSqlError, FromSqlResult, ToSql, ValueRef};

use crate::club::announcement::AnnouncementKind;
use crate::club::booking::BookingStatus;
use crate::club::cash::EntryKind;
use crate::club::device::{Program, System};
use crate::club::mail::{MailChoice, MailKind, MailStatus};
use crate::club::vehicle::VehicleKind;
use crate::club::{
    AnnouncementId, BoardId, BookingId, EntryId, EventId, GameId, MailId, MemberId, TournamentId,
    TripId, VehicleId,
};
use crate::games::{Kind, Presence, Ranking, Stage, Status};

macro_rules! kept_as_numbers {
    ($($id:ident),*) => {$(
        impl ToSql for $id {
            fn to_sql(&self, column: Assign<'_>) -> rusqlite::Result<()> {
                self.0.to_sql(column)
            }
        }

        impl FromSql for $id {
            fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
                value.as_i64().map(Self)
            }
        }
    )*};
}

macro_rules! kept_as_names {
    ($($named:ident in $all:expr),*) => {$(
        impl ToSql for $named {
            fn to_sql(&self, column: Assign<'_>) -> rusqlite::Result<()> {
                self.name().to_sql(column)
            }
        }

        impl FromSql for $named {
            fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
                let name = value.as_str()?;
                let known = $all.into_iter().find(|known| known.name() == name);
                known.ok_or_else(|| FromSqlError::Other(format!("unknown name {name:?}").into()))
            }
        }
    )*};
}

kept_as_numbers!(
    MemberId,
    VehicleId,
    TripId,
    BookingId,
    GameId,
    TournamentId,
    BoardId,
    EventId,
    EntryId,
    AnnouncementId,
    MailId
);
kept_as_names!(
    VehicleKind in VehicleKind::ALL.iter().copied(),
    BookingStatus in BookingStatus::ALL,
    EntryKind in EntryKind::ALL.iter().copied(),
    AnnouncementKind in AnnouncementKind::ALL.iter().copied(),
    MailChoice in MailChoice::ALL.iter().copied(),
    MailKind in MailKind::ALL.iter().copied(),
    MailStatus in MailStatus::ALL.iter().copied(),
    Program in Program::ALL.iter().copied(),
    System in System::ALL.iter().copied(),
    Presence in Presence::ALL.iter().copied(),
    Stage in Stage::ALL.iter().copied(),
    Status in Status::ALL,
    Kind in Kind::all(),
    Ranking in Ranking::all()
);

/// Kept as `2027-04-01`, which sorts as the days do.
pub(super) struct Day(pub NaiveDate);

impl ToSql for Day {
    fn to_sql(&self, column: Assign<'_>) -> rusqlite::Result<()> {
        self.0.to_string().to_sql(column)
    }
}

impl FromSql for Day {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
        value.as_str()?.parse().map(Self).map_err(|error| FromSqlError::Other(Box::new(error)))
    }
}
