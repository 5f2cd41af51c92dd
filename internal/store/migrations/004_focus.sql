-- +goose Up
CREATE TABLE focus (
    user_id    TEXT NOT NULL,
    channel_id TEXT NOT NULL,
    kind       TEXT NOT NULL,
    game_id    TEXT NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    ordinal    INTEGER NOT NULL, -- the highest is the last that was pressed or named
    PRIMARY KEY (user_id, channel_id, kind, game_id)
);
CREATE INDEX focus_by_game ON focus (game_id);

-- Shared games were among a player's own, and told apart only by having no place in a streak.
UPDATE results SET board = 'guess.shared' WHERE board IN ('guess', 'guess.other') AND ordinal IS NULL;
UPDATE results SET board = 'mines.shared' WHERE board LIKE 'mines.%' AND board <> 'mines.daily' AND ordinal IS NULL;

-- A pick counted one either way, as it now would at even odds.
UPDATE results SET score = CASE WHEN won THEN 50 ELSE -50 END WHERE board = 'race.picks' AND score IS NOT NULL;
