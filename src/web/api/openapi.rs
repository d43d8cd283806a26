//! The OpenAPI document: what the handlers declare, and what holds for all of them.

use std::sync::Arc;

use axum::body::Bytes;
use axum::http::header::CONTENT_TYPE;
use axum::response::IntoResponse;
use axum::{Extension, Router};
use utoipa::openapi::path::{Parameter, ParameterBuilder, ParameterIn};
use utoipa::openapi::security::{ApiKey, ApiKeyValue, Http, HttpAuthScheme, SecurityScheme};
use utoipa::openapi::{Content, ObjectBuilder, Ref, RefOr, ResponseBuilder, Type};
use utoipa::{OpenApi, PartialSchema};
use utoipa_axum::routes;

use super::Routes;
use crate::catalogue::Language;
use crate::routes::{KEY_HEADER, LANGUAGE_PARAMETER};
use crate::web::app::App;
use crate::web::credentials::COMMON_COOKIE;
use crate::web::failure::FailureBody;
use crate::web::session::MEMBER_HEADER;

#[derive(OpenApi)]
#[openapi(
    info(title = "circolo", description = "A club's members, seats, games and leaderboards."),
    components(schemas(FailureBody)),
    security(("bearer" = []), ("cookie" = [])),
)]
struct Frame;

#[derive(Clone)]
struct Document(Bytes);

/// This document
#[utoipa::path(get, path = "/api/openapi.json", security(()),
    responses((status = 200, body = Object)))]
async fn openapi(Extension(document): Extension<Document>) -> impl IntoResponse {
    ([(CONTENT_TYPE, "application/json")], document.0)
}

fn header(name: &str, about: &str) -> Parameter {
    let header = ParameterBuilder::new().name(name).parameter_in(ParameterIn::Header);
    header.description(Some(about)).schema(Some(String::schema())).build()
}

fn language_parameter() -> Parameter {
    let codes = ObjectBuilder::new().schema_type(Type::String);
    let codes = codes.enum_values(Some(Language::all().map(Language::code)));
    let about = "The language of sentences, and of alphabetical order. English unless given.";
    let query = ParameterBuilder::new().name(LANGUAGE_PARAMETER).parameter_in(ParameterIn::Query);
    query.description(Some(about)).schema(Some(codes)).build()
}

pub fn described(routes: Routes) -> Router<Arc<App>> {
    let (own_route, frame) =
        Routes::with_openapi(Frame::openapi()).routes(routes!(openapi)).split_for_parts();
    let (router, mut document) = Routes::with_openapi(frame).merge(routes).split_for_parts();

    let components = document.components.get_or_insert_default();
    components
        .add_security_scheme("bearer", SecurityScheme::Http(Http::new(HttpAuthScheme::Bearer)));
    components.add_security_scheme(
        "cookie",
        SecurityScheme::ApiKey(ApiKey::Cookie(ApiKeyValue::new(COMMON_COOKIE))),
    );
    let operations = document.paths.paths.values_mut().flat_map(|path| {
        let writes = [&mut path.post, &mut path.put, &mut path.patch, &mut path.delete];
        let writes = writes.into_iter().flatten().map(|operation| (operation, true));
        path.get.iter_mut().map(|operation| (operation, false)).chain(writes)
    });
    for (operation, is_write) in operations {
        let needs_login = operation.security.is_none();
        let parameters = operation.parameters.get_or_insert_default();
        parameters.push(language_parameter().into());
        if is_write {
            let about =
                "For a day, a repeat with the same key gets the first reply and changes nothing.";
            parameters.push(header(KEY_HEADER, about).into());
        }
        if needs_login {
            let about = "The ID, percent-encoded, of the member whose login this must be.";
            parameters.push(header(MEMBER_HEADER, about).into());
        }
        let replies = &mut operation.responses.responses;
        if let Some(RefOr::T(done)) = replies.get_mut("200") {
            done.description = "Done".to_owned();
        }
        for (statuses, meaning) in [("4XX", "Refused"), ("5XX", "Busy, or failed")] {
            let content = Content::new(Some(Ref::from_schema_name("Failure")));
            let reply =
                ResponseBuilder::new().description(meaning).content("application/json", content);
            replies.insert(statuses.to_owned(), reply.into());
        }
    }
    let text = serde_json::to_vec(&document).unwrap_or_default();
    router.merge(own_route.layer(Extension(Document(text.into()))))
}
