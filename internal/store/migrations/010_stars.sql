-- +goose Up
-- A puzzle's score was its time in milliseconds. It is now its lost stars, and then its time in tenths of a second.
-- Wins from before there were stars have lost none.
UPDATE results SET score = CASE WHEN score < 9999999900 THEN score / 100 ELSE 99999999 END
WHERE category LIKE 'mines.puzzle.%' AND won;
DELETE FROM rankings WHERE category LIKE 'mines.puzzle.%';
