//! Cards and the values of hands.

use crossterm::style::Color;
use serde::Serialize;
use serde_json::Value;

use super::table::text_cell;
use super::{Column, Listing, Output, Screen};
use crate::error::Result;
use crate::games::cards::{Card, Contest, Hand, Language, PokerHand, Suit};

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

pub fn print_deck(out: &Output, cards: &[Card], language: Language) -> Result<()> {
    let named = cards.iter().map(|card| NamedCard {
        code: *card,
        name: card.name(language),
        rank: card.rank().ace_low(),
        suit: card.suit(),
    });
    out.whole(&["code", "name", "rank", "suit"].map(Column::csv_only), named, |screen| {
        let line = |card: &Card| {
            let code = in_its_colour(*card, &format!("{:<3}", card.to_string()), screen);
            format!("{code}  {}", card.name(language))
        };
        cards.iter().map(line).collect::<Vec<_>>().join("\n")
    })
}

#[derive(Serialize)]
pub struct ValuedHand {
    cards: Hand,
    value: u8,
    #[serde(flatten)]
    poker: Option<PokerName>,
}

#[derive(Serialize)]
struct PokerName {
    rank: Option<u8>,
    name: String,
}

impl ValuedHand {
    pub fn in_contest(contest: Contest, cards: Hand) -> Self {
        Self { cards, value: contest.value(&cards), poker: None }
    }

    pub fn in_poker(cards: Hand) -> Self {
        let hand = PokerHand::of(&cards);
        let poker = Some(PokerName { rank: hand.rank(), name: hand.name().for_terminal() });
        Self { cards, value: hand.class(), poker }
    }
}

const CARDS: Column =
    Column::table_only("Cards", |row: &Value| text_cell(&row["cards"]).replace(',', ""));
const NO_HAND: &str = "The input held no hand.";

pub const HANDS: Listing = Listing {
    columns: &[Column::csv_only("cards"), CARDS, Column::number("value", "Value")],
    empty: NO_HAND,
};

pub const POKER_HANDS: Listing = Listing {
    columns: &[
        Column::csv_only("cards"),
        CARDS,
        Column::number("value", "Class"),
        Column::csv_only("rank"),
        Column::text("name", "Name"),
    ],
    empty: NO_HAND,
};
