-- What a request with an Idempotency-Key was answered, kept for a day.
CREATE TABLE replies (
    id           INTEGER PRIMARY KEY,
    key_hash     BLOB NOT NULL,
    member       INTEGER NOT NULL REFERENCES members,
    -- The login that asked. A request that ends its own login can still be repeated with it.
    token_hash   BLOB,
    request_hash BLOB NOT NULL,
    at           INTEGER NOT NULL,
    -- JSON with no code or token in it. NULL if a repeat has to work its reply out again.
    body         TEXT,
    UNIQUE (key_hash, member)
) STRICT;
CREATE INDEX replies_by_age ON replies (at);
