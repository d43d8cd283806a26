//! The roll of members, and the club's settings.

use utoipa_axum::routes;

use super::Routes;
use crate::service::settings::{NewSetting, Setting};
use crate::web::extract::{Json, Path};
use crate::web::reply::Reply;
use crate::web::session::Session;

pub fn routes() -> Routes {
    Routes::default().routes(routes!(settings)).routes(routes!(change_setting))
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
