//! Vehicles, trips and bookings.

mod bookings;
mod desk;
mod find;
mod lists;
mod reserve;
mod swap;
mod trips;
mod vehicles;
mod views;

pub(super) use bookings::free_seats_of;
pub use bookings::{BookingChange, Ticket};
pub use desk::Change;
pub use find::Ride;
pub use lists::{Calendar, Manifest, ReservationFilter, VehicleSeats};
pub use reserve::{Replace, Reservation, Reserved};
pub use swap::{Swap, SwapConsent};
pub use trips::{NewTrip, TripChange, TripEdit};
pub use vehicles::NewVehicle;
pub use views::{BookingView, SeatView, TripView, VehicleView};
