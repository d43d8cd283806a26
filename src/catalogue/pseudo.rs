//! A language for tests.

use std::borrow::Cow;
use std::sync::LazyLock;

/// With `CIRCOLO_PSEUDO_LANGUAGE` set, every letter of the catalogue takes a look-alike's place,
/// so that a test can find the words that bypass it.
pub fn pseudo_language() -> Option<fn(&str) -> Cow<'_, str>> {
    static IS_ON: LazyLock<bool> = LazyLock::new(|| {
        std::env::var_os("CIRCOLO_PSEUDO_LANGUAGE").is_some_and(|it| !it.is_empty())
    });
    const PLAIN: &str = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
    const ODD: &str = "áƀçđéƒĝĥíĵķĺḿñóṕɋŕśţúṽŵẋýžÁƁÇĐÉƑĜĤÍĴĶĹḾÑÓṔɊŔŚŢÚṼŴẊÝŽ";
    fn disguised(text: &str) -> Cow<'_, str> {
        let odd = |letter| PLAIN.find(letter).and_then(|at| ODD.chars().nth(at)).unwrap_or(letter);
        text.chars().map(odd).collect()
    }
    IS_ON.then_some(disguised)
}
