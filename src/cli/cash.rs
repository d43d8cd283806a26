use clap::{Args, Subcommand};

use crate::club::{BookingId, EntryId, TripId};
use crate::error::Result;
use crate::flows::cash::{print_receipt, record, show_balances, show_statement};
use crate::service::cash::{ListEntries, RecordCash, ReverseEntry, WaiveFare};
use crate::terminal::Terminal;

#[derive(Args)]
pub struct Cash {
    member: String,
    #[arg(allow_negative_numbers = true)]
    amount: String,
    #[arg(long, value_name = "TEXT")]
    note: Option<String>,
    #[arg(long, value_name = "ID")]
    trip: Option<TripId>,
}

#[derive(Subcommand)]
pub enum Command {
    #[command(after_help = examples!("circolo pay bo 37.50 --trip 3 --note \"At the door\""))]
    Pay(Cash),
    #[command(after_help = examples!("circolo refund bo 25 --trip 3"))]
    Refund(Cash),
    #[command(after_help = examples!("circolo waive --booking 17"))]
    Waive {
        #[arg(long, value_name = "ID")]
        booking: BookingId,
        #[arg(long, value_name = "TEXT")]
        note: Option<String>,
    },
    #[command(after_help = examples!("circolo reverse 42 --note \"It was Cy who paid\""))]
    Reverse {
        entry: EntryId,
        #[arg(long, value_name = "TEXT")]
        note: Option<String>,
    },
    #[command(after_help = examples!("circolo balances --trip 3"))]
    Balances {
        #[arg(long, value_name = "ID")]
        trip: Option<TripId>,
    },
    #[command(after_help = examples!("circolo statement", "circolo statement --everyone --format csv"))]
    Statement {
        member: Option<String>,
        #[arg(long, value_name = "ID")]
        trip: Option<TripId>,
        #[arg(long, conflicts_with = "member")]
        everyone: bool,
    },
}

impl Command {
    pub fn run(self, terminal: &Terminal) -> Result<()> {
        let enter = |Cash { member, amount, note, trip }, refund| {
            record(
                terminal,
                RecordCash { member, amount, refund: Some(refund), trip, note, seen: None },
            )
        };
        match self {
            Self::Pay(cash) => enter(cash, false),
            Self::Refund(cash) => enter(cash, true),
            Self::Waive { booking: id, note } => {
                print_receipt(terminal, &terminal.client()?.call(WaiveFare { id, note })?)
            }
            Self::Reverse { entry: id, note } => {
                print_receipt(terminal, &terminal.client()?.call(ReverseEntry { id, note })?)
            }
            Self::Balances { trip } => show_balances(terminal, trip),
            Self::Statement { member, trip, everyone } => {
                show_statement(terminal, ListEntries { member, trip, everyone })
            }
        }
    }
}
