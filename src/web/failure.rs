//! An error as a reply: the JSON of the command line, with a status.

use axum::http::header::{RETRY_AFTER, WWW_AUTHENTICATE};
use axum::http::{HeaderValue, StatusCode};
use axum::response::{IntoResponse, Response};
use serde::Serialize;
use utoipa::ToSchema;

use crate::catalogue::Audience;
use crate::error::{Code, Error, WordedError};

pub struct Failure {
    pub status: StatusCode,
    pub error: Error,
}

#[derive(Serialize, ToSchema)]
#[schema(as = Failure)]
pub struct FailureBody {
    pub error: WordedError,
}

pub fn busy(with: &str) -> Error {
    Error::new(Code::Busy, format!("The server has too many {with} waiting."))
        .hint("Try again in a moment. Nothing was changed.")
}

pub fn too_many_of_yours(jobs: &str) -> Error {
    Error::new(Code::TooManyAttempts, format!("Too many of your {jobs} are under way at once."))
        .hint("Let them finish, then try again.")
}

pub fn crashed() -> Error {
    Error::new(Code::Internal, "The server met a fault of its own.").hint(TELL_THE_OPERATOR)
}

const TELL_THE_OPERATOR: &str = "Tell whoever runs the club's server.";

fn status_of(code: Code) -> StatusCode {
    use Code::*;
    match code {
        Usage | InvalidInput | LimitExceeded | UnreadableMove | IllegalMove => {
            StatusCode::BAD_REQUEST
        }
        LoginRequired | WrongPassword => StatusCode::UNAUTHORIZED,
        Forbidden => StatusCode::FORBIDDEN,
        NotFound => StatusCode::NOT_FOUND,
        AlreadyExists | Conflict | NeedsConfirmation | SeatTaken | TripFull | StaleTurn
        | GameOver | Stale | OtherMember => StatusCode::CONFLICT,
        KeyReused => StatusCode::UNPROCESSABLE_ENTITY,
        TooManyAttempts => StatusCode::TOO_MANY_REQUESTS,
        Busy | DatabaseLocked => StatusCode::SERVICE_UNAVAILABLE,
        DiskFull => StatusCode::INSUFFICIENT_STORAGE,
        _ => StatusCode::INTERNAL_SERVER_ERROR,
    }
}

/// Stands in for a hint that names a command or a flag, which a browser has no use for.
fn hint_for_the_web(code: Code, status: StatusCode) -> &'static str {
    match code {
        Code::LoginRequired => "Log in first.",
        Code::SeatTaken => "Choose a free seat, or join the waiting list if there is none.",
        Code::TripFull => "Join its waiting list.",
        Code::Forbidden => "Ask an admin.",
        Code::NotFound => "Check the name or the number.",
        Code::GameOver => "Start a new game.",
        _ if status.is_server_error() => TELL_THE_OPERATOR,
        _ => "Check what you asked for, then try again.",
    }
}

/// The sentences of a hint that name no command and no flag.
fn without_commands(hint: &str) -> String {
    let names_a_flag = |word: &str| {
        let flag = word.trim_start_matches(['(', '`']).strip_prefix("--");
        flag.is_some_and(|flag| flag.starts_with(char::is_alphabetic))
    };
    let sentences = hint.split_inclusive(". ");
    let kept = sentences.filter(|it| !it.contains("`circolo ") && !it.split(' ').any(names_a_flag));
    kept.collect::<String>().trim_end().to_owned()
}

impl From<Error> for Failure {
    fn from(mut error: Error) -> Self {
        let status = status_of(error.code);
        let hint = error
            .hint
            .as_ref()
            .map(|it| without_commands(&it.worded(Audience::Web)))
            .filter(|hint| !hint.is_empty());
        error.hint = Some(Box::new(
            hint.unwrap_or_else(|| hint_for_the_web(error.code, status).to_owned()).into(),
        ));
        Self { status, error }
    }
}

impl IntoResponse for Failure {
    fn into_response(self) -> Response {
        if self.status.is_server_error() && self.error.code != Code::Busy {
            tracing::error!("{}", self.error.message);
        }
        let mut response =
            (self.status, axum::Json(FailureBody { error: self.error.worded(Audience::Web) }))
                .into_response();
        let advice = match self.status {
            StatusCode::UNAUTHORIZED => {
                Some((WWW_AUTHENTICATE, HeaderValue::from_static("Bearer")))
            }
            StatusCode::TOO_MANY_REQUESTS | StatusCode::SERVICE_UNAVAILABLE => {
                Some((RETRY_AFTER, self.error.seconds_to_wait.unwrap_or(1).into()))
            }
            _ => None,
        };
        response.headers_mut().extend(advice);
        response
    }
}
