//! One pawn's turn, and its story.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::JAIL_TURNS;
use super::course::Course;
use super::dice::Toss;
use super::square::{Position, Square};
use super::track::{BACK_STEPS, Landing, Pawn, Stop, Track, Walk};
use crate::catalogue::{Arg, Message};
use crate::games::Told;

/// A chain can pass a million geese.
const MOST_WALKS_TOLD: usize = 12;

#[derive(Clone, Serialize, Deserialize, ToSchema)]
#[schema(as = GooseStep)]
pub struct LastMove {
    pub round: usize,
    pub player: usize,
    #[schema(value_type = u32)]
    pub toss: Toss,
    /// Whether the turn was lost in jail.
    pub jailed: bool,
    #[serde(flatten)]
    pub position: Position,
    pub score: i64,
    /// `told`, for showing beside a board: it names rows and columns, and leaves out the score.
    #[schema(value_type = String)]
    pub story: Told,
    /// The squares that each walk passes, as rows and columns. A long chain skips to its end.
    #[schema(value_type = Vec<Vec<Vec<u32>>>)]
    pub walks: Vec<Vec<[u16; 2]>>,
}

/// How a story writes a position.
#[derive(Clone, Copy, Debug)]
pub(super) enum Places {
    /// `(2, 5)`.
    AsPairs,
    /// `row 2 column 5`.
    Named,
}

/// All that it takes to tell a turn.
pub(super) struct Turn {
    pub course: Arc<Course>,
    pub name: Message,
    pub from: Pawn,
    pub toss: Toss,
    /// For a turn that was lost in jail, how many more will be.
    pub jail_turns_left: Option<u8>,
}

impl Turn {
    pub fn walks(&self) -> Vec<Vec<[u16; 2]>> {
        if self.jail_turns_left.is_some() {
            return Vec::new();
        }
        let (track, mut from) = (&self.course.track, self.from);
        let square = |pawn| [track.position(pawn).row, track.position(pawn).column];
        let landing = track.land(self.from, self.toss);
        let stops = track.stops(self.from, self.toss).take(landing.walks.min(MOST_WALKS_TOLD));
        let mut walks = Vec::from_iter(stops.map(|(to, stop)| {
            track.passes(std::mem::replace(&mut from, to), stop.walk).map(square).collect()
        }));
        walks.extend((landing.walks > MOST_WALKS_TOLD).then(|| vec![square(landing.pawn)]));
        walks
    }

    pub fn story(&self, places: Places) -> Message {
        let (track, name, toss) = (&self.course.track, &self.name, self.toss.pips());
        if let Some(left) = self.jail_turns_left {
            return msg!(goose_turn_lost, name, toss, left);
        }
        let landing = track.land(self.from, self.toss);
        let mut told: Option<(Message, Square)> = None;
        for (_, stop) in track.stops(self.from, self.toss).take(landing.walks.min(MOST_WALKS_TOLD))
        {
            told = Some((self.tell_walk(told, stop, places), stop.square));
        }
        let (mut walks, _) = told.expect("a turn has at least one walk");
        if landing.walks > MOST_WALKS_TOLD {
            let (more, places) = (landing.walks - MOST_WALKS_TOLD, Arg::variant(places));
            let (row, column) = coordinates(track.position(landing.pawn));
            walks = msg!(goose_untold_walks, before = walks, more, row, column, places);
        }
        msg!(goose_turn_walked, walks, result = tell_result(track, landing))
    }

    /// `earlier` is the story so far, with the goose or back square where it has got to.
    fn tell_walk(&self, earlier: Option<(Message, Square)>, stop: Stop, places: Places) -> Message {
        let (row, column) = coordinates(stop.position);
        let (square, turned) = (Arg::variant(stop.square), stop.turned);
        let (toss, places) = (self.toss.pips(), Arg::variant(places));
        match (earlier, stop.walk) {
            (None, _) => {
                msg!(goose_first_walk, name = &self.name, toss, turned, square, row, column, places)
            }
            (Some((before, _)), Walk::Forward(_)) => {
                msg!(goose_walk_on, before, toss, turned, square, row, column, places)
            }
            (Some((before, left)), Walk::Back) => {
                let (steps, again) = (BACK_STEPS, left != Square::Back);
                msg!(goose_walk_back, before, steps, again, turned, square, row, column, places)
            }
        }
    }
}

/// As text, since they are written without commas.
pub(super) fn coordinates(position: Position) -> (String, String) {
    (position.row.to_string(), position.column.to_string())
}

pub fn whereabouts(player: usize, position: Position, score: i64) -> Message {
    let (position, score) = (position.to_string(), score.to_string());
    msg!(goose_whereabouts, player, position, score)
}

pub(super) fn tell_result(track: &Track, landing: Landing) -> Message {
    let points = format!("{:+}", landing.points);
    match track.square(landing.pawn) {
        Square::Target => msg!(goose_result_target),
        Square::Jail => msg!(goose_result_jail, turns = JAIL_TURNS),
        Square::Goose | Square::Back => msg!(goose_result_endless),
        Square::Start => msg!(goose_result_start),
        _ if landing.doubled => msg!(goose_result_doubled, points),
        _ if landing.points == 0 => msg!(goose_result_nothing),
        _ => msg!(goose_result_points, points),
    }
}
