//! Where a toss takes a pawn.
//!
//! A pawn that turns round at both ends goes round a circuit of twice the track's length: out
//! along the track and home again. A walk is then an addition, and a chain of geese one look-up.

use std::sync::OnceLock;

use super::board::Board;
use super::dice::Toss;
use super::square::{Heading, Position, Square};

pub const BACK_STEPS: usize = 3;

/// A place on the circuit, which gives both a square and a heading.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pawn(pub(super) usize);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Walk {
    Forward(Toss),
    Back,
}

/// The end of one walk.
#[derive(Clone, Copy, Debug)]
pub struct Stop {
    pub walk: Walk,
    /// Whether the pawn met an end of the track on the way.
    pub turned: bool,
    pub position: Position,
    pub square: Square,
}

/// The end of a turn.
#[derive(Clone, Copy, Debug)]
pub struct Landing {
    pub pawn: Pawn,
    /// The toss's own walk, and one for each goose or back that was left.
    pub walks: usize,
    pub doubled: bool,
    pub points: i64,
}

pub struct Track {
    squares: Vec<(Position, Square)>,
    start: Pawn,
    /// For the walk back and then each toss, made when first needed: see `chain_lengths`.
    chains: [OnceLock<Vec<u32>>; 7],
}

const ENDLESS: u32 = u32::MAX;

impl Track {
    pub fn of(board: &Board) -> Self {
        let mut squares: Vec<_> = board.track().collect();
        let place_of_start = |squares: &[(Position, Square)]| {
            squares.iter().position(|(_, square)| *square == Square::Start).unwrap_or(0)
        };
        let start = place_of_start(&squares);
        let heading_to = |place: usize| Some(squares[start].0.heading_to(squares.get(place)?.0));
        let behind = start.checked_sub(1).and_then(heading_to);
        if behind.is_some_and(|behind| heading_to(start + 1).is_none_or(|ahead| behind < ahead)) {
            squares.reverse();
        }
        Self { start: Pawn(place_of_start(&squares)), squares, chains: Default::default() }
    }

    pub fn start(&self) -> Pawn {
        self.start
    }

    pub fn squares(&self) -> &[(Position, Square)] {
        &self.squares
    }

    pub fn circuit(&self) -> usize {
        2 * (self.squares.len() - 1)
    }

    /// The index of a pawn's square in `squares`.
    pub fn place(&self, pawn: Pawn) -> usize {
        pawn.0.min(self.circuit() - pawn.0)
    }

    pub fn position(&self, pawn: Pawn) -> Position {
        self.squares[self.place(pawn)].0
    }

    pub fn square(&self, pawn: Pawn) -> Square {
        self.squares[self.place(pawn)].1
    }

    /// Where its next step goes.
    pub fn heading(&self, pawn: Pawn) -> Heading {
        self.position(pawn).heading_to(self.position(Pawn((pawn.0 + 1) % self.circuit())))
    }

    /// Takes the same time however long the chain of geese and backs.
    pub fn land(&self, from: Pawn, toss: Toss) -> Landing {
        let forward = Walk::Forward(toss);
        let first = self.walk(from, forward, 1);
        let Some(geese) = self.chain(first, forward) else {
            return self.landing(first, 1 + self.orbit(forward), false);
        };
        let reached = self.walk(first, forward, geese);
        if self.square(reached) != Square::Back {
            return self.landing(reached, 1 + geese, geese > 0);
        }
        // A pawn that comes back to an end of the track faces the other way than when it first
        // came there, so the first square that it would leave twice alike is the next one.
        let backs = self.chain(reached, Walk::Back).unwrap_or_else(|| {
            self.orbit(Walk::Back) + usize::from(self.steps_to_an_end(reached) == 0)
        });
        let from_goose = self.square(self.walk(reached, Walk::Back, backs - 1)) == Square::Goose;
        self.landing(self.walk(reached, Walk::Back, backs), 1 + geese + backs, from_goose)
    }

