//! The chances of the next toss. They never look at chosen dice, which stay hidden.

use std::fmt::{self, Display};

use serde::Serialize;

use super::dice::Toss;
use super::square::{Position, Square};
use super::track::{Pawn, Track};
use super::turn::tell_result;

#[derive(Serialize)]
pub struct Chances {
    player: usize,
    /// Whether the next turn is lost in jail, whatever the toss.
    jailed: bool,
    tosses: Vec<Outcome>,
    mean_points: f64,
    finish_chance: f64,
    jail_chance: f64,
}

#[derive(Serialize)]
struct Outcome {
    toss: Toss,
    #[serde(flatten)]
    position: Position,
    kind: Square,
    points: i64,
    #[serde(skip)]
    result: String,
}

impl Chances {
    pub(super) fn of(track: &Track, player: usize, pawn: Pawn, jailed: bool) -> Self {
        let outcome = |toss| {
            let landing = track.land(pawn, toss);
            Outcome {
                toss,
                position: track.position(landing.pawn),
                kind: track.square(landing.pawn),
                points: landing.points,
                result: tell_result(track, landing),
            }
        };
        let tosses: Vec<Outcome> = Toss::ALL.into_iter().filter(|_| !jailed).map(outcome).collect();
        let chance_of = |kind| tosses.iter().filter(|it| it.kind == kind).count() as f64 / 6.0;
        Self {
            player,
            jailed,
            mean_points: tosses.iter().map(|it| it.points).sum::<i64>() as f64 / 6.0,
            finish_chance: chance_of(Square::Target),
            jail_chance: chance_of(Square::Jail),
            tosses,
        }
    }
}

impl Display for Chances {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.jailed {
            return write!(out, "Player {} is in jail: the next toss moves nothing.", self.player);
        }
        writeln!(out, "Player {} tosses next. With a fair die, each is 1 in 6:", self.player)?;
        for Outcome { toss, position, result, .. } in &self.tosses {
            writeln!(out, "  {toss} leads to {position}: {result}")?;
        }
        write!(
            out,
            "On average {:+.0} points. Jail: {:.0} in 6. Target: {:.0} in 6.",
            self.mean_points,
            self.jail_chance * 6.0,
            self.finish_chance * 6.0
        )
    }
}
