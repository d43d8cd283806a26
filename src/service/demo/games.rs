//! The demo's games, tournaments and board. Its players see only what any player sees.

use rand::seq::IndexedRandom;
use rand::{random_range, random_ratio};

use super::{ADMIN, Stage};
use crate::error::Result;
use crate::games::cards::{Contest, ContestName, Suit};
use crate::games::mastermind::{self, Pegs};
use crate::games::puzzle::{self, Direction, solver};
use crate::games::tournament::{Dealing, Rounds, Threads};
use crate::games::{Kind, Status, View};
use crate::service::Caller;
use crate::service::boards::CopyBoard;
use crate::service::play::{GameView, MakeMoves, NewGame, Resign};
use crate::service::tournaments::{RunLeague, RunTournament, Terms};

/// About this many games are played with care at any scale. The rest are short, to save time.
const CAREFUL_GAMES: u64 = 200;
const SOLVER_WIDTH: usize = 30;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Manner {
    LeftOpen,
    Hasty,
    Careful,
}

impl Stage<'_> {
    /// Starts one of `total` games. The admin has the last of each kind still to finish.
    pub(super) fn play(&self, done: u64, total: u64) -> Result<()> {
        let kinds: Vec<Kind> = Kind::all().collect();
        let anyone = random_range(0..self.members.len());
        let (player, manner) = if total - done <= kinds.len() as u64 {
            (ADMIN, Manner::LeftOpen)
        } else if random_ratio(1, 100) {
            (self.anyone_else(), Manner::LeftOpen)
        } else if random_range(0..total) < CAREFUL_GAMES {
            (anyone, Manner::Careful)
        } else {
            (anyone, Manner::Hasty)
        };
        play_one(&self.member(player), NewGame::of(kinds[done as usize % kinds.len()]), manner)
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

pub(super) fn play_one(player: &Caller, new: NewGame, manner: Manner) -> Result<()> {
    let mut game = player.call(new)?;
    let kind = game.summary.game;
    // Solving a puzzle is slow, so few players solve theirs.
    let is_careful = manner == Manner::Careful && (kind != Kind::Puzzle || random_ratio(1, 5));
    while manner != Manner::LeftOpen && game.summary.status == Status::Open {
        let moves = next_moves(&game, is_careful)?;
        let (id, seen) = (game.summary.id, game.seen());
        game = match moves.is_empty() {
            true => player.call(Resign::new(id, seen))?,
            false => player.call(MakeMoves::new(id, seen, moves))?,
        };
    }
    Ok(())
}

/// `None` means that the player resigns.
fn next_moves(game: &GameView, is_careful: bool) -> Result<Vec<String>> {
    let words = |words: &[&str]| words.iter().map(|word| (*word).to_owned()).collect();
    Ok(match &game.state {
        _ if !is_careful && game.summary.turn > 0 => Vec::new(),
        View::Mastermind(view) => Vec::from_iter(guess(view, is_careful)),
        View::Poker(_) => words(&["go", "go", if random_ratio(1, 4) { "die" } else { "go" }]),
        View::Goose(_) if is_careful || random_ratio(1, 20) => words(&["all"]),
        View::Goose(_) => words(&["roll"]),
        View::Puzzle(view) => slides(view, is_careful)?.iter().map(ToString::to_string).collect(),
    })
}

/// A careful player names a secret that fits every answer so far.
fn guess(view: &mastermind::View, is_careful: bool) -> Option<String> {
    if !is_careful {
        return Some("RRGB".to_owned());
    }
    let fits = |secret: &Pegs| view.guesses.iter().all(|guess| guess.fits(*secret));
    let secrets: Vec<Pegs> = Pegs::secrets(false).filter(fits).collect();
    secrets.choose(&mut rand::rng()).map(Pegs::to_string)
}

fn slides(view: &puzzle::View, is_careful: bool) -> Result<Vec<Direction>> {
    let board: puzzle::Board = view.tiles.map(|tile| tile.to_string()).join(" ").parse()?;
    if is_careful {
        return Ok(solver::solve_with_width(board, SOLVER_WIDTH));
    }
    let legal = Direction::ALL.into_iter().find(|slide| board.after(*slide).is_some());
    let there_and_back = legal.into_iter().flat_map(|slide| [slide, slide.opposite()]);
    Ok(there_and_back.cycle().take(random_range(1..8)).collect())
}
