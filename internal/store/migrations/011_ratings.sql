-- +goose Up
-- Each player's Glicko-2 rating in each place.
CREATE TABLE ratings (
    user_id    TEXT             NOT NULL,
    place      TEXT             NOT NULL,
    value      DOUBLE PRECISION NOT NULL,
    deviation  DOUBLE PRECISION NOT NULL,
    volatility DOUBLE PRECISION NOT NULL,
    duels      INTEGER          NOT NULL, -- that were rated
    rivals     INTEGER          NOT NULL, -- how many people those were against
    version    BIGINT           NOT NULL,
    PRIMARY KEY (user_id, place)
);

-- Two players who have had a rated duel, the lower id first.
CREATE TABLE pairs (
    user_id  TEXT    NOT NULL,
    rival_id TEXT    NOT NULL,
    place    TEXT    NOT NULL,
    day      INTEGER NOT NULL, -- of their last rated duel
    duels    INTEGER NOT NULL, -- that were rated on that day
    PRIMARY KEY (user_id, rival_id, place)
);
CREATE INDEX pairs_by_rival ON pairs (rival_id);
