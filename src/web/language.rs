//! The language that a request asks for, and the one that its browser prefers.

use std::borrow::Cow;
use std::cmp::Reverse;

use axum::http::{HeaderMap, Uri};

use super::visitor::text;
use crate::catalogue::Language;
use crate::error::Result;
use crate::routes::LANGUAGE_PARAMETER;
use crate::words::read_language;

/// Only the parameter counts, so that no script's replies change with its machine's locale.
pub fn asked_for(uri: &Uri) -> Result<Language> {
    let query = uri.query().unwrap_or_default();
    let pairs: Vec<(Cow<str>, Cow<str>)> = serde_urlencoded::from_str(query).unwrap_or_default();
    let asked = pairs.iter().find(|(name, value)| name == LANGUAGE_PARAMETER && !value.is_empty());
    asked.map_or(Ok(Language::ENGLISH), |(_, value)| read_language(value))
}

/// The path and the rest of the query. A request that is repeated in another language is the same.
pub fn without_it(uri: &Uri) -> String {
    let is_other = |pair: &&str| pair.split('=').next() != Some(LANGUAGE_PARAMETER);
    let others = uri.query().into_iter().flat_map(|query| query.split('&')).filter(is_other);
    format!("{}?{}", uri.path(), Vec::from_iter(others).join("&"))
}

/// The first choice among those of the catalogue.
pub fn of_the_browser(headers: &HeaderMap) -> Option<Language> {
    let wishes = text(headers, "accept-language")?.split(',').filter_map(|wish| {
        let (tag, terms) = wish.split_once(';').unwrap_or((wish, "q=1"));
        let weight: f32 = terms.split_once('=')?.1.trim().parse().ok()?;
        Some((Language::of_tag(tag)?, (weight * 1000.0) as u16))
    });
    let wishes = wishes.filter(|(_, weight)| *weight > 0);
    wishes.min_by_key(|(_, weight)| Reverse(*weight)).map(|(language, _)| language)
}
