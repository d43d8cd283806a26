//! The board of a game, ready to be played on and shown.

use std::sync::{Arc, LazyLock, Mutex, PoisonError, Weak};

use serde::{Deserialize, Deserializer, Serialize, de};
use utoipa::ToSchema;

use super::board::{Board, CLASSIC_NAME, CLASSIC_TEXT};
use super::track::Track;
use crate::error::Result;

#[derive(Serialize, ToSchema)]
#[schema(as = GooseBoard)]
pub struct Course {
    pub name: String,
    /// Null for a board from a file.
    #[schema(required)]
    pub revision: Option<i64>,
    rows: u16,
    columns: u16,
    pub(super) text: String,
    #[serde(skip)]
    pub board: Board,
    #[serde(skip)]
    pub(super) track: Track,
}

/// A course can take tens of megabytes, so the games that are in memory at once share it.
struct Known {
    in_use: Vec<Weak<Course>>,
    /// The last one read stays in use, as the next move is likely to be on it.
    latest: Option<Arc<Course>>,
}

impl Course {
    pub(super) fn classic() -> Result<Arc<Self>> {
        static CLASSIC: LazyLock<Result<Arc<Course>>> =
            LazyLock::new(|| Course::read(CLASSIC_NAME, Some(1), CLASSIC_TEXT));
        CLASSIC.clone()
    }

    pub(super) fn of(name: &str, revision: Option<i64>, text: &str) -> Result<Arc<Self>> {
        static KNOWN: Mutex<Known> = Mutex::new(Known { in_use: Vec::new(), latest: None });
        let known = || KNOWN.lock().unwrap_or_else(PoisonError::into_inner);
        let is_wanted =
            |it: &Arc<Self>| it.name == name && it.revision == revision && it.text == text;
        if let Some(course) = known().in_use.iter().filter_map(Weak::upgrade).find(is_wanted) {
            return Ok(course);
        }
        let course = Self::read(name, revision, text)?;
        let mut known = known();
        known.latest = Some(Arc::clone(&course));
        known.in_use.retain(|course| course.strong_count() > 0);
        known.in_use.push(Arc::downgrade(&course));
        Ok(course)
    }

    /// Makes the board and its track again, from their text.
    pub(super) fn deserialize<'de, D: Deserializer<'de>>(json: D) -> Result<Arc<Self>, D::Error> {
        #[derive(Deserialize)]
        struct Fields {
            name: String,
            revision: Option<i64>,
            text: String,
        }
        let Fields { name, revision, text } = Fields::deserialize(json)?;
        Self::of(&name, revision, &text).map_err(|_| de::Error::missing_field("text"))
    }

    fn read(name: &str, revision: Option<i64>, text: &str) -> Result<Arc<Self>> {
        let board: Board = text.parse()?;
        Ok(Arc::new(Self {
            name: name.to_owned(),
            revision,
            rows: board.grid().rows(),
            columns: board.grid().columns(),
            text: text.to_owned(),
            track: Track::of(&board),
            board,
        }))
    }
}
