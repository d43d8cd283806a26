//! A request from someone who is logged in, and the ways in which its work is done.

use std::sync::Arc;

use axum::body::Bytes;
use axum::extract::FromRequestParts;
use axum::http::request::Parts;
use percent_encoding::percent_decode_str;

use super::app::App;
use super::failure::Failure;
use super::idempotency::IdempotencyKey;
use super::reply::{Json, Reply};
use super::shares::Share;
use super::visitor::{Visitor, text};
use crate::club::login::Token;
use crate::club::names::folded;
use crate::error::{Code, Error, Result, crashed};
use crate::service::accounts::WhoAmI;
use crate::service::repeats::{KeyedRequest, must_be_the_first};
use crate::service::{Caller, Club, Origin, Sender, not_logged_in};

/// Whom the sender takes itself for. Another tab may have changed the browser's login.
pub const MEMBER_HEADER: &str = "Circolo-Member";

/// Each use case checks the token again, within its own transaction.
pub struct Session {
    pub app: Arc<App>,
    pub visitor: Visitor,
    pub share: Arc<Share>,
    /// `None` when signing up or logging in.
    token: Option<Token>,
    key: Option<Arc<IdempotencyKey>>,
}

impl FromRequestParts<Arc<App>> for Session {
    type Rejection = Failure;

    async fn from_request_parts(head: &mut Parts, app: &Arc<App>) -> Result<Self, Failure> {
        let token = app.credentials.token(&head.headers).ok_or_else(not_logged_in)?;
        let (visitor, key) = visitor_and_key(head)?;
        let share = match share_of(app, &token, visitor).await {
            Ok(share) => {
                must_be_as_expected(text(&head.headers, MEMBER_HEADER), &share.who)?;
                share
            }
            // This may repeat the very request that ended the login.
            Err(error) if error.code == Code::LoginRequired && key.is_some() => {
                app.shares.apart(&visitor.network())
            }
            Err(error) => return Err(error.into()),
        };
        Ok(Self { app: Arc::clone(app), visitor, share, token: Some(token), key })
    }
}

fn visitor_and_key(head: &Parts) -> Result<(Visitor, Option<Arc<IdempotencyKey>>)> {
    Ok((*head.extensions.get().ok_or_else(crashed)?, head.extensions.get().cloned()))
}

/// Until a token is known to be a member's, its work counts against its address.
async fn share_of(app: &App, token: &Token, visitor: Visitor) -> Result<Arc<Share>> {
    if let Some(share) = app.shares.of(token) {
        return Ok(share);
    }
    let given = token.clone();
    let member = app.read(&visitor.network(), |club| club.caller(given).call(WhoAmI {})).await?;
    Ok(app.shares.remember(token, &member.id))
}

fn must_be_as_expected(expected: Option<&str>, member: &str) -> Result<()> {
    let is_another =
        |id: &str| folded(&percent_decode_str(id).decode_utf8_lossy()) != folded(member);
    if expected.is_some_and(is_another) {
        return Err(Error::new(Code::OtherMember, msg!(other_member, member))
            .hint(msg!(load_the_page_again)));
    }
    Ok(())
}

impl Session {
    /// For a request that needs no login.
    pub fn of_a_visitor(head: &Parts, app: Arc<App>) -> Result<Self> {
        let (visitor, key) = visitor_and_key(head)?;
        Ok(Self { share: app.shares.apart(&visitor.network()), app, visitor, token: None, key })
    }

    pub fn sender(&self) -> Sender {
        let Visitor { is_remote, device, .. } = self.visitor;
        let setup_token = self.app.setup_token.clone();
        Sender {
            token: self.token.clone(),
            origin: Origin::Server { is_remote, setup_token, device },
        }
    }

