use std::io;
use std::str::FromStr;

use clap::{Args, Subcommand};

use super::one_of;
use crate::error::{Code, Error, Result};
use crate::files::Lines;
use crate::games::cards::{
    Contest, ContestName, DECK_SIZE, Deck, Hand, Naming, hand_of, read_cards,
};
use crate::games::draws::Seed;
use crate::service::Sink;
use crate::terminal::{Terminal, report};
use crate::text::cards::{ClassedHand, ValuedHand, print_deck};

const POKER: &str = "poker";

#[derive(Subcommand)]
#[command(after_help = examples!("circolo cards deck --shuffle --draw 5"))]
pub enum Command {
    #[command(after_help = examples!("circolo cards deck --italian", "circolo cards deck --shuffle --draw 5 --sort"))]
    Deck {
        #[arg(long)]
        shuffle: bool,
        #[arg(long, value_name = "TEXT")]
        seed: Option<String>,
        #[arg(long, value_name = "N", default_value_t = DECK_SIZE, allow_negative_numbers = true)]
        #[arg(value_parser = super::at_least_one)]
        draw: usize,
        #[arg(long)]
        sort: bool,
        #[arg(long)]
        italian: bool,
    },
    #[command(after_help = examples!("circolo cards value poker AS AH 7D 4C 2S", "circolo cards value briscola --trump hearts < hands.txt"))]
    Value {
        #[arg(ignore_case = true, value_parser = one_of::<Valuation>(ContestName::ALL.map(ContestName::as_str).into_iter().chain([POKER])))]
        game: Valuation,
        #[arg(value_name = "CARD")]
        cards: Vec<String>,
        #[command(flatten)]
        choices: ContestChoices,
    },
}

#[derive(Args)]
pub struct ContestChoices {
    #[arg(long, value_name = "SUIT")]
    trump: Option<String>,
    #[arg(long)]
    ace_high: bool,
}

impl ContestChoices {
    pub fn contest(&self, name: ContestName) -> Result<Contest> {
        Contest::new(name, self.trump.as_deref().map(str::parse).transpose()?, self.ace_high)
    }
}

#[derive(Clone, Copy)]
pub enum Valuation {
    Contest(ContestName),
    Poker,
}

impl FromStr for Valuation {
    type Err = Error;

    fn from_str(typed: &str) -> Result<Self> {
        if typed.eq_ignore_ascii_case(POKER) {
            Ok(Self::Poker)
        } else {
            typed.parse().map(Self::Contest)
        }
    }
}

impl Command {
    pub fn run(self, terminal: &Terminal) -> Result<()> {
        let out = &terminal.out;
        match self {
            Self::Deck { shuffle, seed, draw, sort, italian } => {
                let chosen = seed.as_deref().map(Seed::new).transpose()?;
                let seed = chosen.or_else(|| shuffle.then(|| Seed::from_entropy(rand::random())));
                let shuffled = |seed: Seed| Deck::shuffled(&mut seed.draws("deck", 0));
                let mut cards = seed.map_or_else(Deck::in_order, shuffled).draw(draw)?;
                if sort {
                    cards.sort();
                }
                print_deck(out, &cards, if italian { Naming::Italian } else { Naming::English })
            }
            Self::Value { game: Valuation::Contest(name), cards, choices } => {
                let contest = choices.contest(name)?;
                out.list(&ValuedHand::columns(), |sink| {
                    each_hand(terminal, &cards, &mut |hand| sink(ValuedHand::of(contest, hand)))
                })
            }
            Self::Value { choices: ContestChoices { trump: Some(_), .. }, .. } => {
                Err(Error::new(Code::Usage, msg!(hands_poker_has_no_trump))
                    .hint(msg!(hands_leave_trump_out)))
            }
            Self::Value { cards, .. } => out.list(&ClassedHand::columns(), |sink| {
                each_hand(terminal, &cards, &mut |hand| sink(ClassedHand::of(hand)))
            }),
        }
    }
}

/// The hand that `typed` names, or else one from each line of stdin that is not blank.
fn each_hand(terminal: &Terminal, typed: &[String], sink: Sink<Hand>) -> Result<()> {
    if !typed.is_empty() {
        return sink(hand_of(read_cards(&typed.join(" "))?)?).map(drop);
    }
    if terminal.ask.is_terminal {
        report::line(&say!(hands_type_them));
    }
    let read = |line: &str| {
        Some(read_cards(line)?).filter(|cards| !cards.is_empty()).map(hand_of).transpose()
    };
    let mut lines = Lines::new(io::stdin().lock());
    let mut is_wanted = true;
    // A table that is cut short unasked still has the rest checked, so no bad line goes unseen.
    while (is_wanted || terminal.out.limit.is_none())
        && let Some(line) = lines.read_next(read)?
    {
        if let Some(hand) = line.filter(|_| is_wanted) {
            is_wanted = sink(hand)?.is_continue();
        }
    }
    Ok(())
}
