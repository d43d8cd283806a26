-- One message to one member. It is put into words when it is sent, so it holds no text or secret.
CREATE TABLE outbox (
    id         INTEGER PRIMARY KEY,
    -- The random part of its Message-ID.
    key        TEXT NOT NULL DEFAULT (lower(hex(randomblob(16)))),
    kind       TEXT NOT NULL,
    -- The lowest is sent first.
    rank       INTEGER NOT NULL,
    member     INTEGER NOT NULL REFERENCES members,
    -- As in notices, with the IDs of its events as a JSON list.
    change     INTEGER,
    events     TEXT NOT NULL DEFAULT '[]',
    trip       INTEGER REFERENCES trips,
    -- Of a reminder: the departure that it is for.
    departs    INTEGER,
    caused_by  INTEGER REFERENCES members,
    at         INTEGER NOT NULL,
    status     TEXT NOT NULL,
    -- Where it was last tried, or the new address that is to be confirmed.
    address    TEXT,
    attempts   INTEGER NOT NULL DEFAULT 0,
    due        INTEGER NOT NULL,
    sent_at    INTEGER,
    -- What the mail server, or the system, said of the last failure.
    error      TEXT,
    UNIQUE (change, member)
) STRICT;
CREATE INDEX outbox_waiting ON outbox (rank, id, due) WHERE status = 'waiting';
CREATE INDEX outbox_sent ON outbox (sent_at) WHERE sent_at IS NOT NULL;
CREATE INDEX outbox_by_member ON outbox (member, kind, at);
CREATE INDEX outbox_by_trip ON outbox (trip) WHERE trip IS NOT NULL;

CREATE TABLE mail_choices (
    member          INTEGER PRIMARY KEY REFERENCES members,
    choice          TEXT NOT NULL DEFAULT 'all' CHECK (choice IN ('all', 'changes', 'none')),
    -- All that it can do is stop their mail.
    unsubscribe_key TEXT UNIQUE
) STRICT;

-- The one-use codes that were mailed. Each try at sending makes another.
CREATE TABLE mailed_codes (
    code_hash  BLOB PRIMARY KEY,
    member     INTEGER NOT NULL REFERENCES members,
    -- The new address that it confirms. With none, it sets a password.
    address    TEXT,
    expires_at INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
CREATE INDEX mailed_codes_by_member ON mailed_codes (member);
