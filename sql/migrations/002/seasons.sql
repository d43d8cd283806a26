-- The kinds of vehicle are in a CHECK, so the table is rebuilt. No view may name it meanwhile.
DROP VIEW booking_details;
CREATE TABLE rebuilt_vehicles (
    id           INTEGER PRIMARY KEY,
    -- The number as typed, and folded for comparing.
    number       TEXT NOT NULL,
    key          TEXT NOT NULL,
    kind         TEXT NOT NULL CHECK (kind IN ('bus', 'taxi', 'car')),
    seat_rows    INTEGER NOT NULL CHECK (seat_rows BETWEEN 1 AND 100),
    seat_columns INTEGER NOT NULL CHECK (seat_columns BETWEEN 1 AND 26),
    owner        INTEGER NOT NULL REFERENCES members,
    added_at     INTEGER NOT NULL,
    removed_at   INTEGER,
    sort_key     TEXT NOT NULL DEFAULT '',
    -- A JSON list of rows from the front, such as "xo_oo". NULL is a plain grid.
    floor        TEXT CHECK (json_valid(floor) IS NOT 0)
) STRICT;
INSERT INTO rebuilt_vehicles
SELECT id, number, key, kind, seat_rows, seat_columns, owner, added_at, removed_at, sort_key, NULL
FROM vehicles;
DROP TABLE vehicles;
ALTER TABLE rebuilt_vehicles RENAME TO vehicles;
CREATE UNIQUE INDEX vehicles_one_a_number ON vehicles (key) WHERE removed_at IS NULL;
CREATE INDEX vehicles_by_key ON vehicles (key);
CREATE INDEX vehicles_by_owner ON vehicles (owner);
CREATE INDEX vehicles_in_order ON vehicles (sort_key, key) WHERE removed_at IS NULL;

ALTER TABLE trips ADD COLUMN title TEXT;
ALTER TABLE trips ADD COLUMN about TEXT;
-- A JSON list of {at, name}, earliest first. Like the organisers, every booking reads it with its trip.
ALTER TABLE trips ADD COLUMN stops TEXT CHECK (json_valid(stops) IS NOT 0);
ALTER TABLE trips ADD COLUMN back INTEGER;
ALTER TABLE trips ADD COLUMN opens INTEGER;
ALTER TABLE trips ADD COLUMN closes INTEGER;
ALTER TABLE trips ADD COLUMN most_seats INTEGER CHECK (most_seats > 0);
ALTER TABLE trips ADD COLUMN guests_from INTEGER;
ALTER TABLE trips ADD COLUMN hold_for_queue INTEGER NOT NULL DEFAULT 0 CHECK (hold_for_queue IN (0, 1));
-- Set with hold_for_queue, until the seats that were held have been let go at the close of booking.
ALTER TABLE trips ADD COLUMN holding INTEGER NOT NULL DEFAULT 0 CHECK (holding IN (0, hold_for_queue));
ALTER TABLE trips ADD COLUMN cancel_reason TEXT;
CREATE INDEX trips_by_return ON trips (back, departs) WHERE back IS NOT NULL;
CREATE INDEX trips_cancelled ON trips (departs) WHERE cancelled_at IS NOT NULL;
CREATE INDEX trips_holding ON trips (closes) WHERE holding;

-- The name of one of the trip's stops. NULL is the departure.
ALTER TABLE bookings ADD COLUMN stop TEXT;
ALTER TABLE bookings ADD COLUMN note TEXT;
-- It was cancelled with its trip, and comes back if that is reopened.
ALTER TABLE bookings ADD COLUMN called_off INTEGER NOT NULL DEFAULT 0
    CHECK (called_off = 0 OR (called_off = 1 AND status = 'cancelled'));
UPDATE bookings SET called_off = 1
WHERE status = 'cancelled' AND trip IN (SELECT id FROM trips WHERE cancelled_at IS NOT NULL)
  AND id IN (SELECT booking FROM journal
             WHERE kind = 'format_1_history' AND data ->> 'detail' LIKE '%, because the trip is cancelled');

-- Cars that their owners would lend to a trip.
CREATE TABLE offers (
    trip       INTEGER NOT NULL REFERENCES trips,
    vehicle    INTEGER NOT NULL REFERENCES vehicles,
    offered_at INTEGER NOT NULL,
    PRIMARY KEY (trip, vehicle)
) STRICT, WITHOUT ROWID;
CREATE INDEX offers_by_vehicle ON offers (vehicle);
