//! What the reader's terminal can show.

use std::io::IsTerminal;

use crossterm::style::{Attribute, Color, ContentStyle, Stylize};
use icu_properties::CodePointSetData;
use icu_properties::props::SentenceTerminal;
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

use super::transcript;

#[derive(Clone, Copy, Debug)]
pub struct Screen {
    pub colour: bool,
    /// Columns and rows; `None` for a pipe or a file, where nothing is cut to fit.
    pub size: Option<(usize, usize)>,
}

impl Screen {
    pub const PLAIN: Self = Self { colour: false, size: None };

    pub fn of(stream: &impl IsTerminal) -> Self {
        if !stream.is_terminal() {
            return Self::PLAIN;
        }
        let no_colour = std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty())
            || std::env::var_os("TERM").is_some_and(|name| name == "dumb");
        let size =
            crossterm::terminal::size().ok().filter(|(columns, rows)| *columns > 0 && *rows > 0);
        let (columns, rows) = size.unwrap_or((80, 24));
        Self { colour: !no_colour, size: Some((columns.into(), rows.into())) }
    }

    pub fn width(self) -> Option<usize> {
        self.size.map(|(columns, _)| transcript::width().unwrap_or(columns))
    }

    /// Breaks a line between words, where the terminal would break it inside one.
    pub fn wrap(self, line: &str) -> String {
        let Some(width) = self.width() else { return line.to_owned() };
        let indent = &line[..line.len() - line.trim_start().len()];
        textwrap::fill(line, wrapping(width).subsequent_indent(indent).break_words(false))
    }

    /// Leaves alone what may be copied or is drawn to fit: JSON, a board's text, a table.
    pub fn wrap_sentences(self, text: &str) -> String {
        // The full screen wraps as it draws.
        if self.size.is_none() || transcript::is_kept() {
            return text.to_owned();
        }
        let ends_a_sentence = |sign| CodePointSetData::new::<SentenceTerminal>().contains(sign);
        let wrap = |line: &str| {
            if line.ends_with(ends_a_sentence) { self.wrap(line) } else { line.to_owned() }
        };
        text.split('\n').map(wrap).collect::<Vec<_>>().join("\n")
    }

    pub fn styled(self, text: &str, style: ContentStyle) -> String {
        if self.colour { style.apply(text).to_string() } else { text.to_owned() }
    }

    pub fn coloured(self, text: &str, colour: Color) -> String {
        self.styled(text, ContentStyle::new().with(colour))
    }

    pub fn bold(self, text: &str) -> String {
        self.styled(text, ContentStyle::new().attribute(Attribute::Bold))
    }

    /// It is no colour, so it shows what is chosen under `NO_COLOR` too.
    pub fn reversed(text: &str) -> String {
        text.reverse().to_string()
    }

    pub fn dim(self, text: &str) -> String {
        self.styled(text, ContentStyle::new().attribute(Attribute::Dim))
    }
}

/// Cut to `width` columns, with `…` for the rest.
pub fn shortened(text: &str, width: usize) -> String {
    if text.width() <= width {
        return text.to_owned();
    }
    let mut used = 0;
    let fits = |letter: &&str| {
        used += letter.width();
        used < width
    };
    text.graphemes(true).take_while(fits).chain(["…"]).collect()
}

/// Never at a hyphen, which would part a date.
pub fn wrapping(width: usize) -> textwrap::Options<'static> {
    textwrap::Options::new(width).word_splitter(textwrap::WordSplitter::NoHyphenation)
}

/// `format!` would count letters, some of which take two columns.
pub(super) fn padded(text: &str, width: usize) -> String {
    format!("{text}{}", " ".repeat(width.saturating_sub(text.width())))
}
