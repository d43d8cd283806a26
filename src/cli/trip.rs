use clap::{ArgGroup, Args, Subcommand};
use serde::Serialize;

use super::particulars::Particulars;
use crate::club::TripId;
use crate::error::Result;
use crate::flows::handing_over::{approve, organisers};
use crate::flows::news::{link_feed, share_trip};
use crate::flows::outings::{
    agreed_extension, agreed_trip, cancel_trip, copy_trip, edit_trip, offer_car, recall_called_off,
    reopen_trip,
};
use crate::flows::swapping::Replacement;
use crate::service::cash::Takings;
use crate::service::rides::{
    AddTrip, CopyTrip, EditTrip, ExtendTrip, ListTrips, OfferCar, ReopenTrip, ShowCalendar,
    ShowManifest, ShowTrip, TripChange, TripView,
};
use crate::terminal::Terminal;
use crate::text::rides::Done;
use crate::text::{calendar, manifest, ride_tables, rides, trip_card};

#[derive(Subcommand)]
#[command(after_help = examples!("circolo trip add B1 B2 --at \"2027-05-01 08:30\" --to Tivoli"))]
pub enum Command {
    #[command(after_help = examples!(
        "circolo trip add B1 B2 --at \"2027-05-01 08:30\" --from Rome --to Tivoli",
        "circolo trip add B1 --at \"2027-05-01 06:30\" --stop \"06:45 Station\" --back 19:00",
    ))]
    #[command(group = ArgGroup::new("change").multiple(true))]
    Add {
        #[arg(required = true, value_name = "VEHICLE")]
        vehicles: Vec<String>,
        #[arg(long, value_name = "TIME")]
        at: String,
        #[arg(long, value_name = "PLACE")]
        from: Option<String>,
        #[arg(long, value_name = "PLACE")]
        to: Option<String>,
        #[command(flatten)]
        particulars: Particulars,
        #[arg(long)]
        announce: bool,
    },
    #[command(after_help = examples!("circolo trip list --history"))]
    List {
        #[arg(long)]
        history: bool,
        #[arg(long)]
        under_way: bool,
    },
    #[command(after_help = examples!("circolo trip show 3"))]
    Show { trip: TripId },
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
        #[command(flatten)]
        particulars: Particulars,
        #[arg(long, group = "change", conflicts_with = "hold_for_queue")]
        no_hold_for_queue: bool,
    },
    #[command(after_help = examples!("circolo trip copy 3 --at \"2027-05-08 08:30\" --weeks 7"))]
    Copy {
        trip: TripId,
        #[arg(long, value_name = "TIME")]
        at: String,
        #[arg(long, value_name = "N")]
        weeks: Option<u32>,
    },
    #[command(after_help = examples!("circolo trip cancel 3 --reason \"The pass is closed\""))]
    Cancel {
        trip: TripId,
        #[arg(long, value_name = "TEXT")]
        reason: Option<String>,
    },
    #[command(after_help = examples!("circolo trip reopen 3"))]
    Reopen { trip: TripId },
    #[command(after_help = examples!("circolo trip offer 3 AB123CD"))]
    Offer {
        trip: TripId,
        #[arg(value_name = "NUMBER")]
        vehicle: String,
        #[arg(long)]
        withdraw: bool,
    },
    #[command(after_help = examples!("circolo trip extend 3 T1"))]
    Extend { trip: TripId, vehicle: String },
    #[command(after_help = examples!("circolo trip swap 3 B2 B3"))]
    Swap {
        trip: TripId,
        old: String,
        new: String,
        #[command(flatten)]
        manner: SwapManner,
    },
    #[command(after_help = examples!("circolo trip drop 3 T1"))]
    Drop {
        trip: TripId,
        vehicle: String,
        #[command(flatten)]
        manner: SwapManner,
    },
    #[command(after_help = examples!("circolo trip manifest 3 --html > drivers.html"))]
    Manifest {
        trip: TripId,
        #[arg(long)]
        html: bool,
    },
    #[command(after_help = examples!("circolo trip calendar > trips.ics", "circolo trip calendar --link"))]
    Calendar {
        #[arg(long)]
        link: bool,
        #[arg(long, requires = "link")]
        replace: bool,
    },
    #[command(after_help = examples!("circolo trip share 3"))]
    Share { trip: TripId },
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

