use crate::club::TournamentId;
use crate::games::tournament::Round;
use crate::service::Done;
use crate::service::tournaments::{
    CheckOpponent, League, LeagueSummary, ListLeagues, ListRounds, ListTournaments, RunLeague,
    RunTournament, ShowLeague, ShowTournament, TournamentView,
};

route_table! {
    /// The club's tournaments, newest first
    tournaments: LIST "/api/tournaments", ListTournaments -> [TournamentView];
    /// Play a tournament and save its tally
    run_tournament: POST "/api/tournaments", RunTournament -> TournamentView;
    /// One tournament
    tournament: GET "/api/tournaments/{id}", ShowTournament { id: TournamentId } -> TournamentView;
    /// A tournament's hands and values, round by round
    rounds: LIST "/api/tournaments/{id}/rounds", ListRounds { id: TournamentId } -> [Round];
    /// Whether you could play a tournament against this member; refused if not
    check_opponent: GET "/api/opponents/{id}", CheckOpponent { id: String } -> Done;

    /// The club's leagues, newest first
    leagues: LIST "/api/leagues", ListLeagues -> [LeagueSummary];
    /// Play every pair of the named members once; for admins
    run_league: POST "/api/leagues", RunLeague -> League;
    /// The league that this tournament was part of
    league: GET "/api/leagues/{id}", ShowLeague { id: TournamentId } -> League;
}
