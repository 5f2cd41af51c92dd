package store

import (
	"context"
	"fmt"
	"time"
)

// Departed takes a whole list of the servers that the bot is in. It returns those that
// have been missing from every such list since a time, and in which nobody has played since then.
func (s *Store) Departed(
	ctx context.Context, now, since time.Time, joined map[string]bool,
) (departed []string, err error) {
	type server struct {
		id           string
		absent, used int64
	}
	servers, err := collect(ctx, s.reports, func(row scanner) (each server, err error) {
		err = row.Scan(&each.id, &each.absent, &each.used)
		return each, err
	}, `SELECT id, MAX(absent), MAX(used) FROM (
			SELECT server_id AS id, 0 AS absent, MAX(touched_at) AS used FROM games GROUP BY server_id
			UNION ALL SELECT place, 0, (CAST(last_day AS BIGINT) + 1) * 86400000 FROM activity
			UNION ALL SELECT server_id, since, 0 FROM absences
			UNION ALL SELECT server_id, 0, 0 FROM settings
			UNION ALL SELECT server_id, 0, 0 FROM blocks
			UNION ALL SELECT DISTINCT place, 0, 0 FROM names
		) AS known WHERE id <> '' AND id NOT LIKE '%:%' GROUP BY id`)
	for i := 0; err == nil && i < len(servers); i++ {
		switch each := servers[i]; {
		case joined[each.id] && each.absent > 0:
			_, err = s.db.ExecContext(ctx, `DELETE FROM absences WHERE server_id = $1`, each.id)
		case joined[each.id]:
		case each.absent == 0:
			_, err = s.db.ExecContext(ctx, `INSERT INTO absences (server_id, since) VALUES ($1, $2)
				ON CONFLICT DO NOTHING`, each.id, now.UnixMilli())
		case max(each.absent, each.used) <= since.UnixMilli():
			departed = append(departed, each.id)
		}
	}
	return departed, err
}

// ForgetServer deletes all that belongs to a server, in small batches. If it is cut short, it can run again.
// It returns how many rows that was.
func (s *Store) ForgetServer(ctx context.Context, server string) (rows int64, err error) {
	for _, table := range []struct{ name, key, column string }{
		{"jobs", "command, subject, name", "server_id"},
		{"settings", "server_id", "server_id"},
		{"games", "id", "server_id"},
		{"standings", "user_id, list", "place"},
		{"results", "user_id, server_id, category, game_id", "server_id"},
		{"names", "user_id, place", "place"},
		{"blocks", "server_id, user_id", "server_id"},
		{"activity", "place", "place"},
		{"ratings", "user_id, place", "place"},
		{"pairs", "user_id, rival_id, place", "place"},
		{"absences", "server_id", "server_id"},
		{"stars", "user_id, place, day, puzzle", "place"},
	} {
		statement := fmt.Sprintf(
			`DELETE FROM %[1]s WHERE (%[2]s) IN (SELECT %[2]s FROM %[1]s WHERE %[3]s = $1 LIMIT %[4]d)`,
			table.name, table.key, table.column, 10*deleteBatch)
		for deleted := int64(1); deleted > 0; {
			result, err := s.db.ExecContext(ctx, statement, server)
			if err == nil {
				deleted, err = result.RowsAffected()
			}
			if err != nil {
				return rows, fmt.Errorf("deleting a server's %s: %w", table.name, err)
			}
			rows += deleted
		}
	}
	return rows, nil
}

// commandsOnlyFor is how long a server that has added the commands alone counts as present after somebody has played.
// Discord's list of the bot's servers never has it, so nothing tells when it removes them.
const commandsOnlyFor = 365 * 24 * time.Hour

// NoteCommandsOnly notes that a server is in use, although the bot user is not a member.
func NoteCommandsOnly(server string) Write {
	return func(b *batch) {
		b.add(absences, `INSERT INTO absences (server_id, since) VALUES ($1, $2)
			ON CONFLICT (server_id) DO UPDATE SET since = $2`, server, b.now.Add(commandsOnlyFor).UnixMilli())
	}
}
