//! Reading names as people type them.

use caseless::Caseless;
use icu_properties::CodePointSetData;
use icu_properties::props::{DefaultIgnorableCodePoint, Diacritic};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::catalogue::{Arg, Language, Message};
use crate::error::{Error, Result, quoted};

/// Finds `typed` among `choices` in any case. `no_such` is given it in quotes.
pub fn choose<T: Copy>(
    typed: &str,
    choices: &[(&str, T)],
    no_such: fn(String) -> Message,
) -> Result<T> {
    let wanted = typed.trim().to_lowercase();
    if let Some((_, value)) = choices.iter().find(|(name, _)| name.to_lowercase() == wanted) {
        return Ok(*value);
    }
    let names = || choices.iter().map(|(name, _)| *name);
    let hint = match nearest(typed, names()) {
        Some(name) => msg!(did_you_mean, name),
        None => msg!(choose_one_of, choices = Arg::any(names())),
    };
    Err(Error::invalid(no_such(quoted(typed))).hint(hint))
}

/// The name that is typed for a game or a choice, as a sentence or a table gives it.
pub fn in_words(name: &str) -> Message {
    msg!(name_in_words, name)
}

/// Reads a language's code, a locale such as `es_MX`, or the name that its speakers give it.
pub fn read_language(typed: &str) -> Result<Language> {
    let is_named = |language: &Language| plain(&language.name()) == plain(typed.trim());
    Language::of_tag(typed).or_else(|| Language::all().find(is_named)).ok_or_else(|| {
        let offer = |it: Language| msg!(language_and_code, name = it.name(), code = it.code());
        Error::invalid(msg!(no_such_language, typed = quoted(typed)))
            .hint(msg!(choose_one_of, choices = Arg::any(Language::all().map(offer))))
    })
}

/// As someone in a hurry would type it: in small letters, with no accents and nothing invisible.
///
/// The stored keys that lists are sorted by follow from this, so changing it takes a migration.
pub fn plain(text: &str) -> String {
    if text.is_ascii() {
        return text.to_ascii_lowercase();
    }
    let (accents, ignorable) = (
        CodePointSetData::new::<Diacritic>(),
        CodePointSetData::new::<DefaultIgnorableCodePoint>(),
    );
    let is_accent = |mark| is_combining_mark(mark) && accents.contains(mark);
    let bare = text.nfkd().filter(|letter| !is_accent(*letter) && !ignorable.contains(*letter));
    let mut plain = String::new();
    for letter in bare.default_case_fold().nfc() {
        match plain_spelling(letter) {
            Some(letters) => plain.push_str(letters),
            None => plain.push(letter),
        }
    }
    plain
}

/// For the letters and signs that Unicode does not take apart.
fn plain_spelling(letter: char) -> Option<&'static str> {
    Some(match letter {
        'æ' => "ae",
        'đ' | 'ð' => "d",
        'ə' => "e",
        'ħ' => "h",
        'ı' => "i",
        'ł' => "l",
        'ŋ' => "n",
        'ø' => "o",
        'œ' => "oe",
        'ŧ' => "t",
        'þ' => "th",
        '‘' | '’' | 'ʼ' | 'ʻ' => "'",
        _ => return None,
    })
}

/// The name that `typed` most likely misspells, if one is close. Case and accents do not count.
pub fn nearest<'a>(typed: &str, names: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    const LONGEST_COMPARED: usize = 200;
    if typed.len() > LONGEST_COMPARED {
        return None;
    }
    let typed = plain(typed.trim());
    let length = typed.chars().count();
    let allowed_edits = if length < 2 { 0 } else { length.div_ceil(4) };
    names
        .into_iter()
        .map(|name| {
            let lower = plain(name);
            let is_abbreviation = length >= 3 && lower.starts_with(&typed);
            (if is_abbreviation { 0 } else { strsim::osa_distance(&typed, &lower) }, name)
        })
        .filter(|(edits, _)| *edits <= allowed_edits)
        .min_by_key(|(edits, _)| *edits)
        .map(|(_, name)| name)
}
