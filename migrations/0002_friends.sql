-- One-time links. An invitation to the site has no player.
CREATE TABLE passes (
    hash     BLOB PRIMARY KEY,
    player   INTEGER REFERENCES players ON DELETE CASCADE,
    recovery INTEGER NOT NULL,
    expires  INTEGER NOT NULL -- Unix time
) STRICT, WITHOUT ROWID;
CREATE INDEX passes_by_player ON passes (player);
CREATE INDEX passes_by_expiry ON passes (expires);

CREATE TABLE leagues (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    name       TEXT NOT NULL,
    owner      INTEGER NOT NULL REFERENCES players,
    -- Not hashed, because the league's page shows it to every member.
    invitation TEXT NOT NULL UNIQUE,
    created    INTEGER NOT NULL
) STRICT;
CREATE INDEX leagues_by_owner ON leagues (owner);

CREATE TABLE members (
    league INTEGER NOT NULL REFERENCES leagues ON DELETE CASCADE,
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    joined INTEGER NOT NULL,
    PRIMARY KEY (league, player)
) STRICT, WITHOUT ROWID;
CREATE INDEX members_by_player ON members (player);

-- Kept so that a month's champion stays its champion.
CREATE TABLE former_members (
    league   INTEGER NOT NULL REFERENCES leagues ON DELETE CASCADE,
    player   INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    joined   INTEGER NOT NULL,
    departed INTEGER NOT NULL,
    PRIMARY KEY (league, player, joined)
) STRICT, WITHOUT ROWID;
CREATE INDEX former_members_by_player ON former_members (player);

-- A challenge outlives its maker's account, so that other players keep their games.
CREATE TABLE challenges (
    number  INTEGER PRIMARY KEY,
    maker   INTEGER REFERENCES players ON DELETE SET NULL,
    game    INTEGER NOT NULL,
    answer  TEXT NOT NULL,
    hint    TEXT,
    created INTEGER NOT NULL
) STRICT;
CREATE INDEX challenges_by_maker ON challenges (maker, created);
CREATE INDEX plays_by_challenge ON plays (number) WHERE kind = 2;
