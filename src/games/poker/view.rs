//! What one seat may see of a hand.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::catalogue::Message;
use crate::games::Status;
use crate::games::cards::Card;

/// An onlooker at a match gets the first seat's, with no cards but those of a showdown.
#[derive(Serialize, Deserialize, ToSchema)]
#[schema(as = PokerState)]
pub struct View {
    pub player: String,
    /// The deals made so far: 1 to 3, or 0 until a match begins.
    pub deal: usize,
    pub cards: Vec<Card>,
    /// Hidden until the showdown, and for good if there is none.
    #[schema(required)]
    pub opponent_cards: Option<Vec<Card>>,
    /// What the cards make so far: `7 pair`.
    #[schema(required, value_type = Option<String>)]
    pub hand: Option<Message>,
    #[schema(required, value_type = Option<String>)]
    pub opponent_hand: Option<Message>,
    /// The chips that DIE would cost now.
    #[schema(required)]
    pub die_costs: Option<i64>,
    /// How the hand stood at this turn.
    pub status: Status,
    /// The deals that a hand has. A GO after the last is the showdown.
    pub deals: usize,
    /// The other member's name, or null for the house.
    #[schema(required)]
    pub opponent: Option<String>,
    /// In a match that has begun: whether `player` speaks first after each deal.
    #[schema(required)]
    pub speaks_first: Option<bool>,
    /// The cards that each side holds, seen or not.
    pub cards_held: usize,
}

#[derive(Clone, Serialize, Deserialize, ToSchema)]
#[schema(as = PokerStep)]
pub struct LastMove {
    /// The cards that the call brought the player.
    pub(super) dealt: Vec<Card>,
    /// In a match: whose call it was, 1 or 2.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) seat: Option<usize>,
}
