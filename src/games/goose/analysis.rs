//! What a board does with fair dice, worked out and not sampled.
//!
//! Pawns never affect each other, so it is enough to follow the chances of one pawn round by
//! round. A turn is played only if no pawn has stopped on the target before it.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::board::Board;
use super::dice::Toss;
use super::square::{Position, Square};
use super::track::{Pawn, Track};
use super::{JAIL_TURNS, MOST_ROUNDS, PLAYERS};
use crate::catalogue::Message;
use crate::error::{Error, Result};

const MOST_SQUARES_ANALYSED: usize = 10_000;
/// A chance this small changes no digit of a result, and smaller ones are slow to compute with.
const NEGLIGIBLE: f64 = 1e-40;

/// A game's length is the round in which it ends.
#[derive(Debug, Serialize, Deserialize, ToSchema)]
#[schema(as = GooseAnalysis)]
pub struct Analysis {
    pub mean_rounds: f64,
    pub standard_deviation: f64,
    pub fewest_rounds: usize,
    pub median_rounds: usize,
    /// Nine games in ten are over by this round.
    pub ninetieth_percentile: usize,
    /// The chance that the last round is played and no pawn has stopped on the target.
    pub never_finishes: f64,
    pub target_reachable: bool,
    /// From one end of the track to the other, in the direction that pawns set out.
    pub squares: Vec<SquareStops>,
}

/// Means for one game, of all four pawns. A turn lost in jail counts for nothing.
#[derive(Debug, Serialize, Deserialize, ToSchema)]
pub struct SquareStops {
    #[serde(flatten)]
    pub position: Position,
    #[schema(value_type = String)]
    pub kind: Square,
    /// Walks that end here, also those after which a goose or back sends the pawn on.
    pub stops: f64,
    pub turns_ended: f64,
}

/// The places on the circuit where a turn can end, by number. The start is 0.
struct Chain {
    pawns: Vec<Pawn>,
    /// Where each toss leads. A pawn on the target goes nowhere.
    leads_to: Vec<[u32; 6]>,
    targets: Vec<usize>,
    jails: Vec<usize>,
    /// The round in which a pawn can first stop on the target.
    fewest_rounds: Option<usize>,
}

struct Flow {
    /// The chance that the game ends in each round, from round 1.
    endings: Vec<f64>,
    never_finishes: f64,
    /// The mean number of turns in a game that set out from each place of the chain.
    departures: Vec<f64>,
}

impl Analysis {
    pub fn of(board: &Board) -> Result<Self> {
        if board.track_length() > MOST_SQUARES_ANALYSED {
            let (squares, most) = (board.track_length(), MOST_SQUARES_ANALYSED);
            let fault = msg!(board_too_long_to_analyse, squares, most);
            return Err(Error::over_limit(fault).hint(msg!(board_analyse_shorter)));
        }
        let track = Track::of(board);
        let chain = Chain::of(&track);
        let Flow { endings, never_finishes, departures } = chain.flow();
        let by_round = || (1..).zip(endings.iter().copied());
        let mean_rounds: f64 = by_round().map(|(round, chance)| round as f64 * chance).sum();
        let squared = |(round, chance): (usize, f64)| (round as f64 - mean_rounds).powi(2) * chance;
        let over_by = |share: f64| {
            let mut so_far = 0.0;
            let reaches = |(_, chance): &(usize, f64)| {
                so_far += chance;
                so_far >= share
            };
            by_round().find(reaches).map_or(MOST_ROUNDS, |(round, _)| round)
        };
        Ok(Self {
            mean_rounds,
            standard_deviation: by_round().map(squared).sum::<f64>().sqrt(),
            fewest_rounds: chain.fewest_rounds.map_or(MOST_ROUNDS, |it| it.min(MOST_ROUNDS)),
            median_rounds: over_by(0.5),
            ninetieth_percentile: over_by(0.9),
            never_finishes,
            target_reachable: chain.fewest_rounds.is_some(),
            squares: count_stops(&track, &chain.pawns, &departures),
        })
    }

    pub fn warning(&self) -> Option<Message> {
        let trouble = match self.never_finishes {
            _ if !self.target_reachable => msg!(board_target_unreachable),
            // Less than one game in a million is no designer's worry.
            ..1e-6 => return None,
            _ => msg!(board_target_elusive),
        };
        Some(Message::sentences([trouble, msg!(board_runs_out_of_dice, rounds = MOST_ROUNDS)]))
    }
}

