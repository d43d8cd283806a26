//! Cards and the values of hands.

use crossterm::style::Color;
use serde::Serialize;

use super::{Columns, Output, Screen, field};
use crate::catalogue::Message;
use crate::error::Result;
use crate::games::cards::{Card, Contest, Hand, Naming, PokerHand, Suit, codes};

/// Three columns wide. Black suits keep the terminal's own colour, which shows on any background.
pub fn face(card: Card, screen: Screen) -> String {
    in_its_colour(card, &format!("{:>2}{}", card.rank().code(), card.suit().symbol()), screen)
}

fn in_its_colour(card: Card, text: &str, screen: Screen) -> String {
    if card.suit().is_red() { screen.coloured(text, Color::Red) } else { text.to_owned() }
}

#[derive(Serialize)]
struct NamedCard {
    code: Card,
    name: String,
    /// 1 for the ace, up to 13.
    rank: u8,
    suit: Suit,
}

pub fn print_deck(out: &Output, cards: &[Card], naming: Naming) -> Result<()> {
    let named = cards.iter().map(|card| NamedCard {
        code: *card,
        name: card.name(naming),
        rank: card.rank().ace_low(),
        suit: card.suit(),
    });
    let columns = Columns::<NamedCard>::new()
        .csv_only(field!(code))
        .csv_only(field!(name))
        .csv_only(field!(rank))
        .csv_only(field!(suit));
    out.whole(&columns, named, |screen| {
        let line = |card: &Card| {
            let code = in_its_colour(*card, &format!("{:<3}", card.to_string()), screen);
            format!("{code}  {}", card.name(naming))
        };
        cards.iter().map(line).collect::<Vec<_>>().join("\n")
    })
}

#[derive(Serialize)]
pub struct ValuedHand {
    cards: Hand,
    value: u8,
}

impl ValuedHand {
    pub fn of(contest: Contest, cards: Hand) -> Self {
        Self { cards, value: contest.value(&cards) }
    }

    pub fn columns() -> Columns<'static, Self> {
        Columns::<Self>::new()
            .csv_only(field!(cards))
            .table_only(msg!(hands_column_cards), |hand| codes(&hand.cards))
            .both(field!(value), msg!(hands_column_value))
            .if_empty(msg!(hands_none))
    }
}

#[derive(Serialize)]
pub struct ClassedHand {
    cards: Hand,
    value: u8,
    rank: Option<u8>,
    name: Message,
}

impl ClassedHand {
    pub fn of(cards: Hand) -> Self {
        let hand = PokerHand::of(&cards);
        Self { cards, value: hand.class(), rank: hand.rank(), name: hand.name() }
    }

    pub fn columns() -> Columns<'static, Self> {
        Columns::<Self>::new()
            .csv_only(field!(cards))
            .table_only(msg!(hands_column_cards), |hand| codes(&hand.cards))
            .both(field!(value), msg!(hands_column_class))
            .csv_only(field!(rank))
            .both(field!(name), msg!(hands_column_name))
            .if_empty(msg!(hands_none))
    }
}
