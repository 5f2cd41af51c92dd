package render

import (
	"strconv"

	"github.com/bwmarrin/discordgo"

	"github.com/parlorbot/parlor/games/mines"
	"github.com/parlorbot/parlor/internal/discord"
	"github.com/parlorbot/parlor/internal/view"
)

// duelMovesAPage keeps a review within a phone's screen. The longest duel takes two pages.
const duelMovesAPage = 13

// DuelReview renders each move of a finished duel with its chance of a mine, in private. Pages count from 1.
func DuelReview(language view.Language, d view.Duel, review mines.DuelReview, page int) *discord.Message {
	w := wordsIn(language)
	pages := max(1, (len(review.Moves)+duelMovesAPage-1)/duelMovesAPage)
	page = max(1, min(page, pages))
	first := (page - 1) * duelMovesAPage
	text := lines{facts(w.duellist(d, 0), w.duellist(d, 1)), small(w.say("duel.review.key"))}
	for _, move := range review.Moves[first:min(first+duelMovesAPage, len(review.Moves))] {
		text.add(w.duelMove(move))
	}
	if review.Gift >= 0 {
		text.add("🎁 " + w.duelGift(review.Moves[review.Gift]))
	}
	embed := &discordgo.MessageEmbed{
		Title: facts(w.say("duel.review"), w.say("duel.title")), Description: text.join(), Color: colourParlor,
	}
	message := &discord.Message{Embeds: []*discordgo.MessageEmbed{embed}, Private: true}
	if pages > 1 {
		arrow := func(emoji string, to int) discord.Component {
			return emojiButton(d.ID.To(view.Review, strconv.Itoa(to)), emoji, view.Grey, to < 1 || to > pages)
		}
		message.Components = []discord.Component{row(arrow("◀️", page-1), arrow("▶️", page+1))}
	}
	return message
}

func (w words) duelMove(move mines.DuelMove) string {
	key := "duel.review.miss"
	if move.Hit {
		key = "duel.review.hit"
	}
	made := w.say(key, "Sign", duelSigns[move.Player], "Cell", move.Cell, "Chance", view.Chance(move.Chance))
	if move.Best == move.Cell {
		return made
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
