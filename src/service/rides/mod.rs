//! Vehicles, trips and bookings.

mod bookings;
mod calendar;
mod change;
mod consent;
mod desk;
mod find;
mod joining;
mod lists;
mod party;
mod reseat;
mod reserve;
mod seen;
mod swap;
mod timetable;
mod titles;
mod trips;
mod vehicles;
mod views;

pub(super) use bookings::free_seats_of;
pub use bookings::{BookingChange, Ticket};
pub use calendar::Calendar;
pub use change::Change;
pub use consent::Consent;
pub use find::{Doubt, Ride};
pub use lists::{Manifest, Period, ReservationFilter, VehicleSeats};
pub use reseat::IfTaken;
pub use reserve::{Holder, Reservation, Reserved};
pub use seen::Seen;
pub use swap::{Substitution, Swap};
pub use timetable::TripEdit;
pub use trips::{Cancellation, Extension, NewTrip, TripChange};
pub(super) use vehicles::hand_over_vehicles;
pub use vehicles::{NewVehicle, VehicleRemoval};
pub use views::{BookingView, HistoryLine, SeatView, TripView, VehicleView};
