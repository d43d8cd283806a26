//! Poker hands, drawn as cards.

use super::{Again, Drawing, Prompt};
use crate::catalogue::Message;
use crate::games::Status;
use crate::games::cards::Card;
use crate::games::poker::{CARDS_AFTER_DEAL, View};
use crate::text::Screen;
use crate::text::cards::face;

impl Drawing for View {
    fn draw(&self, screen: Screen) -> String {
        let own = hand(&self.player, &self.hand, &self.cards, screen);
        let (Some(cards), Some(value)) = (&self.opponent_cards, &self.opponent_hand) else {
            return match self.status {
                Status::Open => own,
                _ => format!("{own}\n{}", say!(poker_given_up)),
            };
        };
        let verdict = match self.status {
            Status::Won => say!(poker_player_wins, name = &self.player),
            Status::Lost => say!(poker_house_wins),
            _ => say!(poker_drawn),
        };
        format!(
            "{own}\n{}\n{}",
            hand(&say!(poker_house), value, cards, screen),
            screen.bold(&verdict)
        )
    }

    fn prompt(&self) -> Prompt {
        let (deals, chips) = (CARDS_AFTER_DEAL.len(), self.die_costs.unwrap_or(0));
        Prompt { question: say!(poker_prompt, deal = self.deal, deals, chips), default: None }
    }

    fn again(&self, status: Status) -> Again {
        match status {
            Status::Open => Again::No,
            Status::Resigned => Again::OnEnter,
            Status::Won | Status::Lost | Status::Drawn => Again::Ask,
        }
    }

    fn needs_steps_told(&self) -> bool {
        false
    }
}

fn hand(owner: &str, value: &Message, cards: &[Card], screen: Screen) -> String {
    let faces: String = cards.iter().map(|card| format!("│ {} │", face(*card, screen))).collect();
    let (top, bottom) = ("┌─────┐".repeat(cards.len()), "└─────┘".repeat(cards.len()));
    let holding = say!(poker_holding, owner = screen.bold(owner), hand = value);
    format!("{holding}\n{top}\n{faces}\n{bottom}")
}