impl Chain {
    /// Searches outwards from the start, by rounds, so the first target found is the nearest.
    fn of(track: &Track) -> Self {
        let mut chain = Self {
            pawns: vec![track.start()],
            leads_to: vec![[0; 6]],
            targets: Vec::new(),
            jails: Vec::new(),
            fewest_rounds: None,
        };
        let mut numbers = vec![None; track.circuit()];
        numbers[track.start().0] = Some(0);
        let mut unexplored = BinaryHeap::from([Reverse((0, 0))]);
        while let Some(Reverse((rounds, from))) = unexplored.pop() {
            chain.leads_to[from] = Toss::ALL.map(|toss| {
                let pawn = track.land(chain.pawns[from], toss).pawn;
                *numbers[pawn.0].get_or_insert_with(|| {
                    let number = chain.pawns.len();
                    chain.pawns.push(pawn);
                    chain.leads_to.push([0; 6]);
                    match track.square(pawn) {
                        Square::Target => {
                            chain.targets.push(number);
                            chain.fewest_rounds.get_or_insert(rounds + 1);
                        }
                        Square::Jail => {
                            chain.jails.push(number);
                            unexplored
                                .push(Reverse((rounds + 1 + usize::from(JAIL_TURNS), number)));
                        }
                        _ => unexplored.push(Reverse((rounds + 1, number))),
                    }
                    number as u32
                })
            });
        }
        chain
    }

    fn flow(&self) -> Flow {
        let places = self.pawns.len();
        let (mut free, mut next) = (vec![0.0; places], vec![0.0; places]);
        free[0] = 1.0;
        // For each jail, the chance of having entered it in each of the last three rounds.
        let mut held = vec![[0.0; JAIL_TURNS as usize]; self.jails.len()];
        let mut flow =
            Flow { endings: Vec::new(), never_finishes: 0.0, departures: vec![0.0; places] };
        // The chance that this pawn has not stopped on the target.
        let mut playing = 1.0_f64;
        for round in 0..MOST_ROUNDS {
            self.toss(&free, &mut next);
            let finishing: f64 = self.targets.iter().map(|it| std::mem::take(&mut next[*it])).sum();
            for (jail, held) in self.jails.iter().zip(&mut held) {
                std::mem::swap(&mut next[*jail], &mut held[round % usize::from(JAIL_TURNS)]);
            }
            let before = playing;
            // Subtracting would lose the digits of a small chance.
            playing = if before - finishing > 0.5 {
                before - finishing
            } else {
                next.iter().chain(held.iter().flatten()).sum()
            };
            // Each seat moves if the seats before it outlast this round, and the rest the last.
            let last_seat = PLAYERS as i32 - 1;
            let turns: f64 = (0..=last_seat)
                .map(|seat| playing.powi(seat) * before.powi(last_seat - seat))
                .sum();
            flow.endings.push(turns * finishing);
            flow.departures.iter_mut().zip(&free).for_each(|(sum, chance)| *sum += turns * chance);
            std::mem::swap(&mut free, &mut next);
            if playing.powi(PLAYERS as i32) < NEGLIGIBLE {
                return flow;
            }
        }
        flow.never_finishes = playing.powi(PLAYERS as i32);
        flow.endings[MOST_ROUNDS - 1] += flow.never_finishes;
        flow
    }

    fn toss(&self, free: &[f64], next: &mut [f64]) {
        next.fill(0.0);
        for (chance, leads_to) in free.iter().zip(&self.leads_to) {
            if *chance > NEGLIGIBLE {
                let sixth = chance / 6.0;
                leads_to.iter().for_each(|place| next[*place as usize] += sixth);
            }
        }
    }
}

fn count_stops(track: &Track, pawns: &[Pawn], departures: &[f64]) -> Vec<SquareStops> {
    let mut squares: Vec<SquareStops> = (track.squares().iter())
        .map(|&(position, kind)| SquareStops { position, kind, stops: 0.0, turns_ended: 0.0 })
        .collect();
    for (&from, turns) in pawns.iter().zip(departures).filter(|(_, turns)| **turns > 0.0) {
        for toss in Toss::ALL {
            let landing = track.land(from, toss);
            squares[track.place(landing.pawn)].turns_ended += turns / 6.0;
            for (pawn, _) in track.stops(from, toss).take(landing.walks) {
                squares[track.place(pawn)].stops += turns / 6.0;
            }
        }
    }
    squares
}
