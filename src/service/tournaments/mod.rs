//! Tournaments and leagues. Running one has three steps, since the middle one may take hours:
//! prepare (a read), simulate (no database), and save (one write).

mod league;
mod run;
mod views;

pub use league::{League, LeagueStanding, LeagueSummary};
pub use run::Terms;
pub use views::TournamentView;
