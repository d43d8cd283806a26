//! The languages of the catalogue, and the one in which this thread now words its messages.

use std::cell::Cell;
use std::future::poll_fn;
use std::pin::pin;

/// The code of each, English first, and the text of its files.
pub(super) const LANGUAGES: &[(&str, &[&str])] =
    include!(concat!(env!("OUT_DIR"), "/languages.rs"));

thread_local! {
    /// Not an argument, since a message is also worded deep within serde, which passes none on.
    static CURRENT: Cell<Language> = const { Cell::new(Language::ENGLISH) };
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Language(pub(super) usize);

impl Language {
    pub const ENGLISH: Self = Self(0);

    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..LANGUAGES.len()).map(Self)
    }

    pub fn code(self) -> &'static str {
        LANGUAGES[self.0].0
    }

    /// Reads `it`, `es-MX` or `ko_KR.UTF-8`.
    pub fn of_tag(tag: &str) -> Option<Self> {
        let code = tag.trim().split(['-', '_', '.', '@']).next()?;
        Self::all().find(|language| language.code().eq_ignore_ascii_case(code))
    }

    /// English, unless another was taken up.
    pub fn current() -> Self {
        CURRENT.get()
    }

    /// For this thread, from now on.
    pub fn take_up(self) {
        CURRENT.set(self);
    }

    /// For as long as `work` takes.
    pub fn speak<T>(self, work: impl FnOnce() -> T) -> T {
        struct Before(Language);
        impl Drop for Before {
            fn drop(&mut self) {
                self.0.take_up();
            }
        }
        let _before = Before(CURRENT.replace(self));
        work()
    }

    /// On whichever threads `work` comes to run.
    pub async fn speak_during<T>(self, work: impl Future<Output = T>) -> T {
        let mut work = pin!(work);
        poll_fn(|context| self.speak(|| work.as_mut().poll(context))).await
    }
}