#[derive(Args)]
pub struct SwapManner {
    #[arg(long)]
    dry_run: bool,
    #[arg(long)]
    split: bool,
}

/// A spreadsheet needs each sum in a cell of its own.
#[derive(Serialize)]
struct WithTakings<'a> {
    #[serde(flatten)]
    trip: &'a TripView,
    #[serde(flatten)]
    takings: &'a Takings,
}

impl Command {
    pub fn run(self, terminal: &Terminal) -> Result<()> {
        let (out, client) = (&terminal.out, terminal.client()?);
        let print =
            |done, change: TripChange| out.one(&change, |_| rides::trip_change(done, &change));
        let replace = |trip, old, new, SwapManner { dry_run, split }| {
            let replacement = Replacement { trip, old, new, split };
            match dry_run {
                true => replacement.only_show(terminal, &client),
                false => replacement.make_if_agreed(terminal, &client),
            }
        };
        match self {
            Self::Add { vehicles, at, from, to, particulars, announce } => {
                let new = AddTrip { vehicles, at, from, to, announce, ..AddTrip::default() };
                print(
                    Done::Added,
                    agreed_trip(terminal, &client, &new.with(particulars.try_into()?))?,
                )
            }
            Self::List { history, under_way } => {
                let request = ListTrips { history, under_way };
                out.list(&ride_tables::trips(), |sink| client.list(&request, sink))?;
                if history { Ok(()) } else { recall_called_off(terminal, &client) }
            }
            Self::Show { trip } => {
                let trip = client.call(ShowTrip { trip })?;
                match &trip.takings {
                    Some(takings) if out.format.is_a_sheet() => {
                        out.one(&WithTakings { trip: &trip, takings }, |_| String::new())
                    }
                    _ => out.one(&trip, |screen| trip_card::draw(&trip, screen)),
                }
            }
            Self::Edit { trip, at, from, to, particulars, no_hold_for_queue } => {
                let edit = EditTrip { trip, at, from, to, ..EditTrip::default() };
                let edit = edit.with(particulars.try_into()?);
                let hold_for_queue = edit.hold_for_queue.or(no_hold_for_queue.then_some(false));
                edit_trip(terminal, &client, EditTrip { hold_for_queue, ..edit })
            }
            Self::Copy { trip, at, weeks } => {
                copy_trip(terminal, &client, &CopyTrip { trip, at, weeks, ..CopyTrip::default() })
            }
            Self::Cancel { trip, reason } => {
                cancel_trip(terminal, &client, &client.call(ShowTrip { trip })?, reason)
            }
            Self::Reopen { trip } => {
                reopen_trip(terminal, &client, ReopenTrip { trip, revision: None })
            }
            Self::Offer { trip, vehicle, withdraw } => {
                offer_car(terminal, &client, OfferCar { trip, vehicle, withdraw })
            }
            Self::Extend { trip, vehicle } => {
                let extension = ExtendTrip { trip, vehicle, ..ExtendTrip::default() };
                print(Done::Extended, agreed_extension(terminal, &client, &extension)?)
            }
            Self::Swap { trip, old, new, manner } => replace(trip, old, Some(new), manner),
            Self::Drop { trip, vehicle, manner } => replace(trip, vehicle, None, manner),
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
            Self::Share { trip } => share_trip(terminal, trip),
            Self::Calendar { link: true, replace } => link_feed(terminal, replace),
            Self::Calendar { .. } => {
                out.raw(calendar::icalendar(&client.call(ShowCalendar {})?).as_bytes())
            }
        }
    }
}
