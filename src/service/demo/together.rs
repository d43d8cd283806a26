//! The demo's matches, daily deals and seasons.

use chrono::{Days, NaiveDate};
use rand::random_ratio;

use super::player::{Manner, play_one};
use super::{ADMIN, Stage};
use crate::club::time::DAY;
use crate::error::Result;
use crate::games::Kind;
use crate::service::Clock;
use crate::service::play::{Accept, GameView, MakeMoves, NewGame, Seen};
use crate::service::seasons::AddSeason;

/// Each with its members, the one who invites first.
const FINISHED_MATCHES: [(Kind, &[usize]); 6] = [
    (Kind::Poker, &[ADMIN, 1]),
    (Kind::Goose, &[1, 2, 3, ADMIN]),
    (Kind::Poker, &[2, 3]),
    (Kind::Poker, &[4, 1]),
    (Kind::Goose, &[3, 4, 2]),
    (Kind::Poker, &[2, ADMIN]),
];
/// Each on the last two days. The admin has today's still to play.
const DAILY_PLAYERS: [usize; 3] = [1, 2, 4];
const DAILY_GAMES: usize = 2 * DAILY_PLAYERS.len();
const OPEN_MATCHES: usize = 2;
const SMALLEST_SCALE: u64 = 100;

/// How many of the demo's games are played here.
pub(super) fn games_among(scale: u64) -> u64 {
    let games = FINISHED_MATCHES.len() + DAILY_GAMES + OPEN_MATCHES;
    if scale >= SMALLEST_SCALE { games as u64 } else { 0 }
}

impl Stage<'_> {
    pub(super) fn play_together(&mut self) -> Result<()> {
        self.club.clock = Clock::Fixed(self.present - DAY);
        for (kind, members) in FINISHED_MATCHES {
            self.play_match(kind, members, |_| false)?;
        }
        for days_ago in [1, 0] {
            self.club.clock = Clock::Fixed(self.present - days_ago * DAY);
            for member in DAILY_PLAYERS {
                let new = NewGame::of_today(Kind::Mastermind);
                play_one(&self.member(member), new, Manner::ToTheEnd)?;
            }
        }
        self.invite(Kind::Poker, &[3, ADMIN])?;
        let admin = Some(&self.members[ADMIN].0);
        let awaits_the_admin =
            |it: &GameView| it.summary.turn > 0 && it.summary.to_move.as_ref() == admin;
        self.play_match(Kind::Goose, &[1, ADMIN, 2], awaits_the_admin)?;
        self.add_seasons(self.club.read(|tx| tx.today())?)
    }

    fn invite(&self, kind: Kind, members: &[usize]) -> Result<GameView> {
        let mut new = NewGame::of(kind);
        new.invite = Some(members[1..].iter().map(|it| self.members[*it].0.clone()).collect());
        self.member(members[0]).call(new)
    }

    pub(super) fn play_match(
        &self,
        kind: Kind,
        members: &[usize],
        stops: impl Fn(&GameView) -> bool,
    ) -> Result<()> {
        let mut game = self.invite(kind, members)?;
        let id = game.summary.id;
        for member in &members[1..] {
            game = self.member(*member).call(Accept { id })?;
        }
        while let Some(&mover) =
            members.iter().find(|it| Some(&self.members[**it].0) == game.summary.to_move.as_ref())
            && !stops(&game)
        {
            let word = match kind {
                Kind::Poker if random_ratio(1, 10) => "die",
                Kind::Poker => "go",
                _ => "roll",
            };
            let moves = MakeMoves::new(id, Seen::default(), vec![word.to_owned()]);
            game = self.member(mover).call(moves)?;
        }
        Ok(())
    }

    fn add_seasons(&self, today: NaiveDate) -> Result<()> {
        let turn = today - Days::new(90);
        let seasons = [
            ("First season", turn - Days::new(120), turn - Days::new(1)),
            ("Second season", turn, turn + Days::new(119)),
        ];
        seasons.into_iter().try_for_each(|(name, since, until)| {
            let (name, since, until) = (name.to_owned(), since.to_string(), until.to_string());
            self.member(ADMIN).call(AddSeason { name, since, until }).map(drop)
        })
    }
}
