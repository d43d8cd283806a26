//! What a move did, in words.

use std::sync::Arc;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::catalogue::Message;

/// A message that is made only when it is read, since a replay may hold 40,000 long ones.
#[derive(Clone)]
pub struct Told(Arc<dyn Fn() -> Message + Send + Sync>);

impl Told {
    pub fn later(tell: impl Fn() -> Message + Send + Sync + 'static) -> Self {
        Self(Arc::new(tell))
    }

    pub fn message(&self) -> Message {
        self.0()
    }
}

impl From<Message> for Told {
    fn from(message: Message) -> Self {
        Self::later(move || message.clone())
    }
}

impl Serialize for Told {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.message().serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Told {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Message::deserialize(deserializer).map(Self::from)
    }
}