    /// For a step on the way to a reply.
    pub async fn fetch<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Caller) -> Result<T> + Send + 'static,
    ) -> Result<T, Failure> {
        let sender = self.sender();
        self.on_a_reader(|club| work(&club.caller_from(sender))).await
    }

    pub async fn read(&self, work: impl FnOnce(&Caller) -> Result<Json> + Send + 'static) -> Reply {
        let json = self.document(|caller| Ok(work(caller)?.0));
        json.await.map(Json)
    }

    /// The reply to a change that is already made, so it is not refused for its size.
    pub async fn read_back(
        &self,
        work: impl FnOnce(&Caller) -> Result<Json> + Send + 'static,
    ) -> Reply {
        let share = Arc::clone(&self.share);
        let json = self.fetch(move |caller| Ok(share.count(work(caller)?.0)));
        json.await.map(Json).map_err(|failure| Failure {
            error: failure.error.hint(msg!(change_was_made)),
            ..failure
        })
    }

    /// A reply of any kind.
    pub async fn document<T: Into<Bytes>>(
        &self,
        work: impl FnOnce(&Caller) -> Result<T> + Send + 'static,
    ) -> Result<Bytes, Failure> {
        Ok(self.document_and(|caller| Ok((work(caller)?, ()))).await?.0)
    }

    /// A reply, and something that its headers need.
    pub async fn document_and<T: Into<Bytes>, More: Send + 'static>(
        &self,
        work: impl FnOnce(&Caller) -> Result<(T, More)> + Send + 'static,
    ) -> Result<(Bytes, More), Failure> {
        let share = Arc::clone(&self.share);
        self.fetch(move |caller| {
            let (body, more) = work(caller)?;
            Ok((share.admit(body.into())?, more))
        })
        .await
    }

    /// A repeat of the request changes nothing, and gets the first reply.
    pub async fn write(&self, work: impl Fn(&Caller) -> Result<Json> + Send + 'static) -> Reply {
        let (sender, request) = (self.sender(), self.keyed_request(None));
        let written = self.on_the_writer(move |club| {
            club.once(request.as_ref(), |is_repeat| {
                must_be_the_first(is_repeat)?;
                let json = work(&club.caller_from(sender.clone()))?.0;
                Ok((json.clone(), json))
            })
        });
        match written.await {
            Ok(json) => Ok(Json(self.share.count(json))),
            Err(refusal) if refusal.status.is_client_error() => {
                self.first_reply().await?.ok_or(refusal)
            }
            Err(failure) => Err(failure),
        }
    }

    /// Work on the connection that makes backups. Its reply is kept for a repeat once it is done.
    pub async fn copy(&self, work: impl FnOnce(&Caller) -> Result<Json> + Send + 'static) -> Reply {
        if let Some(first) = self.first_reply().await? {
            return Ok(first);
        }
        let (place, sender) = (self.app.copier.reserve(&self.share.who)?, self.sender());
        let made = place.run(move |club| work(&club.caller_from(sender))).await;
        let json = made.map_err(Error::without_paths)?.0;
        if let Some(request) = self.keyed_request(None) {
            let kept = json.clone();
            // The copy is made, even if a club that cannot be written does not remember it.
            let keep = move |club: &Club| club.once(Some(&request), |_| Ok(((), &kept)));
            let _ = self.app.write(&self.share.who, keep).await;
        }
        Ok(Json(json))
    }

    pub fn keyed_request(&self, without_passwords: Option<&str>) -> Option<KeyedRequest> {
        self.key.as_ref().map(|key| key.request(without_passwords, self.token.as_ref()))
    }

    async fn first_reply(&self) -> Result<Option<Json>, Failure> {
        let Some(request) = self.keyed_request(None) else { return Ok(None) };
        let share = Arc::clone(&self.share);
        let first =
            move |club: &Club| Ok(club.first_reply(&request)?.map(|json| share.count(json.into())));
        Ok(self.on_a_reader(first).await?.map(Json))
    }

    pub async fn on_a_reader<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Club) -> Result<T> + Send + 'static,
    ) -> Result<T, Failure> {
        let place = self.app.readers.reserve(&self.share.who)?;
        let turn = self.share.turn_to_read().await?;
        // The turn lasts as long as the work, even if whoever asked has gone.
        let outcome = place.run(|club| work(club).inspect(|_| drop(turn))).await;
        outcome.map_err(|error| self.failure(error.without_paths()))
    }

    pub async fn on_the_writer<T: Send + 'static>(
        &self,
        work: impl Fn(&Club) -> Result<T> + Send + 'static,
    ) -> Result<T, Failure> {
        self.share.room_for_a_reply().await?;
        self.app.write(&self.share.who, work).await.map_err(|error| self.failure(error))
    }

    fn failure(&self, error: Error) -> Failure {
        if error.code == Code::LoginRequired {
            self.token.iter().for_each(|token| self.app.shares.forget(token));
        }
        error.into()
    }
}
