//! What open pages must learn from the journal: once for everyone, and a little for each member.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::fmt::{self, Display};

use super::rides::{TripUpdate, era};
use super::{Caller, Club, Who, collect, not_logged_in};
use crate::club::details::Detail;
use crate::club::login::Token;
use crate::club::time::Timestamp;
use crate::club::trip::Trip;
use crate::club::{BookingId, EventId, GameId, MemberId, TripId};
use crate::error::Result;
use crate::journal::{BookingEvent, Deed, Entry, Event};
use crate::store::Tx;

/// Past this, fetching everything again costs less.
const MOST_EVENTS_TOLD: i64 = 2000;
const SETTINGS_OF_FARES: [&str; 2] = ["currency", "child-age"];

/// A place in the journal. A restore lets the events' IDs come round again, so it starts an era.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Position {
    era: i64,
    pub event: EventId,
}

impl Position {
    fn latest(tx: &Tx) -> Result<Self> {
        Ok(Self { era: era(tx)?, event: tx.last_event()? })
    }

    /// What is no position is one of no era, so whoever gave it must start afresh.
    pub fn read(text: &str) -> Self {
        let numbers = text.trim().split_once('-').and_then(|(era, event)| {
            Some(Self { era: era.parse().ok()?, event: EventId(event.parse().ok()?) })
        });
        numbers.unwrap_or(Self { era: -1, event: EventId(0) })
    }

    pub fn holds(self, other: Self) -> bool {
        self.era == other.era && self.event >= other.event
    }
}

impl Display for Position {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}-{}", self.era, self.event)
    }
}

/// While it stays the same, there is nothing to tell.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Pulse {
    pub position: Position,
    ended_logins: i64,
}

impl Pulse {
    pub fn may_have_ended_logins_since(self, before: Self) -> bool {
        self.ended_logins != before.ended_logins || !self.position.holds(before.position)
    }
}

pub struct Changes {
    pub pulse: Pulse,
    /// Too much has changed to tell, as after a restore or a setting that every fare depends on.
    pub is_a_reset: bool,
    pub trips: Vec<TripUpdate>,
    pub personal: HashMap<MemberId, Personal>,
}

#[derive(Default)]
pub struct Personal {
    /// Only if their notices may have changed.
    pub unread: Option<usize>,
    /// Those of which they see more than others do. `None` stands for any.
    pub trips: BTreeSet<Option<TripId>>,
    /// Their name, details or rights have changed.
    pub account: bool,
    /// Their matches that have changed. Each seat fetches its own view.
    pub games: BTreeSet<GameId>,
}

pub struct Watcher {
    pub member: MemberId,
    pub id: String,
    pub token: Token,
    pub login_ends: Timestamp,
    /// When they were let in.
    pub pulse: Pulse,
}

impl Caller<'_> {
    pub fn watcher(&self) -> Result<Watcher> {
        self.club.read(|tx| {
            let member = self.sender.admitted(tx, &Who::Member)?;
            let token = self.sender.token.clone().ok_or_else(not_logged_in)?;
            let login_ends = tx.end_of_login(&token)?.ok_or_else(not_logged_in)?;
            Ok(Watcher {
                member: member.id,
                id: member.handle,
                token,
                login_ends,
                pulse: pulse(tx)?,
            })
        })
    }

    /// What they missed after that position, and how many notices they have not read.
    pub fn missed(&self, after: Position) -> Result<(Changes, usize)> {
        self.club.read(|tx| {
            let member = self.sender.admitted(tx, &Who::Member)?.id;
            Ok((changes(tx, after, &|id| id == member)?, tx.count_unread(member)?))
        })
    }
}

impl Club {
    pub fn pulse(&self) -> Result<Pulse> {
        self.read(pulse)
    }

    /// Only those who are watching get a personal part.
    pub fn changes_after(
        &self,
        position: Position,
        is_watching: &dyn Fn(MemberId) -> bool,
    ) -> Result<Changes> {
        self.read(|tx| changes(tx, position, is_watching))
    }

    /// Gives the keys of those whose logins have ended.
    pub fn ended_logins<Key>(&self, logins: Vec<(Key, Token)>) -> Result<Vec<Key>> {
        self.read(|tx| {
            let mut ended = Vec::new();
            for (key, token) in logins {
                ended.extend(tx.end_of_login(&token)?.is_none().then_some(key));
            }
            Ok(ended)
        })
    }
}

fn pulse(tx: &Tx) -> Result<Pulse> {
    Ok(Pulse { position: Position::latest(tx)?, ended_logins: tx.count_ended_logins()? })
}

/// What the events did to one trip.
#[derive(Default)]
struct Touched {
    is_revised: bool,
    /// Each with whether everyone can see what was done to it.
    bookings: BTreeMap<BookingId, bool>,
}

struct Gathering<'a> {
    tx: &'a Tx<'a>,
    is_watching: &'a dyn Fn(MemberId) -> bool,
    touched: BTreeMap<TripId, Touched>,
    personal: HashMap<MemberId, Personal>,
    is_a_reset: bool,
}

fn changes(tx: &Tx, after: Position, is_watching: &dyn Fn(MemberId) -> bool) -> Result<Changes> {
    let pulse = pulse(tx)?;
    let gap = pulse.position.event.0.saturating_sub(after.event.0);
    let is_a_reset = !pulse.position.holds(after) || gap > MOST_EVENTS_TOLD;
    let (touched, personal) = Default::default();
    let mut gathering = Gathering { tx, is_watching, touched, personal, is_a_reset };
    if !is_a_reset {
        tx.entries_after(after.event)?.iter().try_for_each(|entry| gathering.note(entry))?;
        for member in tx.members_told_after(after.event)? {
            if let Some(personal) = gathering.of(member) {
                personal.unread = Some(tx.count_unread(member)?);
            }
        }
    }
    let trips = gathering.updates()?;
    Ok(Changes { pulse, is_a_reset: gathering.is_a_reset, trips, personal: gathering.personal })
}

