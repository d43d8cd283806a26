use crate::club::{BookingId, TripId};
use crate::service::rides::{
    AddTrip, AddVehicle, Admit, AmendBooking, ApproveTrip, BookingChange, BookingView, Calendar,
    CancelBooking, CancelTrip, ChangeOrganisers, CheckIn, CopyTrip, DoorList, DoorOutcome,
    DropVehicle, EditTrip, ExtendTrip, FeedLink, FindBooking, LinkFeed, ListBookings,
    ListCalledOff, ListTrips, ListVehicles, Manifest, OfferCar, Organiser, Organisers,
    RemoveVehicle, ReopenTrip, Reseat, Reserve, SeatView, SendFromTheDoor, ShareTrip, ShowCalendar,
    ShowDoor, ShowManifest, ShowModels, ShowOrganisers, ShowSeatMap, ShowSeats, ShowTrip,
    ShowVehicle, Swap, SwapVehicle, TransferVehicle, TripChange, TripView, VehicleDetails,
    VehicleModel, VehicleRemoval, VehicleTransfer, VehicleView,
};
use crate::service::sharing::Sharing;

route_table! {
    /// The vehicles
    vehicles: LIST "/api/vehicles", ListVehicles -> [VehicleView];
    /// Add a vehicle, with an undated trip of its own
    add_vehicle: POST "/api/vehicles", AddVehicle -> VehicleView;
    /// Common coaches, minibuses and cars, with their layouts
    vehicle_models: GET "/api/vehicle-models", ShowModels -> [VehicleModel];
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
    /// Change a trip's time, places, stops or rules; for its organisers
    edit_trip: PATCH "/api/trips/{id}", EditTrip { trip: TripId } -> TripChange;
    /// Cancel a trip and its bookings; for its organisers
    cancel_trip: DELETE "/api/trips/{id}", CancelTrip { trip: TripId } -> TripChange;
    /// Undo a trip's cancellation, with its seats and its waiting list; for its organisers
    reopen_trip: POST "/api/trips/{id}/reopen", ReopenTrip { trip: TripId } -> TripChange;
    /// The cancelled trips that you were on or organise, until their day has passed
    called_off: LIST "/api/called-off", ListCalledOff -> [TripView];
    /// Copy a trip, once or week after week; for its organisers
    copy_trip: POST "/api/trips/{id}/copies", CopyTrip { trip: TripId } -> [TripChange];
    /// Offer your car to a trip, or withdraw an offer
    offer_car: POST "/api/trips/{id}/offers", OfferCar { trip: TripId } -> TripView;
    /// Add a vehicle to a trip, or accept a car that was offered; for its organisers
    extend_trip: POST "/api/trips/{id}/vehicles", ExtendTrip { trip: TripId } -> TripChange;
    /// Preview replacing a trip's vehicle, or do it as previewed; for its organisers
    swap_vehicle: POST "/api/trips/{id}/swap", SwapVehicle { trip: TripId } -> Swap;
    /// Preview taking a vehicle off a trip, or do it as previewed; for its organisers and its owner
    drop_vehicle: POST "/api/trips/{id}/drop", DropVehicle { trip: TripId } -> Swap;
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
    /// Change where a passenger gets on, or their note for the organisers
    amend_booking: POST "/api/bookings/{id}/amend", AmendBooking { id: BookingId } -> BookingChange;
    /// Seat someone from the waiting list out of turn; for the trip's organisers
    admit: POST "/api/bookings/{id}/admit", Admit { id: BookingId } -> BookingChange;
    /// Cancel a booking or its whole party, or leave a waiting list
    cancel_booking: DELETE "/api/bookings/{id}", CancelBooking { id: BookingId } -> BookingChange;

    /// Who is on board, who is missing and who still owes; for organisers and vehicles' owners
    door: GET "/api/trips/{id}/door", ShowDoor { trip: TripId } -> DoorList;
    /// Mark a passenger as on board or absent, or take that back
    check_in: POST "/api/bookings/{id}/checkin", CheckIn { id: BookingId } -> BookingChange;
    /// Save the ticks and the cash that a phone has kept, each exactly once
    send_from_the_door: POST "/api/door", SendFromTheDoor -> [DoorOutcome];
    /// A trip in a few lines with a link, for a chat group
    share_trip: GET "/api/trips/{id}/share", ShareTrip { trip: TripId } -> Sharing;
    /// The secret address of your own calendar feed, which needs no login
    calendar_link: POST "/api/calendar/link", LinkFeed -> FeedLink;
}
