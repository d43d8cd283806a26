//! Whether GO or DIE is worth more, if every later call is the best one too.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::call::{CARDS_AFTER_DEAL, Call, SHOWDOWN_CHIPS, cost_of_dying};
use super::odds::{Odds, extensions};
use crate::catalogue::{Arg, Message};
use crate::error::Result;
use crate::games::cards::Card;

#[derive(Clone, Copy, Debug, Serialize, Deserialize, ToSchema)]
#[schema(as = PokerHint)]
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

    pub fn in_words(self) -> Message {
        let (Odds { wins, draws, losses }, total) = (self.odds, self.odds.total());
        let share = |count: i64| {
            msg!(poker_share, count, percent = Arg::Decimal(100.0 * count as f64 / total as f64, 2))
        };
        let [wins, draws, losses] = [wins, draws, losses].map(share);
        let (best, go) = (Arg::variant(self.best), Arg::Figure(format!("{:+.2}", self.go)));
        msg!(poker_advice, total, wins, draws, losses, best, go, die = self.die)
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
