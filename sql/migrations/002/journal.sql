-- One row for each change, in the order in which they were made. None is ever deleted.
CREATE TABLE journal (
    id      INTEGER PRIMARY KEY,
    at      INTEGER NOT NULL,
    -- NULL is whoever owns the file, or the program itself.
    actor   INTEGER REFERENCES members,
    kind    TEXT NOT NULL,
    -- The event's fields of these three names. The others are in data, as a JSON object.
    member  INTEGER REFERENCES members,
    trip    INTEGER REFERENCES trips,
    booking INTEGER REFERENCES bookings,
    data    TEXT NOT NULL
) STRICT;
