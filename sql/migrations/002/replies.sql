-- What each request with an Idempotency-Key came to, kept for a day.
CREATE TABLE replies (
    id           INTEGER PRIMARY KEY,
    -- Of the key and of whoever sent it.
    key_hash     BLOB NOT NULL UNIQUE,
    -- Of the method, the address and the body, less any password.
    request_hash BLOB NOT NULL,
    at           INTEGER NOT NULL,
    -- JSON, with no reset code or token in it.
    body         BLOB NOT NULL
) STRICT;
CREATE INDEX replies_by_age ON replies (at);
