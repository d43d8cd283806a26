//! What every request passes on its way in and out: who sent it, from which site, and the log.

use std::sync::Arc;
use std::time::Instant;

use axum::body::HttpBody;
use axum::extract::{MatchedPath, Request, State};
use axum::http::uri::Authority;
use axum::http::{HeaderMap, HeaderName, HeaderValue, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

use super::Options;
use super::app::App;
use super::extract::{MOST_BODY_BYTES, is_small, read_body};
use super::failure::{AUDIENCE, Failure};
use super::idempotency::IdempotencyKey;
use super::language;
use super::peer::Peer;
use super::visitor::{Visitor, forwarded, has_proxy_headers, last_entry, read_address, text};
use crate::catalogue::Audience;
use crate::club::public_url::SECRET;
use crate::error::{Error, Result, crashed};
use crate::routes::{LEVEL, LEVEL_HEADER, WORDING_HEADER};

const PROTECTIONS: [(HeaderName, &str); 6] = [
    (
        header::CONTENT_SECURITY_POLICY,
        "default-src 'self'; base-uri 'none'; object-src 'none'; form-action 'self'; frame-ancestors 'none'",
    ),
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    (header::X_FRAME_OPTIONS, "DENY"),
    (header::REFERRER_POLICY, "same-origin"),
    (header::CACHE_CONTROL, "no-store"),
    (HeaderName::from_static("cross-origin-resource-policy"), "same-origin"),
];

/// A site can point its own name at 127.0.0.1, and its pages would then count as this server's.
fn must_name_this_machine(headers: &HeaderMap, options: &Options) -> Result<()> {
    let Some(host) = text(headers, "host") else { return Ok(()) };
    let is_allowed = |host: Authority| {
        let name = host.host().to_ascii_lowercase();
        // Such a page could add a proxy's headers, but it has to name the server's own port.
        let is_proxy =
            has_proxy_headers(headers) && host.port_u16().unwrap_or(80) != options.listen.port();
        is_proxy
            || name == "localhost"
            || name.ends_with(".localhost")
            || read_address(&name).is_some()
    };
    if options.behind_proxy
        || options.tls.is_some()
        || !options.listen.ip().is_loopback()
        || host.parse().is_ok_and(is_allowed)
    {
        return Ok(());
    }
    Err(Error::forbidden(msg!(other_host)).hint(msg!(open_the_printed_address)))
}

/// Browsers say where a write comes from. A request that does not say is no browser's.
fn must_come_from_this_site(headers: &HeaderMap) -> Result<()> {
    let is_ours = match (text(headers, "sec-fetch-site"), text(headers, "origin")) {
        (Some(site), _) => ["same-origin", "none"].contains(&site),
        (None, Some(origin)) => {
            let ours = [
                text(headers, "host"),
                last_entry(headers, "x-forwarded-host"),
                forwarded(headers, "host"),
            ];
            origin.split_once("://").is_some_and(|(_, host)| {
                ours.into_iter().flatten().any(|ours| ours.eq_ignore_ascii_case(host))
            })
        }
        (None, None) => true,
    };
    if is_ours {
        return Ok(());
    }
    Err(Error::forbidden(msg!(other_site)).hint(msg!(use_the_clubs_pages)))
}

/// A body that is left unread ends the connection, and a client must be told so beforehand.
fn closing(mut response: Response) -> Response {
    response.headers_mut().insert(header::CONNECTION, HeaderValue::from_static("close"));
    response
}

/// A small body is read whether or not the route wants it, so that the connection can go on.
async fn answer(request: Request, next: Next) -> Response {
    if request.body().is_end_stream() {
        return next.run(request).await;
    } else if !is_small(request.body()) {
        return closing(next.run(request).await);
    }
    let (head, body) = request.into_parts();
    match read_body(&head, body, MOST_BODY_BYTES).await {
        Ok(body) => next.run(Request::from_parts(head, body.into())).await,
        Err(failure) => failure.into_response(),
    }
}

pub async fn guard(State(app): State<Arc<App>>, mut request: Request, next: Next) -> Response {
    let started = Instant::now();
    let Some(peer) = request.extensions().get::<Arc<Peer>>() else {
        return Failure::from(crashed()).into_response();
    };
    let visitor = Visitor::of(peer.address, request.headers(), &app.options);
    let (method, uri) = (request.method().clone(), request.uri().clone());
    let route = request.extensions().get::<MatchedPath>().cloned();
    let secret_route = route.as_ref().map(MatchedPath::as_str).filter(|it| it.contains(SECRET));
    // A query, or a path that is no route, may hold a secret that was pasted in by mistake.
    let path = secret_route.unwrap_or(if route.is_some() { uri.path() } else { "(no route)" });
    // Another site could misuse only a cookie, which a route with a secret does not look at.
    let is_for_any_site = method.is_safe() || secret_route.is_some();
    let admitted = must_name_this_machine(request.headers(), &app.options).and_then(|()| {
        if is_for_any_site { Ok(()) } else { must_come_from_this_site(request.headers()) }
    });
    let admitted = admitted.and_then(|()| IdempotencyKey::attach(&mut request));
    request.extensions_mut().insert(visitor);
    let audience = match text(request.headers(), WORDING_HEADER) {
        Some("terminal") => Audience::Terminal,
        _ => Audience::Web,
    };
    let asked = language::asked_for(&uri);
    let language = asked.as_ref().copied().unwrap_or_default();
    let answering = async {
        match admitted.and(asked) {
            Ok(_) => answer(request, next).await,
            Err(error) => closing(Failure::from(error).into_response()),
        }
    };
    let mut response = language.speak_during(AUDIENCE.scope(audience, answering)).await;
    response.headers_mut().insert(LEVEL_HEADER, LEVEL.into());
    for (name, value) in PROTECTIONS {
        response.headers_mut().entry(name).or_insert(HeaderValue::from_static(value));
    }
    let (status, micros) = (response.status().as_u16(), started.elapsed().as_micros());
    let path = path.escape_debug();
    tracing::info!(
        "{} {method} {path} {status} {}.{} ms",
        visitor.address,
        micros / 1000,
        micros / 100 % 10
    );
    response
}
