//! The rating that ranks the members who play matches.

use skillratings::MultiTeamOutcome;
use skillratings::weng_lin::{WengLinConfig, WengLinRating, weng_lin_multi_team};

use super::{Outcome, Status};

/// A newcomer's 25 is shown as 1,000. `sql/export/ratings.sql` has the same factor.
const POINTS_A_UNIT: f64 = 40.0;
/// Two machines may round an exponential differently.
const ROUNDING_ERROR: f64 = 1e-6;

/// By Weng and Lin's method, which takes any number of players.
#[derive(Clone, Copy, Debug)]
pub struct Rating {
    pub skill: f64,
    pub uncertainty: f64,
    pub wins: i64,
    pub draws: i64,
    pub losses: i64,
}

impl Default for Rating {
    fn default() -> Self {
        let WengLinRating { rating: skill, uncertainty } = WengLinRating::new();
        Self { skill, uncertainty, wins: 0, draws: 0, losses: 0 }
    }
}

impl Rating {
    pub fn points(&self) -> i64 {
        (self.skill * POINTS_A_UNIT).round() as i64
    }

    pub fn matches(&self) -> i64 {
        self.wins + self.draws + self.losses
    }

    pub fn count(&mut self, status: Status) {
        match status {
            Status::Won => self.wins += 1,
            Status::Drawn => self.draws += 1,
            Status::Lost | Status::Resigned => self.losses += 1,
            Status::Open => {}
        }
    }

    pub fn agrees_with(&self, other: &Self) -> bool {
        (self.wins, self.draws, self.losses) == (other.wins, other.draws, other.losses)
            && (self.skill - other.skill).abs() < ROUNDING_ERROR
            && (self.uncertainty - other.uncertainty).abs() < ROUNDING_ERROR
    }
}

/// How a member came out of a match that is over.
#[derive(Clone, Copy)]
pub struct Finish {
    place: u32,
    has_stayed: bool,
}

impl Finish {
    pub fn of(outcome: &Outcome) -> Option<Self> {
        Some(Self { place: outcome.place?, has_stayed: !outcome.presence.is_absent() })
    }
}

/// The ratings after a match, from each player's before it. Whoever left it never gains, even by
/// outlasting another who left.
pub fn rate(players: &[(Rating, Finish)]) -> Vec<Rating> {
    let team = |it: &Rating| [WengLinRating { rating: it.skill, uncertainty: it.uncertainty }];
    let teams = Vec::from_iter(players.iter().map(|(rating, finish)| (team(rating), finish.place)));
    let placed = teams.iter().map(|(team, at)| (&team[..], MultiTeamOutcome::new(*at as usize)));
    let rated = weng_lin_multi_team(&Vec::from_iter(placed), &WengLinConfig::new());
    let after = |((before, finish), new): (&(Rating, Finish), &WengLinRating)| Rating {
        skill: if finish.has_stayed { new.rating } else { new.rating.min(before.skill) },
        uncertainty: new.uncertainty,
        ..*before
    };
    players.iter().zip(rated.iter().flatten()).map(after).collect()
}
