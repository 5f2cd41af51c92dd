package guesscmd

import (
	"github.com/parlorbot/parlor/bot/internal/router"
	"github.com/parlorbot/parlor/games/guess"
	"github.com/parlorbot/parlor/internal/discord"
	"github.com/parlorbot/parlor/internal/view"
	"github.com/parlorbot/parlor/render"
)

func draw(r *router.Request, g *game) (*discord.Message, error) {
	if g.State.Code != nil {
		return render.Code(g.Speaks(), codeView(r, g)), nil
	}
	v := viewOf(g)
	v.InChat = r.ReadsChat() && !g.Private()
	v.Brief = r.Is(discord.ChatMessage) || r.Is(discord.SlashCommand) && r.Options.Has(view.GuessField)
	return render.Guess(g.Speaks(), v), nil
}

func viewOf(g *game) view.Guess {
	rules := g.State.Game
	v := view.Guess{
		ID: g.ControlID(), Private: g.Private(), Opening: rules.Count() == 0 || g.IsNew(),
		Range: rules.Range(), Count: rules.Count(), Secret: rules.Secret(), Won: rules.Won(),
		Practice: g.State.Practice, Honours: g.ShownHonours(), Ender: g.EndedBy(),
	}
	v.Low, v.High = rules.Left()
	for _, try := range g.State.Tries[max(0, len(g.State.Tries)-triesShown):] {
		answered := guess.Try{Number: try.Number, Answer: try.Answer}
		v.Tries = append(v.Tries, view.Try{Try: answered, By: g.User(try.Seat)})
	}
	return v
}
