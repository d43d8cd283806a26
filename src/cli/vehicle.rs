use clap::Subcommand;

use super::one_of;
use crate::club::vehicle::VehicleKind;
use crate::error::Result;
use crate::flows::handing_over::transfer_vehicle;
use crate::flows::outings::remove_vehicle;
use crate::service::rides::{AddVehicle, ListVehicles, ShowModels};
use crate::terminal::Terminal;
use crate::text::{floors, ride_tables, rides};

#[derive(Subcommand)]
#[command(after_help = examples!("circolo vehicle add bus B1"))]
pub enum Command {
    #[command(after_help = examples!(
        "circolo vehicle add bus B1 --rows 12",
        "circolo vehicle add bus B2 --layout 'xo_oo/oo_oo*11/ooooo'",
        "circolo vehicle add taxi T1 --seats 4",
    ))]
    Add {
        #[arg(ignore_case = true, value_parser = one_of::<VehicleKind>(["bus", "taxi", "car"]))]
        kind: VehicleKind,
        number: String,
        #[arg(long, value_name = "R")]
        rows: Option<u32>,
        #[arg(long, value_name = "C")]
        columns: Option<u32>,
        #[arg(long, value_name = "N", conflicts_with_all = ["rows", "columns"])]
        seats: Option<u32>,
        #[arg(long, value_name = "TEXT", conflicts_with_all = ["rows", "columns", "seats"])]
        layout: Option<String>,
    },
    #[command(after_help = examples!("circolo vehicle models"))]
    Models,
    #[command(after_help = examples!("circolo vehicle list"))]
    List,
    #[command(after_help = examples!("circolo vehicle remove B1"))]
    Remove { number: String },
    #[command(after_help = examples!("circolo vehicle transfer B1 bo"))]
    Transfer { number: String, member: String },
}

impl Command {
    pub fn run(self, terminal: &Terminal) -> Result<()> {
        let (out, client) = (&terminal.out, terminal.client()?);
        match self {
            Self::Add { kind, number, rows, columns, seats, layout } => {
                let new = AddVehicle {
                    kind,
                    number,
                    rows: seats.or(rows),
                    columns: seats.map(|_| 1).or(columns),
                    layout,
                };
                let vehicle = client.call(new)?;
                out.one(&vehicle, |_| rides::vehicle_added(&vehicle))
            }
            Self::Models => out.list_of(&floors::models(), client.call(ShowModels {})?),
            Self::List => {
                out.list(&ride_tables::vehicles(), |sink| client.list(&ListVehicles {}, sink))
            }
            Self::Remove { number } => remove_vehicle(terminal, &client, &number),
            Self::Transfer { number, member } => transfer_vehicle(terminal, &number, &member),
        }
    }
}
