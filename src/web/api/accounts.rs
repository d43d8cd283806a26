//! Signing up, logging in and passwords. Hashing is done on its own threads, between two use cases.

use std::sync::Arc;

use axum::Extension;
use axum::extract::State;
use axum::http::HeaderName;
use axum::http::header::SET_COOKIE;
use serde::Deserialize;
use serde_json::{Value, json};
use utoipa::ToSchema;
use utoipa_axum::routes;

use super::Routes;
use super::lists::{Listed, Paging};
use crate::club::login::{LOGIN_LIFE, Token};
use crate::error::{Code, Result};
use crate::service::accounts::{
    Admission, CheckedPassword, Login, hash_new_password, spent_setup_link,
};
use crate::service::members::MemberView;
use crate::service::notices::Notice;
use crate::web::app::App;
use crate::web::boundary::Visitor;
use crate::web::extract::{Json, Query};
use crate::web::failure::Failure;
use crate::web::reply::{Encoded, Reply};
use crate::web::session::{COOKIE, Session};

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

type WithCookie<T> = Result<([(HeaderName, String); 1], Encoded<T>), Failure>;

fn cookie(visitor: Visitor, token: &str, life: i64) -> [(HeaderName, String); 1] {
    let secure = if visitor.uses_tls { "; Secure" } else { "" };
    [(
        SET_COOKIE,
        format!("{COOKIE}={token}; Path=/; Max-Age={life}; HttpOnly; SameSite=Strict{secure}"),
    )]
}

/// A visitor's try at a password or a code.
struct Attempt<'a> {
    app: &'a App,
    visitor: Visitor,
}

impl Attempt<'_> {
    async fn hash<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let (network, throttle) = (self.visitor.network(), self.app.throttle.clone());
        throttle.must_allow(&network)?;
        // Asked again in its turn, or tries made side by side would all pass.
        self.app
            .hashers
            .reserve(&network)?
            .run(move |()| throttle.must_allow(&network).and_then(|()| work()))
            .await
    }

    async fn check(&self, id: String, password: String) -> Result<CheckedPassword> {
        let challenge =
            self.app.read(&self.visitor.network(), move |club| club.challenge(&id)).await?;
        self.hash(move || challenge.check(&password)).await
    }

    fn conclude(&self, outcome: Result<Login>) -> WithCookie<Login> {
        let login = outcome.inspect_err(|error| {
            if matches!(error.code, Code::WrongPassword | Code::Forbidden) {
                self.app.throttle.count_failure(&self.visitor.network());
            }
        })?;
        Ok((cookie(self.visitor, &login.token, LOGIN_LIFE), Encoded::of(&login)?))
    }
}

/// Join the club, and log in
#[utoipa::path(post, path = "/api/signup", security(()), responses((status = 200, body = Login)))]
async fn sign_up(
    State(app): State<Arc<App>>,
    Extension(visitor): Extension<Visitor>,
    Json(new): Json<NewMember>,
) -> WithCookie<Login> {
    let NewMember { id, name, password, join_code, setup_token } = new;
    let is_the_link =
        |given: Token| app.setup_token().as_ref().is_some_and(|ours| ours.hash() == given.hash());
    let admission = match setup_token.map(Token).map(is_the_link) {
        Some(true) => Admission::Founder,
        Some(false) => return Err(spent_setup_link().into()),
        None => Admission::Visitor { must_give_code: visitor.is_remote, join_code },
    };
    let attempt = Attempt { app: &app, visitor };
    let hash = attempt.hash(move || hash_new_password(&password)).await?;
    let outcome = app.write(move |club| club.sign_up(&id, &name, &hash, &admission)).await;
    if outcome.is_ok() {
        *app.setup_token() = None;
    }
    attempt.conclude(outcome)
}

/// Log in with a password, or set one with a reset code
#[utoipa::path(post, path = "/api/login", security(()), responses((status = 200, body = Login)))]
async fn log_in(
    State(app): State<Arc<App>>,
    Extension(visitor): Extension<Visitor>,
    Json(credentials): Json<Credentials>,
) -> WithCookie<Login> {
    let Credentials { id, password, code } = credentials;
    let attempt = Attempt { app: &app, visitor };
    attempt.conclude(if let Some(code) = code {
        let hash = attempt.hash(move || hash_new_password(&password)).await?;
        app.write(move |club| club.log_in_with_code(&id, &code, &hash)).await
    } else {
        let checked = attempt.check(id, password).await?;
        app.write(move |club| club.log_in(&checked)).await
    })
}

/// End this login
#[utoipa::path(post, path = "/api/logout", responses((status = 200, body = Object)))]
async fn log_out(session: Session, Extension(visitor): Extension<Visitor>) -> WithCookie<Value> {
    session.write(|caller| caller.whoami().and_then(|_| caller.log_out())).await?;
    Ok((cookie(visitor, "", 0), Encoded::of(&json!({}))?))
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
    let attempt = Attempt { app: &session.app, visitor };
    let old = attempt.check(session.member().await?.id, change.old_password).await?;
    let new = attempt.hash(move || hash_new_password(&change.password)).await?;
    attempt.conclude(session.app.write(move |club| club.change_password(&old, &new)).await)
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
