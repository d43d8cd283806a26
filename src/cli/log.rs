use clap::Args;

use crate::club::TripId;
use crate::error::Result;
use crate::flows::namesakes::which_member_if_any;
use crate::service::log::ReadLog;
use crate::terminal::Terminal;
use crate::text::log;

#[derive(Args)]
#[command(after_help = examples!("circolo log", "circolo log --trip 3 --member bo"))]
pub struct Command {
    #[arg(long, value_name = "ID")]
    trip: Option<TripId>,
    #[arg(long, value_name = "ID")]
    member: Option<String>,
}

impl Command {
    pub fn run(self, terminal: &Terminal) -> Result<()> {
        let (client, member) = (terminal.client()?, which_member_if_any(terminal, self.member)?);
        let request = ReadLog { trip: self.trip, member };
        terminal.out.list(&log::entries(), |sink| client.list(&request, sink))
    }
}
