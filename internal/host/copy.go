package host

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"
	"time"

	"github.com/schollz/progressbar/v3"

	"github.com/parlorbot/parlor/internal/store"
)

// Copy copies a database of either kind into an empty one of either kind. The bot must be stopped.
func Copy(ctx context.Context, from, to string, out, progress io.Writer) error {
	if to == "" || store.IsSQLite(to) && strings.Contains(to, "://") {
		return errors.New("--to takes a file's path or a postgres:// URL")
	} else if _, err := checkName(to); err != nil {
		return fmt.Errorf("--to: %w", err)
	}
	return withCurrent(ctx, from, func(source *store.Store) (err error) {
		lock, err := reserve(from)
		if err != nil {
			return err
		}
		defer lock.Close()
		rows, err := source.Rows(ctx)
		if err != nil {
			return Explain(err)
		}
		targetLock, err := reserve(to)
		if err != nil {
			return fmt.Errorf("--to: %w", err)
		}
		defer targetLock.Close()
		if err := store.Create(ctx, to); err != nil {
			return explainCopy(ctx, err)
		}
		target, err := store.Connect(to)
		if err != nil {
			return explainCopy(ctx, err)
		}
		defer func() { err = errors.Join(err, target.Close()) }()
		if err := store.MakePrivate(to); err != nil {
			fmt.Fprintln(progress, explainNotPrivate(err))
		}
		bar := progressbar.NewOptions64(max(rows, 1), progressbar.OptionSetWriter(progress),
			progressbar.OptionShowCount(),
			progressbar.OptionSetDescription("Copying"), progressbar.OptionThrottle(200*time.Millisecond))
		// A bar that cannot be drawn stops no copy.
		err = source.CopyTo(ctx, target, func(rows int) { _ = bar.Add(rows) })
		if bar.State().CurrentNum > 0 {
			fmt.Fprintln(progress)
		}
		if err != nil {
			return explainCopy(ctx, err)
		}
		fmt.Fprintf(out, "Copied and verified %d rows in the %s.\nSet PARLOR_DATABASE, "+
			"or database in config.toml, to it, and start Parlor.\n",
			rows, store.Describe(to))
		return nil
	})
}

func explainCopy(ctx context.Context, err error) error {
	switch {
	case ctx.Err() != nil:
		return errors.New("the copy was interrupted, and the target is still empty: run it again")
	case errors.Is(err, store.ErrNotEmpty):
		return fmt.Errorf("cannot copy into the target (%w): give --to a new file, or a new PostgreSQL database", err)
	case store.IsDamaged(err):
		return fmt.Errorf("cannot copy (%w): if parlor check finds the source damaged, copy from your newest backup",
			err)
	case errors.Is(err, store.ErrDiffers):
		return fmt.Errorf("%w, so nothing was kept: stop every Parlor that runs on the source, and copy again", err)
	}
	return fmt.Errorf("cannot copy (%w): check --to, and run it again", err)
}
