//! Where a request is sent. The server's router, its OpenAPI document and the remote client all
//! follow from this.

use std::fmt::{self, Display};

use serde::Deserialize;
use serde::de::DeserializeOwned;
use utoipa::openapi::RefOr;
use utoipa::openapi::path::{Parameter, ParameterIn};
use utoipa::openapi::schema::{Array, Ref, Schema};
use utoipa::{IntoParams, PartialSchema, ToSchema};

use crate::service::{ListCase, UseCase};

pub trait Routed {
    /// The one field that goes in the path, and not in the query or the body.
    type Subject: DeserializeOwned + Display + PartialSchema + Send;
    const METHOD: &'static str;
    const PATH: &'static str;

    fn subject(&self) -> &Self::Subject;
    fn set_subject(&mut self, subject: Self::Subject);
    fn description() -> Description;

    /// Whether its other fields go in a body of JSON, and not in the query.
    fn has_a_body() -> bool {
        !matches!(Self::METHOD, "GET" | "DELETE")
    }
}

/// The subject of a route whose path has none.
#[derive(Deserialize, ToSchema)]
pub struct NoSubject {}

impl Display for NoSubject {
    fn fmt(&self, _: &mut fmt::Formatter<'_>) -> fmt::Result {
        Ok(())
    }
}

/// Takes each route in turn.
pub trait Registry {
    fn add<R: Routed + UseCase>(&mut self);
    fn add_list<R: Routed + ListCase>(&mut self);
}

pub struct Description {
    pub operation: &'static str,
    pub summary: &'static str,
    pub input: Input,
    pub reply: Shape,
}

pub enum Input {
    Query(Vec<Parameter>),
    Body(Box<Shape>),
}

/// A reference to a schema, with all those that it needs, its own first.
pub struct Shape {
    pub reference: RefOr<Schema>,
    pub schemas: Vec<(String, RefOr<Schema>)>,
}

impl Input {
    pub fn query<T: IntoParams>() -> Self {
        Self::Query(T::into_params(|| Some(ParameterIn::Query)))
    }
}

impl Shape {
    pub fn of<T: ToSchema>() -> Self {
        let mut schemas = vec![(T::name().into_owned(), T::schema())];
        T::schemas(&mut schemas);
        Self { reference: Ref::from_schema_name(T::name()).into(), schemas }
    }

    pub fn list_of<T: ToSchema>() -> Self {
        let Self { reference, schemas } = Self::of::<T>();
        Self { reference: Array::new(reference).into(), schemas }
    }
}

/// Declares routes, and a function `register` that hands them to a `Registry`:
///
/// ```text
/// /// What the OpenAPI document says of it
/// edit_trip: PATCH "/api/trips/{id}", EditTrip { trip: TripId } -> TripChange;
/// ```
///
/// The field in braces fills the path, and is marked `#[serde(skip)]`. The others are the query of a
/// GET or a DELETE, and else the body. A reply `[T]` is a `Vec<T>`. `LIST` is a `ListCase`'s GET.
macro_rules! route_table {
    ($(
        #[doc = $summary:literal]
        $operation:ident: $method:ident $path:literal,
        $request:ident $({ $field:ident: $subject:ty })? -> $reply:tt;
    )*) => {
        $(impl $crate::routes::Routed for $request {
            const METHOD: &'static str = route_table!(@method $method);
            const PATH: &'static str = $path;

            route_table!(@subject $($field: $subject)?);

            fn description() -> $crate::routes::Description {
                $crate::routes::Description {
                    operation: stringify!($operation),
                    summary: $summary.trim_ascii(),
                    input: route_table!(@input $method),
                    reply: route_table!(@reply $method $reply),
                }
            }
        })*

        pub(super) fn register(registry: &mut impl $crate::routes::Registry) {
            $(route_table!(@add $method registry $request);)*
        }
    };
    (@method LIST) => { "GET" };
    (@method $method:ident) => { stringify!($method) };
    (@subject) => {
        type Subject = $crate::routes::NoSubject;

        fn subject(&self) -> &Self::Subject {
            &$crate::routes::NoSubject {}
        }

        fn set_subject(&mut self, _: Self::Subject) {}
    };
    (@subject $field:ident: $subject:ty) => {
        type Subject = $subject;

        fn subject(&self) -> &$subject {
            &self.$field
        }

        fn set_subject(&mut self, subject: $subject) {
            self.$field = subject;
        }
    };
    (@input LIST) => { route_table!(@input GET) };
    (@input DELETE) => { route_table!(@input GET) };
    (@input GET) => { $crate::routes::Input::query::<Self>() };
    (@input $method:ident) => { $crate::routes::Input::Body(Box::new($crate::routes::Shape::of::<Self>())) };
    (@reply LIST [$item:ty]) => {{
        let _: fn(<Self as $crate::service::ListCase>::Item) -> $item = |item| item;
        $crate::routes::Shape::list_of::<$item>()
    }};
    (@reply $method:ident [$item:ty]) => {{
        let _: fn(<Self as $crate::service::UseCase>::Reply) -> Vec<$item> = |reply| reply;
        $crate::routes::Shape::list_of::<$item>()
    }};
    (@reply $method:ident $reply:ty) => {{
        let _: fn(<Self as $crate::service::UseCase>::Reply) -> $reply = |reply| reply;
        $crate::routes::Shape::of::<$reply>()
    }};
    (@add LIST $registry:ident $request:ident) => { $registry.add_list::<$request>() };
    (@add $method:ident $registry:ident $request:ident) => { $registry.add::<$request>() };
}
