use crate::club::{GameId, TournamentId};
use crate::service::leaderboards::{
    ClubTable, Leaderboard, LeaderboardInUse, ListLeaderboards, MemberRecord, ShowRecord, Standing,
};
use crate::service::results::{
    ListResults, ListVoidResults, RankedResult, VoidGame, VoidResult, VoidTournament,
};
use crate::service::seasons::{AddSeason, ListSeasons, RemoveSeason, SeasonView};

route_table! {
    /// The club table
    club_table: LIST "/api/leaderboards", ClubTable -> [Standing];
    /// One game's leaderboard, or with `club` the club table, or with `matches` the ratings
    leaderboard: LIST "/api/leaderboards/{game}", Leaderboard { game: String } -> [Standing];
    /// The leaderboards that the club uses
    leaderboards_in_use: LIST "/api/leaderboards-in-use", ListLeaderboards -> [LeaderboardInUse];
    /// The seasons, with the champions of those that are over
    seasons: LIST "/api/seasons", ListSeasons -> [SeasonView];
    /// Add a season; for admins
    add_season: POST "/api/seasons", AddSeason -> SeasonView;
    /// Remove a season, and keep its results; for admins
    remove_season: DELETE "/api/seasons/{name}", RemoveSeason { name: String } -> SeasonView;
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
