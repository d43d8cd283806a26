//! Random bookings, cancellations, queues and swaps on a real database.

use std::collections::{BTreeMap, BTreeSet};

use circolo::internals::rides::{
    Extension, Holder, IfTaken, NewTrip, NewVehicle, Period, Reservation, ReservationFilter, Ride,
    Substitution, Swap, Ticket,
};
use circolo::internals::{
    BookingId, Caller, Clock, Club, Result, SignUp, Token, VehicleKind, collect,
};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use serde_json::Value;

const SIZES: [(u32, u32); 5] = [(1, 1), (2, 1), (2, 2), (1, 3), (3, 2)];

#[derive(Clone, Debug)]
enum Step {
    Reserve { vehicle: usize, seat: Option<(u32, u32)>, party: usize, wait: bool, replace: bool },
    Cancel(usize),
    Reseat { booking: usize, vehicle: usize, seat: (u32, u32) },
    AddTrip(usize),
    Extend { trip: usize, vehicle: usize },
    Swap { trip: usize, old: usize, new: usize },
}

fn step() -> impl Strategy<Value = Step> {
    let (vehicle, seat, any) = (0..SIZES.len(), (1..=3u32, 1..=2u32), 0..1000usize);
    prop_oneof![
        10 => (vehicle.clone(), prop::option::weighted(0.3, seat.clone()), 1..=3usize, prop::bool::weighted(0.7), prop::bool::weighted(0.1))
            .prop_map(|(vehicle, seat, party, wait, replace)| Step::Reserve { vehicle, seat, party, wait, replace }),
        5 => any.clone().prop_map(Step::Cancel),
        2 => (any.clone(), vehicle.clone(), seat).prop_map(|(booking, vehicle, seat)| Step::Reseat { booking, vehicle, seat }),
        1 => vehicle.clone().prop_map(Step::AddTrip),
        1 => (any.clone(), vehicle.clone()).prop_map(|(trip, vehicle)| Step::Extend { trip, vehicle }),
        3 => (any.clone(), any, vehicle).prop_map(|(trip, old, new)| Step::Swap { trip, old, new }),
    ]
}

fn bookings(caller: &Caller) -> Vec<Value> {
    let views =
        collect(usize::MAX, |sink| caller.reservations(&ReservationFilter::default(), sink))
            .unwrap();
    views.iter().map(|view| serde_json::to_value(view).unwrap()).collect()
}

/// `expected` holds the bookings that were confirmed and that nobody asked to cancel.
fn take(step: &Step, caller: &Caller, expected: &mut BTreeSet<i64>) -> Result<()> {
    let number = |vehicle: &usize| format!("V{vehicle}");
    let seat_text = |(row, column): &(u32, u32)| format!("{row},{column}");
    let trips = collect(usize::MAX, |sink| caller.trips(Period::Ahead, sink))?;
    let nth_booking =
        |n: &usize| expected.iter().nth(n % expected.len().max(1)).copied().unwrap_or(0);
    let ticket = |id| Ticket::Id { id: BookingId(id), trip: None };
    match step {
        Step::Reserve { vehicle, seat, party, wait, replace } => {
            let ride = Ride { vehicle: Some(number(vehicle)), trip: None };
            let seat = seat.as_ref().map(seat_text);
            let holder = caller
                .booking(&Ticket::Seat { ride: ride.clone(), seat: seat.clone() })
                .ok()
                .filter(|_| *replace);
            let replace = replace.then_some(Holder::Anyone);
            let guests = vec!["Guest".to_owned(); *party];
            let made = caller
                .reserve(&Reservation {
                    ride,
                    seat,
                    guests,
                    replace,
                    wait: *wait,
                    ..Reservation::default()
                })?
                .bookings;
            assert_eq!(made.len(), *party);
            assert!(
                made.iter().all(|booking| booking.status == made[0].status),
                "a party is seated whole or not at all"
            );
            expected.extend(made.iter().map(|booking| booking.id.0));
            holder.map(|holder| expected.remove(&holder.id.0));
        }
        Step::Cancel(n) => {
            let id = nth_booking(n);
            caller.cancel(&ticket(id))?;
            expected.remove(&id);
        }
        Step::Reseat { booking, vehicle, seat } => {
            caller.reseat(
                &ticket(nth_booking(booking)),
                Some(&number(vehicle)),
                &seat_text(seat),
                if booking % 2 == 0 { IfTaken::Refuse } else { IfTaken::Exchange(Holder::Anyone) },
            )?;
        }
        Step::AddTrip(vehicle) => {
            caller.add_trip(&NewTrip {
                vehicles: vec![number(vehicle)],
                at: "2030-01-01 08:00".into(),
                ..NewTrip::default()
            })?;
        }
        Step::Extend { trip, vehicle } => {
            let extension = Extension { vehicle: number(vehicle), ..Extension::default() };
            caller.extend_trip(trips[trip % trips.len()].id, &extension)?;
        }
        Step::Swap { trip, old, new } => {
            let trip = &trips[trip % trips.len()];
            let (old, before) = (&trip.vehicles[old % trip.vehicles.len()], bookings(caller));
            let request = Substitution { old: old.clone(), new: number(new), split: new % 4 == 0 };
            let preview = caller.preview_swap(trip.id, &request)?;
            assert_eq!(bookings(caller), before, "a preview changes nothing");
            let swap = caller.swap_vehicle(trip.id, &request, Some(&preview.plan)).unwrap();
            let after = bookings(caller);
            for change in &swap.outcome.changes {
                let named = serde_json::to_value(&change.booking).unwrap();
                assert!(after.contains(&named), "the reply says what was saved: {named}");
            }
            let [shown, done] = [preview, swap].map(|Swap { outcome, .. }| {
                let texts = Vec::from_iter(
                    outcome.changes.into_iter().map(|change| change.text().for_terminal()),
                );
                (
                    outcome.trip.vehicles,
                    outcome.trip.free,
                    outcome.trip.waiting,
                    outcome.notes,
                    texts,
                )
            });
            assert_eq!(shown, done, "a swap does what its preview showed");
        }
    }
    Ok(())
}

