//! GO/DIE poker: one hand against the house, in three deals.

mod advice;
mod call;
mod odds;
mod setup;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::cards::{Card, PokerHand, codes};
use super::draws::Draws;
use super::standings::{Figure, Table};
use super::{Deal, Game, NoChance, OptionSpec, Options, Status, Supplies, Told};
use crate::catalogue::Message;
use crate::error::Result;
pub use advice::Advice;
pub use call::{CARDS_AFTER_DEAL, Call};
use call::{SHOWDOWN_CHIPS, cost_of_dying};
pub use odds::Odds;
use setup::Setup;

pub struct Poker {
    setup: Setup,
    /// The deals made so far: 1 to 3.
    deals: usize,
    status: Status,
}

#[derive(Serialize, Deserialize, ToSchema)]
#[schema(as = PokerState)]
pub struct View {
    pub player: String,
    /// The deals made so far: 1 to 3.
    pub deal: usize,
    pub cards: Vec<Card>,
    /// Hidden until the showdown, and for good if there is none.
    #[schema(required)]
    pub opponent_cards: Option<Vec<Card>>,
    /// What the cards make so far: `7 pair`.
    #[schema(value_type = String)]
    pub hand: Message,
    #[schema(required, value_type = Option<String>)]
    pub opponent_hand: Option<Message>,
    /// The chips that DIE would cost now.
    #[schema(required)]
    pub die_costs: Option<i64>,
    /// How the hand stood at this turn.
    pub status: Status,
    /// The deals that a hand has. A GO after the last is the showdown.
    pub deals: usize,
}

#[derive(Clone, Serialize, Deserialize, ToSchema)]
#[schema(as = PokerStep)]
pub struct LastMove {
    /// The cards that the call brought the player.
    dealt: Vec<Card>,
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
    const TITLE: Message = msg!(poker_title);
    const RULES: Message = msg!(poker_rules);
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
    type Step = LastMove;
    type Hint = Advice;

    fn deal(_: &Options, supplies: &dyn Supplies, draws: &mut Draws) -> Result<Deal<Setup>> {
        Ok(Deal { setup: Setup::deal(supplies.owner_name(), draws)?, practice: false })
    }

    fn start(setup: &Setup) -> Result<Self> {
        Ok(Self { setup: setup.clone(), deals: 1, status: Status::Open })
    }

    fn legal_moves(&self) -> Option<Vec<Call>> {
        Some(vec![Call::Go, Call::Die])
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
            hand: own.name(),
            opponent_hand: is_showdown.then(|| house.name()),
            die_costs: (status == Status::Open).then(|| cost_of_dying(self.deals)),
            status,
            deals: CARDS_AFTER_DEAL.len(),
        }
    }

    fn last_step(&self) -> LastMove {
        let held_before = self.deals.checked_sub(2).map_or(0, |it| CARDS_AFTER_DEAL[it]);
        let dealt = if self.status == Status::Open { &self.cards()[held_before..] } else { &[] };
        LastMove { dealt: dealt.to_vec() }
    }

    fn tell_last_step(&self) -> Told {
        let [hand, house] = self.hands().map(PokerHand::name);
        Told::from(match self.status {
            Status::Open => msg!(poker_dealt, cards = codes(&self.last_step().dealt), hand),
            Status::Resigned => msg!(poker_died, chips = -self.score()),
            _ => msg!(poker_showdown, hand, house),
        })
    }

    fn hint(&self) -> Result<Advice> {
        Advice::on(self.cards())
    }

    fn tell_hint(&self, advice: &Advice) -> Message {
        advice.in_words()
    }
}
