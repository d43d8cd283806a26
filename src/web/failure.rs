//! An error as a reply: the JSON of the command line, with a status.

use axum::http::header::{RETRY_AFTER, WWW_AUTHENTICATE};
use axum::http::{HeaderValue, StatusCode};
use axum::response::{IntoResponse, Response};
use serde::Serialize;
use utoipa::ToSchema;

use crate::catalogue::{Audience, Language, Message};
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

tokio::task_local! {
    /// Whom the request in hand wants its errors worded for.
    pub static AUDIENCE: Audience;
}

fn status_of(code: Code) -> StatusCode {
    use Code::*;
    match code {
        Usage | InvalidInput | LimitExceeded | UnreadableMove | IllegalMove => {
            StatusCode::BAD_REQUEST
        }
        LoginRequired | WrongPassword => StatusCode::UNAUTHORIZED,
        Forbidden => StatusCode::FORBIDDEN,
        NotFound => StatusCode::NOT_FOUND,
        Ambiguous | AlreadyExists | Conflict | NeedsConfirmation | SeatTaken | TripFull
        | BookingClosed | TooManySeats | StaleTurn | NotYourTurn | GameOver | Stale
        | OtherMember => StatusCode::CONFLICT,
        KeyReused => StatusCode::UNPROCESSABLE_ENTITY,
        TooManyAttempts => StatusCode::TOO_MANY_REQUESTS,
        Busy | DatabaseLocked => StatusCode::SERVICE_UNAVAILABLE,
        DiskFull => StatusCode::INSUFFICIENT_STORAGE,
        _ => StatusCode::INTERNAL_SERVER_ERROR,
    }
}

/// For an error that has no hint of its own.
fn general_hint(code: Code, status: StatusCode) -> Message {
    match code {
        Code::Forbidden => msg!(ask_an_admin),
        Code::NotFound => msg!(check_the_name_or_number),
        _ if status.is_server_error() => msg!(tell_the_operator),
        _ => msg!(check_what_you_asked),
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self { status: status_of(error.code), error }
    }
}

impl IntoResponse for Failure {
    fn into_response(mut self) -> Response {
        let audience = AUDIENCE.try_get().unwrap_or(Audience::Web);
        if audience == Audience::Web {
            let general = Box::new(general_hint(self.error.code, self.status));
            self.error.hint.get_or_insert(general);
        }
        if self.status.is_server_error() && self.error.code != Code::Busy {
            tracing::error!("{}", Language::ENGLISH.speak(|| self.error.message.for_terminal()));
        }
        let mut response =
            (self.status, axum::Json(FailureBody { error: self.error.worded(audience) }))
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