fn check(caller: &Caller, expected: &BTreeSet<i64>) {
    let all = bookings(caller);
    assert_eq!(
        &all.iter().map(|booking| booking["id"].as_i64().unwrap()).collect::<BTreeSet<_>>(),
        expected,
        "nobody vanishes"
    );
    let mut found = 0;
    for trip in collect(usize::MAX, |sink| caller.trips(Period::Ahead, sink)).unwrap() {
        let on_trip = |status: &'static str| {
            all.iter()
                .filter(move |booking| booking["trip"] == trip.id.0 && booking["status"] == status)
        };
        let manifest = caller.manifest(&Ride { vehicle: None, trip: Some(trip.id) }).unwrap();
        let mut free: BTreeSet<(&str, &str)> =
            manifest.seats().map(|seat| (seat.vehicle.as_str(), seat.seat.as_str())).collect();
        for booking in on_trip("booked") {
            let place = (booking["vehicle"].as_str().unwrap(), booking["seat"].as_str().unwrap());
            assert!(free.remove(&place), "{place:?} has two passengers, or is not on the trip");
        }
        let mut parties: BTreeMap<i64, usize> = BTreeMap::new();
        for (booking, place) in on_trip("waiting").zip(1..) {
            assert_eq!(booking["place"], place);
            *parties.entry(booking["party"].as_i64().unwrap()).or_default() += 1;
        }
        assert!(
            parties.values().all(|size| *size > free.len()),
            "{parties:?} wait while {free:?} are free"
        );
        found += on_trip("booked").count() + on_trip("waiting").count();
    }
    assert_eq!(found, expected.len(), "every booking is on a trip ahead");
}

proptest! {
    #![proptest_config(Config { cases: 40, rng_seed: RngSeed::Fixed(6), failure_persistence: None, ..Config::default() })]

    #[test]
    fn no_seat_is_shared_nobody_vanishes_and_nobody_waits_in_vain(steps in prop::collection::vec(step(), 60)) {
        let folder = tempfile::tempdir().unwrap();
        let club = Club::open(&folder.path().join("club.db"), Clock::Fixed(1_800_000_000)).unwrap();
        let login = club.caller(None).call(SignUp { id: "ada".into(), name: "Ada".into(), password: "correct horse".into(), ..SignUp::default() }).unwrap();
        let caller = club.caller(Token(login.token));
        for (index, (rows, columns)) in SIZES.into_iter().enumerate() {
            let new = NewVehicle { kind: VehicleKind::Bus, number: format!("V{index}"), rows: Some(rows), columns: Some(columns) };
            caller.add_vehicle(&new).unwrap();
        }
        let mut expected = BTreeSet::new();
        for step in &steps {
            let before = bookings(&caller);
            if let Err(error) = take(step, &caller, &mut expected) {
                prop_assert!(error.is_about_input() && !error.message.for_terminal().contains("database"), "{error:?}");
                prop_assert_eq!(bookings(&caller), before, "a refusal changes nothing");
            }
            check(&caller, &expected);
        }
    }
}
