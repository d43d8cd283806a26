//! Rosters. One arrives as bytes: no request names a file.

use axum::extract::Request;
use base64::prelude::{BASE64_STANDARD, Engine};
use serde::Deserialize;
use utoipa::ToSchema;
use utoipa_axum::routes;

use super::Routes;
use crate::error::Error;
use crate::service::roster::{ImportOptions, MOST_ROSTER_BYTES, RosterRow};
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
    // Only an admin gets to fill this much memory.
    let in_base64 =
        if session.member().await?.admin { MOST_ROSTER_BYTES as usize / 3 * 4 } else { 0 };
    let Roster { file, preview, new_codes } =
        read_json(request, MOST_BODY_BYTES + in_base64).await?;
    let file = BASE64_STANDARD.decode(file).map_err(|_| {
        Error::invalid("The roster is not in base64.").hint("Send the file's bytes, not its name.")
    })?;
    let options = ImportOptions { preview, new_codes };
    if preview {
        session.read(move |caller| caller.import_roster(&file, options)).await
    } else {
        session.write(move |caller| caller.import_roster(&file, options)).await
    }
}
