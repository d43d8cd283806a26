//! The cash book as a workbook.

use std::collections::HashSet;

use axum::response::Response;
use serde::Serialize;
use utoipa_axum::routes;

use super::Routes;
use super::downloads::workbook;
use crate::error::Error;
use crate::service::cash::{Balance, EntryView, ListBalances, ListEntries, Takings};
use crate::service::collect;
use crate::service::rides::ShowTrip;
use crate::text::workbook::{MEDIA_TYPE, Workbook};
use crate::web::extract::Query;
use crate::web::failure::Failure;
use crate::web::session::Session;

/// A workbook is made whole in memory. The terminal's CSV streams any number.
const MOST_ENTRIES: usize = 100_000;

pub fn routes() -> Routes {
    Routes::default().routes(routes!(entries_xlsx))
}

#[derive(Serialize)]
struct CashBook {
    #[serde(flatten)]
    takings: Option<Takings>,
    balances: Vec<Balance>,
    entries: Vec<EntryView>,
}

/// Entries of the cash book as a workbook, with the balances and a trip's takings
#[utoipa::path(get, path = "/api/entries.xlsx", params(ListEntries),
    responses((status = 200, content_type = MEDIA_TYPE)))]
async fn entries_xlsx(
    session: Session,
    Query(wanted): Query<ListEntries>,
) -> Result<Response, Failure> {
    let book = session.document(move |caller| {
        let entries = collect(MOST_ENTRIES + 1, |sink| caller.list(&wanted, sink))?;
        if entries.len() > MOST_ENTRIES {
            return Err(Error::over_limit(msg!(
                too_many_entries_for_a_workbook,
                most = MOST_ENTRIES
            ))
            .hint(msg!(download_them_in_parts)));
        }
        let ListEntries { trip, .. } = wanted;
        let listed = HashSet::<&String>::from_iter(entries.iter().map(|entry| &entry.member));
        let mut balances = collect(usize::MAX, |sink| caller.list(&ListBalances { trip }, sink))?;
        balances.retain(|balance| listed.contains(&balance.member));
        let takings =
            trip.map(|trip| caller.call(ShowTrip { trip })).transpose()?.and_then(|it| it.takings);
        Workbook::of_record("takings", &CashBook { takings, balances, entries })?.into_bytes()
    });
    Ok(workbook("cash-book.xlsx", book.await?))
}
