//! Asking how a tournament is played.

use std::str::FromStr;

use super::questions::{chosen, pick, until_numbered};
use crate::catalogue::Message;
use crate::error::{Error, Result};
use crate::games::cards::{Contest, ContestName, Naming, Suit};
use crate::games::tournament::Dealing;
use crate::service::tournaments::Terms;
use crate::terminal::{Terminal, report};
use crate::words::in_words;

pub fn ask_terms(terminal: &Terminal) -> Result<Option<Terms>> {
    report::line(&format!("\n{}", say!(tournaments_rules)));
    let games = ContestName::ALL.map(|name| (in_words(name.as_str()), name));
    let Some(name) = pick(terminal, &say!(tournaments_ask_game), games)? else { return Ok(None) };
    let mut trump = None;
    if name == ContestName::Briscola {
        trump = ask_trump(terminal)?;
        if trump.is_none() {
            return Ok(None);
        }
    }
    let Some(rounds) = terminal.ask.until(&say!(tournaments_ask_rounds), None, str::parse)? else {
        return Ok(None);
    };
    let dealing = ask_dealing(terminal)?;
    let contest = Contest::new(name, trump, false)?;
    Ok(dealing.map(|dealing| Terms { contest, dealing, rounds, seed: None }))
}

pub fn ask_trump(terminal: &Terminal) -> Result<Option<Suit>> {
    let suits = Suit::ALL.map(|suit| (in_words(suit.name(Naming::English)), suit));
    pick_or_read(terminal, &say!(tournaments_ask_trump), &suits, None)
}

pub fn ask_dealing(terminal: &Terminal) -> Result<Option<Dealing>> {
    let dealings = Dealing::ALL.map(|dealing| (in_words(dealing.as_str()), dealing));
    let usual = in_words(Dealing::Block.as_str()).for_terminal();
    pick_or_read(terminal, &say!(tournaments_ask_deal), &dealings, Some(&usual))
}

/// As `pick`, but it takes a default, and every spelling that the command line takes.
fn pick_or_read<T: Copy + FromStr<Err = Error>>(
    terminal: &Terminal,
    question: &str,
    options: &[(Message, T)],
    default: Option<&str>,
) -> Result<Option<T>> {
    let names = Vec::from_iter(options.iter().map(|(name, _)| name.for_terminal()));
    until_numbered(terminal, question, default, &names, |answer| {
        chosen(options, answer).map_or_else(|| answer.parse(), Ok)
    })
}
