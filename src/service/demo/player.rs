//! How the demo's members play a game alone. They see only what any player sees.

use rand::seq::IndexedRandom;
use rand::{random_range, random_ratio};

use crate::error::Result;
use crate::games::mastermind::{self, Pegs};
use crate::games::puzzle::{self, Direction, solver};
use crate::games::{Status, View};
use crate::service::Caller;
use crate::service::play::{MakeMoves, NewGame, Resign};

/// A beam this narrow is quick, and its solutions are far from the shortest.
const SOLVER_WIDTH: usize = 8;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Manner {
    LeftOpen,
    GivesUp,
    ToTheEnd,
}

pub(super) fn play_one(player: &Caller, new: NewGame, manner: Manner) -> Result<()> {
    let mut game = player.call(new)?;
    let mut secrets = Vec::new();
    while manner != Manner::LeftOpen && game.summary.status == Status::Open {
        let (id, seen) = (game.summary.id, game.seen());
        game = match manner == Manner::GivesUp && game.summary.turn > 0 {
            true => player.call(Resign::new(id, seen))?,
            false => {
                let moves = next_moves(&game.state, manner, &mut secrets)?;
                player.call(MakeMoves::new(id, seen, moves))?
            }
        };
    }
    Ok(())
}

fn next_moves(view: &View, manner: Manner, secrets: &mut Vec<Pegs>) -> Result<Vec<String>> {
    let words = |words: &[&str]| words.iter().map(|word| (*word).to_owned()).collect();
    Ok(match view {
        View::Mastermind(view) => Vec::from_iter(guess(view, secrets)),
        View::Poker(_) => words(&["go", "go", if random_ratio(1, 4) { "die" } else { "go" }]),
        View::Goose(_) if manner == Manner::GivesUp => words(&["roll"]),
        View::Goose(_) => words(&["all"]),
        View::Puzzle(view) => slides(view, manner)?.iter().map(ToString::to_string).collect(),
    })
}

/// One of the `secrets` that fit every answer so far.
fn guess(view: &mastermind::View, secrets: &mut Vec<Pegs>) -> Option<String> {
    match view.guesses.last() {
        Some(last) => secrets.retain(|secret| last.fits(*secret)),
        None => secrets.extend(Pegs::secrets(false)),
    }
    secrets.choose(&mut rand::rng()).map(Pegs::to_string)
}

/// People take a slide back now and then.
fn slides(view: &puzzle::View, manner: Manner) -> Result<Vec<Direction>> {
    let board: puzzle::Board = view.tiles.map(|tile| tile.to_string()).join(" ").parse()?;
    let mut way = solver::solve_with_width(board, SOLVER_WIDTH);
    let last = way.pop().filter(|_| manner == Manner::ToTheEnd);
    if last.is_none() {
        way.truncate(random_range(1..=way.len().max(1)));
    }
    let wavering = way.into_iter().flat_map(|slide| {
        [slide, slide.opposite(), slide].into_iter().take(if random_ratio(1, 3) { 3 } else { 1 })
    });
    Ok(wavering.chain(last).collect())
}
