//! Each route of `routes/` enters the router and the OpenAPI document in one step.

use std::sync::Arc;

use axum::extract::State;
use axum::routing::{MethodFilter, MethodRouter, get, on};
use utoipa::PartialSchema;
use utoipa::openapi::path::{
    HttpMethod, OperationBuilder, Parameter, ParameterBuilder, ParameterIn,
};
use utoipa::openapi::request_body::RequestBodyBuilder;
use utoipa::openapi::security::SecurityRequirement;
use utoipa::openapi::{Content, Paths, RefOr, Required, ResponseBuilder, Schema};

use super::Routes;
use crate::error::Result;
use crate::routes::{self, Description, Input, Registry, Routed};
use crate::service::{ListCase, UseCase, Who};
use crate::web::app::App;
use crate::web::cases::{Case, answer, answer_list};
use crate::web::lists::Paging;
use crate::web::task::{Rows, Sent, rows, task};

const JSON: &str = "application/json";

pub fn routes() -> Routes {
    let mut declared = Declared(Routes::default());
    routes::register(&mut declared);
    declared.0
}

struct Declared(Routes);

/// What is the same for a request of any type.
struct Entry {
    method: &'static str,
    path: &'static str,
    subject: RefOr<Schema>,
    description: Description,
    needs_login: bool,
}

impl Entry {
    fn of<R: Routed>(who: &Who) -> Self {
        let (subject, description) = (R::Subject::schema(), R::description());
        let needs_login = *who != Who::Anyone;
        Self { method: R::METHOD, path: R::PATH, subject, description, needs_login }
    }

    fn method(&self) -> (MethodFilter, HttpMethod) {
        match self.method {
            "POST" => (MethodFilter::POST, HttpMethod::Post),
            "PUT" => (MethodFilter::PUT, HttpMethod::Put),
            "PATCH" => (MethodFilter::PATCH, HttpMethod::Patch),
            "DELETE" => (MethodFilter::DELETE, HttpMethod::Delete),
            _ => (MethodFilter::GET, HttpMethod::Get),
        }
    }

    fn path_parameter(&self) -> Option<Parameter> {
        let name = self.path.split(['{', '}']).nth(1)?;
        let parameter = ParameterBuilder::new().name(name).parameter_in(ParameterIn::Path);
        Some(parameter.required(Required::True).schema(Some(self.subject.clone())).build())
    }
}

impl Registry for Declared {
    fn add<R: Routed + UseCase>(&mut self) {
        let (has_a_body, most_file_bytes) = (R::has_a_body(), R::MOST_FILE_BYTES);
        let case = Case { who: R::WHO, has_a_body, most_file_bytes, task: task::<R> };
        self.enter_case(Entry::of::<R>(&R::WHO), case);
    }

    fn add_list<R: Routed + ListCase>(&mut self) {
        self.enter_list(Entry::of::<R>(&R::WHO), rows::<R>);
    }
}

impl Declared {
    fn enter_case(&mut self, entry: Entry, case: Case) {
        let handler = on(entry.method().0, |State(app), request| answer(case, app, request));
        self.enter(entry, handler);
    }

    fn enter_list(&mut self, mut entry: Entry, rows: fn(Sent) -> Result<Rows>) {
        if let (Input::Query(own), Input::Query(paging)) =
            (&mut entry.description.input, Input::query::<Paging>())
        {
            own.extend(paging);
        }
        self.enter(entry, get(move |session, head| answer_list(rows, session, head)));
    }

    fn enter(&mut self, entry: Entry, handler: MethodRouter<Arc<App>>) {
        let (method, mut parameters) = (entry.method().1, Vec::from_iter(entry.path_parameter()));
        let Description { operation, summary, input, reply } = entry.description;
        let done = ResponseBuilder::new().content(JSON, Content::new(Some(reply.reference)));
        let mut schemas = reply.schemas;
        let mut operation = OperationBuilder::new()
            .operation_id(Some(operation))
            .summary(Some(summary))
            .response("200", done)
            .securities((!entry.needs_login).then(|| [SecurityRequirement::default()]));
        match input {
            Input::Query(query) => parameters.extend(query),
            Input::Body(body) if has_no_fields(&body.schemas[0].1) => {}
            Input::Body(body) => {
                let content = Content::new(Some(body.reference));
                let described = RequestBodyBuilder::new().content(JSON, content);
                operation =
                    operation.request_body(Some(described.required(Some(Required::True)).build()));
                schemas.extend(body.schemas);
            }
        }
        let mut paths = Paths::new();
        paths.add_path_operation(entry.path, vec![method], operation.parameters(Some(parameters)));
        self.0 = std::mem::take(&mut self.0).routes((schemas, paths, handler));
    }
}

fn has_no_fields(schema: &RefOr<Schema>) -> bool {
    matches!(schema, RefOr::T(Schema::Object(object)) if object.properties.is_empty())
}
