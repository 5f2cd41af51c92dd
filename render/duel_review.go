package render

import (
	"github.com/bwmarrin/discordgo"

	"github.com/parlorbot/parlor/games/mines"
	"github.com/parlorbot/parlor/internal/discord"
	"github.com/parlorbot/parlor/internal/view"
)

// DuelReview renders each move of a finished duel with its chance of a mine, in private.
func DuelReview(language view.Language, d view.Duel, review mines.DuelReview) *discord.Message {
	w := wordsIn(language)
	text := lines{facts(w.duellist(d, 0), w.duellist(d, 1))}
	for _, move := range review.Moves {
		text.add(w.duelMove(move))
	}
	if review.Gift >= 0 {
		text.add("🎁 " + w.duelGift(review.Moves[review.Gift]))
	}
	embed := &discordgo.MessageEmbed{
		Title: facts(w.say("duel.review"), w.say("duel.title")), Description: text.join(), Color: colourParlor,
		Footer: &discordgo.MessageEmbedFooter{Text: w.say("duel.review.key")},
	}
	return &discord.Message{Embeds: []*discordgo.MessageEmbed{embed}, Private: true}
}

func (w words) duelMove(move mines.DuelMove) string {
	made := duelSigns[move.Player] + " `" + move.Cell.String() + "` " + w.value(view.Chance(move.Chance))
	if move.Hit {
		made += " 💣"
	}
	if move.Best == move.Cell {
		return facts(made, w.say("duel.review.best"))
	}
	return facts(made, w.say("duel.review.better", "Cell", move.Best, "Chance", view.Chance(move.BestChance)))
}

func (w words) duelGift(move mines.DuelMove) string {
	sign := duelSigns[move.Player]
	if move.SureAfter > 0 {
		return w.say("duel.review.gift.sure", "Sign", sign, "Cell", move.Cell, "Count", move.SureAfter)
	}
	return w.say("duel.review.gift", "Sign", sign, "Cell", move.Cell, "Chance", view.Chance(move.BestAfter))
}
