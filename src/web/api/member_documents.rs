//! The members, one member's data, and codes to hand out, as workbooks.

use std::ops::ControlFlow;

use axum::extract::Request;
use axum::response::Response;
use serde::Deserialize;
use utoipa::ToSchema;
use utoipa_axum::routes;

use super::Routes;
use super::downloads::workbook;
use crate::service::UseCase;
use crate::service::leaving::ShowMemberData;
use crate::service::members::{IssuedCode, ListMembers, MakeSlips, MemberView};
use crate::text::members::{code_columns, member_columns};
use crate::text::workbook::{MEDIA_TYPE, Workbook};
use crate::web::extract::{Path, Query, read_object};
use crate::web::failure::Failure;
use crate::web::reading::from_json;
use crate::web::session::Session;

/// Room for the codes of the largest roster.
const MOST_CODE_BYTES: usize = 4 << 20;

pub fn routes() -> Routes {
    Routes::default()
        .routes(routes!(members_xlsx))
        .routes(routes!(member_data_xlsx))
        .routes(routes!(codes_xlsx))
}

/// The members as a workbook, which can be imported again
#[utoipa::path(get, path = "/api/members.xlsx", params(ListMembers),
    responses((status = 200, content_type = MEDIA_TYPE)))]
async fn members_xlsx(
    session: Session,
    Query(wanted): Query<ListMembers>,
) -> Result<Response, Failure> {
    let book = session.document(move |caller| {
        let columns = member_columns();
        let mut book = Workbook::of_list(&columns, None::<MemberView>)?;
        caller.list(&wanted, &mut |member| {
            book.add_row(&columns.csv_values(&member)).map(ControlFlow::Continue)
        })?;
        book.into_bytes()
    });
    Ok(workbook("members.xlsx", book.await?))
}

/// All that the club holds on a member, as a workbook; for them, their guardians and admins
#[utoipa::path(get, path = "/api/members/{id}/data.xlsx", params(("id" = String, Path)),
    responses((status = 200, content_type = MEDIA_TYPE)))]
async fn member_data_xlsx(session: Session, Path(id): Path<String>) -> Result<Response, Failure> {
    let book = session.document(move |caller| {
        Workbook::of_record("member", &caller.call(ShowMemberData { id })?)?.into_bytes()
    });
    Ok(workbook("member-data.xlsx", book.await?))
}

/// The club keeps no code, so whoever was given them sends them back.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct CodeList {
    codes: Vec<IssuedCode>,
}

/// Codes that were just issued, as a workbook; for admins
#[utoipa::path(post, path = "/api/codes.xlsx", request_body = CodeList,
    responses((status = 200, content_type = MEDIA_TYPE)))]
async fn codes_xlsx(session: Session, request: Request) -> Result<Response, Failure> {
    session.fetch(|caller| caller.must_be_among(&MakeSlips::WHO)).await?;
    let (_upload, (head, body)) = (session.app.uploads.acquire().await, request.into_parts());
    let CodeList { codes } = from_json(&read_object(&head, body, MOST_CODE_BYTES).await?)?;
    let book = session.document(|_| Workbook::of_list(&code_columns(), codes)?.into_bytes());
    Ok(workbook("codes.xlsx", book.await?))
}
