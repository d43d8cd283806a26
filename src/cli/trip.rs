use clap::{ArgGroup, Subcommand};

use crate::club::TripId;
use crate::error::Result;
use crate::flows::handing_over::{approve, organisers};
use crate::flows::outings::{agreed_extension, agreed_swap, agreed_trip, cancel_trip};
use crate::service::rides::{
    AddTrip, EditTrip, ExtendTrip, ListTrips, ShowCalendar, ShowManifest, ShowTrip, SwapVehicle,
    TripChange,
};
use crate::terminal::Terminal;
use crate::text::rides::Done;
use crate::text::{calendar, manifest};
use crate::text::{ride_tables, rides};

#[derive(Subcommand)]
#[command(after_help = examples!("circolo trip add B1 B2 --at \"2027-05-01 08:30\" --to Tivoli"))]
pub enum Command {
    #[command(after_help = examples!("circolo trip add B1 B2 --at \"2027-05-01 08:30\" --from Rome --to Tivoli"))]
    Add {
        #[arg(required = true, value_name = "VEHICLE")]
        vehicles: Vec<String>,
        #[arg(long, value_name = "TIME")]
        at: String,
        #[arg(long, value_name = "PLACE")]
        from: Option<String>,
        #[arg(long, value_name = "PLACE")]
        to: Option<String>,
    },
    #[command(after_help = examples!("circolo trip list --history"))]
    List {
        #[arg(long)]
        history: bool,
        #[arg(long)]
        under_way: bool,
    },
    #[command(after_help = examples!("circolo trip edit 3 --at \"2027-05-01 09:00\""))]
    #[command(group = ArgGroup::new("change").required(true).multiple(true))]
    Edit {
        trip: TripId,
        #[arg(long, value_name = "TIME", group = "change")]
        at: Option<String>,
        #[arg(long, value_name = "PLACE", group = "change")]
        from: Option<String>,
        #[arg(long, value_name = "PLACE", group = "change")]
        to: Option<String>,
    },
    #[command(after_help = examples!("circolo trip cancel 3"))]
    Cancel { trip: TripId },
    #[command(after_help = examples!("circolo trip extend 3 T1"))]
    Extend { trip: TripId, vehicle: String },
    #[command(after_help = examples!("circolo trip swap 3 B2 B3"))]
    Swap {
        trip: TripId,
        old: String,
        new: String,
        #[arg(long)]
        dry_run: bool,
        #[arg(long)]
        split: bool,
    },
    #[command(after_help = examples!("circolo trip manifest 3 --html > drivers.html"))]
    Manifest {
        trip: TripId,
        #[arg(long)]
        html: bool,
    },
    #[command(after_help = examples!("circolo trip calendar > trips.ics"))]
    Calendar,
    #[command(after_help = examples!("circolo trip organisers 3", "circolo trip organisers 3 --add bo --remove cy"))]
    Organisers {
        trip: TripId,
        #[arg(long, value_name = "MEMBER")]
        add: Vec<String>,
        #[arg(long, value_name = "MEMBER")]
        remove: Vec<String>,
    },
    #[command(after_help = examples!("circolo trip approve 3"))]
    Approve {
        trip: TripId,
        #[arg(long)]
        withdraw: bool,
    },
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
                out.whole(&manifest::columns(&lists), manifest::lines(&lists), |screen| {
                    manifest::draw(&lists, screen)
                })
            }
            Self::Organisers { trip, add, remove } => organisers(terminal, trip, &add, &remove),
            Self::Approve { trip, withdraw } => approve(terminal, trip, !withdraw),
            Self::Calendar => {
                out.raw(calendar::icalendar(&client.call(ShowCalendar {})?).as_bytes())
            }
        }
    }
}
