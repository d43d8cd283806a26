-- Times are seconds since 1970 in UTC. Members, vehicles, trips, bookings and games are never
-- deleted, so their history stays whole and their IDs are never used twice.

CREATE TABLE settings (
    name  TEXT PRIMARY KEY,
    value TEXT NOT NULL
) STRICT, WITHOUT ROWID;

-- Keeps this club's calendar events apart from any other club's.
INSERT INTO settings VALUES ('club-id', lower(hex(randomblob(16))));

CREATE TABLE members (
    id            INTEGER PRIMARY KEY,
    -- The ID as typed, and folded for comparing.
    handle        TEXT NOT NULL,
    key           TEXT NOT NULL UNIQUE,
    name          TEXT NOT NULL,
    admin         INTEGER NOT NULL CHECK (admin IN (0, 1)),
    password_hash TEXT,
    joined_at     INTEGER NOT NULL,
    removed_at    INTEGER,
    CHECK (removed_at IS NULL OR NOT admin)
) STRICT;
CREATE INDEX members_admins ON members (id) WHERE admin;

CREATE TABLE logins (
    token_hash BLOB PRIMARY KEY,
    member     INTEGER NOT NULL REFERENCES members,
    expires_at INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
CREATE INDEX logins_by_member ON logins (member);

CREATE TABLE reset_codes (
    member     INTEGER PRIMARY KEY REFERENCES members,
    code_hash  BLOB NOT NULL,
    expires_at INTEGER NOT NULL
) STRICT;

-- Kept by the ID typed, so that an unknown ID is slowed down like a real one.
CREATE TABLE login_failures (
    key      TEXT PRIMARY KEY,
    failures INTEGER NOT NULL,
    last_at  INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
CREATE INDEX login_failures_by_age ON login_failures (last_at);

CREATE TABLE notices (
    id     INTEGER PRIMARY KEY,
    member INTEGER NOT NULL REFERENCES members,
    at     INTEGER NOT NULL,
    text   TEXT NOT NULL,
    seen   INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE INDEX notices_by_member ON notices (member, seen);

CREATE TABLE vehicles (
    id           INTEGER PRIMARY KEY,
    -- The number as typed, and folded for comparing.
    number       TEXT NOT NULL,
    key          TEXT NOT NULL,
    kind         TEXT NOT NULL CHECK (kind IN ('bus', 'taxi')),
    seat_rows    INTEGER NOT NULL CHECK (seat_rows BETWEEN 1 AND 100),
    seat_columns INTEGER NOT NULL CHECK (seat_columns BETWEEN 1 AND 26),
    owner        INTEGER NOT NULL REFERENCES members,
    added_at     INTEGER NOT NULL,
    removed_at   INTEGER
) STRICT;
CREATE UNIQUE INDEX vehicles_one_a_number ON vehicles (key) WHERE removed_at IS NULL;
CREATE INDEX vehicles_by_key ON vehicles (key);
CREATE INDEX vehicles_by_owner ON vehicles (owner);

CREATE TABLE trips (
    id            INTEGER PRIMARY KEY,
    -- An undated trip departs in the year 10000, so it is always ahead and sorts last.
    departs       INTEGER NOT NULL,
    origin        TEXT,
    destination   TEXT,
    added_by      INTEGER NOT NULL REFERENCES members,
    -- Rises with every change that a calendar must follow.
    revision      INTEGER NOT NULL DEFAULT 0,
    changed_at    INTEGER NOT NULL,
    cancelled_at  INTEGER,
    taken_over_by INTEGER REFERENCES trips,
    UNIQUE (departs, id)
) STRICT;

-- Here and in bookings, the foreign key keeps a copy of the trip's time, so that an index can
-- find what lies ahead without reading the past.
CREATE TABLE trip_vehicles (
    trip     INTEGER NOT NULL,
    vehicle  INTEGER NOT NULL REFERENCES vehicles,
    departs  INTEGER NOT NULL,
    position INTEGER NOT NULL,
    PRIMARY KEY (trip, vehicle),
    FOREIGN KEY (departs, trip) REFERENCES trips (departs, id) ON UPDATE CASCADE
) STRICT, WITHOUT ROWID;
CREATE INDEX trip_vehicles_by_vehicle ON trip_vehicles (vehicle, departs, trip);

CREATE TABLE bookings (
    id          INTEGER PRIMARY KEY,
    trip        INTEGER NOT NULL,
    departs     INTEGER NOT NULL,
    status      TEXT NOT NULL CHECK (status IN ('booked', 'waiting', 'cancelled')),
    vehicle     INTEGER REFERENCES vehicles,
    seat_row    INTEGER,
    seat_column INTEGER,
    -- The passenger is a member or a guest.
    member      INTEGER REFERENCES members,
    guest       TEXT,
    booked_by   INTEGER NOT NULL REFERENCES members,
    booked_at   INTEGER NOT NULL,
    -- The first booking of the same request.
    party       INTEGER NOT NULL,
    -- The waiting list runs from low to high. It starts as the ID; the displaced get less than 0.
    queue_order INTEGER NOT NULL,
    FOREIGN KEY (departs, trip) REFERENCES trips (departs, id) ON UPDATE CASCADE,
    CHECK ((member IS NULL) <> (guest IS NULL)),
    CHECK ((vehicle IS NULL) = (seat_row IS NULL) AND (vehicle IS NULL) = (seat_column IS NULL)),
    CHECK (status = 'cancelled' OR (status = 'waiting') = (vehicle IS NULL))
) STRICT;
CREATE UNIQUE INDEX bookings_one_a_seat ON bookings (trip, vehicle, seat_row, seat_column)
    WHERE status = 'booked';
CREATE INDEX bookings_waiting ON bookings (trip, queue_order) WHERE status = 'waiting';
CREATE INDEX bookings_by_trip ON bookings (trip, departs);
CREATE INDEX bookings_by_member ON bookings (member, departs, trip) WHERE member IS NOT NULL;
CREATE INDEX bookings_by_booker ON bookings (booked_by, departs) WHERE member IS NOT booked_by;

CREATE TABLE booking_events (
    booking INTEGER NOT NULL REFERENCES bookings,
    number  INTEGER NOT NULL,
    at      INTEGER NOT NULL,
    actor   INTEGER NOT NULL REFERENCES members,
    action  TEXT NOT NULL,
    detail  TEXT NOT NULL,
    PRIMARY KEY (booking, number)
) STRICT, WITHOUT ROWID;

CREATE VIEW booking_details AS
SELECT b.*, v.number AS vehicle_number, coalesce(p.name, b.guest) AS passenger,
       p.handle AS member_handle, m.handle AS booker_handle,
       CASE WHEN b.status = 'waiting' THEN
           (SELECT count(*) FROM bookings q
            WHERE q.trip = b.trip AND q.status = 'waiting' AND q.queue_order <= b.queue_order)
       END AS place_in_line
FROM bookings b
LEFT JOIN vehicles v ON v.id = b.vehicle
LEFT JOIN members p ON p.id = b.member
LEFT JOIN members m ON m.id = b.booked_by;

CREATE TABLE games (
    id         INTEGER PRIMARY KEY,
    game       TEXT NOT NULL,
    owner      INTEGER NOT NULL REFERENCES members,
    -- These four follow from the setup and the events, and are kept for lists.
    status     TEXT NOT NULL CHECK (status IN ('open', 'won', 'lost', 'drawn', 'resigned')),
    ranked     INTEGER NOT NULL CHECK (ranked IN (0, 1)),
    score      INTEGER,
    turn       INTEGER NOT NULL,
    started_at INTEGER NOT NULL,
    changed_at INTEGER NOT NULL,
    seed       TEXT NOT NULL,
    setup      TEXT NOT NULL,
    events     TEXT NOT NULL
) STRICT;
CREATE INDEX games_by_owner ON games (owner);
CREATE INDEX games_open ON games (owner, changed_at) WHERE status = 'open';

CREATE TABLE tournaments (
    id            INTEGER PRIMARY KEY,
    game          TEXT NOT NULL,
    deal          TEXT NOT NULL,
    trump         TEXT,
    ace_high      INTEGER NOT NULL CHECK (ace_high IN (0, 1)),
    seed          TEXT NOT NULL,
    ranked        INTEGER NOT NULL CHECK (ranked IN (0, 1)),
    -- The first tournament of the same league.
    league        INTEGER,
    run_by        INTEGER NOT NULL REFERENCES members,
    first_player  INTEGER NOT NULL REFERENCES members,
    -- NULL is the house.
    second_player INTEGER REFERENCES members,
    rounds        INTEGER NOT NULL,
    first_wins    INTEGER NOT NULL,
    second_wins   INTEGER NOT NULL,
    draws         INTEGER NOT NULL,
    played_at     INTEGER NOT NULL,
    CHECK (first_wins + second_wins + draws = rounds)
) STRICT;

-- What counts for one member from one ranked game or tournament.
CREATE TABLE results (
    id          INTEGER PRIMARY KEY,
    game        TEXT NOT NULL,
    member      INTEGER NOT NULL REFERENCES members,
    at          INTEGER NOT NULL,
    saved_game  INTEGER REFERENCES games,
    tournament  INTEGER REFERENCES tournaments,
    status      TEXT NOT NULL CHECK (status IN ('open', 'won', 'lost', 'drawn', 'resigned')),
    score       INTEGER,
    moves       INTEGER NOT NULL,
    void_reason TEXT,
    voided_by   INTEGER REFERENCES members,
    voided_at   INTEGER,
    CHECK ((saved_game IS NULL) <> (tournament IS NULL)),
    CHECK ((void_reason IS NULL) = (voided_by IS NULL) AND (void_reason IS NULL) = (voided_at IS NULL))
) STRICT;
CREATE UNIQUE INDEX results_one_a_game ON results (saved_game) WHERE saved_game IS NOT NULL;
CREATE UNIQUE INDEX results_one_a_player ON results (tournament, member) WHERE tournament IS NOT NULL;
CREATE INDEX results_by_date ON results (game, at);
CREATE INDEX results_by_member ON results (member, game);
CREATE INDEX results_void ON results (voided_at) WHERE voided_at IS NOT NULL;

-- The sum of the results that are not void, so that a leaderboard never reads the history.
CREATE TABLE standings (
    game          TEXT NOT NULL,
    member        INTEGER NOT NULL REFERENCES members,
    score         INTEGER,
    games         INTEGER NOT NULL,
    wins          INTEGER NOT NULL,
    draws         INTEGER NOT NULL,
    losses        INTEGER NOT NULL,
    total         INTEGER NOT NULL,
    moves_in_wins INTEGER NOT NULL,
    best          INTEGER,
    fewest_moves  INTEGER,
    -- What this standing earns in the club table.
    club_points   INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (game, member)
) STRICT, WITHOUT ROWID;
CREATE INDEX standings_by_score ON standings (game, score DESC, member);

-- The sum of each member's club points, so that the top of the table is read without the rest.
CREATE TABLE club_table (
    member INTEGER PRIMARY KEY REFERENCES members,
    points INTEGER NOT NULL
) STRICT;
CREATE INDEX club_table_by_points ON club_table (points DESC);

CREATE TABLE boards (
    id       INTEGER PRIMARY KEY,
    -- The name as typed, and folded for comparing.
    name     TEXT NOT NULL,
    key      TEXT NOT NULL UNIQUE,
    importer INTEGER NOT NULL REFERENCES members,
    -- The file that it was last read from or written to.
    file     TEXT
) STRICT;

CREATE TABLE board_revisions (
    board    INTEGER NOT NULL REFERENCES boards,
    revision INTEGER NOT NULL,
    at       INTEGER NOT NULL,
    author   INTEGER NOT NULL REFERENCES members,
    change   TEXT NOT NULL,
    text     TEXT NOT NULL,
    UNIQUE (board, revision)
) STRICT;
