package host

import (
	"context"
	"errors"
	"fmt"
	"io"
	"regexp"
	"time"

	"github.com/parlorbot/parlor/internal/store"
)

// An ID is one of Discord's, of a user, a server or a channel.
type ID string

// A pasted id may come as a mention.
var pastedID = regexp.MustCompile(`^\s*(?:<[@#]!?)?(\d{1,20})>?\s*$`)

// UnmarshalText reads an id as people paste it.
func (id *ID) UnmarshalText(text []byte) error {
	found := pastedID.FindSubmatch(text)
	if found == nil {
		return errors.New("give an id, which is a long number: " +
			"with Developer Mode on in Discord, a name's menu has Copy ID")
	}
	*id = ID(found[1])
	return nil
}

// Export prints all that is stored about a user, as JSON.
func Export(ctx context.Context, location string, user ID, out io.Writer) error {
	return withCurrent(ctx, location, func(db *store.Store) error {
		data, err := db.Export(ctx, time.Now(), string(user))
		if err != nil {
			return Explain(err)
		}
		_, err = fmt.Fprintf(out, "%s\n", data)
		return err
	})
}

// ForgetUser does what a user's own Forget me does.
func ForgetUser(ctx context.Context, location string, user ID, out io.Writer) error {
	return withCurrent(ctx, location, func(db *store.Store) error {
		games, results, named, err := db.Holds(ctx, string(user))
		now := time.Now()
		var forget store.Write
		if err == nil {
			forget, err = db.Forget(ctx, now, string(user))
		}
		if err == nil {
			err = db.Commit(ctx, now, forget)
		}
		switch {
		case err != nil:
			return Explain(err)
		case games+results == 0 && !named:
			fmt.Fprintf(out, "There was nothing to delete for user %s.\n", user)
		default:
			fmt.Fprintf(out, "Forgot user %s. Games: %d, results: %d.\n", user, games, results)
		}
		return scrub(ctx, db)
	})
}

// ForgetServer deletes a server's games, results, names, blocks and settings.
func ForgetServer(ctx context.Context, location string, server ID, out io.Writer) error {
	return withCurrent(ctx, location, func(db *store.Store) error {
		switch rows, err := db.ForgetServer(ctx, string(server)); {
		case err != nil:
			return Explain(err)
		case rows == 0:
			fmt.Fprintf(out, "There was nothing to delete for server %s.\n", server)
		default:
			fmt.Fprintf(out, "Forgot server %s. Rows: %d.\n", server, rows)
		}
		return scrub(ctx, db)
	})
}

func scrub(ctx context.Context, db *store.Store) error {
	if err := db.Scrub(ctx, time.Now()); err != nil {
		return fmt.Errorf("the rows are deleted, but the files beside the database may still hold them (%w): "+
			"run this again, or leave it to the running bot, which tries each minute", err)
	}
	return nil
}
