//! The count of rounds won and drawn.

use std::cmp::Ordering;
use std::ops::AddAssign;

use crate::games::Status;
use crate::games::standings::Entry;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub wins: [u64; 2],
    pub draws: u64,
}

impl Tally {
    pub fn rounds(self) -> u64 {
        self.wins[0] + self.wins[1] + self.draws
    }

    /// Player 1 or 2, or `None` for a tie.
    pub fn winner(self) -> Option<u8> {
        winner_of(self.wins[0].cmp(&self.wins[1]))
    }

    /// Each player's result, as the leaderboard counts it.
    pub fn entries(self) -> [Entry; 2] {
        [0, 1].map(|player| Entry {
            status: Status::of_comparison(self.wins[player].cmp(&self.wins[1 - player])),
            score: Some(self.wins[player] as i64),
            moves: 0,
        })
    }

    pub fn count(&mut self, winner: Option<u8>) {
        match winner {
            Some(1) => self.wins[0] += 1,
            Some(_) => self.wins[1] += 1,
            None => self.draws += 1,
        }
    }
}

impl AddAssign for Tally {
    fn add_assign(&mut self, other: Self) {
        self.wins[0] += other.wins[0];
        self.wins[1] += other.wins[1];
        self.draws += other.draws;
    }
}

/// `first` is how the first player compares with the second.
pub(super) fn winner_of(first: Ordering) -> Option<u8> {
    match first {
        Ordering::Greater => Some(1),
        Ordering::Less => Some(2),
        Ordering::Equal => None,
    }
}
