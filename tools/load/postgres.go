package main

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"net"
	"net/url"
	"os"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
)

// A database is a run's own on a PostgreSQL server, behind a proxy that makes it seem far away.
type database struct {
	name   string
	server *pgx.Conn
	proxy  net.Listener
}

func createDatabase(ctx context.Context, server string, distance time.Duration) (*database, error) {
	conn, err := pgx.Connect(ctx, server)
	if err != nil {
		return nil, err
	}
	proxy, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return nil, errors.Join(err, conn.Close(ctx))
	}
	d := &database{name: "parlor_load_" + strings.ToLower(rand.Text()), server: conn, proxy: proxy}
	if _, err := conn.Exec(ctx, "CREATE DATABASE "+d.name); err != nil {
		return nil, errors.Join(err, proxy.Close(), conn.Close(ctx))
	}
	go d.serve(distance)
	return d, nil
}

// drop takes no context, since an interrupted run must clean up too.
func (d *database) drop() {
	ctx := context.Background()
	_, err := d.server.Exec(ctx, "DROP DATABASE "+d.name+" WITH (FORCE)")
	err = errors.Join(err, d.proxy.Close(), d.server.Close(ctx))
	if err != nil {
		fmt.Fprintf(os.Stderr, "dropping %s: %v\n", d.name, err)
	}
}

// url leads through the proxy.
func (d *database) url() string {
	config := d.server.Config()
	location := url.URL{
		Scheme: "postgres", User: url.UserPassword(config.User, config.Password),
		Host: d.proxy.Addr().String(), Path: d.name, RawQuery: "sslmode=disable",
	}
	return location.String()
}

// roundTrip measures the mean, since the proxy's sleep lasts a little longer than it is asked to.
func (d *database) roundTrip(ctx context.Context) (time.Duration, error) {
	const pings = 100
	conn, err := pgx.Connect(ctx, d.url())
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

func (d *database) serve(distance time.Duration) {
	config := d.server.Config()
	network, address := pgconn.NetworkAddress(config.Host, config.Port)
	for {
		client, err := d.proxy.Accept()
		if err != nil {
			return
		}
		server, err := net.Dial(network, address)
		if err != nil {
			_ = client.Close()
			continue
		}
		go pass(server, delayed{client, distance})
		go pass(client, server)
	}
}

func pass(to io.WriteCloser, from io.Reader) {
	_, _ = io.Copy(to, from)
	_ = to.Close()
}

// delayed holds back all that it reads.
type delayed struct {
	from io.Reader
	by   time.Duration
}

func (d delayed) Read(p []byte) (int, error) {
	defer time.Sleep(d.by)
	return d.from.Read(p)
}
