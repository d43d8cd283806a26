//! Sending whoever comes by plain HTTP on to HTTPS.

use axum::Router;
use axum::http::{Uri, header};
use axum::response::Redirect;

/// Always to `url`, whatever host the request names.
pub fn redirect_to(url: String) -> Router {
    Router::new().fallback(|asked: Uri| async move {
        let target = asked.path_and_query().map(|it| it.as_str()).filter(|it| it.starts_with('/'));
        let redirect = Redirect::permanent(&format!("{url}{}", target.unwrap_or("/")));
        ([(header::CONNECTION, "close")], redirect)
    })
}
