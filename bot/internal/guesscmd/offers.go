package guesscmd

import (
	"github.com/parlorbot/parlor/bot/internal/router"
	"github.com/parlorbot/parlor/games/guess"
	"github.com/parlorbot/parlor/internal/discord"
	"github.com/parlorbot/parlor/internal/view"
)

const codeVariant = "code"

var (
	plainButton = view.PlainButton(name, "guess.button")
	codeButton  = view.Button{
		ID: view.ID{Command: name, Game: view.NoGame, Verb: codeVariant}, Label: "code.title", Style: view.Grey,
	}
)

func variant(s *state) string {
	if s.Code != nil {
		return codeVariant
	}
	return ""
}

func startPlain(r *router.Request) (discord.Reply, error) {
	return table().Offer(r, "", func(r *router.Request) (*state, error) {
		return &state{Game: guess.New(guess.Range{}, r.Random)}, nil
	})
}

func startCode(r *router.Request) (discord.Reply, error) {
	return table().Offer(r, codeVariant, newCode)
}
