//! The one error type: what is wrong, what to do about it, and a code for programs.

use std::io;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::catalogue::{Arg, Audience, Message};

pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Scripts match on these names, so a code is never renamed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Code {
    Usage,
    InvalidInput,
    LimitExceeded,
    NotFound,
    Ambiguous,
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
    BookingClosed,
    TooManySeats,
    UnreadableMove,
    IllegalMove,
    StaleTurn,
    NotYourTurn,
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
    Unreachable,
    ServerForeign,
    ServerOlder,
    Internal,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Error {
    pub code: Code,
    /// What is wrong.
    pub message: Message,
    /// What would help.
    pub hint: Option<Box<Message>>,
    /// How long it is in vain to try again, where that is known.
    pub seconds_to_wait: Option<u32>,
    /// For a question: what to send back, with the same request, to answer it.
    pub answers: Vec<String>,
}

/// An error in words, as JSON gives it.
#[derive(Serialize, Deserialize, ToSchema)]
#[schema(as = Error)]
pub struct WordedError {
    pub code: Code,
    /// What is wrong, as a sentence.
    pub message: String,
    /// What to do about it.
    pub hint: Option<String>,
    /// For a question: what to send back, with the same request, to answer it.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub answers: Vec<String>,
}

impl From<WordedError> for Error {
    fn from(WordedError { code, message, hint, answers }: WordedError) -> Self {
        let hint = hint.map(|hint| Box::new(Message::verbatim(hint)));
        Self { hint, answers, ..Self::new(code, Message::verbatim(message)) }
    }
}

impl Error {
    pub fn new(code: Code, message: Message) -> Self {
        Self { code, message, hint: None, seconds_to_wait: None, answers: Vec::new() }
    }

    /// The message, and then any hint.
    pub fn with_its_hint(&self) -> Message {
        Message::sentences([self.message.clone()].into_iter().chain(self.hint.as_deref().cloned()))
    }

    pub fn invalid(message: Message) -> Self {
        Self::new(Code::InvalidInput, message)
    }

    pub fn over_limit(message: Message) -> Self {
        Self::new(Code::LimitExceeded, message)
    }

    pub fn not_found(message: Message) -> Self {
        Self::new(Code::NotFound, message)
    }

    pub fn forbidden(message: Message) -> Self {
        Self::new(Code::Forbidden, message)
    }

    pub fn conflict(message: Message) -> Self {
        Self::new(Code::Conflict, message)
    }

    pub fn worded(&self, audience: Audience) -> WordedError {
        WordedError {
            code: self.code,
            message: self.message.worded(audience),
            hint: self.hint.as_ref().map(|hint| hint.worded(audience)),
            answers: self.answers.clone(),
        }
    }

    #[must_use]
    pub fn hint(mut self, hint: Message) -> Self {
        self.hint = Some(Box::new(hint));
        self
    }

    #[must_use]
    pub fn waiting(mut self, seconds: impl TryInto<u32>) -> Self {
        self.seconds_to_wait = seconds.try_into().ok();
        self
    }

    /// Says where the fault lies, such as `Line 3`.
    #[must_use]
    pub fn at(mut self, place: impl Into<Arg>) -> Self {
        self.message = msg!(problem_at, place = place.into(), problem = self.message);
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
                | Ambiguous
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
                | BookingClosed
                | TooManySeats
                | UnreadableMove
                | IllegalMove
                | StaleTurn
                | NotYourTurn
                | GameOver
        )
    }
}

pub fn crashed() -> Error {
    Error::new(Code::Internal, msg!(crashed)).hint(msg!(tell_the_operator))
}

/// For work with files and the system. The cause at the bottom picks the error's code.
pub trait Attempt<T> {
    /// `attempt` says what could not be done, with no full stop: the system's own words follow.
    fn or_say(self, attempt: impl FnOnce() -> Message) -> Result<T>;
}

impl<T, E: Into<anyhow::Error>> Attempt<T> for Result<T, E> {
    fn or_say(self, attempt: impl FnOnce() -> Message) -> Result<T> {
        self.map_err(|cause| system_failure(attempt(), &cause.into()))
    }
}

pub fn system_failure(attempt: Message, cause: &anyhow::Error) -> Error {
    use io::ErrorKind::*;
    let kind = cause.chain().find_map(|it| it.downcast_ref::<io::Error>()).map(io::Error::kind);
    let (code, hint) = match kind {
        Some(BrokenPipe) => (Code::ClosedPipe, msg!(reader_stopped_early)),
        Some(Interrupted) => (Code::Interrupted, msg!(run_it_again)),
        Some(StorageFull | QuotaExceeded | FileTooLarge) => (Code::DiskFull, msg!(make_room)),
        Some(NotFound) => (Code::NotFound, msg!(check_the_path)),
        Some(PermissionDenied | ReadOnlyFilesystem) => (Code::Io, msg!(check_the_permissions)),
        _ => (Code::Io, msg!(check_the_path_and_disk)),
    };
    Error::new(code, msg!(system_failed, attempt, cause = format!("{cause:#}"))).hint(hint)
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
