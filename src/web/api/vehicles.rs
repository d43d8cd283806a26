use serde::Deserialize;
use utoipa::IntoParams;
use utoipa_axum::routes;

use super::Routes;
use super::lists::{Listed, Paging};
use crate::service::rides::{Consent, NewVehicle, VehicleRemoval, VehicleView};
use crate::web::extract::{Json, Path, Query};
use crate::web::reply::Reply;
use crate::web::session::Session;

pub fn routes() -> Routes {
    Routes::default().routes(routes!(vehicles, add_vehicle)).routes(routes!(remove_vehicle))
}

#[derive(Deserialize, IntoParams)]
struct RemovalTerms {
    /// Empty, it asks before a trip is cancelled or loses seats; that question's `answers[0]`
    /// agrees to it.
    agreed: Option<String>,
}

/// The vehicles
#[utoipa::path(get, path = "/api/vehicles", params(Paging),
    responses((status = 200, body = [VehicleView])))]
async fn vehicles(session: Session, Query(paging): Query<Paging>) -> Listed<VehicleView> {
    session.list(paging, |caller, sink| caller.vehicles(sink)).await
}

/// Add a vehicle, with an undated trip of its own
#[utoipa::path(post, path = "/api/vehicles", responses((status = 200, body = VehicleView)))]
async fn add_vehicle(session: Session, Json(new): Json<NewVehicle>) -> Reply<VehicleView> {
    session.write(move |caller| caller.add_vehicle(&new)).await
}

/// Remove a vehicle; for its owner and admins
#[utoipa::path(delete, path = "/api/vehicles/{number}",
    params(("number" = String, Path), RemovalTerms),
    responses((status = 200, body = VehicleRemoval)))]
async fn remove_vehicle(
    session: Session,
    Path(number): Path<String>,
    Query(terms): Query<RemovalTerms>,
) -> Reply<VehicleRemoval> {
    let agreed = Consent::from(terms.agreed);
    session.write(move |caller| caller.remove_vehicle(&number, &agreed)).await
}
