//! The demo's vehicles, trips and bookings.

use chrono::{Datelike, Days, NaiveDate};
use rand::{random_range, random_ratio};

use super::door::Leaving;
use super::{ADMIN, Stage};
use crate::club::TripId;
use crate::club::time::DAY;
use crate::club::vehicle::VehicleKind;
use crate::error::Result;
use crate::service::announcements::Announce;
use crate::service::cash::ListBalances;
use crate::service::collect;
use crate::service::rides::{
    AddTrip, AddVehicle, CancelBooking, CancelTrip, CopyTrip, OfferCar, Reserve, SeatLimit,
    TypedFares, TypedStop,
};

const PLACES: [&str; 8] =
    ["Tivoli", "Ostia", "Orvieto", "Assisi", "Sperlonga", "Viterbo", "Frascati", "Bracciano"];
const GUESTS: [&str; 8] = ["Nina", "Otto", "Pia", "Rui", "Sara", "Teo", "Uma", "Vito"];
const MEMBERS_A_BUS: usize = 10;
const SEATS_A_BUS: u64 = 20;
const MINIBUS: &str = "M1";
const TAXI: &str = "T1";
const COACH: &str = "C1";
const CAR: &str = "AB123CD";
const FARES: [&str; 3] = ["member=25", "guest=30", "child=12.50"];
const PICK_UP: &str = "08:45 Tiburtina station";
const SUNDAYS: u32 = 4;

struct Outing {
    vehicles: Vec<String>,
    days_ahead: i64,
    bookings: u64,
}

pub(super) struct Timetable {
    buses: usize,
    /// The bookings due on trips that have left, and those of them made so far.
    past: u64,
    made: u64,
    pub(super) leaving: Leaving,
    ahead: Vec<Outing>,
}

fn bus(index: usize) -> String {
    format!("B{}", index + 1)
}

/// A bus and a taxi with seats to spare, a minibus with a queue, then a trip for each other bus.
fn outings_ahead(buses: usize, mut bookings_left: u64) -> Vec<Outing> {
    let first = [(vec![bus(0), TAXI.to_owned()], 13), (vec![MINIBUS.to_owned()], 11)];
    let wishes = first.into_iter().chain((1..buses).map(|index| (vec![bus(index)], 6)));
    let outing = |(index, (vehicles, wish)): (i64, (_, u64))| {
        let bookings = wish.min(bookings_left);
        bookings_left -= bookings;
        Outing { vehicles, days_ahead: 7 + index % 4 * 7, bookings }
    };
    (0..).zip(wishes).map(outing).collect()
}

