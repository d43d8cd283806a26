-- Apart from members, so that no query for a name brings them along by accident.
CREATE TABLE member_details (
    member    INTEGER PRIMARY KEY REFERENCES members,
    -- The address as typed, and folded for comparing. Families share one.
    email     TEXT,
    email_key TEXT,
    phone     TEXT,
    born      TEXT CHECK (born IS date(born)),
    CHECK ((email IS NULL) = (email_key IS NULL))
) STRICT;
CREATE INDEX member_details_by_email ON member_details (email_key) WHERE email_key IS NOT NULL;

CREATE TABLE guardians (
    dependant INTEGER NOT NULL REFERENCES members,
    guardian  INTEGER NOT NULL REFERENCES members,
    position  INTEGER NOT NULL,
    PRIMARY KEY (dependant, guardian),
    CHECK (dependant <> guardian)
) STRICT, WITHOUT ROWID;
CREATE INDEX guardians_by_guardian ON guardians (guardian);
