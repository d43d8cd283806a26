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

-- Format 1's sentences are kept as they are. Each notice's event takes the notice's ID.
INSERT INTO journal (id, at, kind, data)
SELECT id, at, 'format_1_notice', json_object('text', text) FROM notices ORDER BY id;

-- In order of time, but each booking's in its own order, even where the clock was set back.
INSERT INTO journal (at, actor, kind, trip, booking, data)
SELECT e.at, e.actor, 'format_1_history', t.id, e.booking,
       json_object('action', e.action, 'detail', e.detail)
FROM booking_events e LEFT JOIN bookings b ON b.id = e.booking LEFT JOIN trips t ON t.id = b.trip
ORDER BY max(e.at) OVER (PARTITION BY e.booking ORDER BY e.number), e.booking, e.number;
DROP TABLE booking_events;

-- A new booking enters only the first of these, at its end. The log finds it by its booking.
CREATE INDEX journal_by_booking ON journal (booking) WHERE booking IS NOT NULL;
CREATE INDEX journal_by_trip ON journal (trip) WHERE trip IS NOT NULL AND booking IS NULL;
CREATE INDEX journal_by_member ON journal (member) WHERE member IS NOT NULL;
CREATE INDEX journal_by_actor ON journal (actor) WHERE kind <> 'booking_made' AND kind <> 'booking_queued';
CREATE INDEX journal_by_trip_left ON journal (data ->> 'from') WHERE kind = 'booking_transferred';

ALTER TABLE notices RENAME TO format_1_notices;
-- A member's rows of one change are one notice.
CREATE TABLE notices (
    -- The first event of the request that anyone was told of.
    change    INTEGER NOT NULL,
    member    INTEGER NOT NULL REFERENCES members,
    event     INTEGER NOT NULL REFERENCES journal,
    -- A terminal has printed it. It is unread all the same, until its member dismisses it.
    seen      INTEGER NOT NULL DEFAULT 0,
    dismissed INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (change, member, event)
) STRICT, WITHOUT ROWID;
INSERT INTO notices SELECT id, member, id, seen, seen FROM format_1_notices ORDER BY id;
DROP TABLE format_1_notices;
CREATE INDEX notices_by_member ON notices (member, dismissed, seen);

CREATE VIEW journal_details AS
SELECT j.*, coalesce(p.name, b.guest) AS passenger, b.member AS rider, b.booked_by
FROM journal j LEFT JOIN bookings b ON b.id = j.booking LEFT JOIN members p ON p.id = b.member;
