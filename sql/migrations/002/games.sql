-- The boards that games are played on, each once. A game's setup holds the rest.
CREATE TABLE game_boards (
    id     INTEGER PRIMARY KEY,
    -- The SHA-256 of the text.
    digest BLOB NOT NULL UNIQUE,
    text   TEXT NOT NULL
) STRICT;
ALTER TABLE games ADD COLUMN board INTEGER REFERENCES game_boards;

CREATE INDEX tournaments_by_first ON tournaments (first_player);
CREATE INDEX tournaments_by_second ON tournaments (second_player) WHERE second_player IS NOT NULL;
CREATE INDEX tournaments_opening_leagues ON tournaments (league) WHERE league = id;

CREATE VIEW result_details AS
SELECT r.id, r.game, r.member, r.saved_game, r.tournament, r.status, r.score, r.moves,
       r.void_reason, r.voided_by, r.voided_at, r.at,
       g.ranked IS 0 AS helped, g.status IS 'open' AS in_play
FROM results r LEFT JOIN games g ON g.id = r.saved_game;
