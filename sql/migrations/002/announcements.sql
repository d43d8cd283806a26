CREATE TABLE announcements (
    id           INTEGER PRIMARY KEY,
    kind         TEXT NOT NULL CHECK (kind IN ('club', 'passengers', 'new_trip', 'opening')),
    at           INTEGER NOT NULL,
    announced_by INTEGER NOT NULL REFERENCES members,
    trip         INTEGER REFERENCES trips,
    -- Those of a new trip and of an opening are worded when they are read.
    text         TEXT,
    -- Its notices and its mail have this for their change.
    event        INTEGER REFERENCES journal,
    CHECK ((trip IS NULL) = (kind = 'club')),
    CHECK ((text IS NULL) = (kind IN ('new_trip', 'opening')))
) STRICT;
CREATE INDEX announcements_by_author ON announcements (announced_by, at);
CREATE INDEX announcements_by_trip ON announcements (trip) WHERE trip IS NOT NULL;

-- The club is to be told when booking opens on these.
CREATE TABLE awaited_openings (
    trip         INTEGER PRIMARY KEY REFERENCES trips,
    announced_by INTEGER NOT NULL REFERENCES members
) STRICT;

-- Kept as it is, so that asking again gives the same address.
CREATE TABLE calendar_feeds (
    member INTEGER PRIMARY KEY REFERENCES members,
    secret TEXT NOT NULL UNIQUE
) STRICT;

-- A server looks over its streams' logins only when this has changed.
CREATE TABLE ended_logins (count INTEGER NOT NULL) STRICT;
INSERT INTO ended_logins VALUES (0);
CREATE TRIGGER count_ended_logins AFTER DELETE ON logins
BEGIN UPDATE ended_logins SET count = count + 1; END;
