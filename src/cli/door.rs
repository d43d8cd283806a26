use clap::Subcommand;

use crate::club::door::Leg;
use crate::club::{BookingId, TripId};
use crate::error::Result;
use crate::flows::cash::show_door;
use crate::service::rides::CheckIn;
use crate::terminal::Terminal;
use crate::text::rides;

#[derive(Subcommand)]
pub enum Command {
    #[command(after_help = examples!("circolo door 3"))]
    Door { trip: TripId },
    #[command(after_help = examples!("circolo checkin --booking 17", "circolo checkin --booking 17 --home"))]
    Checkin {
        #[arg(long, value_name = "ID")]
        booking: BookingId,
        #[arg(long)]
        absent: bool,
        #[arg(long, conflicts_with = "absent")]
        undo: bool,
        #[arg(long)]
        home: bool,
    },
}

impl Command {
    pub fn run(self, terminal: &Terminal) -> Result<()> {
        match self {
            Self::Door { trip } => show_door(terminal, trip),
            Self::Checkin { booking: id, absent, undo, home } => {
                let (present, leg) = ((!undo).then_some(!absent), home.then_some(Leg::Home));
                let change = terminal.client()?.call(CheckIn { id, present, leg })?;
                terminal.out.one(&change, |_| rides::booking_change(&change))
            }
        }
    }
}
