//! How results add up to a leaderboard.

use serde::{Deserialize, Serialize};

use super::Status;
use crate::error::Result;
use crate::words::choose;

/// One ranked game or tournament, as the tables count it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    pub status: Status,
    /// For an open game, what resigning would score.
    pub score: Option<i64>,
    pub moves: i64,
}

/// The sum of one member's entries in one game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Figures {
    pub games: i64,
    pub wins: i64,
    pub draws: i64,
    pub losses: i64,
    pub total: i64,
    pub moves_in_wins: i64,
    pub best: Option<i64>,
    pub fewest_moves: Option<i64>,
}

impl Figures {
    pub fn add(&mut self, entry: Entry) {
        self.games += 1;
        self.total = self.total.saturating_add(entry.score.unwrap_or(0));
        match entry.status {
            Status::Won => {
                self.wins += 1;
                self.moves_in_wins += entry.moves;
                self.fewest_moves =
                    Some(self.fewest_moves.map_or(entry.moves, |fewest| fewest.min(entry.moves)));
            }
            Status::Drawn => self.draws += 1,
            Status::Lost => self.losses += 1,
            Status::Open | Status::Resigned => {}
        }
        if entry.status != Status::Open {
            self.best = self.best.max(entry.score);
        }
    }

    /// Takes back the entry of an open game, which never touched a best or a fewest.
    pub fn withdraw_open(&mut self, entry: Entry) {
        self.games -= 1;
        self.total -= entry.score.unwrap_or(0);
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    Games,
    Wins,
    Draws,
    Losses,
    /// The sum of the scores, open games included.
    Total,
    /// The best score of a game that is over.
    Best,
    FewestMovesOfAWin,
    MeanMovesOfWins,
}

/// The value of a figure.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Amount {
    Whole(i64),
    Mean(f64),
}

impl Measure {
    pub fn of(self, figures: &Figures) -> Option<Amount> {
        let whole = match self {
            Self::Games => figures.games,
            Self::Wins => figures.wins,
            Self::Draws => figures.draws,
            Self::Losses => figures.losses,
            Self::Total => figures.total,
            Self::Best => figures.best?,
            Self::FewestMovesOfAWin => figures.fewest_moves?,
            Self::MeanMovesOfWins => {
                let mean = || Amount::Mean(figures.moves_in_wins as f64 / figures.wins as f64);
                return (figures.wins > 0).then(mean);
            }
        };
        Some(Amount::Whole(whole))
    }

    /// Whether `entry` is behind this figure. It is one of those that add up to `figures`.
    pub fn rests_on(self, entry: Entry, figures: &Figures) -> bool {
        let is_win = entry.status == Status::Won;
        match self {
            Self::Games | Self::Total => true,
            Self::Wins | Self::MeanMovesOfWins => is_win,
            Self::Draws => entry.status == Status::Drawn,
            Self::Losses => entry.status == Status::Lost,
            Self::Best => {
                entry.status != Status::Open && entry.score.is_some() && entry.score == figures.best
            }
            Self::FewestMovesOfAWin => is_win && Some(entry.moves) == figures.fewest_moves,
        }
    }
}

/// A measure, under the name that a leaderboard gives it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Figure {
    Games,
    Hands,
    Played,
    Wins,
    Won,
    Draws,
    Drawn,
    Lost,
    Losses,
    Points,
    Chips,
    RoundsWon,
    BestScore,
    FewestMoves,
    MeanTries,
}

impl Figure {
    /// Its JSON field, where it is one of a game's own columns.
    pub fn field(self) -> &'static str {
        self.field_and_measure().0
    }

    pub fn measure(self) -> Measure {
        self.field_and_measure().1
    }

    fn field_and_measure(self) -> (&'static str, Measure) {
        match self {
            Self::Games => ("games", Measure::Games),
            Self::Hands => ("hands", Measure::Games),
            Self::Played => ("played", Measure::Games),
            Self::Wins => ("wins", Measure::Wins),
            Self::Won => ("won", Measure::Wins),
            Self::Draws => ("draws", Measure::Draws),
            Self::Drawn => ("drawn", Measure::Draws),
            Self::Lost => ("lost", Measure::Losses),
            Self::Losses => ("losses", Measure::Losses),
            Self::Points => ("points", Measure::Total),
            Self::Chips => ("chips", Measure::Total),
            Self::RoundsWon => ("rounds_won", Measure::Total),
            Self::BestScore => ("best_score", Measure::Best),
            Self::FewestMoves => ("fewest_moves", Measure::FewestMovesOfAWin),
            Self::MeanTries => ("mean_tries", Measure::MeanMovesOfWins),
        }
    }
}

