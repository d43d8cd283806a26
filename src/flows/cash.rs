//! Writing in the cash book and reading it, and the list at the door.

use super::namesakes::{named_or_me, which_member_if_any, which_past_or_present_member};
use crate::club::TripId;
use crate::error::Result;
use crate::service::cash::{ListBalances, ListEntries, Receipt, RecordCash, ShowAccount};
use crate::service::rides::{ShowDoor, ShowTrip};
use crate::terminal::Terminal;
use crate::text::{Format, cash, door};

pub fn print_receipt(terminal: &Terminal, receipt: &Receipt) -> Result<()> {
    terminal.out.one(receipt, |_| cash::receipt(receipt))
}

pub fn record(terminal: &Terminal, request: RecordCash) -> Result<()> {
    let member = which_past_or_present_member(terminal, &request.member)?;
    print_receipt(terminal, &terminal.client()?.call(RecordCash { member, ..request })?)
}

pub fn show_balances(terminal: &Terminal, trip: Option<TripId>) -> Result<()> {
    let client = terminal.client()?;
    terminal.out.list(&cash::balances(), |sink| client.list(&ListBalances { trip }, sink))?;
    // Under the whole club's, an admin's own debt would read as the total.
    if trip.is_none() && client.me()?.admin { Ok(()) } else { sum_up(terminal, trip, None) }
}

pub fn show_statement(terminal: &Terminal, request: ListEntries) -> Result<()> {
    let client = terminal.client()?;
    let request = ListEntries { member: which_member_if_any(terminal, request.member)?, ..request };
    let is_of_several = request.member.is_none() && (request.everyone || request.trip.is_some());
    terminal.out.list(&cash::entries(is_of_several), |sink| client.list(&request, sink))?;
    if request.everyone { Ok(()) } else { sum_up(terminal, request.trip, request.member) }
}

/// Under a table: the trip's takings, or else what that member or the caller owes.
fn sum_up(terminal: &Terminal, trip: Option<TripId>, member: Option<String>) -> Result<()> {
    if terminal.out.format != Format::Table {
        return Ok(());
    }
    let client = terminal.quiet_client()?;
    let takings = trip.map(|trip| client.call(ShowTrip { trip })).transpose()?;
    let summary = match takings.as_ref().and_then(cash::takings) {
        Some(takings) => Some(takings.for_terminal()),
        None => cash::account(&client.call(ShowAccount { id: named_or_me(terminal, member)? })?),
    };
    summary.map_or(Ok(()), |summary| terminal.out.say(&summary))
}

pub fn show_door(terminal: &Terminal, trip: TripId) -> Result<()> {
    let list = terminal.client()?.call(ShowDoor { trip })?;
    terminal.out.whole(&door::columns(&list), &list.passengers, |screen| door::draw(&list, screen))
}
