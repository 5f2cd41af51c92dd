package guesscmd

import (
	"math/rand/v2"
	"strconv"
	"time"

	"github.com/parlorbot/parlor/bot/internal/puzzle"
	"github.com/parlorbot/parlor/bot/internal/router"
	"github.com/parlorbot/parlor/bot/internal/session"
	"github.com/parlorbot/parlor/internal/discord"
	"github.com/parlorbot/parlor/internal/view"
	"github.com/parlorbot/parlor/render"
)

const (
	lockKind = "lock"
	// lockCategory is followed by the level.
	lockCategory = "lock."
)

type lockGame = router.Game[*lockState]

func lockTable() router.Table[*lockState] {
	return router.Table[*lockState]{
		Kind: lockKind, Draw: drawLock, Press: pressLock, PlayTyped: answerTyped, TooLate: lockTooLate,
		Again:   func(r *router.Request, s *lockState) (*lockState, error) { return dealLock(r.Turn, s.level()) },
		Variant: (*lockState).level,
		Begin: func(s *lockState, now time.Time) bool {
			s.Began = now
			return true
		},
	}
}

func lockPuzzle() router.Puzzle {
	return router.Puzzle{
		Name: lockKind, Kind: lockKind, Title: view.Say("lock.title"), Typed: typedForDaily,
		Practice: lockCategory,
		Deal:     func(t *session.Turn, level string) (session.State, error) { return dealLock(t, level) },
		Copy: func(dealt session.State, random *rand.Rand) (session.State, error) {
			return &lockState{Lock: dealt.(*lockState).Lock.Copy(random)}, nil
		},
	}
}

// runLock is /guess with the option puzzle.
func runLock(r *router.Request) (discord.Reply, error) {
	level, typed := r.Options[view.PuzzleField], typedGuess(r.Options)
	option := optionAgainstLock(r.Options)
	switch {
	case option != "":
		return discord.Reply{}, view.Refuse("lock.refuse.options", "Option", option, "Level", level)
	case typed != nil:
		return answerLock(r, level, typed)
	}
	return puzzle.Practise(r, lockTable(), level, dealLock)
}

// optionAgainstLock returns an option that does not go with a lock, or "".
func optionAgainstLock(options router.Options) string {
	switch {
	case options.Has("max"):
		return "max"
	case options.Has("digits"):
		return "digits"
	case options.Bool("code"):
		return "code:true"
	case options[view.PrivateOption] == "false":
		return "private:false"
	}
	return ""
}

func practiseLock(r *router.Request) (discord.Reply, error) {
	return puzzle.Practise(r, lockTable(), r.Control.Arg(), dealLock)
}

// answerLock deals no new lock, since the answer would be to clues that the user has not seen.
func answerLock(r *router.Request, level string, typed router.Options) (discord.Reply, error) {
	slot, err := lockTable().VariantSlot(r, level)
	if err != nil {
		return discord.Reply{}, err
	}
	if slot.Running() == nil {
		return discord.Reply{}, view.Refuse("lock.refuse.unseen", "Level", level)
	}
	return lockTable().StartIn(r, slot, router.StartRequest[*lockState]{Typed: typed})
}

func pressLock(r *router.Request, g *lockGame) (discord.Reply, error) {
	switch r.Control.Verb {
	case view.DraftCode, view.SetMode, view.CrossOut, view.CrossIn:
		return g.Update(func() error { return g.State.pressKey(r) })
	case view.EnterCode:
		return g.Update(func() error { return enter(g, r.Control.Arg()) })
	case view.GiveHint, view.ExplainHint:
		return g.Update(func() error { return askHint(g, r.Control) })
	case view.Review:
		return reviewLock(g, r.Control.Arg())
	}
	return discord.Reply{}, router.ErrUnknownControl
}

// reviewLock shows the lock itself if there is no such step, as there is none while it runs.
func reviewLock(g *lockGame, step string) (discord.Reply, error) {
	v := lockView(g)
	number, _ := strconv.Atoi(step)
	if number < 1 || number > len(v.Steps) {
		return g.Update(nil)
	}
	return discord.Reply{Update: render.LockReview(g.Speaks(), v, number)}, nil
}

func drawLock(r *router.Request, g *lockGame) (*discord.Message, error) {
	v := lockView(g)
	v.Explains = r.Control.Verb == view.ExplainHint
	return render.Lock(g.Speaks(), v), nil
}

func lockView(g *lockGame) view.Lock {
	s, lock := g.State, g.State.Lock
	v := view.Lock{
		ID: g.ControlID(), Level: s.level(), Clues: lock.Clues(), Stars: lock.Stars(),
		Draft: s.Draft, Crossing: s.Crossing, CrossedOut: lock.CrossedOut(), Notice: s.notice,
		Notes: lock.Notes(), Hint: lock.LastHint(),
		Secret: lock.Secret(), Won: lock.Won(), GivenUp: s.GivenUp && g.Ender != nil, Took: g.Moved.Sub(s.Began),
		Steps: lock.Review(), Honours: g.ShownHonours(), Attempt: g.Attempt(),
	}
	mistakes := lock.Mistakes()
	if s.JustErred && len(mistakes) > 0 {
		v.Mistake = &mistakes[len(mistakes)-1]
	}
	return v
}
