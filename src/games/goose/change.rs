//! How a revision of a saved board came about.

use serde::{Deserialize, Serialize};

use super::square::{Position, Square};
use crate::catalogue::Message;

/// It is stored as JSON, so a variant or a field is never renamed.
#[derive(Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Change {
    Replaced,
    SquareChanged { position: Position, from: Square, to: Square },
    RevisionRestored { revision: i64 },
    Copied { original: String },
    Imported { file: String },
    Reloaded { file: String },
    FileRestored { file: String },
}

impl Change {
    pub fn stored(&self) -> String {
        serde_json::to_string(self).unwrap_or_default()
    }

    /// Format 1 stored a sentence, which is shown as it is.
    pub fn told(stored: &str) -> Message {
        serde_json::from_str(stored).map_or_else(|_| Message::verbatim(stored), Self::message)
    }

    fn message(self) -> Message {
        match self {
            Self::Replaced => msg!(board_replaced),
            Self::SquareChanged { position, from, to } => {
                let (from, to) = (from.to_string(), to.to_string());
                msg!(board_square_changed, position = position.to_string(), from, to)
            }
            Self::RevisionRestored { revision } => {
                msg!(board_revision_restored, revision = revision.to_string())
            }
            Self::Copied { original } => msg!(board_copied, original),
            Self::Imported { file } => msg!(board_imported, file),
            Self::Reloaded { file } => msg!(board_reloaded, file),
            Self::FileRestored { file } => msg!(board_file_restored, file),
        }
    }
}
