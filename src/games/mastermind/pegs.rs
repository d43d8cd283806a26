//! Colours, rows of four pegs, and the answer that one row gets against another.

use std::fmt::{self, Display};
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use utoipa::ToSchema;

use crate::catalogue::Message;
use crate::error::{Code, Error, Result, quoted};
use crate::words::nearest;

pub const PLACES: usize = 4;
pub const COLOURS: usize = Colour::ALL.len();
/// How many different rows of pegs there are.
pub const ROWS: usize = COLOURS.pow(PLACES as u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Colour {
    Red,
    Green,
    Blue,
    Yellow,
    Cyan,
    Magenta,
}

impl Colour {
    pub const ALL: [Self; 6] =
        [Self::Red, Self::Green, Self::Blue, Self::Yellow, Self::Cyan, Self::Magenta];

    /// As it is typed.
    pub fn name(self) -> &'static str {
        ["red", "green", "blue", "yellow", "cyan", "magenta"][self as usize]
    }

    pub fn letter(self) -> char {
        ['R', 'G', 'B', 'Y', 'C', 'M'][self as usize]
    }

    /// Reads one colour's name, or a run of letters.
    fn read_word(word: &str) -> Result<Vec<Self>> {
        if let Some(colour) = Self::ALL.into_iter().find(|c| word.eq_ignore_ascii_case(c.name())) {
            return Ok(vec![colour]);
        }
        let read_letter = |letter: char| {
            let known = Self::ALL.into_iter().find(|c| c.letter() == letter.to_ascii_uppercase());
            known.ok_or_else(|| match nearest(word, Self::ALL.map(Self::name)) {
                Some(name) => unreadable(msg!(no_such_colour, typed = quoted(word)))
                    .hint(Message::sentences([msg!(did_you_mean, name), msg!(how_to_write_pegs)])),
                None => {
                    let (letter, typed) = (quoted(&letter.to_string()), quoted(word));
                    unreadable(msg!(letter_is_no_colour, letter, typed))
                }
            })
        };
        word.chars().map(read_letter).collect()
    }
}

fn unreadable(message: Message) -> Error {
    Error::new(Code::UnreadableMove, message).hint(msg!(how_to_write_pegs))
}

/// A secret or a guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, ToSchema)]
#[schema(value_type = String, example = "RGBY")]
pub struct Pegs(pub [Colour; PLACES]);

impl Pegs {
    /// Every secret of the game or of its variant, from `RRRR` to `MMMM`.
    pub fn secrets(no_repeats: bool) -> impl Iterator<Item = Self> {
        (0..ROWS).map(Self::numbered).filter(move |pegs| !(no_repeats && pegs.repeats_a_colour()))
    }

    pub(super) fn numbered(mut number: usize) -> Self {
        let mut colours = [Colour::Red; PLACES];
        for colour in colours.iter_mut().rev() {
            *colour = Colour::ALL[number % COLOURS];
            number /= COLOURS;
        }
        Self(colours)
    }

    pub(super) fn number(self) -> usize {
        self.0.iter().fold(0, |number, colour| number * COLOURS + *colour as usize)
    }

    pub fn repeats_a_colour(self) -> bool {
        self.counts().iter().any(|count| *count > 1)
    }

    pub(super) fn counts(self) -> [u8; COLOURS] {
        let mut counts = [0; COLOURS];
        for colour in self.0 {
            counts[colour as usize] += 1;
        }
        counts
    }

    /// What `guess` gets if this is the secret.
    pub fn answer(self, guess: Self) -> Answer {
        let sinks = self.0.iter().zip(guess.0).filter(|(a, b)| *a == b).count() as u8;
        let shared: u8 = self.counts().into_iter().zip(guess.counts()).map(|(a, b)| a.min(b)).sum();
        Answer { sinks, hits: shared - sinks }
    }
}

impl Display for Pegs {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|colour| write!(f, "{}", colour.letter()))
    }
}

impl Serialize for Pegs {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Pegs {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let code = String::deserialize(deserializer)?;
        code.parse().map_err(|_| de::Error::unknown_variant(&code, &[]))
    }
}

/// Reads `RGBY`, `r g b y` or `red,green,blue,yellow`.
impl FromStr for Pegs {
    type Err = Error;

    fn from_str(typed: &str) -> Result<Self> {
        let mut colours = Vec::new();
        for word in typed.split(|c: char| c.is_whitespace() || c == ',') {
            colours.extend(Colour::read_word(word)?);
        }
        colours.try_into().map(Self).map_err(|colours: Vec<Colour>| {
            let (typed, found) = (quoted(typed), colours.len());
            unreadable(msg!(wrong_number_of_pegs, typed, found, wanted = PLACES))
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, ToSchema)]
#[schema(as = MastermindAnswer)]
pub struct Answer {
    /// Right colour, right place.
    pub sinks: u8,
    /// Right colour, wrong place.
    pub hits: u8,
}

impl Answer {
    pub fn wins(self) -> bool {
        usize::from(self.sinks) == PLACES
    }

    pub fn in_words(self) -> Message {
        msg!(mastermind_answer, sinks = self.sinks, hits = self.hits)
    }
}

/// A guess with the answer that it got.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[schema(as = MastermindStep)]
pub struct Guess {
    pub code: Pegs,
    #[serde(flatten)]
    pub answer: Answer,
}

impl Guess {
    pub fn against(secret: Pegs, code: Pegs) -> Self {
        Self { code, answer: secret.answer(code) }
    }

    pub fn fits(self, secret: Pegs) -> bool {
        secret.answer(self.code) == self.answer
    }
}

/// Reads `RRGB=1,2`: a guess, its sinks and its hits.
impl FromStr for Guess {
    type Err = Error;

    fn from_str(typed: &str) -> Result<Self> {
        let parts = typed.split_once('=').and_then(|(code, answer)| {
            let (sinks, hits) = answer.split_once(',')?;
            Some((code, sinks.trim().parse().ok()?, hits.trim().parse().ok()?))
        });
        let (code, sinks, hits) = parts.ok_or_else(|| {
            Error::invalid(msg!(not_an_answered_guess, typed = quoted(typed)))
                .hint(msg!(how_to_write_an_answered_guess))
        })?;
        let guess = Self { code: code.parse()?, answer: Answer { sinks, hits } };
        if !Pegs::secrets(false).any(|secret| guess.fits(secret)) {
            let (code, answer) = (guess.code.to_string(), guess.answer.in_words());
            let impossible = msg!(no_secret_answers, code, answer, no_repeats = false);
            return Err(Error::invalid(impossible).hint(msg!(count_the_pegs_again)));
        }
        Ok(guess)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn pegs(typed: &str) -> Pegs {
        typed.parse().unwrap()
    }

    #[test]
    fn a_peg_counts_once_and_sinks_come_first() {
        for (secret, guess, sinks, hits) in [
            ("RRGB", "RGRR", 1, 2),
            ("RGBY", "YBGR", 0, 4),
            ("RGBY", "RRRR", 1, 0),
            ("CCMM", "MCCY", 1, 2),
            ("RRGG", "GGRR", 0, 4),
            ("RGGB", "GRRR", 0, 2),
        ] {
            assert_eq!(pegs(secret).answer(pegs(guess)), Answer { sinks, hits }, "{secret}");
        }
    }

    #[test]
    fn letters_and_colour_names_are_read_in_any_case() {
        for typed in ["rgby", " R G b y ", "Red,green, BLUE yellow"] {
            assert_eq!(pegs(typed).to_string(), "RGBY");
        }
    }
}
