//! Making the arguments of a message from the facts at hand.

use std::fmt::Debug;
use std::path::{Path, PathBuf};

use chrono::{DateTime, FixedOffset, NaiveDate};

use super::cldr;
use super::message::{Arg, Message};

impl Arg {
    pub fn all(items: impl IntoIterator<Item = impl Into<Self>>) -> Self {
        Self::All(items.into_iter().map(Into::into).collect())
    }

    pub fn any(items: impl IntoIterator<Item = impl Into<Self>>) -> Self {
        Self::Any(items.into_iter().map(Into::into).collect())
    }

    /// Selects the message's variant that is named like this variant of an enum.
    pub fn variant(value: impl Debug) -> Self {
        Self::Text(format!("{value:?}"))
    }
}

macro_rules! counts {
    ($($number:ty),*) => {$(
        impl From<$number> for Arg {
            fn from(count: $number) -> Self {
                let too_large = |_| Self::Text(cldr::number(&count.to_string()));
                i64::try_from(count).map_or_else(too_large, Self::Count)
            }
        }
    )*};
}
counts!(u8, u16, u32, u64, usize, i32, i64);

impl From<String> for Arg {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<&str> for Arg {
    fn from(text: &str) -> Self {
        Self::Text(text.to_owned())
    }
}

/// Selects `[true]` or `[false]`.
impl From<bool> for Arg {
    fn from(truth: bool) -> Self {
        Self::variant(truth)
    }
}

impl From<&Path> for Arg {
    fn from(path: &Path) -> Self {
        Self::Text(path.display().to_string())
    }
}

impl From<PathBuf> for Arg {
    fn from(path: PathBuf) -> Self {
        path.as_path().into()
    }
}

impl From<DateTime<FixedOffset>> for Arg {
    fn from(time: DateTime<FixedOffset>) -> Self {
        Self::Time(time)
    }
}

impl From<NaiveDate> for Arg {
    fn from(date: NaiveDate) -> Self {
        Self::Date(date)
    }
}

impl From<Message> for Arg {
    fn from(message: Message) -> Self {
        Self::Message(Box::new(message))
    }
}

impl<T: Clone + Into<Arg>> From<&T> for Arg {
    fn from(value: &T) -> Self {
        value.clone().into()
    }
}
