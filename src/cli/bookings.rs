use clap::{ArgGroup, Args, Subcommand};

use crate::catalogue::Message;
use crate::club::seat::Seat;
use crate::club::{BookingId, TripId};
use crate::error::{Code, Result};
use crate::flows::asking::{always_asking_first, which_trip};
use crate::flows::booking::{
    agreed_cancellation, agreed_reservation, print_reserved, replaceable_passenger,
};
use crate::flows::namesakes::which_members;
use crate::flows::outings::recall_called_off;
use crate::service::rides::{
    Admit, AmendBooking, BookingChange, CancelBooking, FindBooking, Holder, ListBookings, Reseat,
    Reserve, ShowSeatMap,
};
use crate::terminal::{Terminal, report};
use crate::text::seat_map;
use crate::text::{ride_tables, rides};

#[derive(Args)]
pub struct OnTrip {
    #[arg(long, value_name = "ID")]
    trip: Option<TripId>,
}

impl OnTrip {
    fn or_that_of(self, terminal: &Terminal, vehicle: Option<&str>) -> Result<Option<TripId>> {
        match (self.trip, vehicle) {
            (None, Some(number)) => which_trip(terminal, number),
            (trip, _) => Ok(trip),
        }
    }
}

#[derive(Subcommand)]
pub enum Command {
    #[command(after_help = examples!(
        "circolo reserve B1 2B",
        "circolo reserve --trip 3 --for bo --passenger Mia --passenger Leo --wait",
    ))]
    Reserve {
        #[arg(required_unless_present = "trip")]
        vehicle: Option<String>,
        seat: Option<String>,
        #[arg(long = "passenger", value_name = "NAME")]
        guests: Vec<String>,
        #[arg(long = "child", value_name = "NAME")]
        children: Vec<String>,
        #[arg(long = "for", value_name = "MEMBER")]
        members: Vec<String>,
        #[arg(long)]
        family: bool,
        #[arg(long)]
        replace: bool,
        #[arg(long)]
        wait: bool,
        #[arg(long, value_name = "NAME")]
        stop: Option<String>,
        #[arg(long, value_name = "TEXT")]
        note: Option<String>,
        #[command(flatten)]
        trip: OnTrip,
    },
    #[command(after_help = examples!("circolo cancel B1 2B", "circolo cancel --booking 17"))]
    Cancel {
        #[arg(required_unless_present = "booking")]
        vehicle: Option<String>,
        seat: Option<String>,
        #[arg(long, value_name = "ID", conflicts_with = "vehicle")]
        booking: Option<BookingId>,
        #[arg(long)]
        party: bool,
        #[command(flatten)]
        trip: OnTrip,
    },
    #[command(after_help = examples!("circolo amend --booking 17 --stop Station --party"))]
    #[command(group = ArgGroup::new("change").required(true).multiple(true))]
    Amend {
        #[arg(long, value_name = "ID")]
        booking: BookingId,
        #[arg(long, value_name = "NAME", group = "change")]
        stop: Option<String>,
        #[arg(long, value_name = "TEXT", group = "change")]
        note: Option<String>,
        #[arg(long)]
        party: bool,
    },
    #[command(after_help = examples!("circolo admit --booking 17", "circolo admit B1 1A --booking 17"))]
    Admit {
        vehicle: Option<String>,
        seat: Option<String>,
        #[arg(long, value_name = "ID")]
        booking: BookingId,
        #[arg(long)]
        party: bool,
        #[arg(long)]
        replace: bool,
    },
    #[command(after_help = examples!(
        "circolo reseat B1 2B 4A",
        "circolo reseat B1 2B 1A --to B2",
        "circolo reseat B1 2B 3C --exchange",
    ))]
    Reseat {
        vehicle: String,
        seat: String,
        new_seat: String,
        #[arg(long, value_name = "VEHICLE")]
        to: Option<String>,
        #[arg(long)]
        replace: bool,
        #[arg(long, conflicts_with = "replace")]
        exchange: bool,
        #[command(flatten)]
        trip: OnTrip,
    },
    #[command(after_help = examples!("circolo seats B1", "circolo seats --trip 3"))]
    Seats {
        #[arg(required_unless_present = "trip")]
        vehicle: Option<String>,
        #[command(flatten)]
        trip: OnTrip,
    },
    #[command(after_help = examples!("circolo reservations --mine", "circolo reservations B1 --history"))]
    Reservations {
        vehicle: Option<String>,
        #[arg(long)]
        mine: bool,
        #[arg(long)]
        history: bool,
        #[arg(long)]
        under_way: bool,
        #[arg(long, value_name = "ID")]
        trip: Option<TripId>,
    },
}

