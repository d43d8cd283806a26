//! Vehicles, trips and bookings.

mod admitting;
mod bookings;
mod calendar;
mod calling_off;
mod change;
mod checking_in;
mod desk;
mod door_list;
mod door_post;
mod fares;
mod feed;
mod fields;
mod find;
mod holds;
mod joining;
mod lists;
mod models;
mod offers;
mod organisers;
mod overlaps;
mod particulars;
mod party;
mod phones;
mod placing;
mod pricing;
mod reseat;
mod reserve;
mod rules;
mod season;
mod seat_maps;
mod seen;
mod share;
mod stops;
mod swap;
mod swap_plan;
mod timetable;
mod titles;
mod trip_view;
mod trips;
mod updates;
mod vehicles;
mod views;

pub use admitting::Admit;
pub(super) use bookings::free_seats_of;
pub use bookings::{BookingChange, CancelBooking, FindBooking};
pub(super) use calendar::era;
pub use calendar::{Calendar, CalendarEvent, ShowCalendar};
pub use calling_off::{CancelTrip, ListCalledOff, ReopenTrip};
pub use change::Change;
pub use checking_in::CheckIn;
pub use door_list::{DoorLine, DoorList, ShowDoor};
pub use door_post::{DoorAct, DoorOutcome, SendFromTheDoor};
pub use fares::TypedFares;
pub use feed::{FeedLink, LinkFeed};
pub use fields::Holder;
pub use lists::{ListBookings, ListTrips, ShowTrip};
pub use models::{ShowModels, VehicleModel};
pub use offers::OfferCar;
pub use organisers::{
    ApproveTrip, ChangeOrganisers, Organiser, Organisers, ShowOrganisers, TransferVehicle,
    VehicleTransfer,
};
pub use particulars::{SeatLimit, TypedParticulars, TypedStop};
pub use reseat::Reseat;
pub use reserve::Reserve;
pub use rules::BookingWindow;
pub use season::CopyTrip;
pub use seat_maps::{Manifest, ShowManifest, ShowSeatMap, ShowSeats, VehicleSeats};
pub use share::ShareTrip;
pub use stops::AmendBooking;
pub use swap::{DropVehicle, Swap, SwapVehicle};
pub use timetable::{EditTrip, SeenJourney};
pub use trip_view::{Offer, TripView};
pub use trips::{AddTrip, ExtendTrip, TripChange};
pub use updates::TripUpdate;
pub(super) use vehicles::hand_over_vehicles;
pub use vehicles::{
    AddVehicle, ListVehicles, RemoveVehicle, ShowVehicle, VehicleDetails, VehicleRemoval,
};
pub use views::{BookingView, HistoryLine, SeatView, VehicleView};
