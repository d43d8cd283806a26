//! Long lists, a page at a time.

use std::ops::ControlFlow;

use axum::response::{IntoResponse, Response};
use serde::{Deserialize, Serialize};
use utoipa::IntoParams;

use crate::error::{Error, Result};
use crate::service::{Caller, Sink, collect};
use crate::web::failure::Failure;
use crate::web::reply::Json;
use crate::web::session::Session;

const USUAL_ROWS: usize = 1000;
const MOST_ROWS: usize = 10_000;
const MOST_ROWS_SKIPPED: usize = 100_000;

#[derive(Clone, Copy, Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Paging {
    /// The most rows to give; 1,000 unless set.
    #[param(minimum = 1, maximum = 10_000)]
    limit: Option<usize>,
    /// The rows to skip.
    #[param(maximum = 100_000)]
    pub offset: Option<usize>,
    /// Every row after `offset`, one a line, sent as it is read. No limit applies.
    #[serde(default)]
    pub all: bool,
}

pub struct Page {
    rows: Json,
    next_offset: Option<usize>,
}

pub type Listed = Result<Page, Failure>;

impl Paging {
    /// The rows, and the offset of the next page if there is one.
    fn cut<T>(
        self,
        list: impl FnOnce(usize, Sink<T>) -> Result<()>,
    ) -> Result<(Vec<T>, Option<usize>)> {
        let (limit, offset) = (self.limit.unwrap_or(USUAL_ROWS), self.offset.unwrap_or(0));
        if !(1..=MOST_ROWS).contains(&limit) || offset > MOST_ROWS_SKIPPED {
            let limits = msg!(page_out_of_range, rows = MOST_ROWS, skipped = MOST_ROWS_SKIPPED);
            return Err(Error::over_limit(limits).hint(msg!(narrow_the_list)));
        }
        let mut rows = collect(limit + 1, |sink| list(offset, sink))?;
        let next_offset = (rows.len() > limit).then_some(offset + limit);
        rows.truncate(limit);
        Ok((rows, next_offset))
    }
}

impl Session {
    pub async fn list<T: Serialize + 'static>(
        &self,
        paging: Paging,
        list: impl FnOnce(&Caller, Sink<T>) -> Result<()> + Send + 'static,
    ) -> Listed {
        self.list_from(paging, |caller, offset, sink| {
            let mut to_skip = 0..offset;
            list(caller, &mut |row| {
                if to_skip.next().is_some() { Ok(ControlFlow::Continue(())) } else { sink(row) }
            })
        })
        .await
    }

    /// For a list that is given the number of rows to skip, as it can do so more cheaply.
    pub async fn list_from<T: Serialize>(
        &self,
        paging: Paging,
        list: impl FnOnce(&Caller, usize, Sink<T>) -> Result<()> + Send + 'static,
    ) -> Listed {
        let page = self.document_and(move |caller| {
            let (rows, next_offset) = paging.cut(|offset, sink| list(caller, offset, sink))?;
            Ok((Json::of(&rows)?.0, next_offset))
        });
        let (rows, next_offset) = page.await?;
        Ok(Page { rows: Json(rows), next_offset })
    }
}

impl IntoResponse for Page {
    fn into_response(self) -> Response {
        (self.next_offset.map(|offset| [("next-offset", offset)]), self.rows).into_response()
    }
}
