-- +goose Up
ALTER TABLE games ADD COLUMN due_at BIGINT;
CREATE INDEX games_due ON games (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX players_by_user ON players (user_id);

-- No reference to games: results outlive them.
CREATE TABLE results (
    user_id   TEXT    NOT NULL,
    server_id TEXT    NOT NULL,
    board     TEXT    NOT NULL,
    game_id   TEXT    NOT NULL,
    won       BOOLEAN NOT NULL,
    score     BIGINT,
    effort    INTEGER,
    par       INTEGER,
    ordinal   INTEGER,
    streak    INTEGER NOT NULL,
    shown_at  BIGINT  NOT NULL,
    PRIMARY KEY (user_id, server_id, board, game_id)
);
-- It holds every column that a report reads, in the order that they group by.
CREATE INDEX results_by_board ON results (server_id, board, user_id, ordinal, won, score, streak, effort, par, shown_at);
CREATE INDEX results_by_score ON results (server_id, board, score) WHERE won;

CREATE TABLE dailies (
    day   INTEGER NOT NULL,
    kind  TEXT    NOT NULL,
    state TEXT    NOT NULL,
    PRIMARY KEY (day, kind)
);

CREATE TABLE tries (
    day     INTEGER NOT NULL,
    kind    TEXT    NOT NULL,
    user_id TEXT    NOT NULL,
    PRIMARY KEY (day, kind, user_id)
);
