//! Colours, rows of four pegs, and the answer that one row gets against another.

use std::fmt::{self, Display};
use std::str::FromStr;

use serde::{Serialize, Serializer};

use crate::error::{Code, Error, Result, quoted};
use crate::words::{counted, nearest};

pub const PLACES: usize = 4;
pub const COLOURS: usize = Colour::ALL.len();
/// How many different rows of pegs there are.
pub const ROWS: usize = COLOURS.pow(PLACES as u32);

const HOW_TO_WRITE: &str = "Type four of the letters R, G, B, Y, C and M, such as RGBY.";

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
                Some(name) => unreadable(format!("There is no colour called {}.", quoted(word)))
                    .hint(format!("Did you mean {name}? {HOW_TO_WRITE}")),
                None => unreadable(format!(
                    "{} in {} is not a colour.",
                    quoted(&letter.to_string()),
                    quoted(word)
                )),
            })
        };
        word.chars().map(read_letter).collect()
    }
}

fn unreadable(message: String) -> Error {
    Error::new(Code::UnreadableMove, message).hint(HOW_TO_WRITE)
}

/// A secret or a guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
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

/// Reads `RGBY`, `r g b y` or `red,green,blue,yellow`.
impl FromStr for Pegs {
    type Err = Error;

    fn from_str(typed: &str) -> Result<Self> {
        let mut colours = Vec::new();
        for word in typed.split(|c: char| c.is_whitespace() || c == ',') {
            colours.extend(Colour::read_word(word)?);
        }
        colours.try_into().map(Self).map_err(|colours: Vec<Colour>| {
            let found = counted(colours.len(), "peg");
            unreadable(format!("{} has {found}, and a code has {PLACES}.", quoted(typed)))
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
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
}

impl Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}, {}", counted(self.sinks, "sink"), counted(self.hits, "hit"))
    }
}

/// A guess with the answer that it got.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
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

impl Display for Guess {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}.", self.code, self.answer)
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
            Error::invalid(format!("{} is not a guess with its answer.", quoted(typed)))
                .hint("Write GUESS=SINKS,HITS, such as RRGB=1,2.")
        })?;
        let guess = Self { code: code.parse()?, answer: Answer { sinks, hits } };
        if !Pegs::secrets(false).any(|secret| guess.fits(secret)) {
            return Err(Error::invalid(format!(
                "No secret answers {} with {}.",
                guess.code, guess.answer
            ))
            .hint("Count again. Sinks come first, and each peg counts once."));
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
