-- +goose Up
CREATE TABLE games (
    id         TEXT    NOT NULL PRIMARY KEY,
    kind       TEXT    NOT NULL,
    slot       TEXT,
    server_id  TEXT    NOT NULL,
    private    BOOLEAN NOT NULL,
    version    BIGINT  NOT NULL,
    state      TEXT    NOT NULL,
    touched_at BIGINT  NOT NULL,
    UNIQUE (kind, slot)
);

CREATE TABLE players (
    game_id TEXT    NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    seat    INTEGER NOT NULL,
    user_id TEXT    NOT NULL,
    PRIMARY KEY (game_id, seat)
);
