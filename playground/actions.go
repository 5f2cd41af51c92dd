package playground

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"strconv"
	"time"

	"github.com/parlorbot/parlor/internal/locale"
	"github.com/parlorbot/parlor/internal/standin"
)

// An action is something that a player does on the page.
type action struct {
	Player, Channel, Locale string
	Text                    string
	Version                 string // of a message
	CustomID                string
	Value                   string
	Modal                   string
	Values                  map[string]string
	Seconds                 uint32
}

// A result is what only the acting tab learns. Messages reach every tab by the stream.
type result struct {
	Refusal string           `json:"refusal,omitempty"` // Discord's client would not have sent it
	Meant   string           `json:"meant,omitempty"`   // the line that it would have
	Failure string           `json:"failure,omitempty"` // "This interaction failed"
	Modal   *shownModal      `json:"modal,omitempty"`
	Choices []standin.Choice `json:"choices,omitempty"`
}

func (c *chat) act(do func(seat, action) (*standin.Exchange, error)) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		var a action
		var x *standin.Exchange
		err := json.NewDecoder(r.Body).Decode(&a)
		if err == nil {
			s := seatOf(a.Player, a.Channel)
			s.user.Locale = cmp.Or(s.user.Locale, a.Locale)
			x, err = do(s, a)
		}
		w.Header().Set("Content-Type", "application/json")
		var response result
		if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
			response = refusal(a.Locale, &standin.Rejection{Reason: "large"})
			w.WriteHeader(http.StatusRequestEntityTooLarge)
		} else if err != nil {
			response = refusal(a.Locale, err)
		} else if x != nil {
			response = c.await(x)
		}
		_ = json.NewEncoder(w).Encode(response)
	}
}

// refusal words what a person can have typed. Any other error comes from a page that is out of date.
func refusal(userLocale string, err error) (r result) {
	rejection, typed := errors.AsType[*standin.Rejection](err)
	if !typed {
		rejection = &standin.Rejection{Reason: "old"}
	}
	r.Refusal, _ = locale.Sentence(locale.Of(userLocale), "rejected."+rejection.Reason, rejection.Details, nil)
	r.Meant, _ = rejection.Details["Line"].(string)
	return r
}

func (c *chat) await(x *standin.Exchange) result {
	response := x.Wait()
	if response.Modal == nil {
		return result{Failure: response.Failure, Choices: response.Choices}
	}
	handle := strconv.FormatInt(c.lastModal.Add(1), 10)
	c.modals.Add(handle, x)
	return result{Modal: &shownModal{handle, response.Modal.Title, c.names().Components(response.Modal.Components)}}
}

var errTooOld = errors.New("that is too old")

func (c *chat) say(s seat, a action) (*standin.Exchange, error) {
	if _, err := c.discord.Say(s.user, s.channel, a.Text); err != nil {
		return nil, &standin.Rejection{Reason: "large"}
	}
	return nil, nil //nolint:nilnil // Chat is no interaction.
}

// manage serves what a host would do, which is no interaction.
func (c *chat) manage(do func(context.Context, action) error) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		c.act(func(_ seat, a action) (*standin.Exchange, error) {
			defer c.changes.raise()
			err := do(r.Context(), a)
			if err != nil && r.Context().Err() == nil {
				c.host.log.Error("the playground cannot do that", "path", r.URL.Path, "error", err)
			}
			return nil, err
		})(w, r)
	}
}

// skip moves on by some seconds or, with none, to the next midnight UTC.
func (c *chat) skip(ctx context.Context, a action) error {
	const day = 24 * time.Hour
	now := c.host.clock.Now()
	return c.host.skip(ctx, cmp.Or(time.Duration(a.Seconds)*time.Second, now.Truncate(day).Add(day).Sub(now)))
}

func (c *chat) press(s seat, a action) (*standin.Exchange, error) {
	shown, ok := c.versions.Get(a.Version)
	if !ok {
		return nil, errTooOld
	}
	return c.discord.Press(s.user, shown.Source, a.CustomID, a.Value)
}

func (c *chat) submit(_ seat, a action) (*standin.Exchange, error) {
	opener, ok := c.modals.Get(a.Modal)
	if !ok {
		return nil, errTooOld
	}
	return c.discord.Submit(opener, a.Values)
}

func (c *chat) dismiss(s seat, a action) (*standin.Exchange, error) {
	shown, ok := c.versions.Get(a.Version)
	if !ok || !shown.Private || shown.Source.Origin.User.ID != s.user.ID {
		return nil, errTooOld
	}
	c.discord.Delete(shown.Source)
	return nil, nil //nolint:nilnil // The bot is not told.
}
