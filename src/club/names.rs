//! Names and other free text.

use caseless::Caseless;
use icu_properties::CodePointSetData;
use icu_properties::props::DefaultIgnorableCodePoint;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;
use unicode_segmentation::UnicodeSegmentation;

use crate::catalogue::Arg;
use crate::error::{Error, Result, is_unprintable, quoted};
use crate::words::plain;

pub const MOST_TEXT_CHARACTERS: usize = 100;
pub const MOST_DESCRIPTION_CHARACTERS: usize = 4000;

/// What a piece of free text is for, which its refusal names.
#[derive(Clone, Copy, Debug)]
pub enum Field {
    Name,
    PassengerName,
    GuestName,
    BoardName,
    SeasonName,
    VehicleNumber,
    Phone,
    Place,
    Title,
    Description,
    Announcement,
    Stop,
    Note,
    Reason,
    Setting,
}

/// Checks free text, and drops the spaces around it.
pub fn free_text(field: Field, typed: &str) -> Result<String> {
    let text = typed.trim_matches(|space: char| space.is_whitespace() && !space.is_control());
    let (named, most) = (|| Arg::variant(field), MOST_TEXT_CHARACTERS);
    let fault = if text.is_empty() {
        msg!(text_empty, field = named())
    } else if text.chars().nth(most).is_some() {
        let too_long = msg!(text_too_long, field = named(), most);
        return Err(Error::over_limit(too_long).hint(msg!(shorten_it)));
    } else if text.chars().any(is_unprintable) {
        msg!(text_has_controls, field = named(), typed = quoted(text))
    } else if is_invisible(text) {
        msg!(text_invisible, field = named())
    } else {
        return Ok(text.to_owned());
    };
    Err(Error::invalid(fault).hint(msg!(use_ordinary_characters, most)))
}

/// Free text that may be left empty.
pub fn optional_text(field: Field, typed: &str) -> Result<Option<String>> {
    (!typed.is_empty()).then(|| free_text(field, typed)).transpose()
}

/// Text on several lines, which come to end in `\n` wherever it was typed. It may be left empty.
pub fn description(typed: &str) -> Result<Option<String>> {
    long_text(Field::Description, typed)
}

pub fn long_text(field: Field, typed: &str) -> Result<Option<String>> {
    let text = typed.replace("\r\n", "\n").replace(['\r', '\u{2028}', '\u{2029}'], "\n");
    let text = text.trim_start_matches('\u{feff}').trim().replace('\t', " ");
    let (field, most) = (Arg::variant(field), MOST_DESCRIPTION_CHARACTERS);
    if text.chars().nth(most).is_some() {
        return Err(Error::over_limit(msg!(text_too_long, field, most)).hint(msg!(shorten_it)));
    }
    match text.lines().find(|line| line.chars().any(is_unprintable)) {
        Some(line) => Err(Error::invalid(msg!(text_has_controls, field, typed = quoted(line)))
            .hint(msg!(use_ordinary_characters, most))),
        None => Ok((!is_invisible(&text)).then_some(text)),
    }
}

/// Free text that a record is known by, and so becomes part of its address on the web.
pub fn label(field: Field, typed: &str) -> Result<String> {
    match free_text(field, typed)? {
        text if is_path_step(&text) => {
            let (field, typed) = (Arg::variant(field), quoted(&text));
            Err(Error::invalid(msg!(text_is_a_path_step, field, typed)).hint(msg!(add_a_letter)))
        }
        text => Ok(text),
    }
}

/// A browser takes these in an address for "here" and "one step up", however they are escaped.
pub fn is_path_step(text: &str) -> bool {
    matches!(text, "." | "..")
}

