//! Poker hands, drawn as cards.

use super::{Again, Drawing, Prompt};
use crate::games::Status;
use crate::games::cards::{Card, HOUSE};
use crate::games::poker::{CARDS_AFTER_DEAL, View};
use crate::text::Screen;
use crate::text::cards::face;
use crate::words::counted;

impl Drawing for View {
    fn draw(&self, screen: Screen) -> String {
        let own = hand(&self.player, &self.hand, &self.cards, screen);
        let (Some(cards), Some(value)) = (&self.opponent_cards, &self.opponent_hand) else {
            return match self.status {
                Status::Open => own,
                _ => format!("{own}\nThe hand is given up, and the house's cards stay hidden."),
            };
        };
        let verdict = match self.status {
            Status::Won => format!("{} wins.", self.player),
            Status::Lost => format!("{HOUSE} wins."),
            _ => "The hands are equal: a draw.".to_owned(),
        };
        format!("{own}\n{}\n{}", hand(HOUSE, value, cards, screen), screen.bold(&verdict))
    }

    fn prompt(&self) -> Prompt {
        let cost = counted(self.die_costs.unwrap_or(0), "chip");
        let deals = CARDS_AFTER_DEAL.len();
        Prompt {
            question: format!("Deal {} of {deals}: GO, or DIE for {cost}", self.deal),
            default: None,
        }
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

fn hand(owner: &str, value: &str, cards: &[Card], screen: Screen) -> String {
    let faces: String = cards.iter().map(|card| format!("│ {} │", face(*card, screen))).collect();
    let (top, bottom) = ("┌─────┐".repeat(cards.len()), "└─────┘".repeat(cards.len()));
    format!("{}: {value}\n{top}\n{faces}\n{bottom}", screen.bold(owner))
}
