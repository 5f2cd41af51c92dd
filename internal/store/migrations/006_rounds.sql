-- +goose Up
-- A round is one puzzle of a contest: a day's, or one of a match.
CREATE TABLE rounds (
    kind       TEXT    NOT NULL,
    id         TEXT    NOT NULL,
    puzzle     TEXT    NOT NULL,
    closes_at  BIGINT  NOT NULL,
    channel_id TEXT    NOT NULL DEFAULT '', -- of a match
    closed     BOOLEAN NOT NULL DEFAULT FALSE,
    changes    INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (kind, id)
);

CREATE TABLE attempts (
    kind     TEXT    NOT NULL,
    round_id TEXT    NOT NULL,
    user_id  TEXT    NOT NULL,
    game_id  TEXT    NOT NULL, -- '' once its player is forgotten
    score    BIGINT,           -- NULL until it is finished
    solved   BOOLEAN NOT NULL DEFAULT FALSE,
    peeked   BOOLEAN NOT NULL DEFAULT FALSE,
    struck   TEXT    NOT NULL DEFAULT '', -- the servers that have struck it, each after a space
    PRIMARY KEY (kind, round_id, user_id),
    FOREIGN KEY (kind, round_id) REFERENCES rounds (kind, id) ON DELETE CASCADE
);
CREATE INDEX attempts_by_user ON attempts (user_id);
CREATE INDEX attempts_forgotten ON attempts (kind, round_id) WHERE game_id = '';

-- A daily board without a time was lost, or cleared with help. The day's list now holds those too, after the times.
UPDATE results SET score = CASE WHEN won THEN 562949953421312 ELSE 1125899906842624 END
WHERE board = 'mines.daily' AND day IS NOT NULL AND score IS NULL;

INSERT INTO rounds (kind, id, puzzle, closes_at)
SELECT kind, 'daily:' || CAST(day AS TEXT), state, (CAST(day AS BIGINT) + 1) * 86400000 FROM dailies;

INSERT INTO attempts (kind, round_id, user_id, game_id, score, solved)
SELECT rounds.kind, rounds.id, players.user_id, games.id, results.score, COALESCE(results.won, FALSE)
FROM rounds
JOIN games ON games.kind = rounds.kind AND games.slot LIKE rounds.id || ':%'
JOIN players ON players.game_id = games.id AND players.seat = 0
LEFT JOIN results ON results.user_id = players.user_id AND results.game_id = games.id;

INSERT INTO attempts (kind, round_id, user_id, game_id)
SELECT tries.kind, rounds.id, user_id, '' FROM tries JOIN rounds ON rounds.kind = tries.kind AND rounds.id = 'daily:' || CAST(day AS TEXT)
WHERE TRUE ON CONFLICT DO NOTHING;

DROP TABLE tries;
DROP TABLE dailies;

-- A daily streak was per server, and now follows its player. Days won in a row count
-- wherever they were won, so none is shorter than the longest that it takes over.
INSERT INTO results (user_id, server_id, board, game_id, won, score, day, streak, ended_at)
SELECT user_id, '*', board, game_id, won, score, day, CASE WHEN won AND day IS NOT NULL AND in_a_row > streak THEN in_a_row ELSE streak END, ended_at
FROM (
    SELECT runs.*, ROW_NUMBER() OVER (PARTITION BY user_id, won, run ORDER BY day) AS in_a_row
    FROM (
        SELECT results.*, day - ROW_NUMBER() OVER (PARTITION BY user_id, won, day IS NULL ORDER BY day) AS run
        FROM results WHERE board = 'mines.daily'
    ) AS runs
) AS counted
WHERE TRUE ON CONFLICT DO NOTHING;
