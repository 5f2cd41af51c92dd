-- +goose Up
ALTER TABLE results RENAME COLUMN board TO category;
ALTER TABLE rankings RENAME COLUMN board TO category;

-- A standing now carries the running totals that its value comes from. They are counted from the results at
-- the next start, which finds no rankings. Only the titles of forgotten champions cannot be counted again.
CREATE TABLE titles AS SELECT list, place, sort FROM standings WHERE user_id = '';
DROP TABLE standings;
DELETE FROM rankings;

CREATE TABLE standings (
    user_id    TEXT    NOT NULL,
    list       TEXT    NOT NULL, -- <place>/<category>/<period>
    place      TEXT    NOT NULL,
    sort       DOUBLE PRECISION, -- lower is better; NULL while the player is not listed
    reached_at BIGINT  NOT NULL DEFAULT 0,
    best       BIGINT,           -- of all time, for the place's record
    totals     TEXT    NOT NULL DEFAULT '{}',
    version    BIGINT  NOT NULL DEFAULT 1,
    PRIMARY KEY (user_id, list)
);
CREATE INDEX standings_by_list ON standings (list, sort, reached_at, user_id) WHERE sort IS NOT NULL;
CREATE INDEX standings_by_best ON standings (list, best) WHERE best IS NOT NULL;
INSERT INTO standings (user_id, list, place, sort) SELECT '', list, place, sort FROM titles;
DROP TABLE titles;

-- Reports no longer add results up, so these would only slow each write down.
DROP INDEX results_by_board;
DROP INDEX results_by_score;
CREATE INDEX results_by_category ON results (category, server_id, user_id);

-- A job that is requested while it runs is due again at this time.
ALTER TABLE jobs ADD COLUMN again_at BIGINT;

-- How many have taken a seat in a match by pressing Play in this round.
ALTER TABLE rounds ADD COLUMN latecomers INTEGER NOT NULL DEFAULT 0;
