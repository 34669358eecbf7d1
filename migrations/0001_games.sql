-- Days are puzzle numbers: 1 is 2026-01-01. The other small numbers are enums of `src/domain`.

-- "Puzl": tells this database from another program's.
PRAGMA application_id = 1349876332;

CREATE TABLE site (
    key   TEXT PRIMARY KEY,
    value ANY NOT NULL
) STRICT;

CREATE TABLE puzzles (
    game   INTEGER NOT NULL,
    day    INTEGER NOT NULL,
    answer TEXT NOT NULL,
    PRIMARY KEY (game, day)
) STRICT, WITHOUT ROWID;

CREATE TABLE excused_days (day INTEGER PRIMARY KEY) STRICT;

CREATE TABLE players (
    id            INTEGER PRIMARY KEY AUTOINCREMENT,
    joined        INTEGER NOT NULL,
    name          TEXT,
    name_key      TEXT,
    name_shape    TEXT,
    password_hash TEXT,
    mode          INTEGER NOT NULL DEFAULT 0,
    private       INTEGER NOT NULL DEFAULT 0,
    hidden        INTEGER NOT NULL DEFAULT 0,
    invited       INTEGER NOT NULL DEFAULT 0,
    nudged_game   INTEGER,
    nudged_day    INTEGER
) STRICT;
CREATE UNIQUE INDEX players_by_name_key ON players (name_key) WHERE name_key IS NOT NULL;
CREATE UNIQUE INDEX players_by_name_shape ON players (name_shape) WHERE name_shape IS NOT NULL;

-- Browsers and API tokens.
CREATE TABLE sessions (
    hash      BLOB PRIMARY KEY,
    player    INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    purpose   INTEGER NOT NULL,
    label     TEXT NOT NULL,
    created   INTEGER NOT NULL,
    -- Signed in by the host's link, so it may set a password without knowing the old one.
    recovered INTEGER NOT NULL DEFAULT 0
) STRICT, WITHOUT ROWID;
CREATE INDEX sessions_by_player ON sessions (player);

-- The record of every game. A player's rows lie together, in date order.
CREATE TABLE plays (
    player  INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    game    INTEGER NOT NULL,
    kind    INTEGER NOT NULL, -- 0 dated, 1 practice, 2 challenge
    number  INTEGER NOT NULL, -- the day, 0, or the challenge
    answer  TEXT NOT NULL,
    mode    INTEGER NOT NULL,
    guesses TEXT NOT NULL,    -- separated by spaces
    ending  INTEGER,
    daily   INTEGER NOT NULL,
    points  INTEGER,
    turn    INTEGER NOT NULL,
    PRIMARY KEY (player, game, kind, number)
) STRICT, WITHOUT ROWID;

CREATE VIEW play_rows AS
SELECT *, json_array(player, game, kind, number, answer, mode, guesses, ending, daily, points, turn) AS json FROM plays;

-- All that follows is derived from `plays`; `puzzled check` recounts it.

CREATE TABLE standings (
    player         INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    game           INTEGER NOT NULL,
    last_day       INTEGER NOT NULL,
    streak         INTEGER NOT NULL,
    last_points    INTEGER NOT NULL,
    week_points    INTEGER NOT NULL,
    month_points   INTEGER NOT NULL,
    best           INTEGER NOT NULL,
    waiting_day    INTEGER,
    waiting_streak INTEGER,
    PRIMARY KEY (player, game)
) STRICT, WITHOUT ROWID;

CREATE VIEW player_rows AS
SELECT *, json_array(id, name, password_hash IS NOT NULL, mode, private, hidden, invited, nudged_game, nudged_day, json((
    SELECT json_group_array(
        json_array(game, last_day, streak, last_points, week_points, month_points, best, waiting_day, waiting_streak))
    FROM standings WHERE player = players.id
))) AS json FROM players;

-- Listed players' scores, in the order that rankings read them.
CREATE TABLE scores (
    game    INTEGER NOT NULL,
    measure INTEGER NOT NULL,
    day     INTEGER NOT NULL,
    score   INTEGER NOT NULL,
    player  INTEGER NOT NULL,
    PRIMARY KEY (game, measure, day, score DESC, player)
) STRICT, WITHOUT ROWID;

-- With these a rank is a sum over a few scores, not a count of the players above.
CREATE TABLE score_counts (
    game    INTEGER NOT NULL,
    measure INTEGER NOT NULL,
    day     INTEGER NOT NULL,
    score   INTEGER NOT NULL,
    players INTEGER NOT NULL,
    PRIMARY KEY (game, measure, day, score)
) STRICT, WITHOUT ROWID;

CREATE TRIGGER count_score AFTER INSERT ON scores BEGIN
    INSERT INTO score_counts VALUES (new.game, new.measure, new.day, new.score, 1)
    ON CONFLICT DO UPDATE SET players = players + 1;
END;

CREATE TRIGGER uncount_score AFTER DELETE ON scores BEGIN
    UPDATE score_counts SET players = players - 1
    WHERE (game, measure, day, score) = (old.game, old.measure, old.day, old.score);
END;

-- How everyone did on a day. Points of -1 gather the games with no daily result.
CREATE TABLE day_counts (
    game   INTEGER NOT NULL,
    day    INTEGER NOT NULL,
    points INTEGER NOT NULL,
    plays  INTEGER NOT NULL,
    PRIMARY KEY (game, day, points)
) STRICT, WITHOUT ROWID;

CREATE TRIGGER count_play AFTER INSERT ON plays WHEN new.kind = 0 BEGIN
    INSERT INTO day_counts VALUES (new.game, new.number, coalesce(new.points, -1), 1)
    ON CONFLICT DO UPDATE SET plays = plays + 1;
END;

CREATE TRIGGER recount_play AFTER UPDATE OF points ON plays WHEN new.points IS NOT old.points BEGIN
    UPDATE day_counts SET plays = plays - 1 WHERE (game, day, points) = (old.game, old.number, coalesce(old.points, -1));
    INSERT INTO day_counts VALUES (new.game, new.number, coalesce(new.points, -1), 1)
    ON CONFLICT DO UPDATE SET plays = plays + 1;
END;

CREATE TRIGGER uncount_play AFTER DELETE ON plays WHEN old.kind = 0 BEGIN
    UPDATE day_counts SET plays = plays - 1 WHERE (game, day, points) = (old.game, old.number, coalesce(old.points, -1));
END;