/// Whether the text would look like no text at all.
pub fn is_invisible(text: &str) -> bool {
    let ignorable = CodePointSetData::new::<DefaultIgnorableCodePoint>();
    // Unicode counts these as visible: blank braille, notes and hieroglyphs, and placeholders.
    let is_blank = |letter| {
        matches!(
            letter,
            '\u{2800}' | '\u{fff9}'..='\u{fffc}' | '\u{13430}'..='\u{13442}' | '\u{1d159}'
        )
    };
    text.chars().all(|letter| {
        letter.is_whitespace()
            || ignorable.contains(letter)
            || is_blank(letter)
            || is_combining_mark(letter)
    })
}

/// The same for texts that differ only in case or Unicode normal form. It is stored, as a key.
pub fn folded(text: &str) -> String {
    if text.is_ascii() {
        return text.to_ascii_lowercase();
    }
    text.nfd().default_case_fold().nfkd().default_case_fold().nfkc().collect()
}

/// Puts texts in alphabetical order when compared by bytes: `Éric` among the E's, `B2` before `B10`.
///
/// It is stored, so that an index gives a list in order. A collator's keys could not be: they change
/// with each release of its data.
pub fn sort_key(text: &str) -> String {
    let mut key = String::new();
    for run in runs(&plain(text)) {
        // The longer number is the greater, so its length goes first.
        if run.bytes().all(|byte| byte.is_ascii_digit()) {
            key.push_str(&format!("{:03}", run.len()));
        }
        key.push_str(run);
    }
    key
}

/// The numbers in a text, without their leading zeros, and what lies between them.
fn runs(text: &str) -> impl Iterator<Item = &str> {
    text.as_bytes()
        .chunk_by(|one, next| one.is_ascii_digit() == next.is_ascii_digit())
        .filter_map(|run| Some(str::from_utf8(run).ok()?.trim_start_matches('0')))
}

/// Puts `new` wherever one of `olds` stands as whole words, in any case. The first that fits wins.
pub fn replace_words(text: &str, olds: &[&str], new: &str) -> String {
    let pieces = |text: &str| Vec::from_iter(text.split_word_bounds().flat_map(around_apostrophes));
    let keys = |text: &str| Vec::from_iter(pieces(text).iter().map(|piece| plain(piece)));
    let (pieces, found) = (pieces(text), keys(text));
    let olds = Vec::from_iter(olds.iter().map(|old| keys(old)).filter(|old| !old.is_empty()));
    let (mut replaced, mut place) = (String::new(), 0);
    while let Some(piece) = pieces.get(place) {
        let old = olds.iter().find(|old| found[place..].starts_with(old));
        replaced.push_str(if old.is_some() { new } else { piece });
        place += old.map_or(1, Vec::len);
    }
    replaced
}

/// Unicode takes `Bo's` for one word.
fn around_apostrophes(word: &str) -> Vec<String> {
    let letters = Vec::from_iter(word.chars());
    let is_plain = |letter: &char| !"'’".contains(*letter);
    letters.chunk_by(|one, next| is_plain(one) && is_plain(next)).map(String::from_iter).collect()
}

/// Words to look for, whatever their case and accents.
#[derive(Default)]
pub struct Search(Vec<String>);

impl Search {
    pub fn new(typed: &str) -> Result<Self> {
        if typed.chars().nth(MOST_TEXT_CHARACTERS).is_some() {
            let message = msg!(search_too_long, most = MOST_TEXT_CHARACTERS);
            return Err(Error::over_limit(message).hint(msg!(shorten_it)));
        }
        Ok(Self(plain(typed).split_whitespace().map(str::to_owned).collect()))
    }

    /// Something that the sort key of one of the texts must hold, to pass over the rest cheaply.
    pub fn clue(&self) -> &str {
        self.0.iter().flat_map(|word| runs(word)).max_by_key(|run| run.len()).unwrap_or_default()
    }

    /// Whether each word is somewhere in these texts.
    pub fn finds(&self, texts: &[&str]) -> bool {
        self.0.is_empty() || {
            let text = plain(&texts.join(" "));
            self.0.iter().all(|word| text.contains(word))
        }
    }
}
