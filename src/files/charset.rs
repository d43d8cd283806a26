//! Which encoding a spreadsheet's text is in, where the file does not say.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{
    EUC_KR, Encoding, ISO_8859_2, ISO_8859_4, ISO_8859_13, MACINTOSH, WINDOWS_1250, WINDOWS_1252,
    WINDOWS_1254, WINDOWS_1257, WINDOWS_1258,
};
use oem_cp::code_table::DECODING_TABLE_CP850;

use super::read::certain_encoding;
use crate::error::{Error, Result, quoted};

/// Enough to judge by, however long the file is.
const SAMPLE_BYTES: usize = 1 << 16;
/// What Excel's "CSV (MS-DOS)" is in, in western Europe.
const DOS: &str = "CP850";

#[derive(Clone, Copy, PartialEq)]
pub enum Charset {
    Web(&'static Encoding),
    Dos,
}

pub struct Decoded {
    pub text: String,
    pub charset: Charset,
    pub is_a_guess: bool,
}

impl Charset {
    pub fn named(typed: &str) -> Result<Self> {
        let name = typed.trim().to_lowercase().replace([' ', '_'], "-");
        let number = ["cp-", "cp", "ms", "ibm"].iter().find_map(|start| name.strip_prefix(start));
        let label = match number.unwrap_or(&name) {
            "850" | "dos" | "-dos" => return Ok(Self::Dos),
            "949" | "uhc" => "euc-kr".to_owned(),
            "932" => "shift_jis".to_owned(),
            "936" => "gbk".to_owned(),
            "950" => "big5".to_owned(),
            "65001" | "utf-8-sig" => "utf-8".to_owned(),
            "ansi" | "latin-1" => "windows-1252".to_owned(),
            "macroman" | "mac-roman" => "macintosh".to_owned(),
            "utf16" => "utf-16".to_owned(),
            page if page.starts_with("125") => format!("windows-{page}"),
            _ => name.clone(),
        };
        let found = Encoding::for_label_no_replacement(label.as_bytes());
        found.map(Self::Web).ok_or_else(|| {
            Error::invalid(msg!(no_such_encoding, typed = quoted(typed)))
                .hint(msg!(name_an_encoding_like))
        })
    }

    /// One that `named` takes.
    pub fn name(self) -> &'static str {
        match self {
            Self::Web(encoding) => encoding.name(),
            Self::Dos => DOS,
        }
    }

    fn decode(self, bytes: &[u8]) -> Option<String> {
        match self {
            Self::Web(encoding) => {
                encoding.decode_without_bom_handling_and_without_replacement(bytes).map(Into::into)
            }
            Self::Dos => Some(oem_cp::decode_string_complete_table(bytes, &DECODING_TABLE_CP850)),
        }
    }
}

/// A byte order mark overrules `chosen`.
pub fn decode_any(bytes: &[u8], chosen: Option<Charset>) -> Result<Decoded> {
    let marked = Encoding::for_bom(bytes);
    let bytes = &bytes[marked.map_or(0, |(_, length)| length)..];
    let stated = marked.map(|(encoding, _)| Charset::Web(encoding)).or(chosen);
    let known = stated.or_else(|| certain_encoding(bytes).map(Charset::Web));
    let charset = known.unwrap_or_else(|| guess(bytes));
    match charset.decode(bytes).filter(|text| !text.contains('\0')) {
        Some(text) => Ok(Decoded { text, charset, is_a_guess: known.is_none() }),
        None if stated.is_some() => {
            Err(Error::invalid(msg!(not_in_that_encoding, encoding = charset.name()))
                .hint(msg!(choose_another_encoding)))
        }
        None => Err(Error::invalid(msg!(not_a_sheet)).hint(msg!(save_as_a_sheet))),
    }
}

fn guess(bytes: &[u8]) -> Charset {
    // The detector needs more text than a short list of names has.
    if is_korean(bytes) {
        return Charset::Web(EUC_KR);
    }
    let lines = bytes.split_inclusive(|byte| b"\r\n".contains(byte));
    let sample: Vec<u8> = lines.filter(|line| !line.is_ascii()).flatten().copied().collect();
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&sample[..sample.len().min(SAMPLE_BYTES)], sample.len() <= SAMPLE_BYTES);
    let detected = detector.guess(None, Utf8Detection::Deny);
    let latin = [
        WINDOWS_1250,
        WINDOWS_1252,
        WINDOWS_1254,
        WINDOWS_1257,
        WINDOWS_1258,
        ISO_8859_2,
        ISO_8859_4,
        ISO_8859_13,
    ];
    let has_words = sample.windows(3).any(|run| run.iter().all(|byte| !byte.is_ascii()));
    if !latin.contains(&detected) && has_words {
        return Charset::Web(detected);
    }
    // It does not know the last two, and takes a few western names for other Latin languages.
    let detected = Some(detected).filter(|it| latin.contains(it));
    let web = [Some(WINDOWS_1252), detected, Some(MACINTOSH)].into_iter().flatten();
    let sample = &sample[..sample.len().min(SAMPLE_BYTES)];
    let likelihood = |charset: &Charset| charset.decode(sample).map(|text| likelihood(&text));
    let candidates = web.map(Charset::Web).chain([Charset::Dos]);
    candidates.rev().max_by_key(likelihood).unwrap_or(Charset::Web(WINDOWS_1252))
}

/// Other encodings soon give Chinese characters, or rare syllables, when they are read as Korean.
fn is_korean(bytes: &[u8]) -> bool {
    let Some(text) = Charset::Web(EUC_KR).decode(bytes) else { return false };
    let is_syllable = |letter: char| ('가'..='힣').contains(&letter);
    let letters = text.chars().filter(|letter| !letter.is_ascii() && letter.is_alphabetic());
    let (syllables, others): (Vec<char>, Vec<char>) = letters.partition(|it| is_syllable(*it));
    let is_common = |pair: &[u8]| (0xb0..=0xc8).contains(&pair[0]) && pair[1] > 0xa0;
    let runs = bytes.split(u8::is_ascii);
    let common = runs.flat_map(|run| run.chunks_exact(2)).filter(|pair| is_common(pair)).count();
    common >= 2 && others.is_empty() && common * 10 >= syllables.len() * 8
}

/// How much the text looks like words in Latin letters.
fn likelihood(text: &str) -> i64 {
    const COMMON: &str = "àèéìòùáíóúñüöäçßãõêôâëåøæ";
    let letters = Vec::from_iter(text.chars());
    let weigh = |around: &[char]| match (around[0], around[1], around[2]) {
        (_, letter, _) if letter.is_ascii() => 0,
        (_, '’', next) if next.is_uppercase() => 3,
        (_, '’' | '°' | 'º' | 'ª' | '€' | '–' | '“' | '”' | '\u{a0}', _) => 0,
        (last, letter, _) if letter.is_uppercase() && last.is_lowercase() => -3,
        (last, letter, next) if letter.is_lowercase() && next.is_uppercase() && last != ' ' => -1,
        (_, letter, _) if letter.to_lowercase().all(|small| COMMON.contains(small)) => 2,
        (_, letter, _) if letter.is_alphabetic() => 2 - i64::from(u32::from(letter) < 0x100),
        _ => -3,
    };
    [&[' '], &letters[..], &[' ']].concat().windows(3).map(weigh).sum()
}
