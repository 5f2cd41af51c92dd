-- +goose Up
CREATE TABLE jobs (
    command    TEXT    NOT NULL,
    subject    TEXT    NOT NULL,
    name       TEXT    NOT NULL,
    server_id  TEXT    NOT NULL,
    shard_key  BIGINT  NOT NULL,
    channel_id TEXT    NOT NULL,
    due_at     BIGINT  NOT NULL,
    claim      BIGINT  NOT NULL,
    attempts   INTEGER NOT NULL,
    PRIMARY KEY (command, subject, name)
);
CREATE INDEX jobs_by_due ON jobs (due_at);

CREATE TABLE tokens (
    game_id        TEXT   NOT NULL PRIMARY KEY REFERENCES games (id) ON DELETE CASCADE,
    application_id TEXT   NOT NULL,
    token          TEXT   NOT NULL,
    message_key    TEXT   NOT NULL,
    expires_at     BIGINT NOT NULL
);

-- Only battles had a due_at. It said when their picks close, and that their results were still to be recorded.
INSERT INTO jobs
SELECT kind, id, 'page', server_id, CAST(COALESCE(NULLIF(server_id, ''), '0') AS BIGINT) >> 22, '', due_at, 0, 0
FROM games WHERE due_at IS NOT NULL;
UPDATE games SET state = replace(state, '"state":{"match"', '"state":{"pending":true,"match"') WHERE due_at IS NOT NULL;
DROP INDEX games_due;
ALTER TABLE games DROP COLUMN due_at;

-- A daily result had its day in ordinal.
DROP INDEX results_by_board;
ALTER TABLE results RENAME COLUMN shown_at TO ended_at;
ALTER TABLE results ADD COLUMN day INTEGER;
UPDATE results SET day = ordinal, ordinal = NULL WHERE board = 'mines.daily';
-- It holds every column that a report reads, in the order that they group by.
CREATE INDEX results_by_board ON results (server_id, board, user_id, ordinal, day, won, score, streak, effort, par, ended_at);
