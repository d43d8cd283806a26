-- Amounts are in the minor unit of the club's currency.
ALTER TABLE trips ADD COLUMN member_fare INTEGER CHECK (member_fare >= 0);
ALTER TABLE trips ADD COLUMN guest_fare INTEGER CHECK (guest_fare >= 0);
ALTER TABLE trips ADD COLUMN child_fare INTEGER CHECK (child_fare >= 0);
ALTER TABLE trips ADD COLUMN free_until INTEGER;

ALTER TABLE bookings ADD COLUMN fare INTEGER CHECK (fare >= 0);
ALTER TABLE bookings ADD COLUMN payer INTEGER REFERENCES members CHECK ((payer IS NULL) = (fare IS NULL));
ALTER TABLE bookings ADD COLUMN waived INTEGER NOT NULL DEFAULT 0 CHECK (waived IN (0, fare IS NOT NULL));
-- Its seat was given up too late, so its fare stays due.
ALTER TABLE bookings ADD COLUMN forfeited INTEGER NOT NULL DEFAULT 0
    CHECK (forfeited IN (0, status = 'cancelled' AND NOT called_off AND fare IS NOT NULL));
-- The counts at the door, before the journey out and the journey home. They are no status, so a seat
-- stays under its unique index whatever they say.
ALTER TABLE bookings ADD COLUMN boarded INTEGER CHECK (boarded IN (0, 1));
ALTER TABLE bookings ADD COLUMN returned INTEGER CHECK (returned IN (0, 1));
CREATE INDEX bookings_by_payer ON bookings (payer) WHERE payer IS NOT NULL;

CREATE TABLE cash_book (
    id         INTEGER PRIMARY KEY,
    at         INTEGER NOT NULL,
    -- NULL is the program itself.
    entered_by INTEGER REFERENCES members,
    member     INTEGER NOT NULL REFERENCES members,
    kind       TEXT NOT NULL CHECK (kind IN ('charge', 'release', 'waiver', 'payment', 'refund', 'reversal')),
    -- What it adds to the member's debt, and that debt afterwards.
    amount     INTEGER NOT NULL,
    balance    INTEGER NOT NULL,
    trip       INTEGER REFERENCES trips,
    booking    INTEGER REFERENCES bookings,
    reverses   INTEGER UNIQUE REFERENCES cash_book,
    note       TEXT,
    CHECK (amount <> 0 AND (kind = 'reversal' OR (amount > 0) = (kind IN ('charge', 'refund')))),
    CHECK (kind = 'reversal' OR (booking IS NULL) = (kind IN ('payment', 'refund'))),
    CHECK ((kind = 'reversal') = (reverses IS NOT NULL))
) STRICT;
CREATE INDEX cash_book_by_member ON cash_book (member);
CREATE INDEX cash_book_by_member_and_trip ON cash_book (member, trip, amount);
CREATE INDEX cash_book_by_trip ON cash_book (trip) WHERE trip IS NOT NULL;
CREATE INDEX cash_book_by_booking ON cash_book (booking) WHERE booking IS NOT NULL;
-- Only a note can change, for an erasure.
CREATE TRIGGER cash_book_is_not_rewritten
BEFORE UPDATE OF id, at, entered_by, member, kind, amount, balance, trip, booking, reverses ON cash_book
BEGIN SELECT RAISE(ABORT, 'cash_book_is_not_rewritten'); END;
CREATE TRIGGER cash_book_is_not_cut BEFORE DELETE ON cash_book
BEGIN SELECT RAISE(ABORT, 'cash_book_is_not_cut'); END;

-- What phones at the door have sent. One may repeat it weeks later, so unlike `replies` this is kept for good.
CREATE TABLE door_keys (
    sender INTEGER NOT NULL REFERENCES members,
    key    TEXT NOT NULL,
    entry  INTEGER REFERENCES cash_book,
    PRIMARY KEY (sender, key)
) STRICT, WITHOUT ROWID;
