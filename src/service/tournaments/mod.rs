//! Tournaments and leagues. Running one has three steps, since the middle one may take hours:
//! prepare (a read), simulate (no database), and save (one write).

mod league;
mod league_views;
mod run;
mod terms;
mod views;

pub use league::RunLeague;
pub use league_views::{League, LeagueStanding, LeagueSummary, ListLeagues, ShowLeague};
pub use run::CheckOpponent;
pub use terms::{RunTournament, Terms};
pub use views::{ListRounds, ListTournaments, ShowTournament, TournamentView};
