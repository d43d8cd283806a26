use crate::club::{GameId, TournamentId};
use crate::service::leaderboards::{ClubTable, Leaderboard, MemberRecord, ShowRecord, Standing};
use crate::service::results::{
    ListResults, ListVoidResults, RankedResult, VoidGame, VoidResult, VoidTournament,
};

route_table! {
    /// The club table
    club_table: LIST "/api/leaderboards", ClubTable -> [Standing];
    /// One game's leaderboard, or with `club` the club table
    leaderboard: LIST "/api/leaderboards/{game}", Leaderboard { game: String } -> [Standing];
    /// One member's standings and recent games
    member_record: GET "/api/members/{id}", ShowRecord { id: String } -> MemberRecord;

    /// The results behind the leaderboards, newest first
    results: LIST "/api/results", ListResults -> [RankedResult];
    /// Take a game's result out of the standings; for admins
    void_game: POST "/api/games/{id}/void", VoidGame { id: GameId } -> [VoidResult];
    /// Take a tournament's result out of the standings; for admins
    void_tournament: POST "/api/tournaments/{id}/void", VoidTournament { id: TournamentId } -> [VoidResult];
    /// The void results and their reasons
    void_results: LIST "/api/void-results", ListVoidResults -> [VoidResult];
}