impl Command {
    pub fn run(self, terminal: &Terminal) -> Result<()> {
        let (out, client) = (&terminal.out, terminal.client()?);
        let print = |change: BookingChange| {
            report::warnings(&change.warnings);
            out.one(&change, |_| rides::booking_change(&change))
        };
        match self {
            Self::Reserve {
                vehicle,
                seat,
                guests: passengers,
                children,
                members,
                family,
                replace,
                wait,
                stop,
                note,
                trip,
            } => {
                let trip = trip.or_that_of(terminal, vehicle.as_deref())?;
                let replace = Holder::anyone_if(replace);
                let request = Reserve {
                    vehicle,
                    trip,
                    seat,
                    passengers,
                    children,
                    members: which_members(terminal, &members)?,
                    family,
                    wait,
                    replace,
                    stop,
                    note,
                    ..Reserve::default()
                };
                reserve(terminal, &request)
            }
            Self::Cancel { vehicle, seat, booking: id, party, trip } => {
                let trip = trip.or_that_of(terminal, vehicle.as_deref())?;
                let booking = client.call(FindBooking { id, vehicle, seat, trip })?;
                let request = CancelBooking { party, ..CancelBooking::as_shown(&booking) };
                print(agreed_cancellation(terminal, &client, &request)?)
            }
            Self::Amend { booking: id, stop, note, party } => {
                print(client.call(AmendBooking { id, stop, note, party, revision: None })?)
            }
            Self::Admit { vehicle, seat, booking: id, party, replace } => {
                let replace = Holder::anyone_if(replace);
                print(client.call(Admit { id, vehicle, seat, party, replace, revision: None })?)
            }
            Self::Reseat { vehicle, seat, new_seat, to, replace, exchange, trip } => {
                let trip = trip.or_that_of(terminal, Some(&vehicle))?;
                let (vehicle, seat) = (Some(vehicle), Some(seat));
                let booking = client.call(FindBooking { id: None, vehicle, seat, trip })?;
                let request = Reseat {
                    vehicle: to,
                    replace: Holder::anyone_if(replace),
                    exchange: Holder::anyone_if(exchange),
                    ..Reseat::as_shown(&booking, new_seat)
                };
                print(always_asking_first(terminal, |agreed| {
                    client.call(Reseat { agreed, ..request.clone() })
                })?)
            }
            Self::Seats { vehicle, trip } => {
                let trip = trip.or_that_of(terminal, vehicle.as_deref())?;
                let manifest = client.call(ShowSeatMap { vehicle, trip, to_book: false })?;
                out.whole(&ride_tables::seats(), manifest.seats(), |screen| {
                    seat_map::draw(&manifest, screen)
                })
            }
            Self::Reservations { vehicle, mine, history, under_way, trip } => {
                let columns = if history {
                    ride_tables::bookings_with_history()
                } else {
                    ride_tables::bookings()
                };
                let request = ListBookings { mine, history, under_way, trip, vehicle };
                out.list(&columns, |sink| client.list(&request, sink))?;
                if mine && !history { recall_called_off(terminal, &client) } else { Ok(()) }
            }
        }
    }
}

/// `--yes` never takes someone's seat: that needs `--replace`, or a yes typed for that passenger.
fn reserve(terminal: &Terminal, request: &Reserve) -> Result<()> {
    let client = terminal.quiet_client()?;
    let is_seat = |word: &String| word.parse::<Seat>().is_ok();
    let reserved = match agreed_reservation(terminal, &client, request) {
        // In `reserve --trip 3 2B`, the seat stands where a vehicle would.
        Err(error)
            if error.code == Code::NotFound && request.trip.is_some() && request.seat.is_none() =>
        {
            let seat = request.vehicle.clone().filter(is_seat).ok_or(error)?;
            return reserve(
                terminal,
                &Reserve { vehicle: None, seat: Some(seat), ..request.clone() },
            );
        }
        Err(error) if error.code == Code::SeatTaken && terminal.ask.would_ask() => {
            let Some(holder) = replaceable_passenger(&client, request) else { return Err(error) };
            let question = Message::sentences([error.message.clone(), msg!(ask_take_that_seat)]);
            if !terminal.ask.yes_or_no(&question.for_terminal())? {
                return Err(error);
            }
            let request = Reserve {
                trip: Some(holder.trip),
                replace: Holder::Booking(holder.id),
                revision: Some(holder.trip_revision),
                ..request.clone()
            };
            agreed_reservation(terminal, &client, &request)?
        }
        reserved => reserved?,
    };
    print_reserved(terminal, &reserved)
}
