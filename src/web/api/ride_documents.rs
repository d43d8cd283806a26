//! The drivers' lists and the calendar, as documents to print or to save.

use axum::http::header::CONTENT_SECURITY_POLICY;
use axum::response::{Html, IntoResponse, Response};
use base64::prelude::{BASE64_STANDARD, Engine};
use sha2::{Digest, Sha256};
use utoipa_axum::routes;

use super::Routes;
use super::downloads::{text_file, workbook};
use crate::club::TripId;
use crate::service::rides::{ShowCalendar, ShowManifest};
use crate::text::workbook::{MEDIA_TYPE, Workbook};
use crate::text::{calendar, manifest};
use crate::web::extract::Path;
use crate::web::failure::Failure;
use crate::web::session::Session;

pub fn routes() -> Routes {
    Routes::default()
        .routes(routes!(manifest_page))
        .routes(routes!(manifest_csv))
        .routes(routes!(manifest_xlsx))
        .routes(routes!(icalendar))
}

/// The drivers' lists as a page that prints on A4
#[utoipa::path(get, path = "/api/trips/{id}/manifest.html", params(("id" = i64, Path)),
    responses((status = 200, body = String, content_type = "text/html")))]
async fn manifest_page(session: Session, Path(trip): Path<TripId>) -> Result<Response, Failure> {
    let page = session
        .document(move |caller| manifest::page(&caller.call(ShowManifest { trip })?))
        .await?;
    let style = BASE64_STANDARD.encode(Sha256::digest(manifest::PAGE_STYLE));
    let policy = format!(
        "default-src 'none'; style-src 'sha256-{style}'; base-uri 'none'; frame-ancestors 'none'"
    );
    Ok(([(CONTENT_SECURITY_POLICY, policy)], Html(page)).into_response())
}

/// The drivers' lists for a spreadsheet
#[utoipa::path(get, path = "/api/trips/{id}/manifest.csv", params(("id" = i64, Path)),
    responses((status = 200, body = String, content_type = "text/csv")))]
async fn manifest_csv(session: Session, Path(trip): Path<TripId>) -> Result<Response, Failure> {
    let csv = session
        .document(move |caller| manifest::spreadsheet(&caller.call(ShowManifest { trip })?))
        .await?;
    Ok(text_file("text/csv", &format!("trip-{trip}.csv"), csv))
}

/// The drivers' lists as a workbook
#[utoipa::path(get, path = "/api/trips/{id}/manifest.xlsx", params(("id" = i64, Path)),
    responses((status = 200, content_type = MEDIA_TYPE)))]
async fn manifest_xlsx(session: Session, Path(trip): Path<TripId>) -> Result<Response, Failure> {
    let book = session.document(move |caller| {
        let lists = caller.call(ShowManifest { trip })?;
        Workbook::of_list(&manifest::columns(&lists), manifest::lines(&lists))?.into_bytes()
    });
    Ok(workbook(&format!("trip-{trip}.xlsx"), book.await?))
}

/// The trips ahead as iCalendar
#[utoipa::path(get, path = "/api/calendar.ics",
    responses((status = 200, body = String, content_type = "text/calendar")))]
async fn icalendar(session: Session) -> Result<Response, Failure> {
    let events =
        session.document(|caller| Ok(calendar::icalendar(&caller.call(ShowCalendar {})?))).await?;
    Ok(text_file("text/calendar", "trips.ics", events))
}