    /// Each walk of a turn, with the pawn after it. Only `Landing::walks` of them are made.
    pub fn stops(&self, from: Pawn, toss: Toss) -> impl Iterator<Item = (Pawn, Stop)> {
        let (mut pawn, mut walk) = (from, Walk::Forward(toss));
        std::iter::repeat_with(move || {
            let before = pawn;
            pawn = self.walk(before, walk, 1);
            let (steps, facing) = match walk {
                Walk::Forward(toss) => (toss.pips(), before),
                Walk::Back => (BACK_STEPS, Pawn(self.circuit() - before.0)),
            };
            let end = self.squares.len() - 1;
            let turned = facing.0 % end + steps > end;
            let (position, square) = self.squares[self.place(pawn)];
            let stop = Stop { walk, turned, position, square };
            if square == Square::Back {
                walk = Walk::Back;
            }
            (pawn, stop)
        })
    }

    /// The pawn after each step of one walk.
    pub fn passes(&self, from: Pawn, walk: Walk) -> impl Iterator<Item = Pawn> {
        let circuit = self.circuit();
        let (steps, stride) = match walk {
            Walk::Forward(toss) => (toss.pips(), 1),
            Walk::Back => (BACK_STEPS, circuit - 1),
        };
        (1..=steps).map(move |step| Pawn((from.0 + step * stride) % circuit))
    }

    fn steps_to_an_end(&self, pawn: Pawn) -> usize {
        self.place(pawn).min(self.squares.len() - 1 - self.place(pawn))
    }

    fn landing(&self, pawn: Pawn, walks: usize, from_goose: bool) -> Landing {
        let points = self.square(pawn).points();
        let doubled = from_goose && points != 0;
        Landing { pawn, walks, doubled, points: if doubled { 2 * points } else { points } }
    }

    fn walk(&self, pawn: Pawn, walk: Walk, times: usize) -> Pawn {
        let circuit = self.circuit();
        Pawn(match walk {
            Walk::Forward(toss) => (pawn.0 + toss.pips() * times) % circuit,
            Walk::Back => (pawn.0 + circuit - BACK_STEPS * times % circuit) % circuit,
        })
    }

    /// How many such walks bring a pawn round to where it was.
    fn orbit(&self, walk: Walk) -> usize {
        let steps = if let Walk::Forward(toss) = walk { toss.pips() } else { BACK_STEPS };
        let divides_both =
            |it: &usize| steps.is_multiple_of(*it) && self.circuit().is_multiple_of(*it);
        self.circuit() / (1..=steps).rfind(divides_both).unwrap_or(1)
    }

    fn repeats(&self, pawn: Pawn, walk: Walk) -> bool {
        matches!((self.square(pawn), walk), (Square::Goose, _) | (Square::Back, Walk::Back))
    }

    /// How often `walk` is made in a row from here, or `None` if for ever.
    fn chain(&self, pawn: Pawn, walk: Walk) -> Option<usize> {
        if !self.repeats(pawn, walk) {
            return Some(0);
        }
        let table = if let Walk::Forward(toss) = walk { toss.pips() } else { 0 };
        let length = self.chains[table].get_or_init(|| self.chain_lengths(walk))[pawn.0];
        (length != ENDLESS).then_some(length as usize)
    }

    /// Counts backwards from each square that ends a chain, so every place is met once.
    fn chain_lengths(&self, walk: Walk) -> Vec<u32> {
        let circuit = self.circuit();
        let undo = circuit - self.walk(Pawn(0), walk, 1).0;
        let mut lengths = vec![ENDLESS; circuit];
        for end in (0..circuit).filter(|place| !self.repeats(Pawn(*place), walk)) {
            let earlier = |place: &usize| {
                let place = place + undo;
                Some(if place >= circuit { place - circuit } else { place })
            };
            let chain = std::iter::successors(earlier(&end), earlier)
                .take_while(|place| self.repeats(Pawn(*place), walk));
            (1..).zip(chain).for_each(|(length, place)| lengths[place] = length);
        }
        lengths
    }
}
