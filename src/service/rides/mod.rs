//! Vehicles, trips and bookings.

mod bookings;
mod calendar;
mod change;
mod desk;
mod fields;
mod find;
mod joining;
mod lists;
mod organisers;
mod party;
mod reseat;
mod reserve;
mod seat_maps;
mod seen;
mod swap;
mod timetable;
mod titles;
mod trips;
mod vehicles;
mod views;

pub(super) use bookings::free_seats_of;
pub use bookings::{BookingChange, CancelBooking, FindBooking};
pub use calendar::{Calendar, ShowCalendar};
pub use change::Change;
pub use fields::Holder;
pub use lists::{ListBookings, ListTrips, ShowTrip};
pub use organisers::{
    ApproveTrip, ChangeOrganisers, Organiser, Organisers, ShowOrganisers, TransferVehicle,
    VehicleTransfer,
};
pub use reseat::Reseat;
pub use reserve::Reserve;
pub use seat_maps::{Manifest, ShowManifest, ShowSeatMap, ShowSeats, VehicleSeats};
pub use swap::{Swap, SwapVehicle};
pub use timetable::EditTrip;
pub use trips::{AddTrip, CancelTrip, ExtendTrip, TripChange};
pub(super) use vehicles::hand_over_vehicles;
pub use vehicles::{
    AddVehicle, ListVehicles, RemoveVehicle, ShowVehicle, VehicleDetails, VehicleRemoval,
};
pub use views::{BookingView, HistoryLine, SeatView, TripView, VehicleView};
