//! Cards as people type them.

use std::str::FromStr;

use super::{Card, HAND_SIZE, Hand, Naming, Rank, Suit};
use crate::error::{Error, Result, quoted};
use crate::words::{choose, nearest};

/// Reads distinct cards, by code or by name, with spaces, commas or semicolons between them.
pub fn read_cards(text: &str) -> Result<Vec<Card>> {
    let is_separator = |character: char| character.is_whitespace() || ",;\"".contains(character);
    let is_of = |word: &&str| Naming::ALL.iter().any(|it| it.of().eq_ignore_ascii_case(word));
    let mut words = text.split(is_separator).filter(|word| !word.is_empty()).peekable();
    let mut cards = Vec::with_capacity(HAND_SIZE);
    while let Some(word) = words.next() {
        let card = match words.next_if(is_of) {
            Some(of) => {
                let suit = words.next().unwrap_or_default();
                card_of(word, suit).ok_or_else(|| unknown(format!("{word} {of} {suit}").trim()))?
            }
            None => coded(word).ok_or_else(|| unknown(word))?,
        };
        if cards.contains(&card) {
            let name = card.name(Naming::English);
            return Err(Error::invalid(msg!(card_named_twice, name, code = card.to_string()))
                .hint(msg!(card_one_of_each)));
        }
        cards.push(card);
    }
    Ok(cards)
}

pub fn hand_of(cards: Vec<Card>) -> Result<Hand> {
    Hand::try_from(cards).map_err(|cards| {
        Error::invalid(msg!(cards_not_a_hand, size = HAND_SIZE, found = cards.len()))
            .hint(msg!(cards_name_five))
    })
}

impl FromStr for Suit {
    type Err = Error;

    fn from_str(typed: &str) -> Result<Self> {
        let names = Naming::ALL.map(|naming| Self::ALL.map(|suit| (suit.name(naming), suit)));
        suit_called(typed.trim()).map_or_else(
            || choose(typed, names.as_flattened(), |typed| msg!(no_such_suit, typed)),
            Ok,
        )
    }
}

fn coded(word: &str) -> Option<Card> {
    let (last, _) = word.char_indices().next_back()?;
    card_of(&word[..last], &word[last..])
}

fn card_of(rank: &str, suit: &str) -> Option<Card> {
    Some(Card::new(rank_called(rank)?, suit_called(suit)?))
}

fn rank_called(word: &str) -> Option<Rank> {
    let is = |name: &str| name.eq_ignore_ascii_case(word);
    let by_name = |rank: &Rank| Naming::ALL.iter().any(|naming| is(rank.name(*naming)));
    (Rank::ALL.into_iter().find(|rank| is(rank.code())))
        .or_else(|| is("T").then_some(Rank::Ten))
        .or_else(|| Rank::ALL.into_iter().find(by_name))
}

fn suit_called(word: &str) -> Option<Suit> {
    let is = |name: &str| name.eq_ignore_ascii_case(word);
    Suit::ALL.into_iter().find(|suit| {
        is(suit.code())
            || is(suit.symbol())
            || Naming::ALL.iter().any(|naming| is(suit.name(*naming)))
    })
}

fn unknown(typed: &str) -> Error {
    let names: Vec<String> =
        Card::all().flat_map(|card| Naming::ALL.map(|naming| card.name(naming))).collect();
    let turned_round = typed
        .char_indices()
        .nth(1)
        .and_then(|(second, _)| card_of(&typed[second..], &typed[..second]))
        .map(|card| card.to_string());
    // Every code is one edit from many others, so only names are searched for a near miss.
    let misspelt = || nearest(typed, names.iter().map(String::as_str)).map(str::to_owned);
    let hint = match turned_round.or_else(|| misspelt().filter(|_| typed.contains(' '))) {
        Some(name) => msg!(did_you_mean, name),
        None => msg!(card_rule),
    };
    Error::invalid(msg!(card_unknown, typed = quoted(typed))).hint(hint)
}