impl Stage<'_> {
    /// Adds the vehicles, for exactly `total` bookings.
    pub(super) fn plan_rides(&self, total: u64) -> Result<Timetable> {
        let buses = (self.members.len() / MEMBERS_A_BUS).max(2);
        self.add_vehicles(buses)?;
        let ahead = outings_ahead(buses, total);
        let past = total - ahead.iter().map(|outing| outing.bookings).sum::<u64>();
        Ok(Timetable { buses, past, made: 0, leaving: Leaving::new(), ahead })
    }

    /// Holds outings until the past's bookings have got as far as `step` of `steps`.
    pub(super) fn ride_in_the_past(
        &self,
        plan: &mut Timetable,
        step: u64,
        steps: u64,
    ) -> Result<()> {
        while plan.made < plan.past * step / steps {
            let bookings =
                random_range(SEATS_A_BUS / 2..=SEATS_A_BUS + 2).min(plan.past - plan.made);
            let vehicles = vec![bus(random_range(0..plan.buses))];
            let trip = self.hold(&Outing { vehicles, days_ahead: 1, bookings }, false)?;
            match random_range(0..50) {
                0 => self.call_off(trip)?,
                lot => {
                    if lot <= 5 {
                        self.announce(trip)?;
                    }
                    plan.leaving.push_back((self.club.read(|tx| tx.trip(trip))?.departs, trip));
                }
            }
            plan.made += bookings;
        }
        Ok(())
    }

    pub(super) fn book_ahead(&self, plan: &Timetable) -> Result<()> {
        for (index, outing) in plan.ahead.iter().enumerate() {
            let trip = self.hold(outing, index == 0)?;
            if index == 0 {
                self.announce(trip)?;
                self.collect_half_the_fares(trip)?;
            }
        }
        self.plan_a_season()
    }

    fn collect_half_the_fares(&self, trip: TripId) -> Result<()> {
        let (admin, owing) = (self.member(ADMIN), ListBalances { trip: Some(trip) });
        let balances = collect(usize::MAX, |sink| admin.list(&owing, sink))?;
        balances.into_iter().step_by(2).try_for_each(|balance| self.take_fare(trip, balance))
    }

    fn announce(&self, trip: TripId) -> Result<()> {
        let text = "We meet ten minutes early, at the north gate.".to_owned();
        self.member(ADMIN).call(Announce { text, trip: Some(trip), reached_at: None }).map(drop)
    }

    fn call_off(&self, trip: TripId) -> Result<()> {
        let reason = Some("Storms are forecast.".to_owned());
        let cancel =
            CancelTrip { trip, reason, revision: None, bookings: None, most_changes: None };
        self.member(ADMIN).call(cancel).map(drop)
    }

    /// Sundays in a real coach, with stops and rules, and a member's car on offer for the first.
    fn plan_a_season(&self) -> Result<()> {
        let (admin, owner) = (self.member(ADMIN), self.member(ADMIN + 1));
        let vehicle = |kind, number: &str, layout: &str| {
            let (number, layout) = (number.to_owned(), Some(layout.to_owned()));
            AddVehicle { kind, number, rows: None, columns: None, layout }
        };
        admin.call(vehicle(VehicleKind::Bus, COACH, "coach-53"))?;
        owner.call(vehicle(VehicleKind::Car, CAR, "car-4"))?;
        let today = self.club.read(|tx| tx.today())?;
        let sunday = today + Days::new(u64::from(14 - today.weekday().num_days_from_sunday()));
        let at = |day: NaiveDate, clock: &str| format!("{day} {clock}");
        let stops = ["06:45 Tiburtina station", "07:10 Lunghezza"];
        let first = admin.call(AddTrip {
            vehicles: vec![COACH.to_owned()],
            at: at(sunday, "06:30"),
            from: Some("Rome".to_owned()),
            to: Some("Campo Felice".to_owned()),
            title: Some("Sunday in the mountains".to_owned()),
            about: Some(
                "Bring boots and a packed lunch.\nThe walks: https://example.org/walks".to_owned(),
            ),
            stops: Some(stops.map(|stop| TypedStop::Text(stop.to_owned())).into()),
            back: Some("19:00".to_owned()),
            opens: Some(at(sunday - Days::new(20), "09:00")),
            closes: Some(at(sunday - Days::new(2), "18:00")),
            most_seats: Some(SeatLimit::Number(4)),
            hold_for_queue: Some(true),
            fares: Some(TypedFares::read(FARES)?),
            free_until: Some(at(sunday - Days::new(3), "18:00")),
            announce: true,
            ..AddTrip::default()
        })?;
        let (trip, at) = (first.trip.id, at(sunday + Days::new(7), "06:30"));
        admin.call(CopyTrip { trip, at, weeks: Some(SUNDAYS - 1), ..CopyTrip::default() })?;
        owner.call(OfferCar { trip, vehicle: CAR.to_owned(), withdraw: false }).map(drop)
    }

    fn add_vehicles(&self, buses: usize) -> Result<()> {
        let others = [
            (VehicleKind::Taxi, TAXI.to_owned(), None),
            (VehicleKind::Bus, MINIBUS.to_owned(), Some(2)),
        ];
        let buses = (0..buses).map(|index| (VehicleKind::Bus, bus(index), None));
        buses.chain(others).try_for_each(|(kind, number, rows)| {
            self.member(ADMIN)
                .call(AddVehicle { kind, number, rows, columns: None, layout: None })
                .map(drop)
        })
    }

    /// Members book one after another, some with guests. Now and then one cancels.
    fn hold(&self, outing: &Outing, admin_rides: bool) -> Result<TripId> {
        let day = self.club.read(|tx| tx.local(tx.now + outing.days_ahead * DAY))?;
        let new = AddTrip {
            vehicles: outing.vehicles.clone(),
            at: day.format("%Y-%m-%d 08:30").to_string(),
            from: Some("Rome".to_owned()),
            to: Some(PLACES[random_range(0..PLACES.len())].to_owned()),
            stops: Some(vec![TypedStop::Text(PICK_UP.to_owned())]),
            fares: Some(TypedFares::read(FARES)?),
            ..AddTrip::default()
        };
        let trip = self.member(ADMIN).call(new)?.trip.id;
        let mut member = if admin_rides { ADMIN } else { self.anyone_else() };
        let mut left = outing.bookings;
        while left > 0 {
            let size = if member == ADMIN { 1 } else { random_range(1..=3).min(left) };
            let guests = GUESTS.iter().cycle().skip(random_range(0..GUESTS.len()));
            let request = Reserve {
                trip: Some(trip),
                members: vec![self.members[member].0.clone()],
                passengers: guests.take(size as usize - 1).map(|name| (*name).to_owned()).collect(),
                wait: true,
                ..Reserve::default()
            };
            let caller = self.member(member);
            let bookings = caller.call(request)?;
            if let Some(last) =
                bookings.last().filter(|_| outing.days_ahead == 1 && random_ratio(1, 15))
            {
                caller.call(CancelBooking::as_shown(last))?;
            }
            left -= size;
            member = member % (self.members.len() - 1) + 1;
        }
        Ok(trip)
    }
}
