-- +goose Up
CREATE TABLE names (
    user_id TEXT NOT NULL,
    place   TEXT NOT NULL,
    name    TEXT NOT NULL,
    PRIMARY KEY (user_id, place)
);

CREATE TABLE settings (
    server_id TEXT    NOT NULL PRIMARY KEY,
    version   INTEGER NOT NULL,
    state     TEXT    NOT NULL
);

-- The last day on which somebody played in a place, and the days in a row up to it.
CREATE TABLE activity (
    place    TEXT    NOT NULL PRIMARY KEY,
    last_day INTEGER NOT NULL,
    streak   INTEGER NOT NULL
);
INSERT INTO activity
SELECT place, last_day, streak FROM (
    SELECT place, MAX(played) AS last_day, COUNT(*) AS streak, ROW_NUMBER() OVER (PARTITION BY place ORDER BY MAX(played) DESC) AS newest
    FROM (
        SELECT place, played, played - ROW_NUMBER() OVER (PARTITION BY place ORDER BY played) AS run
        FROM (SELECT DISTINCT server_id AS place, ended_at / 86400000 AS played FROM results WHERE server_id NOT IN ('', '*')) AS days
    ) AS runs
    GROUP BY place, run
) AS streaks
WHERE newest = 1;

-- The servers that the bot was last seen not to be in.
CREATE TABLE absences (
    server_id TEXT   NOT NULL PRIMARY KEY,
    since     BIGINT NOT NULL
);

CREATE INDEX jobs_by_subject ON jobs (subject);
CREATE INDEX results_by_day ON results (server_id, board, day) WHERE day IS NOT NULL;

-- The daily boards from before seasons give their points: for trying, for solving, and for a podium among four.
INSERT INTO results (user_id, server_id, board, game_id, won, score, day, streak, ended_at)
SELECT user_id, server_id, 'points', game_id || reason, FALSE, points, day, 0, CAST(day AS BIGINT) * 86400000 FROM (
    SELECT user_id, server_id, game_id, day, ':try-mines' AS reason, 1 AS points FROM results WHERE board = 'mines.daily'
    UNION ALL
    SELECT user_id, server_id, game_id, day, ':solve', 2 FROM results WHERE board = 'mines.daily' AND won
    UNION ALL
    SELECT user_id, server_id, CAST(day AS TEXT), day, ':podium-mines', 4 - place FROM (
        SELECT results.*, RANK() OVER (PARTITION BY server_id, day ORDER BY score) AS place, COUNT(*) OVER (PARTITION BY server_id, day) AS tried
        FROM results WHERE board = 'mines.daily'
    ) AS ranked
    WHERE won AND place <= 3 AND tried >= 4 AND 'daily:' || CAST(day AS TEXT) <> (SELECT COALESCE(MAX(id), '') FROM rounds)
) AS earned
WHERE day IS NOT NULL AND server_id NOT IN ('', '*');

-- The newest day may not be over, so its podiums are left to the job that ends a day.
INSERT INTO jobs
SELECT DISTINCT 'daily', server_id, CAST(day AS TEXT), server_id, CAST(server_id AS BIGINT) >> 22, '', (CAST(day AS BIGINT) + 1) * 86400000, 0, 0
FROM results WHERE board = 'points' AND 'daily:' || CAST(day AS TEXT) = (SELECT MAX(id) FROM rounds);
