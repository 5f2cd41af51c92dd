// Baseline is the bot that Parlor's cost is compared with: discordgo with its
// defaults, which answers everything with one fixed 5 × 5 grid and stores nothing.
package main

import (
	"fmt"
	"log"
	"net/http"
	"net/url"
	"os"

	"github.com/bwmarrin/discordgo"
)

// standIn sends every request to its own host.
type standIn url.URL

func (s standIn) RoundTrip(r *http.Request) (*http.Response, error) {
	r = r.Clone(r.Context())
	r.URL.Scheme, r.URL.Host, r.Host = s.Scheme, s.Host, s.Host
	return http.DefaultTransport.RoundTrip(r)
}

func main() {
	address, err := url.Parse(os.Getenv("DISCORD_API_URL"))
	if err != nil || address.Host == "" {
		log.Fatal("set DISCORD_API_URL to the stand-in's address")
	}
	session, _ := discordgo.New("Bot " + os.Getenv("DISCORD_TOKEN")) // It never fails.
	session.Client.Transport = standIn(*address)
	session.AddHandler(answer)
	if err := session.Open(); err != nil {
		log.Fatal(err)
	}
	commands := []*discordgo.ApplicationCommand{{Name: "mines", Description: "A fixed grid"}}
	if _, err := session.ApplicationCommandBulkOverwrite(session.State.User.ID, "", commands); err != nil {
		log.Fatal(err)
	}
	select {}
}

var grid = func() (rows []discordgo.MessageComponent) {
	for y := range 5 {
		var row discordgo.ActionsRow
		for x := range 5 {
			row.Components = append(row.Components, discordgo.Button{
				CustomID: fmt.Sprintf("mines:0123456789ab:open:%c%d", 'A'+x, y+1),
				Emoji:    &discordgo.ComponentEmoji{Name: "❔"}, Style: discordgo.SecondaryButton,
			})
		}
		rows = append(rows, row)
	}
	return rows
}()

func answer(session *discordgo.Session, in *discordgo.InteractionCreate) {
	response := &discordgo.InteractionResponse{
		Type: discordgo.InteractionResponseUpdateMessage,
		Data: &discordgo.InteractionResponseData{Content: "Minesweeper", Components: grid},
	}
	if in.Type == discordgo.InteractionApplicationCommand {
		response.Type = discordgo.InteractionResponseChannelMessageWithSource
	}
	if session.InteractionRespond(in.Interaction, response) != nil {
		log.Print("an answer failed") // The error would show the interaction's token.
	}
}
