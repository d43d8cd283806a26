//! GO/DIE poker: one hand in three deals, against the house or another member.

mod advice;
mod call;
mod odds;
mod setup;
#[cfg(test)]
mod tests;
mod view;

use super::cards::{Card, PokerHand};
use super::draws::Draws;
use super::standings::{Figure, Table};
use super::{Deal, Game, OptionSpec, Options, Seat, Status, Supplies, Told, Watcher};
use crate::catalogue::{Arg, Message};
use crate::error::Result;
pub use advice::Advice;
pub use call::{CARDS_AFTER_DEAL, Call};
use call::{FirstToSpeak, SHOWDOWN_CHIPS, cost_of_dying};
pub use odds::Odds;
use setup::Setup;
pub use view::{LastMove, View};

pub struct Poker {
    setup: Setup,
    /// The name in the second seat, which is else the house's. The house never speaks.
    opponent: Option<String>,
    /// The deals made so far. A match has none until chance has chosen who speaks first.
    deals: usize,
    first: Seat,
    /// Whether the first has said GO to this deal, and the second is yet to speak.
    awaits_second: bool,
    last_speaker: Seat,
    end: Option<End>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum End {
    Died(Seat),
    Showdown,
}

impl Poker {
    fn cards_held(deals: usize) -> usize {
        deals.checked_sub(1).map_or(0, |deal| CARDS_AFTER_DEAL[deal])
    }

    fn cards(&self, seat: Seat) -> &[Card] {
        &self.setup.hands[seat][..Self::cards_held(self.deals)]
    }

    fn hand(&self, seat: Seat) -> PokerHand {
        PokerHand::of(self.cards(seat))
    }

    fn name(&self, seat: Seat) -> Option<&String> {
        if seat == 0 { Some(&self.setup.player) } else { self.opponent.as_ref() }
    }

    fn tell_against_the_house(&self) -> Message {
        let hand = self.hand(0).name();
        match self.end {
            None => msg!(poker_dealt, cards = in_brief(&self.last_step(Some(0)).dealt), hand),
            Some(End::Died(_)) => msg!(poker_died, chips = cost_of_dying(self.deals)),
            Some(End::Showdown) => msg!(poker_showdown, hand, house = self.hand(1).name()),
        }
    }

