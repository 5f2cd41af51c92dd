package main

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"net/url"
	"os"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/parlorbot/parlor/internal/playtest/link"
)

// A database is a run's own on a PostgreSQL server, behind a link that makes it seem far away.
type database struct {
	name   string
	server *pgx.Conn
	link   *link.Link
}

func createDatabase(ctx context.Context, server string, distance time.Duration) (*database, error) {
	location, err := url.Parse(server)
	if err != nil {
		return nil, errors.New("--database takes a URL") // The parser's error would repeat the password.
	}
	d := &database{name: "parlor_load_" + strings.ToLower(rand.Text())}
	parameters := location.Query()
	parameters.Del("dbname") // Either would override the path, and the run would fill somebody's real database.
	parameters.Del("database")
	location.Path, location.RawQuery = "/"+d.name, parameters.Encode()
	d.server, err = pgx.Connect(ctx, server)
	if err != nil {
		return nil, err
	}
	d.link, err = link.New(location.String())
	if err != nil {
		return nil, errors.Join(err, d.server.Close(ctx))
	}
	d.link.SetDelay(distance)
	if _, err := d.server.Exec(ctx, "CREATE DATABASE "+d.name); err != nil {
		d.link.Close()
		return nil, errors.Join(err, d.server.Close(ctx))
	}
	return d, nil
}

// drop takes no context, since an interrupted run must clean up too.
func (d *database) drop() {
	ctx := context.Background()
	_, err := d.server.Exec(ctx, "DROP DATABASE "+d.name+" WITH (FORCE)")
	d.link.Close()
	err = errors.Join(err, d.server.Close(ctx))
	if err != nil {
		fmt.Fprintf(os.Stderr, "dropping %s: %v\n", d.name, err)
	}
}

// roundTrip measures the mean, since the link's sleep lasts a little longer than it is asked to.
func (d *database) roundTrip(ctx context.Context) (time.Duration, error) {
	const pings = 100
	conn, err := pgx.Connect(ctx, d.link.URL)
	if err != nil {
		return 0, err
	}
	defer conn.Close(ctx) //nolint:errcheck // It has written nothing.
	start := time.Now()
	for range pings {
		if err := conn.Ping(ctx); err != nil {
			return 0, err
		}
	}
	return time.Since(start) / pings, nil
}
