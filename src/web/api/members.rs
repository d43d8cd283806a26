//! The roll of members, and the club's settings.

use serde::Deserialize;
use utoipa::{IntoParams, ToSchema};
use utoipa_axum::routes;

use super::Routes;
use super::lists::{Listed, Paging};
use crate::club::member::MemberOrder;
use crate::service::leaderboards::MemberRecord;
use crate::service::members::{IssuedCode, MemberView, Removal};
use crate::service::settings::{NewSetting, Setting};
use crate::web::extract::{Json, Path, Query};
use crate::web::reply::Reply;
use crate::web::session::Session;

pub fn routes() -> Routes {
    Routes::default()
        .routes(routes!(members))
        .routes(routes!(member_record, set_admin, remove_member))
        .routes(routes!(issue_reset_code))
        .routes(routes!(settings))
        .routes(routes!(change_setting))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct MembersWanted {
    /// Only those whose ID and name hold each of these words, whatever the case and accents.
    #[serde(default)]
    #[param(max_length = 100)]
    search: String,
    /// What the list is sorted by; the ID unless set.
    #[serde(default)]
    #[param(inline)]
    order: MemberOrder,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct Role {
    admin: bool,
}

/// The members
#[utoipa::path(get, path = "/api/members", params(MembersWanted, Paging),
    responses((status = 200, body = [MemberView])))]
async fn members(
    session: Session,
    Query(wanted): Query<MembersWanted>,
    Query(paging): Query<Paging>,
) -> Listed<MemberView> {
    session
        .list(paging, move |caller, sink| caller.members(&wanted.search, wanted.order, sink))
        .await
}

/// One member's standings and recent games
#[utoipa::path(get, path = "/api/members/{id}", params(("id" = String, Path)),
    responses((status = 200, body = MemberRecord)))]
async fn member_record(session: Session, Path(id): Path<String>) -> Reply<MemberRecord> {
    session.read(move |caller| caller.record(Some(&id))).await
}

/// Promote or demote a member; for admins
#[utoipa::path(patch, path = "/api/members/{id}", params(("id" = String, Path)),
    responses((status = 200, body = MemberView)))]
async fn set_admin(
    session: Session,
    Path(id): Path<String>,
    Json(role): Json<Role>,
) -> Reply<MemberView> {
    session.write(move |caller| caller.set_admin(&id, role.admin)).await
}

/// Remove a member; for admins
#[utoipa::path(delete, path = "/api/members/{id}", params(("id" = String, Path)),
    responses((status = 200, body = Removal)))]
async fn remove_member(session: Session, Path(id): Path<String>) -> Reply<Removal> {
    session.write(move |caller| caller.remove_member(&id)).await
}

/// Issue a one-use code that sets a member's password; for admins
#[utoipa::path(post, path = "/api/members/{id}/reset", params(("id" = String, Path)),
    responses((status = 200, body = IssuedCode)))]
async fn issue_reset_code(session: Session, Path(id): Path<String>) -> Reply<IssuedCode> {
    session.write_secret(move |caller, _: Option<()>| Ok((caller.issue_reset_code(&id)?, ()))).await
}

/// The club's settings; for admins
#[utoipa::path(get, path = "/api/settings", responses((status = 200, body = [Setting])))]
async fn settings(session: Session) -> Reply<Vec<Setting>> {
    session.read(|caller| caller.settings()).await
}

/// Change `name`, `time-zone` or `join-code`; for admins
#[utoipa::path(put, path = "/api/settings/{name}", params(("name" = String, Path)),
    responses((status = 200, body = Setting)))]
async fn change_setting(
    session: Session,
    Path(name): Path<String>,
    Json(new): Json<NewSetting>,
) -> Reply<Setting> {
    session.write(move |caller| caller.change_setting_as_asked(&name, &new)).await
}
