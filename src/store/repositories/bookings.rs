use rusqlite::params;
use serde::Serialize;

use super::members::member_ids;
use crate::club::booking::{Booking, BookingStatus, Passenger};
use crate::club::fares::Fare;
use crate::club::seat::{Place, Seat};
use crate::club::seating::SeatPlan;
use crate::club::time::Timestamp;
use crate::club::trip::Trip;
use crate::club::vehicle::Vehicle;
use crate::club::{BookingId, MemberId, TripId, VehicleId};
use crate::error::{Code, Error, Result};
use crate::store::{Row, Sink, Tx};

/// Many bookings change in one statement, as a statement costs more than a row does.
const ROWS_A_STATEMENT: usize = 4096;

pub struct NewBooking<'a> {
    pub trip: &'a Trip,
    /// `None` joins the waiting list.
    pub place: Option<Place>,
    pub passenger: &'a Passenger,
    pub booked_by: MemberId,
    /// `None` starts a party.
    pub party: Option<BookingId>,
    pub stop: Option<&'a str>,
    pub note: Option<&'a str>,
    pub fare: Option<Fare>,
}

pub struct Load {
    pub booked: usize,
    pub waiting: usize,
}

pub(in crate::store) fn place(row: &Row) -> Result<Option<Place>> {
    let vehicle: Option<VehicleId> = row.get("vehicle")?;
    vehicle.map(|vehicle| Ok(Place { vehicle, seat: seat(row)? })).transpose()
}

fn seat(row: &Row) -> Result<Seat> {
    Ok(Seat { row: row.get("seat_row")?, column: row.get("seat_column")? })
}

fn fare(row: &Row) -> Result<Option<Fare>> {
    let Some(amount) = row.get("fare")? else { return Ok(None) };
    let (waived, forfeited) = (row.get("waived")?, row.get("forfeited")?);
    Ok(Some(Fare { amount, payer: row.get("payer")?, waived, forfeited }))
}

/// Reads a row of the view `booking_details`. Counting its place in line is left to the caller,
/// who can do so once for a whole list.
fn booking(row: &Row) -> Result<Booking> {
    Ok(Booking {
        id: row.get("id")?,
        trip: row.get("trip")?,
        status: row.get("status")?,
        place: place(row)?,
        member: row.get("member")?,
        booked_by: row.get("booked_by")?,
        booked_at: row.get("booked_at")?,
        party: row.get("party")?,
        queue_order: row.get("queue_order")?,
        vehicle_number: row.get("vehicle_number")?,
        passenger: row.get("passenger")?,
        namesake: row.get("namesake")?,
        guardians: member_ids(row.get_ref("guardians")?).unwrap_or_default(),
        member_handle: row.get("member_handle")?,
        booker_handle: row.get("booker_handle")?,
        place_in_line: None,
        stop: row.get("stop")?,
        note: row.get("note")?,
        fare: fare(row)?,
        boarded: row.get("boarded")?,
        returned: row.get("returned")?,
    })
}

/// Gives the bookings of a list their places in line, reading each trip's line once.
#[derive(Default)]
struct LineCounter {
    trip: Option<TripId>,
    orders: Vec<i64>,
}

impl LineCounter {
    fn number(&mut self, tx: &Tx, mut booking: Booking) -> Result<Booking> {
        if booking.status == BookingStatus::Waiting {
            if self.trip.replace(booking.trip) != Some(booking.trip) {
                self.orders =
                    tx.all(sql!("bookings/line"), [booking.trip], |row| Ok(row.get(0)?))?;
            }
            let place = self.orders.partition_point(|order| *order <= booking.queue_order);
            booking.place_in_line = Some(place as u32);
        }
        Ok(booking)
    }
}

/// Hands `run` the rows as JSON arrays, a statement's worth at a time.
fn in_batches<T: Serialize>(rows: &[T], run: impl Fn(&str) -> Result<usize>) -> Result<()> {
    rows.chunks(ROWS_A_STATEMENT).try_for_each(|batch| {
        let json = serde_json::to_string(batch).map_err(|error| {
            Error::new(Code::Internal, msg!(bookings_not_listed, cause = error.to_string()))
        })?;
        run(&json).map(drop)
    })
}

