//! Replies that a browser saves as files.

use axum::http::header::{CONTENT_DISPOSITION, CONTENT_TYPE};
use axum::response::{IntoResponse, Response};

use crate::text::workbook::MEDIA_TYPE;

fn download(media_type: String, name: &str, contents: impl IntoResponse) -> Response {
    let disposition = format!("attachment; filename=\"{name}\"");
    ([(CONTENT_TYPE, media_type), (CONTENT_DISPOSITION, disposition)], contents).into_response()
}

pub fn text_file(media_type: &str, name: &str, contents: impl IntoResponse) -> Response {
    download(format!("{media_type}; charset=utf-8"), name, contents)
}

pub fn workbook(name: &str, contents: impl IntoResponse) -> Response {
    download(MEDIA_TYPE.to_owned(), name, contents)
}
