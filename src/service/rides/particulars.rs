//! A trip's particulars, as they are typed and as they are shown.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::fares::{FaresView, TypedFares};
use crate::club::names::{Field, description, free_text, optional_text};
use crate::club::particulars::{HIGHEST_SEAT_LIMIT, Particular, Particulars, needs_a_departure};
use crate::club::stop::{MOST_STOPS, Stop, time_and_name};
use crate::club::time::{LocalTime, Timestamp, read_time_after};
use crate::club::trip::Trip;
use crate::error::{Error, Result, quoted};
use crate::store::Tx;

#[derive(Clone, Serialize, Deserialize, ToSchema)]
#[schema(as = Particulars)]
pub struct ParticularsView {
    pub title: Option<String>,
    pub about: Option<String>,
    /// The pick-ups after the departure, earliest first.
    pub stops: Vec<StopView>,
    /// The return.
    #[schema(value_type = Option<String>, format = DateTime)]
    pub back: Option<LocalTime>,
    /// When booking opens.
    #[schema(value_type = Option<String>, format = DateTime)]
    pub opens: Option<LocalTime>,
    /// When booking closes.
    #[schema(value_type = Option<String>, format = DateTime)]
    pub closes: Option<LocalTime>,
    /// The places that one member may book, waiting ones included.
    pub most_seats: Option<u32>,
    /// Until then, only members can be booked.
    #[schema(value_type = Option<String>, format = DateTime)]
    pub guests_from: Option<LocalTime>,
    /// Freed seats are held for the party first in line, until it fits or booking closes.
    pub hold_for_queue: bool,
    /// Only a trip that is `approved` has any.
    pub fares: Option<FaresView>,
    /// Until then a seat that is given up costs nothing; the departure, unless set.
    #[schema(value_type = Option<String>, format = DateTime)]
    pub free_until: Option<LocalTime>,
}

#[derive(Clone, Serialize, Deserialize, ToSchema)]
#[schema(as = Stop)]
pub struct StopView {
    #[schema(value_type = String, format = DateTime)]
    pub at: LocalTime,
    pub name: String,
}

impl ParticularsView {
    pub(super) fn of(tx: &Tx, trip: &Trip) -> Result<Self> {
        let particulars = &trip.particulars;
        let shown = |time: Option<Timestamp>| time.map(|time| tx.local(time)).transpose();
        let stop = |stop: &Stop| Ok(StopView { at: tx.local(stop.at)?, name: stop.name.clone() });
        Ok(Self {
            title: particulars.title.clone(),
            about: particulars.about.clone(),
            stops: particulars.stops.iter().map(stop).collect::<Result<_>>()?,
            back: shown(particulars.back)?,
            opens: shown(particulars.opens)?,
            closes: shown(particulars.closes)?,
            most_seats: particulars.most_seats,
            guests_from: shown(particulars.guests_from)?,
            hold_for_queue: particulars.hold_for_queue,
            fares: trip.fares().map(|fares| FaresView::of(tx, fares)).transpose()?,
            free_until: shown(particulars.free_until)?,
        })
    }

    pub(super) fn as_kept(&self, tx: &Tx) -> Result<Particulars> {
        let kept = |time: Option<LocalTime>| time.map(|time| time.timestamp());
        let stop = |stop: &StopView| Stop { at: stop.at.timestamp(), name: stop.name.clone() };
        Ok(Particulars {
            title: self.title.clone(),
            about: self.about.clone(),
            stops: self.stops.iter().map(stop).collect(),
            back: kept(self.back),
            opens: kept(self.opens),
            closes: kept(self.closes),
            most_seats: self.most_seats,
            guests_from: kept(self.guests_from),
            hold_for_queue: self.hold_for_queue,
            fares: self.fares.as_ref().map(|it| it.as_kept(tx)).transpose()?.unwrap_or_default(),
            free_until: kept(self.free_until),
        })
    }
}

/// Like `06:45 Station`, or the same in two parts.
#[derive(Clone, Serialize, Deserialize, ToSchema)]
#[serde(untagged, expecting = "Stop")]
#[schema(as = NewStop)]
pub enum TypedStop {
    Text(String),
    Parts { at: String, name: String },
}

/// A number, or `""` for no limit.
#[derive(Clone, Serialize, Deserialize, ToSchema)]
#[serde(untagged, expecting = "Count")]
pub enum SeatLimit {
    Number(u32),
    Text(String),
}

