-- A game that members play against each other. Its row in games is as its first seat sees it.
CREATE TABLE matches (
    game        INTEGER PRIMARY KEY REFERENCES games,
    -- These two, and each seat's outcome, follow from the game's events.
    stage       TEXT NOT NULL CHECK (stage IN ('inviting', 'playing', 'over', 'called_off')),
    to_move     INTEGER,
    -- When the invitation or the turn runs out.
    due         INTEGER,
    reminded    INTEGER NOT NULL DEFAULT 0,
    -- The event that ended it. Matches are rated in this order.
    ended_by    INTEGER REFERENCES journal,
    rematch     INTEGER REFERENCES games,
    void_reason TEXT,
    voided_by   INTEGER REFERENCES members,
    voided_at   INTEGER,
    CHECK ((due IS NULL) = (stage IN ('over', 'called_off'))),
    CHECK ((ended_by IS NULL) = (stage <> 'over')),
    CHECK ((void_reason IS NULL) = (voided_by IS NULL) AND (void_reason IS NULL) = (voided_at IS NULL))
) STRICT;
CREATE INDEX matches_due ON matches (due) WHERE due IS NOT NULL;
CREATE INDEX matches_void ON matches (voided_at) WHERE voided_at IS NOT NULL;

CREATE TABLE match_seats (
    game        INTEGER NOT NULL REFERENCES matches,
    -- From 0, which is the owner's.
    seat        INTEGER NOT NULL,
    member      INTEGER NOT NULL REFERENCES members,
    presence    TEXT NOT NULL,
    status      TEXT NOT NULL CHECK (status IN ('open', 'won', 'lost', 'drawn', 'resigned')),
    score       INTEGER,
    place       INTEGER,
    -- The events of the seat's two notices.
    invitation  INTEGER REFERENCES journal,
    turn_notice INTEGER REFERENCES journal,
    PRIMARY KEY (game, seat)
) STRICT, WITHOUT ROWID;
CREATE UNIQUE INDEX match_seats_by_member ON match_seats (member, game);
CREATE INDEX match_seats_open ON match_seats (member) WHERE status = 'open';

-- What the ranked matches that are not void add up to.
CREATE TABLE ratings (
    member      INTEGER PRIMARY KEY REFERENCES members,
    skill       REAL NOT NULL,
    uncertainty REAL NOT NULL,
    wins        INTEGER NOT NULL,
    draws       INTEGER NOT NULL,
    losses      INTEGER NOT NULL
) STRICT;

-- The day of a daily deal, as 2027-04-01. All the games of one deal have the seed of the first.
ALTER TABLE games ADD COLUMN day TEXT;
CREATE UNIQUE INDEX games_one_a_day ON games (owner, game, day) WHERE day IS NOT NULL;
CREATE INDEX games_by_day ON games (game, day) WHERE day IS NOT NULL;
CREATE INDEX games_daily_in_play ON games (day) WHERE day IS NOT NULL AND status = 'open' AND ranked;

CREATE VIEW game_details AS
SELECT g.id, g.game, g.owner, m.handle AS owner_handle, g.status, g.ranked, g.score, g.turn, g.started_at,
       g.changed_at, g.day, EXISTS (SELECT 1 FROM matches WHERE game = g.id) AS is_a_match,
       r.void_reason, r.status AS result_status, r.score AS result_score, r.moves AS result_moves
FROM games g JOIN members m ON m.id = g.owner LEFT JOIN results r ON r.saved_game = g.id;

CREATE VIEW result_details AS
SELECT r.id, r.game, r.member, r.saved_game, r.tournament, r.status, r.score, r.moves,
       r.void_reason, r.voided_by, r.voided_at, r.at,
       g.ranked IS 0 AS helped, g.status IS 'open' AS in_play, g.day IS NOT NULL AS daily
FROM results r LEFT JOIN games g ON g.id = r.saved_game;

-- A named period of the leaderboards. Both days are included.
CREATE TABLE seasons (
    id    INTEGER PRIMARY KEY,
    name  TEXT NOT NULL,
    key   TEXT NOT NULL UNIQUE,
    since TEXT NOT NULL,
    until TEXT NOT NULL,
    CHECK (since <= until)
) STRICT;
