//! Beam search: at each depth, keep only the boards that the network likes best.

use std::mem;

use super::geometry::{FROM_HOME, manhattan};
use super::network::{Network, ONE_MOVE, Row, Slide, UNITS};
use crate::games::puzzle::{Board, Direction, GAP, SQUARES};

/// Random bits by tile, then by square, from SplitMix64. A board's key is their exclusive or.
static KEYS: [[u64; SQUARES]; SQUARES] = {
    let mut keys = [[0; SQUARES]; SQUARES];
    let mut index = 0;
    while index < SQUARES * SQUARES {
        let mut bits = (index as u64).wrapping_mul(GOLDEN_RATIO);
        bits = (bits ^ (bits >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        keys[index / SQUARES][index % SQUARES] = bits ^ (bits >> 31);
        index += 1;
    }
    keys
};
const GOLDEN_RATIO: u64 = 0x9e37_79b9_7f4a_7c15;

/// A board one slide away from its parent. It is built in full only if it stays in the beam.
#[derive(Clone, Copy)]
struct Candidate {
    key: u64,
    parent: u32,
    estimate: i16,
    manhattan: u8,
    slide: Slide,
}

pub struct Beam {
    candidates: Vec<Candidate>,
    parents: Layer,
    /// Only storage between calls, as are `children` and `estimates`.
    built: Layer,
    children: Vec<Candidate>,
    estimates: Vec<i16>,
    /// Half the key of the last board to fall in each slot. Forgetting a board costs only a repeat.
    seen: Vec<u32>,
    /// Differs from one search to the next, so that `seen` need not be cleared.
    first_key: u64,
    /// Every candidate's parent and slide, depth after depth, and where each depth begins.
    trail: Vec<(u32, Direction)>,
    depths: Vec<usize>,
}

#[derive(Default)]
struct Layer {
    boards: Vec<Board>,
    sums: Vec<Row>,
}

impl Beam {
    /// `width` only sizes the memory of boards already seen.
    pub fn new(width: usize) -> Self {
        Self {
            candidates: Vec::new(),
            parents: Layer::default(),
            built: Layer::default(),
            children: Vec::new(),
            estimates: Vec::new(),
            seen: vec![0; (width * 16).max(4096).next_power_of_two()],
            first_key: 0,
            trail: Vec::new(),
            depths: Vec::new(),
        }
    }

    pub fn start(&mut self, network: &Network, board: Board) {
        self.first_key = self.first_key.wrapping_add(GOLDEN_RATIO);
        self.trail.clear();
        self.depths.clear();
        self.parents.boards = vec![board];
        self.parents.make_room(1);
        self.parents.sums[0] = network.sums(&board);
        self.candidates.clear();
        self.candidates.push(Candidate {
            key: self.first_key,
            parent: 0,
            estimate: 0,
            manhattan: manhattan(&board),
            slide: Slide { tile: GAP, to: board.gap() as u8, way: Direction::Up },
        });
    }

    /// Goes one move deeper and keeps at most `width` boards. Gives a solution if it meets one.
    pub fn advance(&mut self, network: &Network, width: usize) -> Option<Vec<Direction>> {
        self.children.clear();
        self.built.boards.clear();
        self.built.make_room(self.candidates.len());
        for (index, parent) in self.candidates.iter().enumerate() {
            let board = self.parents.board_of(parent);
            self.built.boards.push(board);
            let sums = &mut self.built.sums[index];
            network.slide(&self.parents.sums[parent.parent as usize], parent.slide, sums);

            let to = board.gap();
            for way in Direction::ALL {
                let Some(from) = way.source(to) else { continue };
                if from == usize::from(parent.slide.to) {
                    continue;
                }
                let slide = Slide { tile: board.tiles()[from], to: to as u8, way };
                let (from_home, keys) =
                    (&FROM_HOME[slide.tile as usize], &KEYS[slide.tile as usize]);
                let manhattan = parent.manhattan + from_home[to] - from_home[from];
                if manhattan == 0 {
                    return Some(self.path(index, way));
                }
                self.children.push(Candidate {
                    key: parent.key ^ keys[from] ^ keys[to],
                    parent: index as u32,
                    estimate: network.estimate(sums, slide, manhattan),
                    manhattan,
                    slide,
                });
            }
        }
        mem::swap(&mut self.parents, &mut self.built);
        mem::swap(&mut self.candidates, &mut self.children);
        self.narrow(width);
        self.depths.push(self.trail.len());
        self.trail.extend(self.candidates.iter().map(|kept| (kept.parent, kept.slide.way)));
        None
    }

    /// Keeps the candidates in their parents' order, so that the sums are read as they lie.
    fn narrow(&mut self, width: usize) {
        let slots = self.seen.len() - 1;
        retain_without_branching(&mut self.candidates, |candidate| {
            let mark = (candidate.key >> 32) as u32;
            mem::replace(&mut self.seen[candidate.key as usize & slots], mark) != mark
        });
        if self.candidates.len() > width {
            self.estimates.clear();
            self.estimates.extend(self.candidates.iter().map(|candidate| candidate.estimate));
            let (better, &mut cut, _) = self.estimates.select_nth_unstable(width);
            let mut ties = better.iter().filter(|estimate| **estimate == cut).count();
            retain_without_branching(&mut self.candidates, |candidate| {
                let wins_tie = (candidate.estimate == cut) & (ties > 0);
                ties -= usize::from(wins_tie);
                (candidate.estimate < cut) | wins_tie
            });
        }
    }

    fn path(&self, mut index: usize, last: Direction) -> Vec<Direction> {
        let mut path = vec![last];
        for begins in self.depths.iter().rev() {
            let (parent, way) = self.trail[begins + index];
            path.push(way);
            index = parent as usize;
        }
        path.reverse();
        path
    }

    /// The fewest moves that the network expects any board in the beam to need.
    pub fn best_estimate(&self) -> Option<f32> {
        let best = self.candidates.iter().map(|candidate| candidate.estimate).min()?;
        Some(f32::from(best) / ONE_MOVE as f32)
    }

    pub fn boards(&self) -> impl ExactSizeIterator<Item = Board> {
        self.candidates.iter().map(|candidate| self.parents.board_of(candidate))
    }
}

impl Layer {
    fn make_room(&mut self, boards: usize) {
        if self.sums.len() < boards {
            self.sums.resize(boards, Row([0; UNITS]));
        }
    }

    #[inline]
    fn board_of(&self, candidate: &Candidate) -> Board {
        let parent = self.boards[candidate.parent as usize];
        match candidate.slide.tile {
            GAP => parent,
            _ => parent.after(candidate.slide.way).unwrap_or(parent),
        }
    }
}

/// `Vec::retain` branches on each verdict, and these cannot be predicted.
fn retain_without_branching<T: Copy>(items: &mut Vec<T>, mut keep: impl FnMut(&T) -> bool) {
    let mut kept = 0;
    for index in 0..items.len() {
        let item = items[index];
        items[kept] = item;
        kept += usize::from(keep(&item));
    }
    items.truncate(kept);
}
