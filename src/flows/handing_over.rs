//! Handing a vehicle or a trip on.

use super::namesakes::{which_member, which_members};
use crate::club::TripId;
use crate::error::Result;
use crate::service::rides::{ApproveTrip, ChangeOrganisers, ShowOrganisers, TransferVehicle};
use crate::terminal::{Terminal, report};
use crate::text::organisers;

pub fn transfer_vehicle(terminal: &Terminal, number: &str, owner: &str) -> Result<()> {
    let (number, owner) = (number.to_owned(), which_member(terminal, owner)?);
    let transfer = terminal.client()?.call(TransferVehicle { number, owner })?;
    terminal.out.one(&transfer, |_| organisers::transfer(&transfer))
}

/// Lists them, after any change.
pub fn organisers(
    terminal: &Terminal,
    trip: TripId,
    add: &[String],
    remove: &[String],
) -> Result<()> {
    let (out, client) = (&terminal.out, terminal.client()?);
    if add.is_empty() && remove.is_empty() {
        return out.list_of(&organisers::columns(), client.call(ShowOrganisers { trip })?);
    }
    let (add, remove) = (which_members(terminal, add)?, which_members(terminal, remove)?);
    let changed = client.call(ChangeOrganisers { trip, add, remove })?;
    out.list_of(&organisers::columns(), changed.organisers)?;
    report::warnings(&changed.warnings);
    Ok(())
}

pub fn approve(terminal: &Terminal, trip: TripId, approved: bool) -> Result<()> {
    let trip = terminal.client()?.call(ApproveTrip { trip, approved })?;
    terminal.out.one(&trip, |_| organisers::approval(&trip))
}
