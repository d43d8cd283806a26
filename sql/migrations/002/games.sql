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