/// One game's leaderboard.
pub struct Table {
    /// What it is ranked by, which is a whole number. In JSON it is `score`.
    pub score: Figure,
    /// What it calls the number of games. In JSON it is `games`.
    pub games: Figure,
    pub columns: &'static [Figure],
}

impl Table {
    pub fn score(&self, figures: &Figures) -> Option<i64> {
        match self.score.measure().of(figures)? {
            Amount::Whole(score) => Some(score),
            Amount::Mean(_) => None,
        }
    }

    /// `field` is one of a standing's JSON.
    pub fn measure(&self, field: &str) -> Result<Measure> {
        let mut figures = vec![("score", self.score.measure()), ("games", Measure::Games)];
        figures.extend(self.columns.iter().map(|column| column.field_and_measure()));
        choose(field, &figures, |typed| msg!(no_such_figure, typed))
    }
}

/// A tournament's score is the rounds that the member won in it.
pub const TOURNAMENT_TABLE: Table = Table {
    score: Figure::Won,
    games: Figure::Played,
    columns: &[Figure::Drawn, Figure::Lost, Figure::RoundsWon],
};

/// Gives ranks to scores that come best first. Equal scores share a rank: 1, 1, 3.
#[derive(Default)]
pub struct Ranker {
    seen: u32,
    rank: u32,
    last_score: Option<i64>,
}

impl Ranker {
    /// For going on after `seen` rows, where the next score is known to have this rank.
    pub fn resumed(seen: usize, next_score: Option<i64>, rank: u32) -> Self {
        Self { seen: seen as u32, rank, last_score: next_score }
    }

    pub fn next(&mut self, score: Option<i64>) -> u32 {
        self.seen += 1;
        if self.seen == 1 || score != self.last_score {
            (self.rank, self.last_score) = (self.seen, score);
        }
        self.rank
    }
}

/// What each member of one leaderboard, best first, earns in the club table: a point for playing,
/// and one for every member ranked below.
pub fn club_points<Member: Copy>(
    scores: &[(Member, Option<i64>)],
) -> impl Iterator<Item = (Member, i64)> {
    let mut below = scores.len();
    scores.chunk_by(|one, other| one.1 == other.1).flat_map(move |tied| {
        below -= tied.len();
        let points = 1 + below as i64;
        tied.iter().map(move |(member, _)| (*member, points))
    })
}

/// What one game gives a member in the club table.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Share {
    pub points: i64,
    pub games: i64,
}

/// Everyone who scores more than `above`, and at most `up_to`, gains these club points.
#[derive(Clone, Copy)]
pub struct Shift {
    pub above: i64,
    pub up_to: i64,
    pub points: i64,
}

impl Shift {
    /// Shifts with the same effect that do not overlap, so that nobody is shifted twice.
    pub fn merged(shifts: &[Self]) -> Vec<Self> {
        let mut edges: Vec<i64> = shifts.iter().flat_map(|it| [it.above, it.up_to]).collect();
        edges.sort_unstable();
        edges.dedup();
        let between = |edges: &[i64]| {
            let (above, up_to) = (edges[0], edges[1]);
            let covering = shifts.iter().filter(|it| it.above <= above && up_to <= it.up_to);
            Self { above, up_to, points: covering.map(|it| it.points).sum() }
        };
        edges.windows(2).map(between).filter(|shift| shift.points != 0).collect()
    }
}

impl Table {
    /// What a change in one member's figures does to the others, if anything.
    pub fn shift(&self, before: &Figures, after: &Figures) -> Option<Shift> {
        // Someone who is not in the table is below nobody; someone with no score is below all.
        let height = |figures: &Figures| match figures.games {
            0 => i64::MAX,
            _ => self.score(figures).unwrap_or(i64::MIN),
        };
        let (before, after) = (height(before), height(after));
        (before != after).then_some(Shift {
            above: before.min(after),
            up_to: before.max(after),
            points: if after < before { 1 } else { -1 },
        })
    }
}
