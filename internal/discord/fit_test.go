package discord

import (
	"strings"
	"testing"

	"github.com/bwmarrin/discordgo"
	"github.com/stretchr/testify/assert"
)

func repeated(count int) string { return strings.Repeat("ж", count) }

func cutTo(length int) string { return repeated(length-1) + "…" }

func TestOnlyWhatIsTooLongIsCut(t *testing.T) {
	long := repeated(5000)
	message := &Message{
		Content: repeated(2000),
		Embeds: []*discordgo.MessageEmbed{{
			Title: long, Author: &discordgo.MessageEmbedAuthor{Name: long},
			Footer: &discordgo.MessageEmbedFooter{Text: long},
			Fields: []*discordgo.MessageEmbedField{{Name: long, Value: long}},
		}},
		Components: []Component{{Type: Row, Components: []Component{
			{Type: Button, Label: repeated(81)},
			{Type: Select, Placeholder: long, Options: []Option{{Label: long}}},
		}}},
		Files: []File{{Description: long}},
	}
	sent := message.body()
	assert.Equal(t, repeated(2000), *sent.Content)
	assert.Equal(t, &discordgo.MessageEmbed{
		Title: cutTo(256), Author: &discordgo.MessageEmbedAuthor{Name: cutTo(256)},
		Footer: &discordgo.MessageEmbedFooter{Text: cutTo(2048)},
		Fields: []*discordgo.MessageEmbedField{{Name: cutTo(256), Value: cutTo(1024)}},
	}, sent.Embeds[0])
	assert.Equal(t, []Component{
		{Type: Button, Label: cutTo(80)},
		{Type: Select, Placeholder: cutTo(150), Options: []Option{{Label: cutTo(100)}}},
	}, sent.Components[0].Components)
	assert.Equal(t, cutTo(1024), sent.Attachments[0].Description)

	assert.Equal(t, long, message.Embeds[0].Fields[0].Value, "the original stays")
	assert.Equal(t, long, message.Components[0].Components[1].Options[0].Label, "the original stays")
}

func TestTheLongestTextsGiveWayInASharedLimit(t *testing.T) {
	sent := (&Message{Embeds: []*discordgo.MessageEmbed{
		{Title: repeated(200), Description: repeated(4000)}, {Description: repeated(3000)},
	}}).body()
	assert.Equal(t, []*discordgo.MessageEmbed{
		{Title: repeated(200), Description: cutTo(2900)}, {Description: cutTo(2900)},
	}, sent.Embeds)

	sent = (&Message{V2: true, Components: []Component{
		{Type: Text, Content: repeated(3900)}, {Type: Text, Content: repeated(500)},
	}}).body()
	assert.Equal(t, []Component{
		{Type: Text, Content: cutTo(3500)}, {Type: Text, Content: repeated(500)},
	}, sent.Components)
}
