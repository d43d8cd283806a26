use crate::club::{BookingId, TripId};
use crate::service::rides::{
    AddTrip, AddVehicle, ApproveTrip, BookingChange, BookingView, Calendar, CancelBooking,
    CancelTrip, ChangeOrganisers, EditTrip, ExtendTrip, FindBooking, ListBookings, ListTrips,
    ListVehicles, Manifest, Organiser, Organisers, RemoveVehicle, Reseat, Reserve, SeatView,
    ShowCalendar, ShowManifest, ShowOrganisers, ShowSeatMap, ShowSeats, ShowTrip, ShowVehicle,
    Swap, SwapVehicle, TransferVehicle, TripChange, TripView, VehicleDetails, VehicleRemoval,
    VehicleTransfer, VehicleView,
};

route_table! {
    /// The vehicles
    vehicles: LIST "/api/vehicles", ListVehicles -> [VehicleView];
    /// Add a vehicle, with an undated trip of its own
    add_vehicle: POST "/api/vehicles", AddVehicle -> VehicleView;
    /// One vehicle, and which trips its number could mean
    vehicle: GET "/api/vehicles/{number}", ShowVehicle { number: String } -> VehicleDetails;
    /// Remove a vehicle; for its owner and admins
    remove_vehicle: DELETE "/api/vehicles/{number}",
        RemoveVehicle { number: String } -> VehicleRemoval;
    /// Give a vehicle to another member; for its owner and admins
    transfer_vehicle: POST "/api/vehicles/{number}/transfer",
        TransferVehicle { number: String } -> VehicleTransfer;

    /// The trips ahead, earliest first
    trips: LIST "/api/trips", ListTrips -> [TripView];
    /// Add a trip with one or more of your vehicles
    add_trip: POST "/api/trips", AddTrip -> TripChange;
    /// One trip
    trip: GET "/api/trips/{id}", ShowTrip { trip: TripId } -> TripView;
    /// Change a trip's time or places; for its organisers
    edit_trip: PATCH "/api/trips/{id}", EditTrip { trip: TripId } -> TripChange;
    /// Cancel a trip and its bookings; for its organisers
    cancel_trip: DELETE "/api/trips/{id}", CancelTrip { trip: TripId } -> TripChange;
    /// Add a vehicle to a trip; for its organisers
    extend_trip: POST "/api/trips/{id}/vehicles", ExtendTrip { trip: TripId } -> TripChange;
    /// Preview replacing a trip's vehicle, or do it as previewed; for its organisers
    swap_vehicle: POST "/api/trips/{id}/swap", SwapVehicle { trip: TripId } -> Swap;
    /// Who organises a trip, besides the admins
    organisers: GET "/api/trips/{id}/organisers", ShowOrganisers { trip: TripId } -> [Organiser];
    /// Add and remove a trip's organisers; for its organisers
    change_organisers: PATCH "/api/trips/{id}/organisers",
        ChangeOrganisers { trip: TripId } -> Organisers;
    /// Let a trip's organisers see its passengers' phones, or end that; for admins
    approve_trip: PUT "/api/trips/{id}/approval", ApproveTrip { trip: TripId } -> TripView;
    /// The dated trips ahead, as a calendar's events
    calendar: GET "/api/calendar", ShowCalendar -> Calendar;

    /// Every seat of a trip, with its passenger
    seats: GET "/api/trips/{id}/seats", ShowSeats { trip: TripId } -> [SeatView];
    /// A trip with its vehicles, their seats and its waiting list
    manifest_json: GET "/api/trips/{id}/manifest", ShowManifest { trip: TripId } -> Manifest;
    /// The manifest of a trip that is named by its ID, by a vehicle, or by both
    seat_map: GET "/api/seat-map", ShowSeatMap -> Manifest;

    /// Who is booked or waiting on the trips ahead
    bookings: LIST "/api/bookings", ListBookings -> [BookingView];
    /// Book a seat, or seats side by side for a party; 409 if taken or full
    reserve: POST "/api/bookings", Reserve -> [BookingView];
    /// One booking, by its ID or its seat; 409 if it is cancelled
    find_booking: GET "/api/bookings/find", FindBooking -> BookingView;
    /// Move a passenger to another seat of the same trip, or exchange two
    reseat: PATCH "/api/bookings/{id}", Reseat { id: BookingId } -> BookingChange;
    /// Cancel a booking, or leave a waiting list
    cancel_booking: DELETE "/api/bookings/{id}", CancelBooking { id: BookingId } -> BookingChange;
}
