use rusqlite::{Row, params};

use super::{Sink, Tx};
use crate::club::booking::{Action, Booking, BookingStatus, Passenger};
use crate::club::seat::Seat;
use crate::club::seating::{Place, SeatPlan};
use crate::club::time::Timestamp;
use crate::club::trip::Trip;
use crate::club::{BookingId, MemberId, TripId};
use crate::error::Result;

pub struct NewBooking<'a> {
    pub trip: &'a Trip,
    /// `None` joins the waiting list.
    pub place: Option<Place>,
    pub passenger: &'a Passenger,
    pub booked_by: MemberId,
    /// `None` starts a party.
    pub party: Option<BookingId>,
}

pub struct BookingEvent {
    pub at: Timestamp,
    pub actor_handle: String,
    pub action: Action,
    pub detail: String,
}

pub struct Load {
    pub booked: usize,
    pub waiting: usize,
}

fn booking(row: &Row) -> Result<Booking> {
    let place = match row.get(3)? {
        Some(vehicle) => {
            Some(Place { vehicle, seat: Seat { row: row.get(5)?, column: row.get(6)? } })
        }
        None => None,
    };
    Ok(Booking {
        id: row.get(0)?,
        trip: row.get(1)?,
        status: row.get(2)?,
        place,
        vehicle_number: row.get(4)?,
        member: row.get(7)?,
        member_handle: row.get(8)?,
        passenger: row.get(9)?,
        booked_by: row.get(10)?,
        booker_handle: row.get(11)?,
        booked_at: row.get(12)?,
        party: row.get(13)?,
        place_in_line: row.get(14)?,
    })
}

impl Tx<'_> {
    /// `None` if the seat is taken.
    pub fn add_booking(&self, new: &NewBooking) -> Result<Option<Booking>> {
        let id: BookingId = self.one(sql!("bookings/next_id"), [], |row| Ok(row.get(0)?))?;
        let (member, guest) = match new.passenger {
            Passenger::Member(member) => (Some(member.id), None),
            Passenger::Guest(name) => (None, Some(name)),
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
        ];
        self.try_insert(sql!("bookings/insert"), values)?.map(|_| self.booking(id)).transpose()
    }

    pub fn booking(&self, id: BookingId) -> Result<Booking> {
        self.one(sql!("bookings/by_id"), [id], booking)
    }

    pub fn booking_by_id(&self, id: BookingId) -> Result<Option<Booking>> {
        self.first(sql!("bookings/by_id"), [id], booking)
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
        self.all(sql!("bookings/of_trip"), params![trip, cancelled_too], booking)
    }

    pub fn waiting_list(&self, trip: TripId) -> Result<Vec<Booking>> {
        self.all(sql!("bookings/waiting"), [trip], booking)
    }

    /// Those that the member rides in or made, on trips that depart after `time`.
    pub fn each_booking_of(
        &self,
        member: MemberId,
        time: Timestamp,
        cancelled_too: bool,
        sink: Sink<Booking>,
    ) -> Result<()> {
        self.each(
            sql!("bookings/of_member_after"),
            params![member, time, cancelled_too],
            booking,
            sink,
        )
    }

    pub fn first_booking_of(&self, member: MemberId, trip: &Trip) -> Result<Option<Booking>> {
        let id = self.first(
            sql!("bookings/first_of_member"),
            params![member, trip.departs, trip.id],
            |row| Ok(row.get(0)?),
        )?;
        id.map(|id| self.booking(id)).transpose()
    }

    pub fn seat_plan(&self, trip: &Trip) -> Result<SeatPlan> {
        let place = |row: &Row| {
            Ok(Place { vehicle: row.get(0)?, seat: Seat { row: row.get(1)?, column: row.get(2)? } })
        };
        Ok(SeatPlan::new(
            &trip.vehicles,
            self.all(sql!("bookings/taken_places"), [trip.id], place)?,
        ))
    }

    pub fn load_of(&self, trip: TripId) -> Result<Load> {
        self.one(sql!("bookings/count"), [trip], |row| {
            Ok(Load {
                booked: row.get::<_, u32>(0)? as usize,
                waiting: row.get::<_, u32>(1)? as usize,
            })
        })
    }

    pub fn seat_booking(&self, id: BookingId, place: Place) -> Result<()> {
        self.run(
            sql!("bookings/seat"),
            params![id, place.vehicle, place.seat.row, place.seat.column],
        )
        .map(drop)
    }

    pub fn put_first_in_line(&self, booking: &Booking) -> Result<()> {
        self.run(sql!("bookings/put_first_in_line"), params![booking.id, booking.trip]).map(drop)
    }

    pub fn cancel_booking(&self, id: BookingId) -> Result<()> {
        self.run(sql!("bookings/cancel"), [id]).map(drop)
    }

    /// It keeps its seat, or waits in booking order.
    pub fn transfer_booking(&self, id: BookingId, to: &Trip) -> Result<()> {
        self.run(sql!("bookings/transfer"), params![id, to.id, to.departs]).map(drop)
    }

    pub fn add_booking_event(
        &self,
        id: BookingId,
        actor: MemberId,
        action: Action,
        detail: &str,
    ) -> Result<()> {
        self.run(sql!("bookings/add_event"), params![id, self.now, actor, action, detail]).map(drop)
    }

    pub fn booking_events(&self, id: BookingId) -> Result<Vec<BookingEvent>> {
        self.all(sql!("bookings/events"), [id], |row| {
            Ok(BookingEvent {
                at: row.get(0)?,
                actor_handle: row.get(1)?,
                action: row.get(2)?,
                detail: row.get(3)?,
            })
        })
    }
}