/// Declares a request with the fields of `TypedParticulars` after its own. Flattened, they would
/// keep serde from refusing an unknown field, and from naming a faulty one.
macro_rules! with_particulars {
    ($(#[$($meta:tt)*])* pub struct $name:ident { $($own:tt)* }) => {
        $(#[$($meta)*])*
        pub struct $name {
            $($own)*
            pub title: Option<String>,
            /// Up to 4,000 characters, on several lines.
            pub about: Option<String>,
            /// All of the pick-ups after the departure. One that keeps its name keeps its passengers.
            pub stops: Option<Vec<TypedStop>>,
            /// The return. Here and in a stop, a time of day alone is on the day of the departure.
            pub back: Option<String>,
            pub opens: Option<String>,
            pub closes: Option<String>,
            pub most_seats: Option<SeatLimit>,
            pub guests_from: Option<String>,
            pub hold_for_queue: Option<bool>,
            pub fares: Option<TypedFares>,
            pub free_until: Option<String>,
        }
        with_particulars!($name: title about stops back opens closes most_seats guests_from hold_for_queue fares free_until);
    };
    ($name:ident: $($field:ident)*) => {
        impl $name {
            #[must_use]
            pub fn with(self, typed: TypedParticulars) -> Self {
                Self { $($field: typed.$field,)* ..self }
            }

            fn particulars(&self) -> TypedParticulars {
                TypedParticulars { $($field: self.$field.clone(),)* }
            }
        }
    };
}
pub(super) use with_particulars;

/// What is absent stays as it is, and what is empty is cleared.
#[derive(Clone, Default)]
pub struct TypedParticulars {
    pub title: Option<String>,
    pub about: Option<String>,
    pub stops: Option<Vec<TypedStop>>,
    pub back: Option<String>,
    pub opens: Option<String>,
    pub closes: Option<String>,
    pub most_seats: Option<SeatLimit>,
    pub guests_from: Option<String>,
    pub hold_for_queue: Option<bool>,
    pub fares: Option<TypedFares>,
    pub free_until: Option<String>,
}

impl TypedParticulars {
    pub(super) fn names(&self, particular: Particular) -> bool {
        match particular {
            Particular::Title => self.title.is_some(),
            Particular::About => self.about.is_some(),
            Particular::Stops => self.stops.is_some(),
            Particular::Back => self.back.is_some(),
            Particular::Opens => self.opens.is_some(),
            Particular::Closes => self.closes.is_some(),
            Particular::MostSeats => self.most_seats.is_some(),
            Particular::GuestsFrom => self.guests_from.is_some(),
            Particular::HoldForQueue => self.hold_for_queue.is_some(),
            Particular::Fares => self.fares.is_some(),
            Particular::FreeUntil => self.free_until.is_some(),
        }
    }

    /// The trip's own particulars with these over them, if they fit it.
    pub(super) fn applied_to(&self, tx: &Tx, trip: &Trip) -> Result<Particulars> {
        let (old, today, zone) = (trip.particulars.clone(), tx.today()?, tx.zone()?);
        let on_its_day = |typed: &str| {
            read_time_after(trip.at().ok_or_else(needs_a_departure)?, today, typed, zone)
        };
        let any_day = |typed: &str| tx.read_time(typed);
        let time = |typed: &Option<String>, old, read: &dyn Fn(&str) -> Result<Timestamp>| {
            let given = typed.as_deref().map(str::trim);
            given.map_or(Ok(old), |typed| (!typed.is_empty()).then(|| read(typed)).transpose())
        };
        let stop = |typed: &TypedStop| {
            let (at, name) = match typed {
                TypedStop::Text(text) => time_and_name(text, today)?,
                TypedStop::Parts { at, name } => (at.as_str(), name.as_str()),
            };
            Ok(Stop { at: on_its_day(at)?, name: free_text(Field::Stop, name)? })
        };
        let title = |typed| optional_text(Field::Title, typed);
        let new = Particulars {
            title: self.title.as_deref().map_or(Ok(old.title), title)?,
            about: self.about.as_deref().map_or(Ok(old.about), description)?,
            stops: self.stops.as_deref().map_or(Ok(old.stops), |all| read_stops(all, stop))?,
            back: time(&self.back, old.back, &on_its_day)?,
            opens: time(&self.opens, old.opens, &any_day)?,
            closes: time(&self.closes, old.closes, &any_day)?,
            most_seats: self.most_seats.as_ref().map_or(Ok(old.most_seats), SeatLimit::read)?,
            guests_from: time(&self.guests_from, old.guests_from, &any_day)?,
            hold_for_queue: self.hold_for_queue.unwrap_or(old.hold_for_queue),
            fares: self.fares.as_ref().map_or(Ok(old.fares), |it| it.applied_to(tx, trip))?,
            free_until: time(&self.free_until, old.free_until, &any_day)?,
        };
        new.must_fit(trip.at(), trip.from.as_deref(), zone).map(|()| new)
    }
}

fn read_stops(all: &[TypedStop], read: impl Fn(&TypedStop) -> Result<Stop>) -> Result<Vec<Stop>> {
    if all.len() > MOST_STOPS {
        return Err(Error::over_limit(msg!(too_many_stops, most = MOST_STOPS))
            .hint(msg!(leave_some_stops_out)));
    }
    let is_given =
        |typed: &&TypedStop| !matches!(typed, TypedStop::Text(it) if it.trim().is_empty());
    let mut stops = all.iter().filter(is_given).map(read).collect::<Result<Vec<_>>>()?;
    stops.sort_by_key(|stop| stop.at);
    Ok(stops)
}

impl SeatLimit {
    fn read(&self) -> Result<Option<u32>> {
        let typed = match self {
            Self::Number(number) => number.to_string(),
            Self::Text(text) => text.trim().to_owned(),
        };
        match typed.parse() {
            _ if typed.is_empty() => Ok(None),
            Ok(most @ 1..=HIGHEST_SEAT_LIMIT) => Ok(Some(most)),
            _ => Err(Error::invalid(msg!(seat_limit_impossible, typed = quoted(&typed)))
                .hint(msg!(seat_limit_rule, most = HIGHEST_SEAT_LIMIT))),
        }
    }
}

/// Gives the trip as it then is.
pub(super) fn save_particulars(tx: &Tx, trip: Trip, particulars: Particulars) -> Result<Trip> {
    let holding =
        particulars.hold_for_queue && particulars.closes.is_none_or(|closes| tx.now < closes);
    tx.set_particulars(trip.id, &particulars, holding)?;
    Ok(Trip { particulars, holding, ..trip })
}
