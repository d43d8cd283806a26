//! In JSON a message is a string, in the words that the web uses, and a language is its code.

use serde::{Deserialize, Deserializer, Serialize, Serializer};
use utoipa::openapi::{RefOr, Schema};
use utoipa::{PartialSchema, ToSchema};

use super::{Audience, Language, Message};

impl Serialize for Message {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.worded(Audience::Web))
    }
}

impl<'de> Deserialize<'de> for Message {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer).map(Self::verbatim)
    }
}

impl PartialSchema for Message {
    fn schema() -> RefOr<Schema> {
        String::schema()
    }
}

impl ToSchema for Message {}

impl Serialize for Language {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.code())
    }
}

/// A newer server may have a language that this program lacks.
impl<'de> Deserialize<'de> for Language {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(Self::of_tag(&String::deserialize(deserializer)?).unwrap_or_default())
    }
}

impl PartialSchema for Language {
    fn schema() -> RefOr<Schema> {
        String::schema()
    }
}

impl ToSchema for Language {}
