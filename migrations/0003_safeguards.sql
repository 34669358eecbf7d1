-- The order of answers that a day was pinned under. NULL if it is unknown, or if the answer is out of that order.
ALTER TABLE puzzles ADD COLUMN source INTEGER;

-- Names. A held one stays off the public boards until the host allows it.
ALTER TABLE players ADD COLUMN held INTEGER NOT NULL DEFAULT 0;

-- The program lists each table's columns itself.
DROP VIEW player_rows;
DROP VIEW play_rows;

-- Not unique: two names that were taken under other rules may clash under today's, and both stay.
DROP INDEX players_by_name_key;
DROP INDEX players_by_name_shape;
CREATE INDEX players_by_name_key ON players (name_key) WHERE name_key IS NOT NULL;
CREATE INDEX players_by_name_shape ON players (name_shape) WHERE name_shape IS NOT NULL;

-- Names that the host took from a player, who cannot take them back.
CREATE TABLE replaced_names (
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    name   TEXT NOT NULL,
    PRIMARY KEY (player, name)
) STRICT, WITHOUT ROWID;

-- The session that a token or a link ends with.
ALTER TABLE sessions ADD COLUMN maker BLOB;
CREATE INDEX sessions_by_maker ON sessions (maker) WHERE maker IS NOT NULL;
ALTER TABLE passes ADD COLUMN maker BLOB;
CREATE INDEX passes_by_maker ON passes (maker) WHERE maker IS NOT NULL;

-- The order in which a league's members joined. Among equals, `joined` decides.
ALTER TABLE members ADD COLUMN arrival INTEGER NOT NULL DEFAULT 0;

-- A former member knows the league as they left it, so their row neither follows its name nor ends with it.
CREATE TEMP TABLE stays AS
SELECT league, player, joined, departed, name FROM former_members JOIN leagues ON id = league;
DROP TABLE former_members;
CREATE TABLE former_members (
    league      INTEGER NOT NULL,
    player      INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    joined      INTEGER NOT NULL,
    departed    INTEGER NOT NULL,
    league_name TEXT NOT NULL,
    PRIMARY KEY (league, player, joined)
) STRICT, WITHOUT ROWID;
CREATE INDEX former_members_by_player ON former_members (player);
INSERT INTO former_members SELECT * FROM stays;
DROP TABLE stays;

-- A member's line in a closed month's table, once their games or their name no longer give it.
-- The last three columns are NULL for a deleted player.
CREATE TABLE final_scores (
    league   INTEGER NOT NULL REFERENCES leagues ON DELETE CASCADE,
    game     INTEGER NOT NULL,
    month    INTEGER NOT NULL, -- its first day
    points   INTEGER NOT NULL,
    last_day INTEGER NOT NULL, -- of the player's games in that month, when it was sealed
    player   INTEGER REFERENCES players,
    name     TEXT,
    days     TEXT              -- a JSON object: the points of each day
) STRICT;
CREATE INDEX final_scores_by_league ON final_scores (league, game, month);
CREATE INDEX final_scores_by_player ON final_scores (player, league, game, month);

-- In `day_counts`, points of -1 now gather only archive games, and -2 the daily games that have no result.
DROP TRIGGER count_play;
CREATE TRIGGER count_play AFTER INSERT ON plays WHEN new.kind = 0 BEGIN
    INSERT INTO day_counts VALUES (new.game, new.number, coalesce(new.points, -1 - new.daily), 1)
    ON CONFLICT DO UPDATE SET plays = plays + 1;
END;

DROP TRIGGER recount_play;
CREATE TRIGGER recount_play AFTER UPDATE OF points, daily ON plays
WHEN new.points IS NOT old.points OR new.daily != old.daily BEGIN
    UPDATE day_counts SET plays = plays - 1
    WHERE (game, day, points) = (old.game, old.number, coalesce(old.points, -1 - old.daily));
    INSERT INTO day_counts VALUES (new.game, new.number, coalesce(new.points, -1 - new.daily), 1)
    ON CONFLICT DO UPDATE SET plays = plays + 1;
END;

DROP TRIGGER uncount_play;
CREATE TRIGGER uncount_play AFTER DELETE ON plays WHEN old.kind = 0 BEGIN
    UPDATE day_counts SET plays = plays - 1
    WHERE (game, day, points) = (old.game, old.number, coalesce(old.points, -1 - old.daily));
END;

DELETE FROM day_counts WHERE points = -1;
INSERT INTO day_counts
SELECT game, number, -1 - daily, count(*) FROM plays WHERE kind = 0 AND points IS NULL GROUP BY 1, 2, 3;
