//! Signing up, logging in and passwords. Hashing is done on its own threads, between two use cases.

use std::sync::Arc;

use axum::Extension;
use axum::extract::State;
use serde::Deserialize;
use serde_json::{Value, json};
use utoipa::ToSchema;
use utoipa_axum::routes;

use super::Routes;
use super::attempt::{Attempt, WithCookie};
use super::lists::{Listed, Paging};
use crate::club::login::Token;
use crate::service::accounts::{Admission, Login, hash_new_password, spent_setup_link};
use crate::service::members::MemberView;
use crate::service::notices::Notice;
use crate::web::app::App;
use crate::web::boundary::Visitor;
use crate::web::extract::{Json, Query};
use crate::web::idempotency::IdempotencyKey;
use crate::web::reply::Reply;
use crate::web::session::Session;

pub fn routes() -> Routes {
    Routes::default()
        .routes(routes!(sign_up))
        .routes(routes!(log_in))
        .routes(routes!(log_out))
        .routes(routes!(whoami))
        .routes(routes!(change_password))
        .routes(routes!(notices))
        .routes(routes!(see_notices))
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct NewMember {
    id: String,
    name: String,
    password: String,
    /// Needed unless the server and the visitor are on the same machine.
    join_code: Option<String>,
    /// From the link that the server prints while the club has no admin.
    setup_token: Option<String>,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct Credentials {
    id: String,
    /// With `code`, the new password.
    password: String,
    /// A reset code from an admin.
    code: Option<String>,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct PasswordChange {
    old_password: String,
    password: String,
}

/// Join the club, and log in
#[utoipa::path(post, path = "/api/signup", security(()), responses((status = 200, body = Login)))]
async fn sign_up(
    State(app): State<Arc<App>>,
    Extension(visitor): Extension<Visitor>,
    key: Option<Extension<Arc<IdempotencyKey>>>,
    Json(new): Json<NewMember>,
) -> WithCookie<Login> {
    let NewMember { id, name, password, join_code, setup_token } = new;
    let request = key.map(|key| key.request_for(format!("{id}\n{name}").as_bytes(), None));
    let attempt = Attempt { app: &app, visitor, request };
    let is_the_link =
        |given: Token| app.setup_token().as_ref().is_some_and(|ours| ours.hash() == given.hash());
    let first_time = async |password: String| {
        let admission = match setup_token.map(Token).map(is_the_link) {
            Some(true) => Admission::Founder,
            Some(false) => return Err(spent_setup_link()),
            None => Admission::Visitor { must_give_code: visitor.is_remote, join_code },
        };
        let hash = attempt.hash(move || hash_new_password(&password)).await?;
        let login = attempt.write(move |club| club.sign_up(&id, &name, &hash, &admission)).await?;
        *app.setup_token() = None;
        Ok(login)
    };
    attempt.once(password.clone(), first_time(password)).await
}

/// Log in with a password, or set one with a reset code
#[utoipa::path(post, path = "/api/login", security(()), responses((status = 200, body = Login)))]
async fn log_in(
    State(app): State<Arc<App>>,
    Extension(visitor): Extension<Visitor>,
    key: Option<Extension<Arc<IdempotencyKey>>>,
    Json(credentials): Json<Credentials>,
) -> WithCookie<Login> {
    let Credentials { id, password, code } = credentials;
    let request = key.map(|key| key.request_for(id.as_bytes(), None));
    let attempt = Attempt { app: &app, visitor, request };
    let first_time = async |password: String| {
        if let Some(code) = code {
            let hash = attempt.hash(move || hash_new_password(&password)).await?;
            attempt.write(move |club| club.log_in_with_code(&id, &code, &hash)).await
        } else {
            let checked = attempt.check(id, password).await?;
            attempt.write(move |club| club.log_in(&checked)).await
        }
    };
    attempt.once(password.clone(), first_time(password)).await
}

/// End this login
#[utoipa::path(post, path = "/api/logout", responses((status = 200, body = Object)))]
async fn log_out(session: Session, Extension(visitor): Extension<Visitor>) -> WithCookie<Value> {
    let reply = session
        .write(|caller| caller.whoami().and_then(|_| caller.log_out()).map(|()| json!({})))
        .await?;
    Ok((session.app.credentials.set_cookies(visitor, "", 0), reply))
}

/// The member who is logged in
#[utoipa::path(get, path = "/api/me", responses((status = 200, body = MemberView)))]
async fn whoami(session: Session) -> Reply<MemberView> {
    session.read(|caller| caller.whoami()).await
}

/// Change your password, which ends every login and starts a new one
#[utoipa::path(post, path = "/api/me/password", responses((status = 200, body = Login)))]
async fn change_password(
    session: Session,
    Extension(visitor): Extension<Visitor>,
    Json(change): Json<PasswordChange>,
) -> WithCookie<Login> {
    let PasswordChange { old_password, password } = change;
    let request = session.key.as_ref().map(|key| key.request_for(b"", Some(&session.token)));
    let attempt = Attempt { app: &session.app, visitor, request };
    let first_time = async |password: String| {
        let id = session.member().await.map_err(|failure| failure.error)?.id;
        let old = attempt.check(id, old_password).await?;
        let new = attempt.hash(move || hash_new_password(&password)).await?;
        attempt.write(move |club| club.change_password(&old, &new)).await
    };
    attempt.once(password.clone(), first_time(password)).await
}

/// What others did to your seats, newest first
#[utoipa::path(get, path = "/api/notices", params(Paging),
    responses((status = 200, body = [Notice])))]
async fn notices(session: Session, Query(paging): Query<Paging>) -> Listed<Notice> {
    session.list(paging, |caller, sink| caller.notices(sink)).await
}

/// The notices that you have not seen, which count as seen from now on
#[utoipa::path(post, path = "/api/notices/seen", responses((status = 200, body = [Notice])))]
async fn see_notices(session: Session) -> Reply<Vec<Notice>> {
    session.write(|caller| caller.take_unseen_notices()).await
}
