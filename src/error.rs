//! The one error type: what is wrong, what to do about it, and a code for programs.

use std::io;

use serde::Serialize;
use utoipa::ToSchema;

pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Scripts match on these names, so a code is never renamed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Code {
    Usage,
    InvalidInput,
    LimitExceeded,
    NotFound,
    AlreadyExists,
    Conflict,
    Stale,
    OtherMember,
    KeyReused,
    NeedsConfirmation,
    Declined,
    LoginRequired,
    WrongPassword,
    TooManyAttempts,
    Forbidden,
    SeatTaken,
    TripFull,
    UnreadableMove,
    IllegalMove,
    StaleTurn,
    GameOver,
    DatabaseLocked,
    DatabaseReadOnly,
    DatabaseCorrupt,
    DatabaseNewer,
    DatabaseForeign,
    DatabaseGone,
    DiskFull,
    Io,
    ClosedPipe,
    EndOfInput,
    Interrupted,
    Busy,
    Internal,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, ToSchema, thiserror::Error)]
#[error("{message}")]
pub struct Error {
    pub code: Code,
    /// What is wrong, as a sentence.
    pub message: String,
    /// What to do about it.
    pub hint: Option<String>,
    /// How long it is in vain to try again, where that is known.
    #[serde(skip)]
    pub seconds_to_wait: Option<u32>,
}

impl Error {
    pub fn new(code: Code, message: impl Into<String>) -> Self {
        Self { code, message: message.into(), hint: None, seconds_to_wait: None }
    }

    pub fn invalid(message: impl Into<String>) -> Self {
        Self::new(Code::InvalidInput, message)
    }

    pub fn over_limit(message: impl Into<String>) -> Self {
        Self::new(Code::LimitExceeded, message)
    }

    pub fn not_found(message: impl Into<String>) -> Self {
        Self::new(Code::NotFound, message)
    }

    pub fn forbidden(message: impl Into<String>) -> Self {
        Self::new(Code::Forbidden, message)
    }

    pub fn conflict(message: impl Into<String>) -> Self {
        Self::new(Code::Conflict, message)
    }

    #[must_use]
    pub fn hint(mut self, hint: impl Into<String>) -> Self {
        self.hint = Some(hint.into());
        self
    }

    #[must_use]
    pub fn waiting(mut self, seconds: impl TryInto<u32>) -> Self {
        self.seconds_to_wait = seconds.try_into().ok();
        self
    }

    /// Says where the fault lies, such as `Line 3`.
    #[must_use]
    pub fn at(mut self, place: impl std::fmt::Display) -> Self {
        self.message = format!("{place}: {}", self.message);
        self
    }

    /// Whether the database could not be read or written as expected.
    pub fn is_about_storage(&self) -> bool {
        matches!(self.code, Code::DatabaseCorrupt | Code::Io | Code::Internal)
    }

    /// Whether a better answer to the same question could succeed.
    pub fn is_about_input(&self) -> bool {
        use Code::*;
        matches!(
            self.code,
            Usage
                | InvalidInput
                | LimitExceeded
                | NotFound
                | AlreadyExists
                | Conflict
                | Stale
                | NeedsConfirmation
                | Declined
                | WrongPassword
                | TooManyAttempts
                | Forbidden
                | SeatTaken
                | TripFull
                | UnreadableMove
                | IllegalMove
                | StaleTurn
                | GameOver
        )
    }
}

/// File work describes itself with `anyhow::Context`; the cause at the bottom picks the code.
impl From<anyhow::Error> for Error {
    fn from(error: anyhow::Error) -> Self {
        use io::ErrorKind::*;
        let kind =
            error.chain().find_map(|cause| cause.downcast_ref::<io::Error>()).map(io::Error::kind);
        let (code, hint) = match kind {
            Some(BrokenPipe) => {
                (Code::ClosedPipe, "Whatever was reading the output stopped early.")
            }
            Some(Interrupted) => (Code::Interrupted, "Run the command again."),
            Some(StorageFull | QuotaExceeded | FileTooLarge) => {
                (Code::DiskFull, "Make room on the disk, then try again.")
            }
            Some(NotFound) => (Code::NotFound, "Check the path."),
            Some(PermissionDenied | ReadOnlyFilesystem) => {
                (Code::Io, "Check the permissions of the file and its folder.")
            }
            _ => (Code::Io, "Check the path and the disk, then try again."),
        };
        Self::new(code, format!("{error:#}.")).hint(hint)
    }
}

/// Quotes rejected input for a message: cut short, with control characters made visible.
pub fn quoted(input: &str) -> String {
    const MOST_CHARACTERS: usize = 60;
    let mut shown = String::from('"');
    for character in input.chars().take(MOST_CHARACTERS) {
        if is_unprintable(character) {
            shown.extend(character.escape_default());
        } else {
            shown.push(character);
        }
    }
    if input.chars().nth(MOST_CHARACTERS).is_some() {
        shown.push('…');
    }
    shown.push('"');
    shown
}

/// Control characters, line separators, and the marks that reorder the text after them.
pub fn is_unprintable(character: char) -> bool {
    character.is_control() || matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}