impl Tx<'_> {
    /// `None` if the seat is taken.
    pub fn add_booking(&self, new: &NewBooking) -> Result<Option<Booking>> {
        let id: BookingId = self.one(sql!("bookings/next_id"), [], |row| Ok(row.get(0)?))?;
        let (member, guest) = match new.passenger {
            Passenger::Member(member) => (Some(member.id), None),
            Passenger::Guest(name) | Passenger::Child(name) => (None, Some(name)),
        };
        let values = params![
            id,
            new.trip.id,
            new.trip.departs,
            if new.place.is_some() { BookingStatus::Booked } else { BookingStatus::Waiting },
            new.place.map(|place| place.vehicle),
            new.place.map(|place| place.seat.row),
            new.place.map(|place| place.seat.column),
            member,
            guest,
            new.booked_by,
            self.now,
            new.party.unwrap_or(id),
            new.stop,
            new.note,
            new.fare.map(|fare| fare.amount),
            new.fare.map(|fare| fare.payer),
        ];
        self.try_insert(sql!("bookings/insert"), values)?.map(|_| self.booking(id)).transpose()
    }

    pub fn booking(&self, id: BookingId) -> Result<Booking> {
        self.one(sql!("bookings/by_id"), [id], |row| self.booking_in_line(row))
    }

    fn booking_in_line(&self, row: &Row) -> Result<Booking> {
        let mut booking = booking(row)?;
        if booking.status == BookingStatus::Waiting {
            let values = params![booking.trip, booking.queue_order];
            booking.place_in_line =
                self.one(sql!("bookings/place_in_line"), values, |row| Ok(row.get(0)?))?;
        }
        Ok(booking)
    }

    /// For an ID from a request, which may be no booking's.
    pub fn requested_booking(&self, id: BookingId) -> Result<Booking> {
        self.first(sql!("bookings/by_id"), [id], |row| self.booking_in_line(row))?.ok_or_else(
            || Error::not_found(msg!(booking_unknown, id)).hint(msg!(bookings_are_listed)),
        )
    }

    pub fn booking_at(&self, trip: TripId, place: Place) -> Result<Option<Booking>> {
        self.first(
            sql!("bookings/at_place"),
            params![trip, place.vehicle, place.seat.row, place.seat.column],
            booking,
        )
    }

    /// In booking order.
    pub fn bookings_of_trip(&self, trip: TripId, cancelled_too: bool) -> Result<Vec<Booking>> {
        let all = self.all(sql!("bookings/of_trip"), params![trip, cancelled_too], booking)?;
        let mut counter = LineCounter::default();
        all.into_iter().map(|booking| counter.number(self, booking)).collect()
    }

    /// Those seated in it, in booking order.
    pub fn bookings_in(&self, trip: TripId, vehicle: VehicleId) -> Result<Vec<Booking>> {
        let mut seated = self.all(sql!("bookings/in_vehicle"), params![trip, vehicle], booking)?;
        seated.sort_by_cached_key(|booking| booking.id);
        Ok(seated)
    }

    pub fn waiting_list(&self, trip: TripId) -> Result<Vec<Booking>> {
        let line = self.all(sql!("bookings/waiting"), [trip], booking)?;
        Ok(line.into_iter().zip(1..).map(|(booking, place)| booking.waiting_at(place)).collect())
    }

    /// Those of one request that are not cancelled, in booking order.
    pub fn party_of(&self, one: &Booking) -> Result<Vec<Booking>> {
        let all = self.all(sql!("bookings/of_party"), params![one.trip, one.party], booking)?;
        let mut counter = LineCounter::default();
        all.into_iter().map(|booking| counter.number(self, booking)).collect()
    }

    /// Those that were cancelled with their trip, each with the seat or the place in line it had.
    pub fn called_off_bookings(&self, trip: TripId) -> Result<Vec<Booking>> {
        let mut all = self.all(sql!("bookings/called_off"), [trip], booking)?;
        for (booking, place) in all.iter_mut().filter(|it| it.place.is_none()).zip(1..) {
            booking.place_in_line = Some(place);
        }
        Ok(all)
    }

    /// Those of the member and their dependants, and those that they made, on trips that depart after `time`.
    pub fn each_booking_of(
        &self,
        member: MemberId,
        time: Timestamp,
        cancelled_too: bool,
        sink: Sink<Booking>,
    ) -> Result<()> {
        let mut counter = LineCounter::default();
        self.each(
            sql!("bookings/of_member_after"),
            params![member, time, cancelled_too],
            booking,
            &mut |booking| sink(counter.number(self, booking)?),
        )
    }

    /// Of every booking that the trip ever had. A guest is `None`.
    pub fn riders_and_bookers(&self, trip: TripId) -> Result<Vec<(Option<MemberId>, MemberId)>> {
        self.all(sql!("bookings/riders_and_bookers"), [trip], |row| {
            Ok((row.get("member")?, row.get("booked_by")?))
        })
    }

    pub fn first_booking_of(&self, member: MemberId, trip: &Trip) -> Result<Option<Booking>> {
        let id = self.first(
            sql!("bookings/first_of_member"),
            params![member, trip.departs, trip.id],
            |row| Ok(row.get(0)?),
        )?;
        id.map(|id| self.booking(id)).transpose()
    }

    /// The bookings that the member made for guests, with their names.
    pub fn guests_of(&self, member: MemberId, trip: &Trip) -> Result<Vec<(BookingId, String)>> {
        self.all(sql!("bookings/guests_of"), params![member, trip.departs, trip.id], |row| {
            Ok((row.get("id")?, row.get("guest")?))
        })
    }

    pub fn seat_plan(&self, trip: &Trip) -> Result<SeatPlan> {
        self.seat_plan_from(&trip.vehicles, |_| trip.id)
    }

    /// For vehicles whose passengers are, so far, on different trips.
    pub fn seat_plan_from(
        &self,
        vehicles: &[Vehicle],
        trip_of: impl Fn(VehicleId) -> TripId,
    ) -> Result<SeatPlan> {
        let taken = |vehicle: &Vehicle| self.taken_seats(trip_of(vehicle.id), vehicle.id);
        let taken: Vec<_> = vehicles.iter().map(taken).collect::<Result<_>>()?;
        Ok(SeatPlan::new(vehicles.iter().zip(taken)))
    }

    pub fn count_in_vehicle(&self, trip: TripId, vehicle: VehicleId) -> Result<usize> {
        self.one(sql!("bookings/count_in_vehicle"), params![trip, vehicle], |row| {
            Ok(row.get::<_, u32>(0)? as usize)
        })
    }

    pub fn load_of(&self, trip: TripId) -> Result<Load> {
        self.one(sql!("bookings/count"), [trip], |row| {
            Ok(Load {
                booked: row.get::<_, u32>("booked")? as usize,
                waiting: row.get::<_, u32>("waiting")? as usize,
            })
        })
    }

    /// Of the seats that are neither taken nor kept.
    pub fn free_seats(&self, trip: &Trip, load: &Load) -> Result<usize> {
        let mut in_kept_seats = 0;
        for vehicle in trip.vehicles.iter().filter(|vehicle| !vehicle.layout.kept().is_empty()) {
            let taken = self.taken_seats(trip.id, vehicle.id)?;
            in_kept_seats += taken.iter().filter(|seat| vehicle.layout.is_kept(**seat)).count();
        }
        Ok((trip.open_capacity() + in_kept_seats).saturating_sub(load.booked))
    }

    pub fn taken_seats(&self, trip: TripId, vehicle: VehicleId) -> Result<Vec<Seat>> {
        self.all(sql!("bookings/taken_seats"), params![trip, vehicle], seat)
    }

    /// Whether the trip's free seats are held for a party that waits.
    pub fn are_seats_held(&self, trip: &Trip) -> Result<bool> {
        if !trip.is_holding(self.now) {
            return Ok(false);
        }
        let read = |row: &Row| Ok(row.get::<_, u32>(0)? as usize);
        let smallest = self.first(sql!("bookings/smallest_party"), [trip.id], read)?;
        Ok(smallest.is_some_and(|size| trip.holds_seats_for(size, self.now)))
    }

    /// Waiting ones count.
    pub fn count_made_by(&self, member: MemberId, trip: TripId) -> Result<usize> {
        self.one(sql!("bookings/count_made_by"), params![trip, member], |row| {
            Ok(row.get::<_, u32>(0)? as usize)
        })
    }

    /// Where the member gets on, or else someone whom they booked. `None` is the departure.
    pub fn own_stop(&self, member: MemberId, trip: TripId) -> Result<Option<String>> {
        let read = |row: &Row| Ok(row.get(0)?);
        Ok(self.first(sql!("bookings/own_stop"), params![trip, member], read)?.flatten())
    }

    /// Saves its stop and its note.
    pub fn amend_booking(&self, booking: &Booking) -> Result<()> {
        self.run(sql!("bookings/amend"), params![booking.id, booking.stop, booking.note]).map(drop)
    }

    /// Cancels them with their trip, in a way that `restore_bookings` undoes.
    pub fn call_off_bookings(&self, ids: &[BookingId]) -> Result<()> {
        in_batches(ids, |batch| self.run(sql!("bookings/call_off"), [batch]))
    }

    /// Keeps one that was called off from coming back.
    pub fn leave_cancelled(&self, id: BookingId) -> Result<()> {
        self.run(sql!("bookings/leave_cancelled"), [id]).map(drop)
    }

    pub fn restore_bookings(&self, trip: TripId) -> Result<()> {
        self.run(sql!("bookings/restore"), [trip]).map(drop)
    }

    pub fn seat_bookings(&self, seated: &[(Booking, Place)]) -> Result<()> {
        let row = |(booking, Place { vehicle, seat }): &(Booking, Place)| {
            (booking.id, *vehicle, seat.row, seat.column)
        };
        let rows = Vec::from_iter(seated.iter().map(row));
        in_batches(&rows, |batch| self.run(sql!("bookings/seat"), [batch]))
    }

    /// In their order.
    pub fn put_first_in_line(&self, trip: TripId, ids: &[BookingId]) -> Result<()> {
        let front: i64 = self.one(sql!("bookings/front_of_line"), [trip], |row| Ok(row.get(0)?))?;
        let rows = Vec::from_iter(ids.iter().zip(front - ids.len() as i64..));
        in_batches(&rows, |batch| self.run(sql!("bookings/unseat"), [batch]))
    }

    pub fn cancel_bookings(&self, ids: &[BookingId]) -> Result<()> {
        in_batches(ids, |batch| self.run(sql!("bookings/cancel"), [batch]))
    }

    /// Each keeps its seat, or waits in booking order.
    pub fn transfer_bookings(&self, ids: &[BookingId], to: &Trip) -> Result<()> {
        in_batches(ids, |batch| {
            self.run(sql!("bookings/transfer"), params![batch, to.id, to.departs])
        })
    }
}
