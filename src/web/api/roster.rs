//! Rosters. One arrives as bytes: no request names a file.

use axum::extract::Request;
use base64::prelude::{BASE64_STANDARD, Engine};
use serde::Deserialize;
use utoipa::ToSchema;
use utoipa_axum::routes;

use super::Routes;
use crate::error::{Error, Result};
use crate::service::Caller;
use crate::service::roster::{ImportOptions, MOST_ROSTER_BYTES, RosterRow, RosterStatus};
use crate::web::extract::{MOST_BODY_BYTES, read_json};
use crate::web::reply::Reply;
use crate::web::session::Session;

pub fn routes() -> Routes {
    Routes::default().routes(routes!(import_roster))
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct Roster {
    /// The bytes of a CSV file with the columns `id` and `name`, in base64.
    #[schema(example = "aWQsbmFtZQpjeSxDeQo=")]
    file: String,
    /// Only say what would be done.
    #[serde(default)]
    preview: bool,
    /// Also give a new code to each member in the roster who still has no password.
    #[serde(default)]
    new_codes: bool,
}

/// Add the members in a spreadsheet, all or none; for admins
#[utoipa::path(post, path = "/api/roster", request_body = Roster,
    responses((status = 200, body = [RosterRow])))]
async fn import_roster(session: Session, request: Request) -> Reply<Vec<RosterRow>> {
    // Only an admin gets to fill this much memory, and only a few at a time.
    session.fetch(|caller| caller.check_may_import()).await?;
    let _upload = session.app.uploads.acquire().await;
    let Roster { file, preview, new_codes } =
        read_json(request, MOST_BODY_BYTES + MOST_ROSTER_BYTES as usize / 3 * 4).await?;
    let options = ImportOptions { preview, new_codes };
    let entries = session.fetch(move |caller| caller.read_roster(&decoded(&file)?)).await?;
    if preview {
        return session.read(move |caller| caller.import_entries(&entries, options, &[])).await;
    }
    let import = move |caller: &Caller, earlier: Option<Vec<RosterStatus>>| {
        let rows = caller.import_entries(&entries, options, &earlier.unwrap_or_default())?;
        let statuses = rows.iter().map(|row| row.status).collect();
        Ok((rows, statuses))
    };
    session.write_secret(import).await
}

fn decoded(file: &str) -> Result<Vec<u8>> {
    BASE64_STANDARD.decode(file).map_err(|_| {
        Error::invalid("The roster is not in base64.").hint("Send the file's bytes, not its name.")
    })
}
