//! The chances of the next toss. They never look at chosen dice, which stay hidden.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::dice::Toss;
use super::square::{Position, Square};
use super::track::{Pawn, Track};
use super::turn::{Places, coordinates, tell_result};
use crate::catalogue::{Arg, Message};

const FACES: f64 = Toss::ALL.len() as f64;

#[derive(Serialize, Deserialize, ToSchema)]
#[schema(as = GooseHint)]
pub struct Advice {
    player: usize,
    /// Whether the next turn is lost in jail, whatever the toss.
    jailed: bool,
    tosses: Vec<Outcome>,
    mean_points: f64,
    finish_chance: f64,
    jail_chance: f64,
    /// `text`, for showing beside a board: it names rows and columns.
    #[schema(value_type = String)]
    story: Message,
}

#[derive(Serialize, Deserialize, ToSchema)]
#[schema(as = TossOutcome)]
struct Outcome {
    #[schema(value_type = u32)]
    toss: Toss,
    #[serde(flatten)]
    position: Position,
    #[schema(value_type = String)]
    kind: Square,
    points: i64,
}

impl Advice {
    pub(super) fn of(track: &Track, player: usize, pawn: Pawn, jailed: bool) -> Self {
        let outcome = |toss| {
            let landing = track.land(pawn, toss);
            let (position, kind) = (track.position(landing.pawn), track.square(landing.pawn));
            Outcome { toss, position, kind, points: landing.points }
        };
        let tosses: Vec<Outcome> = Toss::ALL.into_iter().filter(|_| !jailed).map(outcome).collect();
        let chance_of = |kind| tosses.iter().filter(|it| it.kind == kind).count() as f64 / FACES;
        let advice = Self {
            player,
            jailed,
            mean_points: tosses.iter().map(|it| it.points).sum::<i64>() as f64 / FACES,
            finish_chance: chance_of(Square::Target),
            jail_chance: chance_of(Square::Jail),
            tosses,
            story: Message::lines([]),
        };
        Self { story: advice.in_words(track, pawn, Places::Named), ..advice }
    }

    pub(super) fn in_words(&self, track: &Track, pawn: Pawn, places: Places) -> Message {
        let player = self.player;
        if self.jailed {
            return msg!(goose_hint_jailed, player);
        }
        let outcomes = self.tosses.iter().map(|&Outcome { toss, position, .. }| {
            let ((row, column), places) = (coordinates(position), Arg::variant(places));
            let result = tell_result(track, track.land(pawn, toss));
            msg!(goose_hint_toss, toss = toss.pips(), row, column, places, result)
        });
        let (outcomes, mean) = (Message::lines(outcomes), format!("{:+.0}", self.mean_points));
        let count = |kind| self.tosses.iter().filter(|it| it.kind == kind).count();
        let (jails, targets) = (count(Square::Jail), count(Square::Target));
        msg!(goose_hint, player, outcomes, mean, jails, targets)
    }
}
