//! Whether GO or DIE is worth more, if every later call is the best one too.

use std::fmt::{self, Display};

use serde::Serialize;

use super::odds::extensions;
use super::{CARDS_AFTER_DEAL, Call, Odds, SHOWDOWN_CHIPS, cost_of_dying};
use crate::error::Result;
use crate::games::cards::Card;
use crate::words::grouped;

#[derive(Clone, Copy, Debug, Serialize)]
pub struct Advice {
    #[serde(flatten)]
    pub odds: Odds,
    /// The chips that GO brings on average.
    pub go: f64,
    /// The chips that DIE brings.
    pub die: i64,
    pub best: Call,
}

impl Advice {
    /// `cards` are distinct.
    pub fn on(cards: &[Card]) -> Result<Self> {
        let odds = Odds::of(cards)?;
        let deals = CARDS_AFTER_DEAL.iter().filter(|size| **size <= cards.len()).count();
        let (go, die) = (worth_of_going(cards, deals), -cost_of_dying(deals));
        let best = if go.chips >= die * go.cases { Call::Go } else { Call::Die };
        Ok(Self { odds, go: go.chips as f64 / go.cases as f64, die, best })
    }
}

/// Chips summed over equally likely cases, so that comparisons are exact.
struct Worth {
    chips: i64,
    cases: i64,
}

fn worth_of_going(cards: &[Card], deals: usize) -> Worth {
    if let Ok(hand) = cards.try_into() {
        let odds = Odds::of_hand(hand);
        return Worth { chips: SHOWDOWN_CHIPS * (odds.wins - odds.losses), cases: odds.total() };
    }
    let mut worth = Worth { chips: 0, cases: 0 };
    for next in extensions(cards, CARDS_AFTER_DEAL[deals]) {
        let going = worth_of_going(&next, deals + 1);
        worth.chips += going.chips.max(-cost_of_dying(deals + 1) * going.cases);
        worth.cases += going.cases;
    }
    worth
}

impl Display for Advice {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Odds { wins, draws, losses } = self.odds;
        let total = self.odds.total();
        let share =
            |count| format!("{} ({:.2}%)", grouped(count), 100.0 * count as f64 / total as f64);
        writeln!(formatter, "Of {} possible showdowns,", grouped(total))?;
        writeln!(
            formatter,
            "you win {}, draw {} and lose {}.",
            share(wins),
            share(draws),
            share(losses)
        )?;
        let best = self.best.to_string().to_uppercase();
        write!(
            formatter,
            "{best} is worth more: GO brings {:+.2} chips on average, and DIE {}.",
            self.go, self.die
        )
    }
}
