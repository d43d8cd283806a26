//! The 24-puzzle: slide the tiles into order, against the clock of a reshuffle every 80 moves.

mod board;
mod hint;
mod moves;
mod reshuffle;
pub mod solver;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

pub use board::{Board, Direction, GAP, SIDE, SQUARES};
pub use hint::Advice;
pub use moves::{Event, LastMove, Move};

use self::hint::Leg;
use self::reshuffle::Reshuffle;
use super::draws::Draws;
use super::standings::{Figure, Table};
use super::{Deal, Game, OptionSpec, Options, Seat, Status, Supplies, Told, Watcher};
use crate::catalogue::Message;
use crate::error::{Code, Error, Result};

pub const MOST_MOVES: usize = 800;
const MOVES_PER_RESHUFFLE: usize = 80;
const MOVES_PER_RANDOM_SLIDE: usize = 8;
const RESHUFFLE_COST: i64 = 350;
const ROW_PRIZES: [i64; SIDE] = [1_000, 1_500, 2_000, 2_500, 3_000];

const TILES: &str = "tiles";

pub struct Puzzle {
    board: Board,
    moves: usize,
    score: i64,
    /// The rows that have paid, or that never will because the game began with them sorted.
    settled_rows: usize,
    legs: Vec<Leg>,
    last_step: Option<LastMove>,
}

#[derive(Serialize, Deserialize, ToSchema)]
#[schema(as = PuzzleState)]
pub struct View {
    /// Row by row, with 0 for the gap.
    #[schema(value_type = Vec<u32>)]
    pub tiles: [u8; SQUARES],
    pub moves: usize,
    pub sorted_rows: usize,
    pub score: i64,
    /// The moves left until the next reshuffle; null if the game will end before another.
    #[schema(required)]
    pub next_reshuffle_in: Option<usize>,
    /// The moves left until the game is lost.
    pub moves_left: usize,
    /// `moves_left`, in an open game that has had its last reshuffle.
    #[schema(required)]
    pub countdown: Option<usize>,
}

impl Game for Puzzle {
    const NAME: &'static str = "puzzle";
    const TITLE: Message = msg!(puzzle_title);
    const RULES: Message = msg!(puzzle_rules);
    const OPTIONS: &'static [OptionSpec] = &[OptionSpec {
        name: TILES,
        value: Some("TILES"),
        help: msg!(puzzle_help_tiles),
        question: Some(msg!(puzzle_ask_tiles)),
    }];
    const TABLE: Table = Table {
        score: Figure::BestScore,
        games: Figure::Games,
        columns: &[Figure::Wins, Figure::FewestMoves],
    };
    const HAS_DAILY_DEAL: bool = true;

    type Setup = Board;
    type Move = Move;
    type Chance = Reshuffle;
    type View = View;
    type Step = LastMove;
    type Hint = Advice;

    fn deal(options: &Options, _: &dyn Supplies, draws: &mut Draws) -> Result<Deal<Board>> {
        Ok(match options.get(TILES) {
            Some(typed) => Deal { setup: typed.parse()?, practice: true },
            None => Deal { setup: Board::shuffled(draws), practice: false },
        })
    }

    fn start(board: &Board) -> Result<Self> {
        if board.is_in_order() {
            return Err(
                Error::invalid(msg!(tiles_already_in_order)).hint(msg!(choose_unsolved_tiles))
            );
        }
        Ok(Self {
            board: *board,
            moves: 0,
            score: 0,
            settled_rows: board.sorted_rows(),
            legs: vec![Leg { reshuffle: Vec::new(), start: *board, moves: Vec::new() }],
            last_step: None,
        })
    }

    fn legal_moves(&self) -> Option<Vec<Move>> {
        let legal = Direction::ALL.into_iter().filter(|way| self.board.after(*way).is_some());
        Some(legal.map(Move::Slide).collect())
    }

    fn play(&mut self, chosen: &Move) -> Result<()> {
        let (direction, tile, board) = chosen.made_on(self.board)?;
        self.board = board;
        self.moves += 1;
        if let Some(leg) = self.legs.last_mut() {
            leg.moves.push(direction);
        }

        let rows: Vec<usize> = (self.settled_rows + 1..=board.sorted_rows()).collect();
        self.settled_rows += rows.len();
        self.score += rows.iter().map(|row| ROW_PRIZES[row - 1]).sum::<i64>() - 1;
        if self.moves.is_multiple_of(MOVES_PER_RESHUFFLE) {
            self.score -= RESHUFFLE_COST;
        }

        let events = [
            (Event::Row, !rows.is_empty()),
            (Event::Reshuffle, self.awaits_chance()),
            (Event::Win, self.status(0) == Status::Won),
            (Event::Loss, self.status(0) == Status::Lost),
        ];
        let events = events.iter().filter(|(_, happened)| *happened).map(|(e, _)| *e).collect();
        self.last_step = Some(LastMove { tile, direction, score: self.score, events, rows });
        Ok(())
    }

    fn awaits_chance(&self) -> bool {
        self.moves == self.legs.len() * MOVES_PER_RESHUFFLE && self.status(0) == Status::Open
    }

    fn draw_chance(&self, draws: &mut Draws) -> Option<Reshuffle> {
        Some(Reshuffle::draw(self.board, self.moves / MOVES_PER_RANDOM_SLIDE, draws))
    }

    fn apply_chance(&mut self, reshuffle: &Reshuffle) -> Result<()> {
        self.board = reshuffle
            .applied_to(self.board, self.moves / MOVES_PER_RANDOM_SLIDE)
            .ok_or_else(|| Error::invalid(msg!(reshuffle_breaks_rules)))?;
        self.legs.push(Leg {
            reshuffle: reshuffle.0.clone(),
            start: self.board,
            moves: Vec::new(),
        });
        Ok(())
    }

    fn stops_moves_typed_ahead(&self) -> bool {
        self.last_step.as_ref().is_some_and(|step| step.events.contains(&Event::Reshuffle))
    }

    fn status(&self, _: Seat) -> Status {
        if self.board.is_in_order() {
            Status::Won
        } else if self.moves >= MOST_MOVES {
            Status::Lost
        } else {
            Status::Open
        }
    }

    fn score(&self, _: Seat) -> i64 {
        self.score
    }

    fn view(&self, _: Watcher, over: bool) -> View {
        let next_reshuffle = self.legs.len() * MOVES_PER_RESHUFFLE;
        View {
            tiles: *self.board.tiles(),
            moves: self.moves,
            sorted_rows: self.board.sorted_rows(),
            score: self.score,
            next_reshuffle_in: (!over && next_reshuffle < MOST_MOVES)
                .then(|| next_reshuffle - self.moves),
            moves_left: MOST_MOVES - self.moves,
            countdown: (!over && next_reshuffle >= MOST_MOVES).then(|| MOST_MOVES - self.moves),
        }
    }

    fn last_step(&self, _: Watcher) -> LastMove {
        self.last_step.clone().expect("a step is asked for only after a move")
    }

    fn tell_last_step(&self, watcher: Watcher) -> Told {
        self.last_step(watcher).in_words().into()
    }

    fn hint(&self) -> Result<Advice> {
        hint::next_move(&self.legs)
            .ok_or_else(|| Error::new(Code::GameOver, msg!(puzzle_already_solved)))
    }

    fn tell_hint(&self, advice: &Advice) -> Message {
        advice.in_words()
    }
}
