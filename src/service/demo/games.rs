//! The demo's games, tournaments and board.

use std::collections::HashSet;

use chrono::NaiveDate;
use rand::{random_range, random_ratio};

use super::player::{Manner, play_one};
use super::together::games_among;
use super::{ADMIN, Stage};
use crate::error::Result;
use crate::games::Kind;
use crate::games::cards::{Contest, ContestName, Suit};
use crate::games::tournament::{Dealing, Rounds, Threads};
use crate::service::boards::CopyBoard;
use crate::service::play::NewGame;
use crate::service::tournaments::{RunLeague, RunTournament, Terms};

/// Games in a hundred.
const LEFT_OPEN: u32 = 1;
const MATCHES: u32 = 2;
const DAILY: u32 = 5;
const GIVEN_UP: u32 = 10;

/// Who has played the daily deal of which day.
pub(super) type Dailies = HashSet<(usize, NaiveDate)>;

impl Stage<'_> {
    /// Plays one of `total` games. The admin has the last of each kind still to finish.
    pub(super) fn play(&self, done: u64, total: u64, dailies: &mut Dailies) -> Result<()> {
        let kinds: Vec<Kind> = Kind::all().collect();
        let new = NewGame::of(kinds[done as usize % kinds.len()]);
        if total - done <= kinds.len() as u64 {
            return play_one(&self.member(ADMIN), new, Manner::LeftOpen);
        }
        let (player, is_sociable) = (self.anyone_else(), games_among(total) > 0);
        if random_ratio(LEFT_OPEN, 100) {
            return play_one(&self.member(player), new, Manner::LeftOpen);
        }
        if is_sociable && random_ratio(MATCHES, 100) {
            let kind = if random_ratio(1, 4) { Kind::Goose } else { Kind::Poker };
            let neighbour = player % (self.members.len() - 1) + 1;
            return self.play_match(kind, &[player, neighbour], |_| false);
        }
        if is_sociable
            && random_ratio(DAILY, 100)
            && dailies.insert((player, self.club.read(|tx| tx.today())?))
        {
            let new = NewGame::of_today(Kind::Mastermind);
            return play_one(&self.member(player), new, Manner::ToTheEnd);
        }
        let manner = if random_ratio(GIVEN_UP, 100) { Manner::GivesUp } else { Manner::ToTheEnd };
        play_one(&self.member(random_range(0..self.members.len())), new, manner)
    }

    /// Against the house.
    pub(super) fn hold_tournament(&self, member: usize) -> Result<()> {
        let terms = terms(ContestName::ALL[member % ContestName::ALL.len()])?;
        self.member(member).call(RunTournament::new(&terms, None, Threads::ONE)).map(drop)
    }

    pub(super) fn hold_league_and_copy_board(&self) -> Result<()> {
        let players: Vec<String> = self.members.iter().take(4).map(|(id, _)| id.clone()).collect();
        let league = RunLeague::new(&terms(ContestName::Briscola)?, players, Threads::ONE);
        self.member(ADMIN).call(league)?;
        let copy = CopyBoard { name: "classic".to_owned(), new_name: "clubhouse".to_owned() };
        self.member(ADMIN).call(copy).map(drop)
    }
}

fn terms(name: ContestName) -> Result<Terms> {
    let contest =
        Contest::new(name, (name == ContestName::Briscola).then_some(Suit::Hearts), false)?;
    Ok(Terms { contest, dealing: Dealing::Block, rounds: Rounds::new(1000)?, seed: None })
}
