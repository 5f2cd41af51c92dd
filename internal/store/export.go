package store

import (
	"context"
	"encoding/json"
	"fmt"
	"time"
)

// A game's state can hold a secret for this long after its last move, as a finished daily does.
const secretFor = 48 * time.Hour

// Export returns all that is stored about a user, as JSON: the rows of each table that name them.
// A game that may still hold a secret comes with its moves, but without its state.
func (s *Store) Export(ctx context.Context, now time.Time, user string) ([]byte, error) {
	export := map[string]any{"user_id": user, "exported_at": now.UTC()}
	for name, query := range map[string]string{
		"names":     `SELECT place, name FROM names WHERE user_id = $1`,
		"results":   `SELECT * FROM results WHERE user_id = $1 ORDER BY ended_at`,
		"standings": `SELECT list, sort, totals FROM standings WHERE user_id = $1`,
		"ratings":   `SELECT place, value, deviation, volatility, duels, rivals FROM ratings WHERE user_id = $1`,
		"pairs":     `SELECT place, day, duels FROM pairs WHERE user_id = $1 OR rival_id = $1`,
		"stars":     `SELECT * FROM stars WHERE user_id = $1 ORDER BY day`,
		"streaks":   `SELECT state FROM streaks WHERE user_id = $1`,
		"attempts":  `SELECT * FROM attempts WHERE user_id = $1`,
		"focus":     `SELECT channel_id, kind, game_id FROM focus WHERE user_id = $1`,
		"blocks":    `SELECT server_id FROM blocks WHERE user_id = $1`,
		"games": `SELECT id, kind, server_id, channel_id, private, owner_kind, owner_id, ended, touched_at, seat, state
			FROM games JOIN players ON game_id = id WHERE user_id = $1 ORDER BY id`,
	} {
		rows, err := s.rowsOf(ctx, query, user)
		if err != nil {
			return nil, fmt.Errorf("exporting %s: %w", name, err)
		}
		for i := 0; name == "games" && i < len(rows); i++ {
			withholdSecrets(rows[i], now)
		}
		export[name] = rows
	}
	return json.MarshalIndent(export, "", " ")
}

func withholdSecrets(game map[string]any, now time.Time) {
	var document map[string]json.RawMessage
	state, _ := game["state"].(string)
	_ = json.Unmarshal([]byte(state), &document) // Of a damaged game there is nothing to show.
	touched, _ := game["touched_at"].(int64)
	if game["ended"] != true || now.Sub(time.UnixMilli(touched)) < secretFor {
		delete(document, "state")
		game["note"] = "Its state is left out for now, since it may hold a secret."
	}
	game["state"] = document
}

func (s *Store) rowsOf(ctx context.Context, query string, arguments ...any) ([]map[string]any, error) {
	all := []map[string]any{}
	err := eachRow(ctx, s.reports, query, arguments, func(columns []string, values []any) error {
		row := map[string]any{}
		for i, value := range values {
			row[columns[i]] = value
		}
		all = append(all, row)
		return nil
	})
	return all, err
}

// Holds returns how many games and results a user has, and whether their name is stored.
func (s *Store) Holds(ctx context.Context, user string) (games, results int, named bool, err error) {
	err = s.reports.QueryRowContext(ctx, `SELECT
		(SELECT COUNT(*) FROM players WHERE user_id = $1), 
		(SELECT COUNT(*) FROM results WHERE user_id = $1) + (SELECT COUNT(*) FROM stars WHERE user_id = $1),
		EXISTS (SELECT 1 FROM names WHERE user_id = $1)`, user).Scan(&games, &results, &named)
	return games, results, named, err
}
