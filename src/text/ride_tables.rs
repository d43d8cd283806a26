//! The columns of vehicles, trips, bookings and seats.

use super::rides::{clock_and_place, passenger_label};
use super::{Cell, Columns, field};
use crate::catalogue::{Arg, Message};
use crate::club::time::LocalTime;
use crate::service::rides::{
    BookingView, BookingWindow, HistoryLine, SeatView, TripView, VehicleView,
};

pub fn vehicles() -> Columns<'static, VehicleView> {
    Columns::<VehicleView>::new()
        .both(field!(number), msg!(column_vehicle_number))
        .csv_only(field!(kind))
        .table_only(msg!(column_kind), |it| msg!(cell_vehicle_kind, kind = Arg::variant(it.kind)))
        .both(field!(rows), msg!(column_rows))
        .both(field!(columns), msg!(column_columns))
        .both(field!(owner), msg!(column_owner))
        .both(field!(seats), msg!(column_seats))
        .both(field!(next_trip), msg!(column_next_trip))
        .csv_only(field!(layout))
        .if_empty(msg!(list_has_no_vehicles))
}

pub fn trips() -> Columns<'static, TripView> {
    Columns::<TripView>::new()
        .both(field!(id), msg!(column_trip))
        .csv_only(field!(at))
        .table_only(msg!(column_leaves), |trip| match trip.at {
            Some(at) => msg!(cell_departure, at, under_way = trip.under_way),
            None => msg!(cell_undated),
        })
        .table_only(msg!(column_title), |trip| trip.particulars.title.clone())
        .both(field!(from), msg!(column_from))
        .both(field!(to), msg!(column_to))
        .both(field!(vehicles), msg!(column_vehicles))
        .both(field!(free), msg!(column_free))
        .both(field!(waiting), msg!(column_waiting))
        .csv_only(field!(seats))
        .csv_only(field!(left))
        .both(field!(cancelled), msg!(column_cancelled))
        .table_only(msg!(column_booking), |trip| match (trip.booking, trip.particulars.opens) {
            _ if trip.left || trip.cancelled => None,
            (BookingWindow::NotYetOpen, Some(at)) => Some(msg!(cell_opens, at = day_and_time(at))),
            (BookingWindow::Closed, _) => Some(msg!(cell_closed)),
            _ => None,
        })
        .if_there_is_room()
        .csv_only(field!(particulars.title))
        .csv_only(field!(particulars.back))
        .csv_only(field!(particulars.opens))
        .csv_only(field!(particulars.closes))
        .if_empty(msg!(list_has_no_trips))
}

pub fn bookings() -> Columns<'static, BookingView> {
    booking_fields()
        .table_only(msg!(column_id), |booking| booking.id)
        .table_only(msg!(column_trip), |booking| booking.trip)
        .table_only(msg!(column_leaves), |booking| or_undated(booking.at.map(day_and_time)))
        .table_only(msg!(column_vehicle), |booking| booking.vehicle.clone())
        .table_only(msg!(column_seat), |booking| booking.seat.clone())
        .table_only(msg!(column_passenger), passenger_label)
        .table_only(msg!(column_by), |booking| booking.booked_by.clone())
        .table_only(msg!(column_status), |booking| match booking.place {
            Some(place) => msg!(cell_waiting_at, place = place.to_string()),
            None => status(booking),
        })
        .table_only(msg!(column_stop), |booking| {
            Some(clock_and_place(booking.stop_at?, booking.stop.as_ref()?))
        })
        .table_only(msg!(column_fare), |booking| booking.fare.clone())
        .table_only(msg!(column_note), |booking| booking.note.clone())
        .if_there_is_room()
}

/// The history says what the columns left out would.
pub fn bookings_with_history() -> Columns<'static, BookingView> {
    let day = |at: LocalTime| at.date_naive().text();
    booking_fields()
        .table_only(msg!(column_id), |booking| booking.id.to_string())
        .table_only(msg!(column_trip), |booking| booking.trip.to_string())
        .table_only(msg!(column_leaves), move |booking| or_undated(booking.at.map(day)))
        .table_only(msg!(column_passenger), passenger_label)
        .table_only(msg!(column_status), status)
        .table_only(msg!(column_history), |booking| {
            Message::lines(booking.history.iter().flatten().map(history_line))
        })
}

fn booking_fields() -> Columns<'static, BookingView> {
    Columns::<BookingView>::new()
        .csv_only(field!(id))
        .csv_only(field!(trip))
        .csv_only(field!(vehicle))
        .csv_only(field!(seat))
        .csv_only(field!(passenger))
        .csv_only(field!(booked_by))
        .csv_only(field!(status))
        .csv_only(field!(member))
        .csv_only(field!(place))
        .csv_only(field!(party))
        .csv_only(field!(at))
        .csv_only(field!(from))
        .csv_only(field!(to))
        .csv_only(field!(booked_at))
        .csv_only(field!(history))
        .csv_only(field!(stop))
        .csv_only(field!(stop_at))
        .csv_only(field!(note))
        .csv_only(field!(fare))
        .csv_only(field!(payer))
        .csv_only(field!(boarded))
        .csv_only(field!(returned))
        .if_empty(msg!(list_has_no_reservations))
}

pub fn seats() -> Columns<'static, SeatView> {
    Columns::<SeatView>::new()
        .csv_only(field!(vehicle))
        .csv_only(field!(seat))
        .csv_only(field!(passenger))
        .csv_only(field!(row))
        .csv_only(field!(column))
        .csv_only(field!(booking))
        .csv_only(field!(trip))
        .csv_only(field!(kept))
}

fn status(booking: &BookingView) -> Message {
    msg!(cell_booking_status, status = Arg::variant(booking.status))
}

/// With no weekday, to leave room for the other columns.
fn day_and_time(time: LocalTime) -> String {
    format!("{} {}", time.date_naive().text(), time.format("%H:%M"))
}

fn or_undated(time: Option<String>) -> String {
    time.unwrap_or_else(|| say!(cell_undated))
}

fn history_line(HistoryLine { at, by, action, detail }: &HistoryLine) -> Message {
    msg!(cell_history_line, at = day_and_time(*at), action = Arg::variant(action), by, detail)
}
