//! Trips, their seat maps, and what is printed or put in a calendar.

use axum::http::header::{CONTENT_DISPOSITION, CONTENT_SECURITY_POLICY, CONTENT_TYPE};
use axum::response::{Html, IntoResponse, Response};
use base64::prelude::{BASE64_STANDARD, Engine};
use serde::Deserialize;
use sha2::{Digest, Sha256};
use utoipa::{IntoParams, ToSchema};
use utoipa_axum::routes;

use super::Routes;
use super::lists::{Listed, Paging};
use crate::club::TripId;
use crate::error::Result;
use crate::service::Caller;
use crate::service::rides::{
    Cancellation, Extension, Manifest, NewTrip, Period, Ride, SeatView, Substitution, Swap,
    TripChange, TripEdit, TripView,
};
use crate::text::{calendar, manifest};
use crate::web::extract::{Json, Path, Query};
use crate::web::failure::Failure;
use crate::web::reply::Reply;
use crate::web::session::Session;

pub fn routes() -> Routes {
    Routes::default()
        .routes(routes!(trips, add_trip))
        .routes(routes!(trip, edit_trip, cancel_trip))
        .routes(routes!(extend_trip))
        .routes(routes!(swap_vehicle))
        .routes(routes!(seats))
        .routes(routes!(manifest_json))
        .routes(routes!(manifest_page))
        .routes(routes!(manifest_csv))
        .routes(routes!(icalendar))
}

#[derive(Deserialize, IntoParams)]
struct TripFilter {
    /// Past and cancelled trips too.
    #[serde(default)]
    history: bool,
    /// Those that left less than 12 hours ago too.
    #[serde(default)]
    under_way: bool,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct SwapRequest {
    old: String,
    new: String,
    /// From the preview. Without it, nothing is changed.
    plan: Option<String>,
    /// Seat each passenger alone, where a party would move or wait as one.
    split: Option<bool>,
}

fn manifest_of(caller: &Caller, id: TripId) -> Result<Manifest> {
    caller.manifest(&Ride { vehicle: None, trip: Some(id) })
}

fn download(media_type: &str, name: &str, contents: impl IntoResponse) -> Response {
    let headers = [
        (CONTENT_TYPE, format!("{media_type}; charset=utf-8")),
        (CONTENT_DISPOSITION, format!("attachment; filename=\"{name}\"")),
    ];
    (headers, contents).into_response()
}

/// The trips ahead, earliest first
#[utoipa::path(get, path = "/api/trips", params(TripFilter, Paging),
    responses((status = 200, body = [TripView])))]
async fn trips(
    session: Session,
    Query(filter): Query<TripFilter>,
    Query(paging): Query<Paging>,
) -> Listed<TripView> {
    let period = Period::of(filter.under_way, filter.history);
    session.list(paging, move |caller, sink| caller.trips(period, sink)).await
}

/// Add a trip with one or more of your vehicles
#[utoipa::path(post, path = "/api/trips", responses((status = 200, body = TripChange)))]
async fn add_trip(session: Session, Json(new): Json<NewTrip>) -> Reply<TripChange> {
    session.write(move |caller| caller.add_trip(&new)).await
}

/// One trip
#[utoipa::path(get, path = "/api/trips/{id}", params(("id" = i64, Path)),
    responses((status = 200, body = TripView)))]
async fn trip(session: Session, Path(id): Path<TripId>) -> Reply<TripView> {
    session.read(move |caller| caller.trip(id)).await
}

/// Change a trip's time or places; for its organisers
#[utoipa::path(patch, path = "/api/trips/{id}", params(("id" = i64, Path)),
    responses((status = 200, body = TripChange)))]
async fn edit_trip(
    session: Session,
    Path(id): Path<TripId>,
    Json(edit): Json<TripEdit>,
) -> Reply<TripChange> {
    session.write(move |caller| caller.edit_trip(id, &edit)).await
}

/// Cancel a trip and its bookings; for its organisers
#[utoipa::path(delete, path = "/api/trips/{id}", params(("id" = i64, Path), Cancellation),
    responses((status = 200, body = TripChange)))]
