//! One pawn's turn, told in words.

use std::fmt::{self, Display};

use serde::Serialize;

use super::JAIL_TURNS;
use super::dice::Toss;
use super::square::{Position, Square};
use super::track::{BACK_STEPS, Landing, Pawn, Stop, Track, Walk};
use crate::words::counted;

/// A chain can pass a million geese.
const MOST_WALKS_TOLD: usize = 12;

#[derive(Clone, Debug, Serialize)]
pub struct Turn {
    pub round: usize,
    pub player: usize,
    pub toss: Toss,
    /// Whether the turn was lost in jail.
    pub jailed: bool,
    #[serde(flatten)]
    pub position: Position,
    pub score: i64,
    #[serde(skip)]
    pub(super) story: String,
}

impl Display for Turn {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{} {}", self.story, standing(self.player, self.position, self.score))
    }
}

/// Scripts match this sentence, so it never changes.
pub fn standing(player: usize, position: Position, score: i64) -> String {
    format!("The Player {player} is on {position}; it has {score}.")
}

pub(super) fn tell_lost_turn(toss: Toss, turns_left: u8) -> String {
    let left = match turns_left {
        0 => "free next turn".to_owned(),
        _ => format!("{} to go", counted(turns_left, "turn")),
    };
    format!("tosses {toss} but is in jail: {left}.")
}

pub(super) fn tell_walks(track: &Track, from: Pawn, toss: Toss) -> String {
    let landing = track.land(from, toss);
    let mut story = format!("tosses {toss} and walks");
    let mut left = None;
    for (_, stop) in track.stops(from, toss).take(landing.walks.min(MOST_WALKS_TOLD)) {
        story += &tell_walk(left, stop);
        left = Some(stop.square);
    }
    if landing.walks > MOST_WALKS_TOLD {
        let untold = counted(landing.walks - MOST_WALKS_TOLD, "more walk");
        story += &format!(", then {untold} to {}", track.position(landing.pawn));
    }
    format!("{story}: {}.", tell_result(track, landing))
}

/// `left` is the goose or back square that began the walk.
fn tell_walk(left: Option<Square>, stop: Stop) -> String {
    let how = match (left, stop.walk) {
        (None, _) => String::new(),
        (_, Walk::Forward(toss)) => format!(", {toss} more"),
        (Some(Square::Back), Walk::Back) => format!(", {BACK_STEPS} back"),
        (_, Walk::Back) => format!(", {BACK_STEPS} back again"),
    };
    let turning = if stop.turned { ", turning at the end," } else { "" };
    match stop.square {
        Square::Goose | Square::Back => {
            format!("{how}{turning} to {} on {}", stop.square.described(), stop.position)
        }
        _ => format!("{how}{turning} to {}", stop.position),
    }
}

pub(super) fn tell_result(track: &Track, landing: Landing) -> String {
    match track.square(landing.pawn) {
        Square::Target => "the target, which ends the game".to_owned(),
        Square::Jail => format!("jail for {}", counted(JAIL_TURNS, "turn")),
        Square::Goose | Square::Back => "the chain would never end, so it stays".to_owned(),
        Square::Start => "the start, no points".to_owned(),
        _ if landing.doubled => format!("{:+}, doubled by the goose", landing.points),
        _ if landing.points == 0 => "no points".to_owned(),
        _ => format!("{:+}", landing.points),
    }
}
