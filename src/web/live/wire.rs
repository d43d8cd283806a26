//! The events of a stream, as text. What all members get is encoded once, and its bytes are shared.

use axum::body::Bytes;
use serde::Serialize;
use utoipa::ToSchema;

use crate::club::{EventId, GameId, TripId};
use crate::service::live::{Changes, Personal, Position};
use crate::service::rides::TripUpdate;

/// Not a reply: each field is a kind of event, with the JSON of its `data`. Later releases add kinds.
#[derive(ToSchema)]
#[expect(dead_code, reason = "it only describes the stream")]
pub struct LiveEvents {
    /// Always the first.
    hello: Hello,
    /// What every member may see of a change to a trip.
    trip: TripUpdate,
    /// Something changed of which you see more than others do, so fetch it again.
    own: Own,
    /// A match in which you have a seat has changed, so fetch it again.
    game: ChangedGame,
    /// Your notices may have changed.
    notices: NoticeCount,
    /// Your name, details or rights have changed.
    me: Nothing,
    /// Too much has changed to tell, so fetch everything again.
    reset: Nothing,
    /// The stream is alive.
    ping: Nothing,
}

#[derive(Serialize, ToSchema)]
pub struct Hello {
    pub member: String,
    pub unread: usize,
    /// The last event of the journal. All that comes after it will be told.
    #[schema(value_type = i64)]
    pub as_of: EventId,
}

#[derive(Serialize, ToSchema)]
struct Own {
    /// `null` stands for any.
    trip: Option<TripId>,
}

#[derive(Serialize, ToSchema)]
struct ChangedGame {
    id: GameId,
}

#[derive(Serialize, ToSchema)]
struct NoticeCount {
    unread: usize,
}

#[derive(Serialize, ToSchema)]
struct Nothing {}

/// Events that go out together.
#[derive(Default)]
pub struct Batch(Vec<u8>);

impl Batch {
    fn with(mut self, kind: &str, data: &impl Serialize) -> Self {
        if !self.0.is_empty() {
            self.0.push(b'\n');
        }
        self.0.extend(format!("event: {kind}\ndata: ").as_bytes());
        // Compact JSON has no line break, and these types cannot fail to encode.
        let _ = serde_json::to_writer(&mut self.0, data);
        self.0.push(b'\n');
        self
    }

    pub fn hello(hello: &Hello) -> Self {
        Self::default().with("hello", hello)
    }

    pub fn ping() -> Self {
        Self::default().with("ping", &Nothing {})
    }

    pub fn and_personal(mut self, personal: Option<&Personal>) -> Self {
        let Some(Personal { unread, trips, account, games }) = personal else { return self };
        if *account {
            self = self.with("me", &Nothing {});
        }
        self = trips.iter().fold(self, |batch, trip| batch.with("own", &Own { trip: *trip }));
        self = games.iter().fold(self, |batch, id| batch.with("game", &ChangedGame { id: *id }));
        unread
            .iter()
            .fold(self, |batch, unread| batch.with("notices", &NoticeCount { unread: *unread }))
    }

    pub fn and_shared(self, changes: &Changes) -> Self {
        let batch = if changes.is_a_reset { self.with("reset", &Nothing {}) } else { self };
        changes.trips.iter().fold(batch, |batch, trip| batch.with("trip", trip))
    }

    /// Only the last event of a change has its ID, so a stream that is cut in the middle resumes
    /// before it. `None` if there is nothing to send.
    pub fn ended(mut self, id: Option<Position>) -> Option<Bytes> {
        if self.0.is_empty() {
            return None;
        }
        self.0.extend(id.map(|id| format!("id: {id}\n")).unwrap_or_default().as_bytes());
        self.0.push(b'\n');
        Some(self.0.into())
    }
}
