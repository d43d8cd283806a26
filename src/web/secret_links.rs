//! The addresses whose secret stands in for a login: a calendar feed, and the links in mail.
//!
//! Mail programs and virus scanners open links unasked, so only a POST changes anything.

use std::sync::Arc;

use askama::Template;
use axum::Router;
use axum::extract::State;
use axum::http::header::{CONTENT_TYPE, REFERRER_POLICY};
use axum::http::request::Parts;
use axum::http::{Method, StatusCode};
use axum::response::{Html, IntoResponse, Response};
use axum::routing::get;

use super::app::App;
use super::extract::Path;
use super::failure::Failure;
use super::language::of_the_browser;
use super::session::Session;
use crate::catalogue::{Audience, Language, Message};
use crate::club::public_url::{CONFIRM_ROUTE, FEED_ROUTE, UNSUBSCRIBE_ROUTE};
use crate::error::{Result, crashed};
use crate::service::Club;
use crate::service::languages::ChosenLanguages;
use crate::text::calendar;

pub fn router() -> Router<Arc<App>> {
    Router::new()
        .route(FEED_ROUTE, get(feed))
        .route(UNSUBSCRIBE_ROUTE, get(unsubscribe).post(unsubscribe))
        .route(CONFIRM_ROUTE, get(confirm).post(confirm))
}

async fn feed(
    State(app): State<Arc<App>>,
    Path(secret): Path<String>,
    head: Parts,
) -> Result<Response, Failure> {
    let session = Session::of_a_visitor(&head, app)?;
    let events = session.on_a_reader(move |club| {
        let (trips, language) = club.feed(&secret)?;
        Ok(language.speak(|| calendar::feed(&trips)))
    });
    let events = events.await?;
    let events = session.share.admit(events.into())?;
    Ok(([(CONTENT_TYPE, "text/calendar; charset=utf-8")], events).into_response())
}

async fn unsubscribe(
    State(app): State<Arc<App>>,
    Path(key): Path<String>,
    head: Parts,
) -> Response {
    let link = Link {
        ask: |club, key| Ok((msg!(unsubscribe_question), club.check_unsubscribe_key(key)?)),
        button: msg!(mail_unsubscribe),
        act: |club, key| club.unsubscribe(key).map(|()| msg!(unsubscribed)),
    };
    link.answer(app, key, head).await.into_response()
}

async fn confirm(State(app): State<Arc<App>>, Path(code): Path<String>, head: Parts) -> Response {
    let link = Link {
        ask: |club, code| {
            let (address, language) = club.address_to_confirm(code)?;
            Ok((msg!(confirm_address_question, address), language))
        },
        button: msg!(mail_address_link),
        act: |club, code| Ok(msg!(address_confirmed, address = club.confirm_address(code)?)),
    };
    link.answer(app, code, head).await.into_response()
}

/// A question with one button. It needs no script, and no cookie.
struct Link {
    ask: fn(&Club, &str) -> Result<Question>,
    button: Message,
    act: fn(&Club, &str) -> Result<Message>,
}

/// With the language of the member whom it is put to.
type Question = (Message, Option<Language>);

#[derive(Template)]
#[template(path = "web/secret_link.html")]
struct Page {
    language: &'static str,
    club: String,
    text: String,
    button: Option<String>,
    way_in: String,
}

impl Link {
    async fn answer(self, app: Arc<App>, secret: String, head: Parts) -> Result<Response, Failure> {
        let (session, Self { ask, button, act }) = (Session::of_a_visitor(&head, app)?, self);
        let (is_pressed, shown) = (head.method == Method::POST, secret.clone());
        // A wrong secret gets no further than a reader.
        let asked = session.on_a_reader(move |club| ask(club, &shown)).await;
        let member = asked.as_ref().ok().and_then(|(_, language)| *language);
        let mut outcome = asked.map(|(question, _)| question);
        if is_pressed && outcome.is_ok() {
            outcome = session.on_the_writer(move |club| act(club, &secret)).await;
        }
        let button = (!is_pressed && outcome.is_ok()).then_some(&button);
        let (status, text) = match outcome {
            Ok(text) => (StatusCode::OK, text),
            Err(Failure { status, error }) => (status, error.with_its_hint()),
        };
        let club = session.on_a_reader(Club::public_facts).await?;
        let chosen = ChosenLanguages { member, club: club.language };
        let language = chosen.settled(of_the_browser(&head.headers));
        let words = |message: &Message| language.speak(|| message.worded(Audience::Web));
        let page = Page {
            language: language.code(),
            club: club.name.unwrap_or_else(|| "circolo".to_owned()),
            text: words(&text),
            button: button.map(words),
            way_in: words(&msg!(go_to_the_club)),
        };
        let page = Html(page.render().map_err(|_| crashed())?);
        Ok((status, [(REFERRER_POLICY, "no-referrer")], page).into_response())
    }
}
