-- Apart from members, so that no query for a name brings them along by accident.
CREATE TABLE member_details (
    member    INTEGER PRIMARY KEY REFERENCES members,
    -- The address as typed, and folded for comparing. Families share one.
    email     TEXT,
    email_key TEXT,
    phone     TEXT,
    born      TEXT CHECK (born IS date(born)),
    -- A code such as it. Without one, the member's device or the club decides.
    language  TEXT,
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

-- A removed member cannot log in. Their password waits here, in case they are restored.
ALTER TABLE members ADD COLUMN removed_password_hash TEXT;
ALTER TABLE members ADD COLUMN erased_at INTEGER CHECK (erased_at IS NULL OR removed_at IS NOT NULL);
CREATE INDEX members_removed ON members (name_sort_key, sort_key)
    WHERE removed_at IS NOT NULL AND erased_at IS NULL;

-- The sentences of format 1 that can hold a name.
CREATE INDEX journal_sentences ON journal (id)
    WHERE kind = 'format_1_notice' OR kind = 'format_1_history' AND instr(data, 'because');

-- A goose game's setup holds its players' names. These are the members among them, besides its owner.
CREATE TABLE game_players (
    game   INTEGER NOT NULL REFERENCES games,
    -- From 0, which is the owner's.
    place  INTEGER NOT NULL CHECK (place > 0),
    member INTEGER NOT NULL REFERENCES members,
    PRIMARY KEY (game, place)
) STRICT, WITHOUT ROWID;
CREATE INDEX game_players_by_member ON game_players (member);

-- Format 1 kept only the name, which stands for a member if just one had it.
-- Left to itself, SQLite would group the members again for each game, or read the games for each member.
WITH m AS MATERIALIZED (SELECT min(id) AS id, name FROM members GROUP BY name HAVING count(*) = 1)
INSERT INTO game_players
SELECT g.id, p.key, m.id
FROM games g CROSS JOIN json_each(iif(json_valid(g.setup), g.setup, '{}'), '$.players') p
CROSS JOIN m ON m.name = p.value
WHERE g.game = 'goose' AND p.key > 0 AND p.value <> 'House';
