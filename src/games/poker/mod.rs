//! GO/DIE poker: one hand against the house, in three deals.

mod advice;
mod odds;
mod setup;
#[cfg(test)]
mod tests;

use std::fmt::{self, Display};
use std::str::FromStr;

use serde::Serialize;

use super::cards::{Card, PokerHand, codes};
use super::draws::Draws;
use super::standings::{Figure, Table};
use super::{Deal, Game, NoChance, OptionSpec, Options, Status, Supplies};
use crate::error::{Code, Error, Result, quoted};
use crate::words::{counted, nearest};
pub use advice::Advice;
pub use odds::Odds;
use setup::Setup;

pub const CARDS_AFTER_DEAL: [usize; 3] = [2, 4, 5];
const SHOWDOWN_CHIPS: i64 = 4;

fn cost_of_dying(deals: usize) -> i64 {
    deals as i64
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Call {
    Go,
    Die,
}

impl Display for Call {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(["go", "die"][*self as usize])
    }
}

impl FromStr for Call {
    type Err = Error;

    fn from_str(typed: &str) -> Result<Self> {
        match typed.trim().to_lowercase().as_str() {
            "go" | "g" => Ok(Self::Go),
            "die" | "d" => Ok(Self::Die),
            _ => {
                let guess =
                    nearest(typed, ["go", "die"]).map(|call| format!("Did you mean {call}? "));
                let message = format!("{} is not a poker move.", quoted(typed));
                let legal = "Say go to play on, or die to give the hand up.";
                Err(Error::new(Code::UnreadableMove, message)
                    .hint(guess.unwrap_or_default() + legal))
            }
        }
    }
}

pub struct Poker {
    setup: Setup,
    /// The deals made so far: 1 to 3.
    deals: usize,
    status: Status,
}

#[derive(Serialize)]
pub struct View {
    pub player: String,
    /// The deals made so far: 1 to 3.
    pub deal: usize,
    pub cards: Vec<Card>,
    /// Hidden until the showdown, and for good if there is none.
    pub opponent_cards: Option<Vec<Card>>,
    /// What the cards make so far: `7 pair`.
    pub hand: String,
    pub opponent_hand: Option<String>,
    /// The chips that DIE would cost now.
    pub die_costs: Option<i64>,
    #[serde(skip)]
    pub status: Status,
}

#[derive(Serialize)]
pub struct Step {
    /// The cards that the call brought the player.
    dealt: Vec<Card>,
    #[serde(skip)]
    told: String,
}

impl Display for Step {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.told)
    }
}

impl Poker {
    fn cards(&self) -> &[Card] {
        &self.setup.own[..CARDS_AFTER_DEAL[self.deals - 1]]
    }

    fn hands(&self) -> [PokerHand; 2] {
        [PokerHand::of(self.cards()), PokerHand::of(&self.setup.house)]
    }
}

impl Game for Poker {
    const NAME: &'static str = "poker";
    const TITLE: &'static str = "Poker";
    const RULES: &'static str = "\
You and the house get 2 cards, then 2, then 1. After each deal, say go or die.
Dying costs 1, 2 or 3 chips; the third go is a showdown, which wins or loses 4.
Best first: four of a kind, flush, triple, pair, top card. The ace is high.";
    const OPTIONS: &'static [OptionSpec] = &[];
    const TABLE: Table = Table {
        score: Figure::Chips,
        games: Figure::Hands,
        columns: &[Figure::Wins, Figure::Draws],
    };

    type Setup = Setup;
    type Move = Call;
    type Chance = NoChance;
    type View = View;
    type Step = Step;
    type Hint = Advice;

    fn deal(_: &Options, supplies: &dyn Supplies, draws: &mut Draws) -> Result<Deal<Setup>> {
        Ok(Deal { setup: Setup::deal(supplies.owner_name(), draws)?, practice: false })
    }

    fn start(setup: &Setup) -> Result<Self> {
        Ok(Self { setup: setup.clone(), deals: 1, status: Status::Open })
    }

    fn play(&mut self, call: &Call) -> Result<()> {
        match call {
            Call::Die => self.status = Status::Resigned,
            Call::Go if self.deals < CARDS_AFTER_DEAL.len() => self.deals += 1,
            Call::Go => {
                let [own, house] = self.hands();
                self.status = Status::of_comparison(own.cmp(&house));
            }
        }
        Ok(())
    }

    fn status(&self) -> Status {
        self.status
    }

    fn score(&self) -> i64 {
        match self.status {
            Status::Won => SHOWDOWN_CHIPS,
            Status::Lost => -SHOWDOWN_CHIPS,
            Status::Resigned => -cost_of_dying(self.deals),
            Status::Open | Status::Drawn => 0,
        }
    }

    fn resigning_score(&self) -> Option<i64> {
        Some(-cost_of_dying(self.deals))
    }

    fn view(&self, over: bool) -> View {
        let is_showdown = !matches!(self.status, Status::Open | Status::Resigned);
        let status = if over && !is_showdown { Status::Resigned } else { self.status };
        let [own, house] = self.hands();
        View {
            player: self.setup.player.clone(),
            deal: self.deals,
            cards: self.cards().to_vec(),
            opponent_cards: is_showdown.then(|| self.setup.house.to_vec()),
            hand: own.name().to_string(),
            opponent_hand: is_showdown.then(|| house.name().to_string()),
            die_costs: (status == Status::Open).then(|| cost_of_dying(self.deals)),
            status,
        }
    }

    fn last_step(&self) -> Step {
        let [own, house] = self.hands().map(PokerHand::name);
        let mut dealt = Vec::new();
        let told = match self.status {
            Status::Open => {
                let held_before = self.deals.checked_sub(2).map_or(0, |it| CARDS_AFTER_DEAL[it]);
                dealt.extend(&self.cards()[held_before..]);
                format!("Dealt {}: {own}.", codes(&dealt))
            }
            Status::Resigned => format!("Gave the hand up for {}.", counted(-self.score(), "chip")),
            _ => format!("Showdown: {own} against the house's {house}."),
        };
        Step { dealt, told }
    }

    fn hint(&self) -> Result<Advice> {
        Advice::on(self.cards())
    }
}
