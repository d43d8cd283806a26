//! Poker hands, drawn as cards.

use crossterm::event::KeyCode;

use super::{Again, Controls, Drawing, Prompt};
use crate::catalogue::Message;
use crate::games::Status;
use crate::games::cards::Card;
use crate::games::poker::{CARDS_AFTER_DEAL, View};
use crate::text::Screen;
use crate::text::cards::face;

impl Drawing for View {
    fn draw(&self, screen: Screen) -> String {
        let other = self.opponent.clone().unwrap_or_else(|| say!(poker_house));
        let sides = [
            (&self.player, &self.hand, Some(&self.cards)),
            (&other, &self.opponent_hand, self.opponent_cards.as_ref()),
        ];
        let mut lines =
            Vec::from_iter(sides.into_iter().filter_map(|(name, value, cards)| {
                Some(hand(name, value.as_ref()?, cards?, screen))
            }));
        let is_showdown = self.opponent_cards.is_some();
        lines.extend(match (self.status, &self.opponent) {
            (Status::Open, _) => None,
            (_, None) if !is_showdown => Some(say!(poker_given_up)),
            (Status::Won, _) if !is_showdown => Some(say!(poker_member_gave_up, name = &other)),
            _ if !is_showdown => Some(say!(poker_member_gave_up, name = &self.player)),
            (Status::Won, _) => Some(screen.bold(&say!(poker_player_wins, name = &self.player))),
            (Status::Lost, Some(name)) => Some(screen.bold(&say!(poker_player_wins, name))),
            (Status::Lost, None) => Some(screen.bold(&say!(poker_house_wins))),
            _ => Some(screen.bold(&say!(poker_drawn))),
        });
        lines.join("\n")
    }

    fn prompt(&self) -> Prompt {
        let (deals, chips) = (CARDS_AFTER_DEAL.len(), self.die_costs.unwrap_or(0));
        Prompt { question: say!(poker_prompt, deal = self.deal, deals, chips), default: None }
    }

    fn controls(&self, _: bool) -> Controls {
        let moves = &[(KeyCode::Char('g'), "go"), (KeyCode::Char('d'), "die")];
        Controls::Keys { moves, words: vec![say!(key_go), say!(key_die)] }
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
