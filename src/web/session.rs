//! A request from someone who is logged in, and the ways in which its work is done.

use std::sync::Arc;

use axum::body::Bytes;
use axum::extract::FromRequestParts;
use axum::http::request::Parts;
use percent_encoding::percent_decode_str;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::app::App;
use super::boundary::{Visitor, text};
use super::failure::{Failure, crashed};
use super::idempotency::{IdempotencyKey, must_be_the_first};
use super::reply::{Encoded, Reply};
use super::shares::Share;
use crate::club::login::Token;
use crate::club::names::folded;
use crate::error::{Code, Error, Result};
use crate::service::members::MemberView;
use crate::service::repeats::KeyedRequest;
use crate::service::{Caller, Club};

/// Whom the sender takes itself for. Another tab may have changed the browser's login.
pub const MEMBER_HEADER: &str = "Circolo-Member";

/// Each use case checks the token again, within its own transaction.
pub struct Session {
    pub app: Arc<App>,
    pub token: Token,
    pub key: Option<Arc<IdempotencyKey>>,
    share: Arc<Share>,
}

impl FromRequestParts<Arc<App>> for Session {
    type Rejection = Failure;

    async fn from_request_parts(head: &mut Parts, app: &Arc<App>) -> Result<Self, Failure> {
        let token = app.credentials.token(&head.headers);
        let token =
            token.ok_or_else(|| Error::new(Code::LoginRequired, "You are not logged in."))?;
        let key = head.extensions.get::<Arc<IdempotencyKey>>().cloned();
        let visitor = *head.extensions.get::<Visitor>().ok_or_else(crashed)?;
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
        Ok(Self { app: Arc::clone(app), token, key, share })
    }
}

/// Until a token is known to be a member's, its work counts against its address.
async fn share_of(app: &App, token: &Token, visitor: Visitor) -> Result<Arc<Share>> {
    if let Some(share) = app.shares.of(token) {
        return Ok(share);
    }
    let given = token.clone();
    let member = app.read(&visitor.network(), |club| club.caller(given).whoami()).await?;
    Ok(app.shares.remember(token, &member.id))
}

fn must_be_as_expected(expected: Option<&str>, member: &str) -> Result<()> {
    let is_another =
        |id: &str| folded(&percent_decode_str(id).decode_utf8_lossy()) != folded(member);
    if expected.is_some_and(is_another) {
        return Err(Error::new(
            Code::OtherMember,
            format!("It is now {member} who is logged in here."),
        )
        .hint("Nothing was changed. Load the page again."));
    }
    Ok(())
}

