-- +goose Up
-- What used to be read from the name of a game's slot now has columns of its own.
ALTER TABLE games ADD COLUMN channel_id TEXT NOT NULL DEFAULT '';
ALTER TABLE games ADD COLUMN solo BOOLEAN NOT NULL DEFAULT FALSE;
ALTER TABLE games ADD COLUMN owner_kind TEXT NOT NULL DEFAULT '';
ALTER TABLE games ADD COLUMN owner_id TEXT NOT NULL DEFAULT '';
ALTER TABLE games ADD COLUMN ended BOOLEAN NOT NULL DEFAULT FALSE;

UPDATE games SET
    solo = state LIKE '%"solo":true%',
    ended = (slot IS NULL OR state LIKE '%"ender":%' OR state LIKE '%"ending":"%') AND state NOT LIKE '%"draft":true%';

UPDATE games SET channel_id = substr(slot, 9) WHERE slot LIKE 'channel:%';

-- A challenge to a match was in the slot parked:<channel>:<game>.
UPDATE games SET channel_id = substr(slot, 8, length(slot) - 8 - length(id)), slot = NULL WHERE slot LIKE 'parked:%';

-- An attempt was in the slot daily:<day>:<user> or match:<match>:<round>:<user>.
UPDATE games SET
    owner_kind = substr(slot, 1, 5),
    owner_id = substr(slot, 7, length(slot) - 7 - (
        SELECT length(user_id) FROM players WHERE game_id = games.id AND seat = 0)),
    slot = NULL
WHERE slot LIKE 'daily:%' OR slot LIKE 'match:%';

UPDATE games SET channel_id = COALESCE((SELECT MAX(channel_id) FROM rounds WHERE rounds.id = 'match:' || owner_id), '')
WHERE owner_kind = 'match';
ALTER TABLE rounds DROP COLUMN channel_id;

-- The underdog is a game of its own.
UPDATE games SET kind = 'underdog' WHERE kind = 'race' AND state LIKE '%"state":{"underdog"%';

-- A match's round is found by its id alone, since an attempt does not know its puzzle's name.
INSERT INTO rounds (kind, id, puzzle, closes_at, closed, changes)
SELECT 'match', substr(id, 7), puzzle, closes_at, closed, changes FROM rounds WHERE id LIKE 'match:%';
UPDATE attempts SET kind = 'match', round_id = substr(round_id, 7) WHERE round_id LIKE 'match:%';
DELETE FROM rounds WHERE id LIKE 'match:%';
