//! What a player is shown of any game: its state, a step and a hint.
//!
//! JSON does not say which game they are of, so each game's must have a field that the others lack.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::game::Game;
use super::list::with_every_game;
use super::told::Told;
use crate::catalogue::Message;

/// What one move did, with the game's own fields beside these.
#[derive(Clone, Serialize, Deserialize, ToSchema)]
pub struct Step {
    pub turn: u32,
    #[serde(rename = "move")]
    pub chosen: String,
    #[serde(flatten)]
    pub details: StepDetails,
    #[schema(value_type = String)]
    pub told: Told,
}

/// Advice in words, with the game's own fields beside it.
#[derive(Serialize, Deserialize, ToSchema)]
pub struct Hint {
    #[serde(flatten)]
    pub details: HintDetails,
    #[schema(value_type = String)]
    pub text: Message,
}

/// A game that is in the list.
pub(super) trait Listed: Game {
    fn any_view(view: Self::View) -> View;
    fn any_step(step: Self::Step) -> StepDetails;
    fn any_hint(hint: Self::Hint) -> HintDetails;
}

macro_rules! unite {
    ($($module:ident::$game:ident,)*) => {
        $(use super::$module;)*

        /// What a player may see of a game.
        #[derive(Serialize, Deserialize, ToSchema)]
        #[serde(untagged)]
        #[schema(as = GameState)]
        pub enum View {
            $($game($module::View),)*
        }

        #[derive(Clone, Serialize, Deserialize, ToSchema)]
        #[serde(untagged)]
        pub enum StepDetails {
            $($game($module::LastMove),)*
        }

        #[derive(Serialize, Deserialize, ToSchema)]
        #[serde(untagged)]
        pub enum HintDetails {
            $($game($module::Advice),)*
        }

        $(impl Listed for $module::$game {
            fn any_view(view: Self::View) -> View {
                View::$game(view)
            }

            fn any_step(step: Self::Step) -> StepDetails {
                StepDetails::$game(step)
            }

            fn any_hint(hint: Self::Hint) -> HintDetails {
                HintDetails::$game(hint)
            }
        })*
    };
}
with_every_game!(unite);