impl Gathering<'_> {
    fn of(&mut self, member: MemberId) -> Option<&mut Personal> {
        (self.is_watching)(member).then(|| self.personal.entry(member).or_default())
    }

    fn tell_of(&mut self, trip: Option<TripId>, members: impl IntoIterator<Item = MemberId>) {
        for member in members {
            self.of(member).into_iter().for_each(|personal| _ = personal.trips.insert(trip));
        }
    }

    fn touch(&mut self, trip: TripId, booking: BookingId, is_public: bool) {
        *self.touched.entry(trip).or_default().bookings.entry(booking).or_default() |= is_public;
    }

    fn note(&mut self, entry: &Entry) -> Result<()> {
        use Event::*;
        match &entry.event {
            Booking(BookingEvent { trip, booking, deed, .. }) => {
                self.touch(*trip, *booking, *deed != Deed::Noted);
            }
            CashEntered { member, trip, .. } => {
                self.tell_the_family(*trip, *member)?;
                self.tell_of(*trip, self.tx.admins()?);
                if let Some(trip) = trip.map(|id| self.tx.trip(id)).transpose()? {
                    let keepers = trip.organisers_besides_admins().filter(|_| trip.approved);
                    self.tell_of(Some(trip.id), keepers);
                }
            }
            MemberEdited { member, changed } => {
                self.note_account(*member);
                if changed.iter().any(|it| ![Detail::Email, Detail::Language].contains(it)) {
                    self.tell_the_family(None, *member)?;
                    let (tx, is_public) = (self.tx, changed.contains(&Detail::Name));
                    let since = tx.before_those_under_way()?;
                    let all =
                        collect(usize::MAX, |sink| tx.each_booking_of(*member, since, false, sink));
                    for booking in all?.iter().filter(|it| it.member == Some(*member)) {
                        self.touch(booking.trip, booking.id, is_public);
                    }
                }
            }
            MemberPromoted { member } | MemberDemoted { member } => self.note_account(*member),
            MemberAdded { member } | MemberRemoved { member } | MemberRestored { member } => {
                self.tell_the_family(None, *member)?;
            }
            VehicleAdded { vehicle, trip } => {
                self.touched.entry(*trip).or_default().is_revised = true;
                self.tell_of(None, [self.tx.owner_of(*vehicle)?]);
            }
            VehicleRemoved { vehicle } => {
                self.note_ended_offers([self.tx.owner_of(*vehicle)?])?
            }
            VehicleHandedOver { from, member, .. } => self.note_ended_offers([*from, *member])?,
            SettingChanged { name, .. } | SettingCleared { name } => {
                self.is_a_reset |= SETTINGS_OF_FARES.contains(&name.as_str());
            }
            MatchPlayed { game } => self.note_match(*game)?,
            Announced { .. } | NoticesCapped { .. } => {}
            _ => entry
                .trip
                .iter()
                .for_each(|id| self.touched.entry(*id).or_default().is_revised = true),
        }
        Ok(())
    }

    /// A turn's notice is read and unread again as the turn goes round.
    fn note_match(&mut self, game: GameId) -> Result<()> {
        let tx = self.tx;
        for seat in tx.match_row(game)?.seats {
            if let Some(personal) = self.of(seat.member)
                && personal.games.insert(game)
            {
                personal.unread = Some(tx.count_unread(seat.member)?);
            }
        }
        Ok(())
    }

    fn tell_the_family(&mut self, trip: Option<TripId>, member: MemberId) -> Result<()> {
        let guardians = self.tx.guardians_of(member)?;
        self.tell_of(trip, guardians.iter().map(|it| it.id).chain([member]));
        Ok(())
    }

    /// A car's offers end with no event of their own, so every organiser must look.
    fn note_ended_offers(&mut self, owners: impl IntoIterator<Item = MemberId>) -> Result<()> {
        let tx = self.tx;
        let ahead = collect(usize::MAX, |sink| tx.each_trip_after(tx.now, None, sink))?;
        let organisers = ahead.iter().flat_map(Trip::organisers_besides_admins);
        self.tell_of(None, organisers.chain(tx.admins()?).chain(owners));
        Ok(())
    }

    fn note_account(&mut self, member: MemberId) {
        self.of(member).into_iter().for_each(|personal| personal.account = true);
    }

    fn updates(&mut self) -> Result<Vec<TripUpdate>> {
        let (tx, mut updates) = (self.tx, Vec::new());
        for (id, Touched { is_revised, bookings }) in std::mem::take(&mut self.touched) {
            let (trip, mut public) = (tx.trip(id)?, Vec::new());
            if !bookings.is_empty() {
                self.tell_of(Some(id), trip.organisers_besides_admins().chain(tx.admins()?));
            }
            for (booking, is_public) in bookings {
                let booking = tx.booking(booking)?;
                let vehicle = booking.place.and_then(|place| trip.vehicle(place.vehicle));
                self.tell_of(
                    Some(id),
                    booking.concerns_besides(None).chain(vehicle.map(|it| it.owner)),
                );
                // Whoever is told to fetch it all needs no parts.
                public.extend((is_public && !is_revised && booking.trip == id).then_some(booking));
            }
            if is_revised || !public.is_empty() {
                updates.push(TripUpdate::of(tx, &trip, is_revised, public)?);
            }
        }
        Ok(updates)
    }
}
