//! How a game stands for its player.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "lowercase")]
#[schema(as = GameStatus)]
pub enum Status {
    Open,
    Won,
    Lost,
    Drawn,
    Resigned,
}

impl Status {
    pub const ALL: [Self; 5] = [Self::Open, Self::Won, Self::Lost, Self::Drawn, Self::Resigned];

    /// `own` is how the player's figure compares with the opponent's.
    pub fn of_comparison(own: Ordering) -> Self {
        match own {
            Ordering::Greater => Self::Won,
            Ordering::Equal => Self::Drawn,
            Ordering::Less => Self::Lost,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Open => "open",
            Self::Won => "won",
            Self::Lost => "lost",
            Self::Drawn => "drawn",
            Self::Resigned => "resigned",
        }
    }
}
