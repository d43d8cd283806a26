//! What a reply says of each booking that the request changed.

use serde::ser::SerializeStruct;
use serde::{Deserialize, Serialize, Serializer};
use utoipa::ToSchema;

use super::views::BookingView;
use crate::catalogue::Message;
use crate::club::booking::Action;
use crate::service::narrator::NamedDeed;

/// Something that a request did to a booking.
#[derive(Deserialize, ToSchema)]
pub struct Change {
    pub action: Action,
    #[schema(value_type = String)]
    text: Text,
    /// As it stands after the whole request.
    pub booking: BookingView,
}

#[derive(Deserialize)]
#[serde(from = "String")]
enum Text {
    Facts(NamedDeed),
    FromServer(String),
}

impl From<String> for Text {
    fn from(text: String) -> Self {
        Self::FromServer(text)
    }
}

impl Change {
    pub(super) fn new(action: Action, deed: NamedDeed, booking: BookingView) -> Self {
        Self { action, text: Text::Facts(deed), booking }
    }

    pub fn text(&self) -> Message {
        match &self.text {
            Text::Facts(deed) => deed.news(&self.booking.passenger, self.booking.trip),
            Text::FromServer(text) => Message::verbatim(text),
        }
    }
}

impl Serialize for Change {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields = serializer.serialize_struct("Change", 3)?;
        fields.serialize_field("action", &self.action)?;
        fields.serialize_field("text", &self.text())?;
        fields.serialize_field("booking", &self.booking)?;
        fields.end()
    }
}
