package discord

import (
	"cmp"
	"encoding/json"
	"strconv"
	"time"

	"github.com/bwmarrin/discordgo"
)

// A Kind is what a person did.
type Kind int

// The kinds of interaction.
const (
	Commanded Kind = iota + 1
	Pressed        // a button, or an option of a select
	Submitted      // a modal
	Said           // a chat message, which needs no answer
	Cued           // nobody did anything: a Cue came due
)

// Choice is the key in Interaction.Values of a select's option, and of a chat message's text.
const Choice = ""

// An Interaction is something to reply to.
type Interaction struct {
	ID              uint64
	Kind            Kind
	Server, Channel string // Server is "" in a DM
	User            string
	Locale          string
	// Name is the command's name or the control's custom id.
	Name string
	// Values holds a command's options or a modal's fields, as text.
	Values map[string]string
	// Bots holds the users that options name and that are bots.
	Bots map[string]bool
	// Playing says that the control's message has a Cue to come.
	Playing bool

	permissions        int64
	application, token string
	message            string // identifies the control's message; see wireMessage.key
	received           time.Time
}

// ManagesMessages reports whether the user has Manage Messages in the channel.
func (in *Interaction) ManagesMessages() bool { return in.has(discordgo.PermissionManageMessages) }

// ManagesServer reports whether the user has Manage Server.
func (in *Interaction) ManagesServer() bool { return in.has(discordgo.PermissionManageServer) }

func (in *Interaction) has(permission int64) bool {
	return in.permissions&(permission|discordgo.PermissionAdministrator) != 0
}

func (in *Interaction) id() string { return strconv.FormatUint(in.ID, 10) }

// discordgo: it cannot decode Components V2 or label modals, and hands on an
// empty interaction for them, so we decode the raw event.
type wireInteraction struct {
	ID          uint64                    `json:"id,string"`
	Application string                    `json:"application_id"`
	Type        discordgo.InteractionType `json:"type"`
	Token       string                    `json:"token"`
	Locale      string                    `json:"locale"`
	Server      string                    `json:"guild_id"`
	Channel     string                    `json:"channel_id"`
	User        wireUser                  `json:"user"`
	Member      struct {
		User        wireUser `json:"user"`
		Permissions int64    `json:"permissions,string"`
	} `json:"member"`
	Message wireMessage `json:"message"`
	Data    struct {
		Name     string   `json:"name"`
		CustomID string   `json:"custom_id"`
		Values   []string `json:"values"`
		Options  []struct {
			Name  string    `json:"name"`
			Value wireValue `json:"value"`
		} `json:"options"`
		Labels []struct {
			Component struct {
				CustomID string    `json:"custom_id"`
				Value    wireValue `json:"value"`
			} `json:"component"`
		} `json:"components"`
		Resolved struct {
			Users map[string]wireUser `json:"users"`
		} `json:"resolved"`
	} `json:"data"`
}

type wireUser struct {
	ID  string `json:"id"`
	Bot bool   `json:"bot"`
}

type wireMessage struct {
	ID     string `json:"id"`
	Origin struct {
		ID string `json:"id"`
	} `json:"interaction_metadata"`
}

// key prefers the id of the interaction that the message answered, because that
// is known before the message exists.
func (m wireMessage) key() string { return cmp.Or(m.Origin.ID, m.ID) }

// A wireValue is a JSON string, number or boolean as text, and null as "".
type wireValue string

func (v *wireValue) UnmarshalJSON(data []byte) error {
	if data[0] == '"' || data[0] == 'n' {
		return json.Unmarshal(data, (*string)(v))
	}
	*v = wireValue(data)
	return nil
}

var kinds = map[discordgo.InteractionType]Kind{
	discordgo.InteractionApplicationCommand: Commanded,
	discordgo.InteractionMessageComponent:   Pressed,
	discordgo.InteractionModalSubmit:        Submitted,
}

// decodeInteraction returns nil for a type that we never ask for.
func decodeInteraction(raw []byte) (*Interaction, error) {
	var w wireInteraction
	if err := json.Unmarshal(raw, &w); err != nil || kinds[w.Type] == 0 {
		return nil, err
	}
	in := &Interaction{
		ID: w.ID, Kind: kinds[w.Type], Server: w.Server, Channel: w.Channel, Locale: w.Locale,
		User: cmp.Or(w.Member.User.ID, w.User.ID), Name: cmp.Or(w.Data.CustomID, w.Data.Name),
		Values: map[string]string{}, Bots: map[string]bool{},
		permissions: w.Member.Permissions, application: w.Application, token: w.Token, message: w.Message.key(),
	}
	for _, option := range w.Data.Options {
		in.Values[option.Name] = string(option.Value)
	}
	for _, label := range w.Data.Labels {
		in.Values[label.Component.CustomID] = string(label.Component.Value)
	}
	for _, chosen := range w.Data.Values {
		in.Values[Choice] = chosen
	}
	for id, user := range w.Data.Resolved.Users {
		in.Bots[id] = user.Bot
	}
	return in, nil
}

// decodeChat returns nil for what no person typed.
func decodeChat(raw []byte) (*Interaction, error) {
	var w struct {
		ID      uint64                `json:"id,string"`
		Type    discordgo.MessageType `json:"type"`
		Server  string                `json:"guild_id"`
		Channel string                `json:"channel_id"`
		Webhook string                `json:"webhook_id"`
		Author  wireUser              `json:"author"`
		Content string                `json:"content"`
	}
	err := json.Unmarshal(raw, &w)
	if err != nil || w.Author.Bot || w.Webhook != "" || w.Type != discordgo.MessageTypeDefault && w.Type != discordgo.MessageTypeReply {
		return nil, err
	}
	return &Interaction{ID: w.ID, Kind: Said, Server: w.Server, Channel: w.Channel, User: w.Author.ID, Values: map[string]string{Choice: w.Content}}, nil
}
