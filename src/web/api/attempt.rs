//! A visitor's try at a password or a code, which ends in a new login.

use crate::club::login::{LOGIN_LIFE, Token};
use crate::error::{Code, Result};
use crate::service::Club;
use crate::service::accounts::{CheckedPassword, Login};
use crate::service::repeats::{KeyedRequest, key_reused};
use crate::web::app::App;
use crate::web::boundary::Visitor;
use crate::web::credentials::SetCookies;
use crate::web::failure::Failure;
use crate::web::idempotency::must_be_the_first;
use crate::web::reply::Encoded;

pub type WithCookie<T> = Result<(SetCookies, Encoded<T>), Failure>;

pub struct Attempt<'a> {
    pub app: &'a App,
    pub visitor: Visitor,
    pub request: Option<KeyedRequest>,
}

impl Attempt<'_> {
    pub async fn hash<T: Send + 'static>(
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

    pub async fn check(&self, id: String, password: String) -> Result<CheckedPassword> {
        let challenge =
            self.app.read(&self.visitor.network(), move |club| club.challenge(&id)).await?;
        self.hash(move || challenge.check(&password)).await
    }

    /// Keeps the member's ID for a repeat, and never the token.
    pub async fn write(
        &self,
        work: impl Fn(&Club) -> Result<Login> + Send + 'static,
    ) -> Result<Login> {
        let request = self.request.clone();
        let once = move |club: &Club| {
            club.once(request.as_ref(), |is_repeat| {
                must_be_the_first(is_repeat)?;
                let login = work(club)?;
                let id = Encoded::of(&login.member.id)?.into_json();
                Ok((login, id))
            })
        };
        self.app.write(&self.visitor.network(), once).await
    }

    /// `first_time` ends in `write`, and leaves `password` as the member's. A repeat logs in with it.
    pub async fn once(
        &self,
        password: String,
        first_time: impl Future<Output = Result<Login>>,
    ) -> WithCookie<Login> {
        let outcome = match self.member_served().await? {
            Some(id) => self.log_in_again(id, password).await,
            None => match first_time.await {
                // The first of two that were on their way together may have won meanwhile.
                Err(_) if let Some(id) = self.member_served().await? => {
                    self.log_in_again(id, password).await
                }
                outcome => outcome,
            },
        };
        let login = outcome.inspect_err(|error| {
            if matches!(error.code, Code::WrongPassword | Code::Forbidden | Code::KeyReused) {
                self.app.throttle.count_failure(&self.visitor.network());
            }
        })?;
        self.app.shares.remember(&Token(login.token.clone()), &login.member.id);
        let cookies = self.app.credentials.set_cookies(self.visitor, &login.token, LOGIN_LIFE);
        Ok((cookies, Encoded::of(&login)?))
    }

    async fn member_served(&self) -> Result<Option<String>> {
        let Some(request) = self.request.clone() else { return Ok(None) };
        let kept =
            self.app.read(&self.visitor.network(), move |club| club.first_reply(&request)).await?;
        kept.map(|json| Encoded::from_json(json.into()).decoded()).transpose()
    }

    async fn log_in_again(&self, id: String, password: String) -> Result<Login> {
        let checked = self.check(id, password).await?;
        let login =
            self.app.write(&self.visitor.network(), move |club| club.log_in(&checked)).await;
        login.map_err(|error| if error.code == Code::WrongPassword { key_reused() } else { error })
    }
}