async fn cancel_trip(
    session: Session,
    Path(id): Path<TripId>,
    Query(terms): Query<Cancellation>,
) -> Reply<TripChange> {
    session.write(move |caller| caller.cancel_trip(id, &terms)).await
}

/// Add a vehicle to a trip; for its organisers
#[utoipa::path(post, path = "/api/trips/{id}/vehicles", params(("id" = i64, Path)),
    responses((status = 200, body = TripChange)))]
async fn extend_trip(
    session: Session,
    Path(id): Path<TripId>,
    Json(new): Json<Extension>,
) -> Reply<TripChange> {
    session.write(move |caller| caller.extend_trip(id, &new)).await
}

/// Preview replacing a trip's vehicle, or do it as previewed; for its organisers
#[utoipa::path(post, path = "/api/trips/{id}/swap", params(("id" = i64, Path)),
    responses((status = 200, body = Swap)))]
async fn swap_vehicle(
    session: Session,
    Path(id): Path<TripId>,
    Json(swap): Json<SwapRequest>,
) -> Reply<Swap> {
    let SwapRequest { old, new, plan, split } = swap;
    let request = Substitution { old, new, split: split.unwrap_or_default() };
    match plan {
        None => session.read(move |caller| caller.preview_swap(id, &request)).await,
        Some(plan) => {
            session.write(move |caller| caller.swap_vehicle(id, &request, Some(&plan))).await
        }
    }
}

/// Every seat of a trip, with its passenger
#[utoipa::path(get, path = "/api/trips/{id}/seats", params(("id" = i64, Path)),
    responses((status = 200, body = [SeatView])))]
async fn seats(session: Session, Path(id): Path<TripId>) -> Reply<Vec<SeatView>> {
    let all_seats = |manifest: Manifest| {
        manifest.vehicles.into_iter().flat_map(|vehicle| vehicle.seats).collect()
    };
    session.read(move |caller| manifest_of(caller, id).map(all_seats)).await
}

/// A trip with its vehicles, their seats and its waiting list
#[utoipa::path(get, path = "/api/trips/{id}/manifest", params(("id" = i64, Path)),
    responses((status = 200, body = Manifest)))]
async fn manifest_json(session: Session, Path(id): Path<TripId>) -> Reply<Manifest> {
    session.read(move |caller| manifest_of(caller, id)).await
}

/// The drivers' lists as a page that prints on A4
#[utoipa::path(get, path = "/api/trips/{id}/manifest.html", params(("id" = i64, Path)),
    responses((status = 200, body = String, content_type = "text/html")))]
async fn manifest_page(session: Session, Path(id): Path<TripId>) -> Result<Response, Failure> {
    let page = session.document(move |caller| manifest::page(&manifest_of(caller, id)?)).await?;
    let style = BASE64_STANDARD.encode(Sha256::digest(manifest::PAGE_STYLE));
    let policy = format!(
        "default-src 'none'; style-src 'sha256-{style}'; base-uri 'none'; frame-ancestors 'none'"
    );
    Ok(([(CONTENT_SECURITY_POLICY, policy)], Html(page)).into_response())
}

/// The drivers' lists for a spreadsheet
#[utoipa::path(get, path = "/api/trips/{id}/manifest.csv", params(("id" = i64, Path)),
    responses((status = 200, body = String, content_type = "text/csv")))]
async fn manifest_csv(session: Session, Path(id): Path<TripId>) -> Result<Response, Failure> {
    let csv =
        session.document(move |caller| manifest::spreadsheet(&manifest_of(caller, id)?)).await?;
    Ok(download("text/csv", &format!("trip-{id}.csv"), csv))
}

/// The trips ahead as iCalendar
#[utoipa::path(get, path = "/api/calendar.ics",
    responses((status = 200, body = String, content_type = "text/calendar")))]
async fn icalendar(session: Session) -> Result<Response, Failure> {
    let events = session.document(|caller| Ok(calendar::icalendar(&caller.calendar()?))).await?;
    Ok(download("text/calendar", "trips.ics", events))
}
