-- +goose Up
ALTER TABLE results ADD COLUMN unfinished BOOLEAN NOT NULL DEFAULT FALSE;

-- Each player's value on each list, kept up to date as results come. Lower is better.
CREATE TABLE standings (
    user_id TEXT             NOT NULL,
    list    TEXT             NOT NULL, -- <place>/<board>/<period>
    place   TEXT             NOT NULL,
    sort    DOUBLE PRECISION NOT NULL,
    day     INTEGER,                   -- of a day's list
    PRIMARY KEY (user_id, list)
);
CREATE INDEX standings_by_list ON standings (list, sort, user_id);
CREATE INDEX standings_by_day ON standings (day) WHERE day IS NOT NULL;

-- The rule by which a board's standings were made. They are made again when it changes.
CREATE TABLE rankings (
    board TEXT NOT NULL PRIMARY KEY,
    rule  TEXT NOT NULL
);

CREATE TABLE blocks (
    server_id TEXT NOT NULL,
    user_id   TEXT NOT NULL,
    PRIMARY KEY (server_id, user_id)
);
