-- +goose Up
-- The stars of each daily: once for each place that lists it, and once for the place '*', which is its player's own.
CREATE TABLE stars (
    user_id     TEXT    NOT NULL,
    place       TEXT    NOT NULL,
    day         INTEGER NOT NULL,
    puzzle      TEXT    NOT NULL, -- '' for a day's points from before there were stars
    stars       INTEGER NOT NULL,
    took        BIGINT  NOT NULL, -- in tenths of a second
    points      INTEGER NOT NULL, -- what it adds to the season
    late        BOOLEAN NOT NULL DEFAULT FALSE,
    shared_in   TEXT    NOT NULL DEFAULT '', -- channels, each after a space
    finished_at BIGINT  NOT NULL,
    PRIMARY KEY (user_id, place, day, puzzle)
);
CREATE INDEX stars_by_day ON stars (place, day);

-- A daily that was solved before there were stars has three. Its points are among those of its day.
INSERT INTO stars (user_id, place, day, puzzle, stars, took, points, late, finished_at)
SELECT user_id, server_id, day, substr(category, 1, length(category) - 6), CASE WHEN won THEN 3 ELSE 0 END,
    CASE
        WHEN NOT won OR score IS NULL THEN 0
        WHEN category <> 'mines.daily' THEN score % 100000000
        WHEN score < 86400000 THEN score / 100
        ELSE 864000
    END,
    0, score IS NULL, ended_at
FROM results WHERE category LIKE '%.daily' AND day IS NOT NULL AND server_id <> ''
ON CONFLICT DO NOTHING;

INSERT INTO stars (user_id, place, day, puzzle, stars, took, points, finished_at)
SELECT user_id, server_id, CAST(ended_at / 86400000 AS INTEGER), '', 0, 0, CAST(SUM(score) AS INTEGER), MAX(ended_at)
FROM results WHERE category = 'points' GROUP BY user_id, server_id, CAST(ended_at / 86400000 AS INTEGER);

CREATE TABLE streaks (
    user_id TEXT   NOT NULL PRIMARY KEY,
    version BIGINT NOT NULL,
    state   TEXT   NOT NULL
);

-- Each player keeps the longest of their three streaks that still stands on the last day that anybody played.
-- If they have solved another puzzle since its last day, that day must not count as missed.
-- A streak that waits for the unfinished attempt of the day before stands too, with the days solved since.
INSERT INTO streaks
SELECT user_id, 1, '{"days":' || CAST(streak AS TEXT) || ',"unbroken":' || CAST(streak AS TEXT)
    || ',"last":' || CAST(day AS TEXT) || ',"best":' || CAST(best AS TEXT)
    || ',"excused":[' || CAST(last_solved AS TEXT) || '],"recent":[' || COALESCE((
        SELECT string_agg(CAST(solved.day AS TEXT), ',' ORDER BY solved.day)
        FROM (
            SELECT DISTINCT stars.day FROM stars
            WHERE waits AND stars.user_id = choices.user_id AND place = '*' AND stars.day > choices.day
                AND stars.stars > 0
        ) AS solved
    ), '') || ']}'
FROM (
    SELECT lasts.*, ROW_NUMBER() OVER (
        PARTITION BY user_id
        ORDER BY CASE WHEN waits THEN streak + 1 WHEN day + 1 >= today THEN streak ELSE 0 END DESC,
            CASE WHEN streak > 0 THEN day ELSE 0 END DESC
    ) AS choice
    FROM (
        SELECT user_id, day, streak, today,
            streak > 0 AND day + 2 = today AND EXISTS (
                SELECT 1 FROM attempts
                WHERE kind = substr(category, 1, length(category) - 6) AND round_id = 'daily:' || CAST(day + 1 AS TEXT)
                    AND attempts.user_id = results.user_id AND attempts.score IS NULL AND NOT peeked
            ) AS waits,
            ROW_NUMBER() OVER (PARTITION BY user_id, category ORDER BY day DESC) AS newest,
            MAX(streak) OVER (PARTITION BY user_id) AS best,
            MAX(CASE WHEN won THEN day ELSE 0 END) OVER (PARTITION BY user_id) AS last_solved
        FROM results, (SELECT MAX(touched_at) / 86400000 AS today FROM games) AS played
        WHERE server_id = '*' AND day IS NOT NULL
    ) AS lasts
    WHERE newest = 1
) AS choices
WHERE choice = 1;

-- The results of the old dailies stay for their players to export. No list is made of them any more.
DELETE FROM results WHERE category = 'points';
DELETE FROM standings WHERE user_id <> '' AND (list LIKE '%/points/%' OR list LIKE '%.daily/%');
DELETE FROM rankings WHERE category = 'points' OR category LIKE '%.daily';
DELETE FROM jobs WHERE command = 'daily';
DROP INDEX results_by_day;
ALTER TABLE results DROP COLUMN streak;
ALTER TABLE results DROP COLUMN ordinal;

-- A season's value now has its time in it too.
UPDATE standings SET sort = sort * 10000000000 WHERE list LIKE '%/points/%';

-- When an attempt was finished, and for a daily, the midnight at which its day was to end as it began.
ALTER TABLE attempts ADD COLUMN finished_at BIGINT NOT NULL DEFAULT 0;
ALTER TABLE attempts ADD COLUMN due_at BIGINT NOT NULL DEFAULT 0;

-- A date now lasts until it has ended in every time zone.
UPDATE attempts SET due_at = (SELECT closes_at FROM rounds WHERE rounds.kind = attempts.kind AND id = round_id);
UPDATE rounds SET closes_at = closes_at + 43200000 WHERE id LIKE 'daily:%';
CREATE INDEX rounds_by_id ON rounds (id);
