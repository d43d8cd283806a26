//! Random bookings, cancellations, queues and swaps on a real database.

use std::collections::{BTreeMap, BTreeSet};

use circolo::internals::rides::{
    AddTrip, AddVehicle, CancelBooking, ExtendTrip, FindBooking, Holder, ListBookings, ListTrips,
    Reseat, Reserve, ShowManifest, Swap, SwapVehicle,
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
    let views = collect(usize::MAX, |sink| caller.list(&ListBookings::default(), sink)).unwrap();
    views.iter().map(|view| serde_json::to_value(view).unwrap()).collect()
}

/// `expected` holds the bookings that were confirmed and that nobody asked to cancel.
fn take(step: &Step, caller: &Caller, expected: &mut BTreeSet<i64>) -> Result<()> {
    let number = |vehicle: &usize| format!("V{vehicle}");
    let seat_text = |(row, column): &(u32, u32)| format!("{row},{column}");
    let trips = collect(usize::MAX, |sink| caller.list(&ListTrips::default(), sink))?;
    let nth_booking =
        |n: &usize| expected.iter().nth(n % expected.len().max(1)).copied().unwrap_or(0);
    match step {
        Step::Reserve { vehicle, seat, party, wait, replace } => {
            let vehicle = Some(number(vehicle));
            let seat = seat.as_ref().map(seat_text);
            let holder = caller
                .call(FindBooking {
                    id: None,
                    trip: None,
                    vehicle: vehicle.clone(),
                    seat: seat.clone(),
                })
                .ok()
                .filter(|_| *replace);
            let replace = Holder::anyone_if(*replace);
            let passengers = vec!["Guest".to_owned(); *party];
            let made = caller.call(Reserve {
                vehicle,
                seat,
                passengers,
                replace,
                wait: *wait,
                ..Reserve::default()
            })?;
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
            caller.call(CancelBooking { id: BookingId(id), ..CancelBooking::default() })?;
            expected.remove(&id);
        }
        Step::Reseat { booking, vehicle, seat } => {
            caller.call(Reseat {
                id: BookingId(nth_booking(booking)),
                vehicle: Some(number(vehicle)),
                seat: seat_text(seat),
                exchange: Holder::anyone_if(booking % 2 == 1),
                ..Reseat::default()
            })?;
        }
        Step::AddTrip(vehicle) => {
            caller.call(AddTrip {
                vehicles: vec![number(vehicle)],
                at: "2030-01-01 08:00".into(),
                ..AddTrip::default()
            })?;
        }
        Step::Extend { trip, vehicle } => {
            let trip = trips[trip % trips.len()].id;
            caller.call(ExtendTrip { trip, vehicle: number(vehicle), ..ExtendTrip::default() })?;
        }
        Step::Swap { trip, old, new } => {
            let trip = &trips[trip % trips.len()];
            let (old, before) = (&trip.vehicles[old % trip.vehicles.len()], bookings(caller));
            let request = SwapVehicle {
                trip: trip.id,
                old: old.clone(),
                new: number(new),
                split: new % 4 == 0,
                ..SwapVehicle::default()
            };
            let preview = caller.call(request.clone())?;
            assert_eq!(bookings(caller), before, "a preview changes nothing");
            let plan = Some(preview.plan.clone());
            let swap = caller.call(SwapVehicle { plan, ..request }).unwrap();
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
    for trip in collect(usize::MAX, |sink| caller.list(&ListTrips::default(), sink)).unwrap() {
        let on_trip = |status: &'static str| {
            all.iter()
                .filter(move |booking| booking["trip"] == trip.id.0 && booking["status"] == status)
        };
        let manifest = caller.call(ShowManifest { trip: trip.id }).unwrap();
        let mut free: BTreeSet<(&str, &str)> =
            manifest.seats().map(|seat| (&*seat.vehicle, seat.seat.as_str())).collect();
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
            let new = AddVehicle { kind: VehicleKind::Bus, number: format!("V{index}"), rows: Some(rows), columns: Some(columns), layout: None };
            caller.call(new).unwrap();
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
