use clap::{ArgGroup, Subcommand};

use crate::club::TripId;
use crate::error::Result;
use crate::flows::outings::{agreed_extension, agreed_swap, agreed_trip, cancel_trip};
use crate::service::rides::{
    AddTrip, EditTrip, ExtendTrip, ListTrips, ShowCalendar, ShowManifest, ShowTrip, SwapVehicle,
    TripChange,
};
use crate::terminal::Terminal;
use crate::text::rides::Done;
use crate::text::{calendar, manifest};
use crate::text::{ride_tables, rides};

/// Plan trips, change their vehicles, and print their lists
#[derive(Subcommand)]
#[command(after_help = examples!("circolo trip add B1 B2 --at \"2027-05-01 08:30\" --to Tivoli"))]
pub enum Command {
    /// Add a trip with one or more of your vehicles
    #[command(after_help = examples!("circolo trip add B1 B2 --at \"2027-05-01 08:30\" --from Rome --to Tivoli"))]
    Add {
        /// They fill in this order
        #[arg(required = true, value_name = "VEHICLE")]
        vehicles: Vec<String>,
        /// When it leaves, in the club's time zone: "2027-05-01 08:30"
        #[arg(long, value_name = "TIME")]
        at: String,
        /// Where it leaves from
        #[arg(long, value_name = "PLACE")]
        from: Option<String>,
        /// Where it goes
        #[arg(long, value_name = "PLACE")]
        to: Option<String>,
    },
    /// List the trips ahead
    #[command(after_help = examples!("circolo trip list --history"))]
    List {
        /// Past and cancelled trips too
        #[arg(long)]
        history: bool,
        /// Those that left less than 12 hours ago too
        #[arg(long)]
        under_way: bool,
    },
    /// Change a trip's time or places; its passengers are told
    #[command(after_help = examples!("circolo trip edit 3 --at \"2027-05-01 09:00\""))]
    #[command(group = ArgGroup::new("change").required(true).multiple(true))]
    Edit {
        /// The trip's ID
        trip: TripId,
        /// When it leaves
        #[arg(long, value_name = "TIME", group = "change")]
        at: Option<String>,
        /// Where it leaves from; "" clears it
        #[arg(long, value_name = "PLACE", group = "change")]
        from: Option<String>,
        /// Where it goes; "" clears it
        #[arg(long, value_name = "PLACE", group = "change")]
        to: Option<String>,
    },
    /// Cancel a trip and its bookings
    #[command(after_help = examples!("circolo trip cancel 3"))]
    Cancel {
        /// The trip's ID
        trip: TripId,
    },
    /// Add a vehicle to a trip; those waiting are seated in it
    #[command(after_help = examples!("circolo trip extend 3 T1"))]
    Extend {
        /// The trip's ID
        trip: TripId,
        /// The vehicle's number
        vehicle: String,
    },
    /// Replace a trip's vehicle, after showing who would move or lose a seat
    #[command(after_help = examples!("circolo trip swap 3 B2 B3"))]
    Swap {
        /// The trip's ID
        trip: TripId,
        /// The vehicle that leaves it
        old: String,
        /// The vehicle that joins it
        new: String,
        /// Only show what would happen
        #[arg(long)]
        dry_run: bool,
        /// Seat each passenger alone, where a party would move or wait as one
        #[arg(long)]
        split: bool,
    },
    /// Print the drivers' lists, with a box to tick, then the waiting list
    #[command(after_help = examples!("circolo trip manifest 3 --html > drivers.html"))]
    Manifest {
        /// The trip's ID
        trip: TripId,
        /// As a page that prints one A4 sheet a vehicle
        #[arg(long)]
        html: bool,
    },
    /// Print the trips ahead as iCalendar, whatever the format
    #[command(after_help = examples!("circolo trip calendar > trips.ics"))]
    Calendar,
}

impl Command {
    pub fn run(self, terminal: &Terminal) -> Result<()> {
        let (out, client) = (&terminal.out, terminal.client()?);
        let print =
            |done, change: TripChange| out.one(&change, |_| rides::trip_change(done, &change));
        match self {
            Self::Add { vehicles, at, from, to } => {
                let new = AddTrip { vehicles, at, from, to, ..AddTrip::default() };
                print(Done::Added, agreed_trip(terminal, &client, &new)?)
            }
            Self::List { history, under_way } => out.list(&ride_tables::trips(), |sink| {
                client.list(&ListTrips { history, under_way }, sink)
            }),
            Self::Edit { trip, at, from, to } => {
                print(Done::Changed, client.call(EditTrip { trip, at, from, to, seen: None })?)
            }
            Self::Cancel { trip } => {
                let change = cancel_trip(terminal, &client, &client.call(ShowTrip { trip })?)?;
                out.one(&change, |_| rides::trip_cancelled(&change))
            }
            Self::Extend { trip, vehicle } => {
                let extension = ExtendTrip { trip, vehicle, ..ExtendTrip::default() };
                print(Done::Extended, agreed_extension(terminal, &client, &extension)?)
            }
            Self::Swap { trip, old, new, dry_run, split } => {
                let request = SwapVehicle { trip, old, new, split, ..SwapVehicle::default() };
                if !dry_run {
                    return agreed_swap(terminal, &client, request);
                }
                let preview = client.call(request.clone())?;
                out.one(&preview, |_| rides::swap_preview(&request.old, &request.new, &preview))
            }
            Self::Manifest { trip, html } => {
                let lists = client.call(ShowManifest { trip })?;
                if html {
                    return out.say(&manifest::page(&lists)?);
                }
                out.whole(&manifest::columns(), manifest::lines(&lists), |screen| {
                    manifest::draw(&lists, screen)
                })
            }
            Self::Calendar => {
                out.raw(calendar::icalendar(&client.call(ShowCalendar {})?).as_bytes())
            }
        }
    }
}