impl Session {
    /// For a step on the way to a reply.
    pub async fn fetch<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Caller) -> Result<T> + Send + 'static,
    ) -> Result<T, Failure> {
        let token = self.token.clone();
        self.on_a_reader(|club| work(&club.caller(token))).await
    }

    pub async fn read<T: Serialize>(
        &self,
        work: impl FnOnce(&Caller) -> Result<T> + Send + 'static,
    ) -> Reply<T> {
        let json = self.document(|caller| Ok(Encoded::of(&work(caller)?)?.into_json()));
        json.await.map(Encoded::from_json)
    }

    /// The reply to a change that is already made, so it is not refused for its size.
    pub async fn read_back<T: Serialize>(
        &self,
        work: impl FnOnce(&Caller) -> Result<T> + Send + 'static,
    ) -> Reply<T> {
        let share = Arc::clone(&self.share);
        let json =
            self.fetch(move |caller| Ok(share.count(Encoded::of(&work(caller)?)?.into_json())));
        json.await.map(Encoded::from_json).map_err(|failure| Failure {
            error: failure
                .error
                .hint("The change itself was made. Look at its result in a moment."),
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
    pub async fn write<T: Serialize>(
        &self,
        work: impl Fn(&Caller) -> Result<T> + Send + 'static,
    ) -> Reply<T> {
        let (token, request) = (self.token.clone(), self.keyed_request());
        self.once(self.on_the_writer(move |club| {
            club.once(request.as_ref(), |is_repeat| {
                must_be_the_first(is_repeat)?;
                let json = Encoded::of(&work(&club.caller(token.clone()))?)?.into_json();
                Ok((json.clone(), json))
            })
        }))
        .await
    }

    /// For a reply that must not be stored. `work` gives it, and a note that is stored instead.
    /// For a repeat, `work` runs again and is given that note.
    pub async fn write_secret<T: Serialize, Note: Serialize + DeserializeOwned>(
        &self,
        work: impl Fn(&Caller, Option<Note>) -> Result<(T, Note)> + Send + 'static,
    ) -> Reply<T> {
        let (token, request) = (self.token.clone(), self.keyed_request());
        self.on_the_writer(move |club| {
            club.once(request.as_ref(), |_| {
                let first = request.as_ref().map(|it| club.first_reply(it)).transpose()?.flatten();
                let note =
                    first.map(|json| Encoded::from_json(json.into()).decoded()).transpose()?;
                let (reply, note) = work(&club.caller(token.clone()), note)?;
                Ok((Encoded::of(&reply)?.into_json(), Encoded::of(&note)?.into_json()))
            })
        })
        .await
    }

    /// For steps that end in `write`. If they refuse a repeat, it gets what that write gave.
    pub async fn once<T>(&self, steps: impl Future<Output = Reply<T>>) -> Reply<T> {
        match steps.await {
            Err(refusal) if refusal.status.is_client_error() => {
                self.first_reply().await?.ok_or(refusal)
            }
            outcome => outcome,
        }
    }

    /// Work on the connection that makes backups. Its reply is kept for a repeat once it is done.
    pub async fn copy<T: Serialize + 'static>(
        &self,
        work: impl FnOnce(&Caller) -> Result<T> + Send + 'static,
    ) -> Reply<T> {
        if let Some(first) = self.first_reply().await? {
            return Ok(first);
        }
        let (place, token) =
            (self.app.copier.reserve(&self.member().await?.id)?, self.token.clone());
        let made = place.run(move |club| Encoded::of(&work(&club.caller(token))?)).await;
        let json = made.map_err(Error::without_paths)?.into_json();
        if let Some(request) = self.keyed_request() {
            let kept = json.clone();
            // The copy is made, even if a club that cannot be written does not remember it.
            let keep = move |club: &Club| club.once(Some(&request), |_| Ok(((), &kept)));
            let _ = self.app.write(&self.share.who, keep).await;
        }
        Ok(Encoded::from_json(json))
    }

    /// Checks the login before work that is costly, or that no use case would check it for.
    pub async fn member(&self) -> Result<MemberView, Failure> {
        self.fetch(|caller| caller.whoami()).await
    }

    fn keyed_request(&self) -> Option<KeyedRequest> {
        self.key.as_ref().map(|key| key.request(&self.token))
    }

    async fn first_reply<T>(&self) -> Result<Option<Encoded<T>>, Failure> {
        let Some(request) = self.keyed_request() else { return Ok(None) };
        let share = Arc::clone(&self.share);
        let first =
            move |club: &Club| Ok(club.first_reply(&request)?.map(|json| share.count(json.into())));
        Ok(self.on_a_reader(first).await?.map(Encoded::from_json))
    }

    async fn on_a_reader<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Club) -> Result<T> + Send + 'static,
    ) -> Result<T, Failure> {
        let place = self.app.readers.reserve(&self.share.who)?;
        let turn = self.share.turn_to_read().await?;
        // The turn lasts as long as the work, even if whoever asked has gone.
        let outcome = place.run(|club| work(club).inspect(|_| drop(turn))).await;
        outcome.map_err(|error| self.failure(error.without_paths()))
    }

    async fn on_the_writer<T>(
        &self,
        work: impl Fn(&Club) -> Result<Bytes> + Send + 'static,
    ) -> Reply<T> {
        self.share.room_for_a_reply().await?;
        let json =
            self.app.write(&self.share.who, work).await.map_err(|error| self.failure(error))?;
        Ok(Encoded::from_json(self.share.count(json)))
    }

    fn failure(&self, error: Error) -> Failure {
        if error.code == Code::LoginRequired {
            self.app.shares.forget(&self.token);
        }
        error.into()
    }
}