    fn tell_between_members(&self, names: [&String; 2], watcher: Watcher) -> Message {
        let (name, dealt) = (names[self.last_speaker], self.last_step(watcher).dealt);
        let then = match (self.end, watcher) {
            (Some(End::Died(_)), _) => {
                return msg!(poker_says_die, name, chips = cost_of_dying(self.deals));
            }
            (Some(End::Showdown), _) => {
                let ([one, other], [hand, other_hand]) =
                    (names, [0, 1].map(|it| self.hand(it).name()));
                Some(msg!(poker_members_show, one, hand, other, other_hand))
            }
            (None, Some(seat)) if !dealt.is_empty() => Some(msg!(
                poker_dealt_to_you,
                cards = in_brief(&dealt),
                hand = self.hand(seat).name()
            )),
            (None, _) => None,
        };
        Message::sentences([msg!(poker_says_go, name)].into_iter().chain(then))
    }
}

fn in_brief(cards: &[Card]) -> Message {
    let one = |card: &Card| {
        msg!(card_in_brief, rank = card.rank().code(), suit = Arg::variant(card.suit()))
    };
    Message::sentences(cards.iter().map(one))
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
    const MOST_SEATS: usize = 2;

    type Setup = Setup;
    type Move = Call;
    type Chance = FirstToSpeak;
    type View = View;
    type Step = LastMove;
    type Hint = Advice;

    fn deal(_: &Options, supplies: &dyn Supplies, draws: &mut Draws) -> Result<Deal<Setup>> {
        Ok(Deal { setup: Setup::deal(supplies.owner_name(), draws)?, practice: false })
    }

    fn start(setup: &Setup) -> Result<Self> {
        Ok(Self {
            setup: setup.clone(),
            opponent: None,
            deals: 1,
            first: 0,
            awaits_second: false,
            last_speaker: 0,
            end: None,
        })
    }

    fn seat_members(&mut self, names: &[String]) {
        (self.setup.player, self.opponent) = (names[0].clone(), Some(names[1].clone()));
        self.deals = 0;
    }

    fn vacate(&mut self, seat: Seat) {
        self.end = Some(End::Died(seat));
    }

    fn to_move(&self) -> Seat {
        if self.awaits_second { 1 - self.first } else { self.first }
    }

    fn legal_moves(&self) -> Option<Vec<Call>> {
        Some(vec![Call::Go, Call::Die])
    }

    fn play(&mut self, call: &Call) -> Result<()> {
        self.last_speaker = self.to_move();
        self.awaits_second = self.opponent.is_some() && !self.awaits_second;
        match call {
            Call::Die => self.end = Some(End::Died(self.last_speaker)),
            Call::Go if self.awaits_second => {}
            Call::Go if self.deals < CARDS_AFTER_DEAL.len() => self.deals += 1,
            Call::Go => self.end = Some(End::Showdown),
        }
        Ok(())
    }

    fn awaits_chance(&self) -> bool {
        self.deals == 0
    }

    fn draw_chance(&self, draws: &mut Draws) -> Option<FirstToSpeak> {
        Some(FirstToSpeak(draws.below(2)))
    }

    fn apply_chance(&mut self, FirstToSpeak(seat): &FirstToSpeak) -> Result<()> {
        (self.first, self.deals) = (*seat, 1);
        Ok(())
    }

    fn status(&self, seat: Seat) -> Status {
        match self.end {
            None => Status::Open,
            Some(End::Died(who)) if who == seat => Status::Resigned,
            Some(End::Died(_)) => Status::Won,
            Some(End::Showdown) => Status::of_comparison(self.hand(seat).cmp(&self.hand(1 - seat))),
        }
    }

    fn score(&self, seat: Seat) -> i64 {
        let is_showdown = self.end == Some(End::Showdown);
        let stake = if is_showdown { SHOWDOWN_CHIPS } else { cost_of_dying(self.deals) };
        match self.status(seat) {
            Status::Won => stake,
            Status::Lost | Status::Resigned => -stake,
            Status::Open | Status::Drawn => 0,
        }
    }

    fn resigning_score(&self, _: Seat) -> Option<i64> {
        Some(-cost_of_dying(self.deals))
    }

    fn view(&self, watcher: Watcher, over: bool) -> View {
        let (seat, is_showdown) = (watcher.unwrap_or(0), self.end == Some(End::Showdown));
        let status = if over && self.end.is_none() { Status::Resigned } else { self.status(seat) };
        let is_dealt = self.deals > 0;
        let is_shown = is_showdown || (is_dealt && watcher.is_some());
        View {
            player: self.name(seat).cloned().unwrap_or_default(),
            deal: self.deals,
            cards: if is_shown { self.cards(seat).to_vec() } else { Vec::new() },
            opponent_cards: is_showdown.then(|| self.cards(1 - seat).to_vec()),
            hand: is_shown.then(|| self.hand(seat).name()),
            opponent_hand: is_showdown.then(|| self.hand(1 - seat).name()),
            die_costs: (is_dealt && status == Status::Open).then(|| cost_of_dying(self.deals)),
            status,
            deals: CARDS_AFTER_DEAL.len(),
            opponent: self.name(1 - seat).cloned(),
            speaks_first: (is_dealt && self.opponent.is_some()).then_some(seat == self.first),
            cards_held: Self::cards_held(self.deals),
        }
    }

    fn last_step(&self, watcher: Watcher) -> LastMove {
        let brought_a_deal = self.end.is_none() && !self.awaits_second;
        let new_cards = |seat| self.cards(seat)[Self::cards_held(self.deals - 1)..].to_vec();
        LastMove {
            dealt: watcher.filter(|_| brought_a_deal).map(new_cards).unwrap_or_default(),
            seat: self.opponent.is_some().then_some(self.last_speaker + 1),
        }
    }

    fn tell_last_step(&self, watcher: Watcher) -> Told {
        Told::from(match &self.opponent {
            Some(opponent) => self.tell_between_members([&self.setup.player, opponent], watcher),
            None => self.tell_against_the_house(),
        })
    }

    fn hint(&self) -> Result<Advice> {
        Advice::on(self.cards(0))
    }

    fn tell_hint(&self, advice: &Advice) -> Message {
        advice.in_words()
    }
}
