//! Vehicles, trips and bookings.

mod bookings;
mod calendar;
mod desk;
mod find;
mod lists;
mod reserve;
mod swap;
mod timetable;
mod trips;
mod vehicles;
mod views;

pub(super) use bookings::free_seats_of;
pub use bookings::{BookingChange, Ticket};
pub use calendar::Calendar;
pub use desk::Change;
pub use find::Ride;
pub use lists::{Manifest, ReservationFilter, VehicleSeats};
pub use reserve::{Replace, Reservation, Reserved};
pub use swap::{Swap, SwapConsent};
pub use timetable::TripEdit;
pub use trips::{NewTrip, TripChange};
pub use vehicles::NewVehicle;
pub use views::{BookingView, SeatView, TripView, VehicleView};
